#include "editor/assets/AssetCommands.h"

#include "editor/assets/ImportDialog.h"
#include "editor/edits/ModelEdits.h"
#include "editor/widgets/Dialogs.h"

namespace tsumiki {

std::vector<Arrival> importAssets(QWidget* parent, Document& document, Thumbnails& thumbnails, const QStringList& paths,
                                  const QString& onto)
{
    std::map<QString, bool> musicChoices;
    const auto plan = [&] {
        const auto progress = std::make_shared<ImportProgress>();
        const auto isMusic = [musicChoices](const QString& path, const SoundSize& size) -> std::optional<bool> {
            if (const auto chosen = musicChoices.find(path); chosen != musicChoices.end())
                return chosen->second;
            return size.isLong() ? std::optional(true) : std::nullopt;
        };
        auto planned = inBackground(
            parent, Text::tr("Checking and fitting…"),
            [project = document.project(), paths, progress, onto, isMusic] {
                return planImport(project, paths, true, *progress, onto, isMusic);
            },
            [progress] { return std::pair<int, int>(progress->done, progress->total); });
        progress->isCancelled = true;
        return planned;
    };
    auto arrivals = plan();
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
        return each.isAdmitted() && each.changes.isEmpty() && each.offeredSkins.isEmpty() && !each.isMusic
            && !taken.contains(each.name);
    };
    if (!std::all_of(arrivals->begin(), arrivals->end(), isPlain)) {
        ImportDialog dialog(std::move(*arrivals), taken, thumbnails, parent);
        QObject::connect(&dialog, &ImportDialog::musicChosen, &dialog, [&](const QString& source, bool isMusic) {
            musicChoices[source] = isMusic;
            dialog.takeSounds(plan().value_or(dialog.arrivals()));
        });
        if (dialog.exec() != QDialog::Accepted)
            return {};
        arrivals = dialog.arrivals();
    }
    std::erase_if(*arrivals, std::not_fn(&Arrival::isAdmitted));
    const auto edit = [&](Project& project) {
        admit(project, *arrivals);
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
