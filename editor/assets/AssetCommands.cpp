#include "AssetCommands.h"

#include "Dialogs.h"
#include "ImportDialog.h"
#include "ModelEdits.h"

namespace tsumiki {

std::vector<Arrival> importAssets(QWidget* parent, Document& document, Thumbnails& thumbnails, const QStringList& paths,
                                  const QString& onto)
{
    const auto progress = std::make_shared<ImportProgress>();
    auto arrivals = inBackground(
        parent, Text::tr("Checking and fitting…"),
        [project = document.project(), paths, progress, onto] {
            return planImport(project, paths, true, *progress, onto);
        },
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
        return each.isAdmitted() && each.changes.isEmpty() && each.offeredSkins.isEmpty() && !taken.contains(each.name);
    };
    if (!std::all_of(arrivals->begin(), arrivals->end(), isPlain)) {
        ImportDialog dialog(std::move(*arrivals), taken, thumbnails, parent);
        if (dialog.exec() != QDialog::Accepted)
            return {};
        arrivals = dialog.arrivals();
    }
    std::erase_if(*arrivals, std::not_fn(&Arrival::isAdmitted));
    const auto edit = [&](Project& project) {
        for (const auto& [path, bytes] : changesOf(*arrivals))
            project.files[path] = bytes.value_or(QByteArray());
        for (const Arrival& model : *arrivals) {
            QStringList skins;
            for (const Arrival& image : *arrivals) {
                if (model.makesLooks && model.skins.contains(image.source))
                    skins << image.name;
            }
            if (!skins.isEmpty())
                addSkinLooks(project, model.name, skins);
        }
    };
    document.editProject(edit, Text::tr("Import"));
    return *arrivals;
}

} // namespace tsumiki
