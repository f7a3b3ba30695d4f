#include "AssetCommands.h"

#include "Dialogs.h"
#include "ImportDialog.h"
#include "References.h"

#include <QInputDialog>
#include <QMessageBox>

namespace tsumiki {

QString importAssets(QWidget* parent, Document& document, Thumbnails& thumbnails, const QStringList& paths)
{
    const auto progress = std::make_shared<ImportProgress>();
    auto arrivals = inBackground(
        parent, Text::tr("Checking and fitting…"),
        [project = document.project(), paths, progress] { return planImport(project, paths, true, *progress); },
        [progress] { return std::pair<int, int>(progress->done, progress->total); });
    progress->isCancelled = true;
    if (!arrivals)
        return {};
    if (arrivals->empty()) {
        showError(parent, Text::tr("Nothing was imported."), Text::tr("There are no images, sounds or models there."));
        return {};
    }

    // Files that go in just as they are, and replace nothing, need no question.
    QStringList taken;
    for (const auto& asset : document.project().assets())
        taken << asset.first;
    const auto isPlain = [&](const Arrival& each) {
        return each.isAdmitted() && each.changes.isEmpty() && !taken.contains(each.name);
    };
    if (!std::all_of(arrivals->begin(), arrivals->end(), isPlain)) {
        ImportDialog dialog(std::move(*arrivals), taken, thumbnails, parent);
        if (dialog.exec() != QDialog::Accepted)
            return {};
        arrivals = dialog.arrivals();
    }
    const FileChanges changes = changesOf(*arrivals);
    document.changeFiles(changes, Text::tr("Import"));
    return changes.begin()->first.mid(kAssetFolder.size());
}

QString askAndRenameAsset(QWidget* parent, Document& document, const QString& name)
{
    const FileSet assets = document.project().assets();
    for (QString wanted = name;;) {
        wanted = QInputDialog::getText(parent, Text::tr("Rename"), Text::tr("New name:"), QLineEdit::Normal, wanted)
                     .trimmed();
        if (wanted.isEmpty() || wanted == name || !assets.contains(name))
            return {};
        const Result<> isFree = assets.contains(wanted)
            ? failure(Text::tr("There is already an asset called %1."), wanted)
            : checkAssetName(wanted, assets.at(name));
        if (succeeded(isFree, parent, Text::tr("The asset was not renamed."))) {
            document.renameAsset(name, wanted, Text::tr("Rename"));
            return wanted;
        }
    }
}

void askAndDeleteAsset(QWidget* parent, Document& document, const QString& name)
{
    constexpr int mostListed = 12;
    QStringList places;
    for (const Reference& use : usesOf(document.project(), name))
        places << use.text();
    if (!places.isEmpty()) {
        QMessageBox box(QMessageBox::Warning, Text::tr("Delete"), {}, QMessageBox::Yes | QMessageBox::Cancel, parent);
        box.setTextFormat(Qt::PlainText);
        box.setText(
            fill(Text::tr("%1 is used in:\n\n%2\n\nDelete it anyway?"), name, places.mid(0, mostListed).join('\n')));
        box.setDefaultButton(QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Yes)
            return;
    }
    document.changeFiles({{kAssetFolder + name, std::nullopt}}, Text::tr("Delete"));
}

} // namespace tsumiki
