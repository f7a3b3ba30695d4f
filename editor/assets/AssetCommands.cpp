#include "editor/assets/AssetCommands.h"

#include "editor/assets/ImportDialog.h"
#include "editor/edits/ModelEdits.h"
#include "editor/widgets/Dialogs.h"

namespace tsumiki {

std::vector<ImportedFile> importAssets(QWidget* parent, Document& document, Thumbnails& thumbnails,
                                       const QStringList& paths, const QString& onto)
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
    auto importedFiles = plan();
    if (!importedFiles)
        return {};
    if (importedFiles->empty()) {
        showError(parent, Text::tr("Nothing was imported."), Text::tr("There are no images, sounds or models there."));
        return {};
    }

    // Files that go in just as they are, and replace nothing, need no question.
    QStringList taken;
    for (const auto& asset : document.project().assets())
        taken << asset.first;
    const auto isPlain = [&](const ImportedFile& each) {
        return each.isAdmitted() && each.changes.isEmpty() && each.offeredSkins.isEmpty() && !each.isMusic
            && !taken.contains(each.name);
    };
    if (!std::all_of(importedFiles->begin(), importedFiles->end(), isPlain)) {
        ImportDialog dialog(std::move(*importedFiles), taken, thumbnails, parent);
        QObject::connect(&dialog, &ImportDialog::musicChosen, &dialog, [&](const QString& source, bool isMusic) {
            musicChoices[source] = isMusic;
            dialog.takeSounds(plan().value_or(dialog.importedFiles()));
        });
        if (dialog.exec() != QDialog::Accepted)
            return {};
        importedFiles = dialog.importedFiles();
    }
    std::erase_if(*importedFiles, std::not_fn(&ImportedFile::isAdmitted));
    const auto edit = [&](Project& project) {
        admit(project, *importedFiles);
        for (const ImportedFile& model : *importedFiles) {
            QStringList skins;
            for (const ImportedFile& image : *importedFiles) {
                if (model.makesLooks && model.skins.contains(image.source))
                    skins << image.name;
            }
            if (!skins.isEmpty())
                addSkinLooks(project, model.name, skins);
        }
    };
    document.editProject(edit, Text::tr("Import"));
    return *importedFiles;
}

} // namespace tsumiki
