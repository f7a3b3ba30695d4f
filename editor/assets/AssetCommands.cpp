#include "AssetCommands.h"

#include "Dialogs.h"
#include "ImportDialog.h"

namespace tsumiki {

QMap<QString, QString> importAssets(QWidget* parent, Document& document, Thumbnails& thumbnails,
                                    const QStringList& paths)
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
    document.changeFiles(changesOf(*arrivals), Text::tr("Import"));
    QMap<QString, QString> names;
    for (const Arrival& arrival : *arrivals) {
        if (arrival.isAdmitted())
            names[arrival.source] = arrival.name;
    }
    return names;
}

} // namespace tsumiki
