#include "editor/assets/AssetCommands.h"

#include "editor/assets/ImportDialog.h"
#include "editor/edits/AssetEdits.h"
#include "editor/edits/ModelEdits.h"
#include "editor/widgets/BudgetButton.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/NameCommands.h"

namespace tsumiki {
namespace {

QString firstFewOf(const QStringList& names)
{
    constexpr qsizetype mostListed = 12;
    return names.mid(0, mostListed).join('\n') + (names.size() > mostListed ? "\n…" : "");
}

} // namespace

std::vector<ImportedFile> importAssets(QWidget* parent, AssetMonitor& monitor, Thumbnails& thumbnails,
                                       const QStringList& paths, const QString& onto)
{
    Document& document = monitor.document();
    std::map<QString, bool> musicChoices;
    const auto plan = [&] {
        const auto progress = std::make_shared<ImportProgress>();
        const auto isMusic = [musicChoices](const QString& path, const SoundSize& size) -> std::optional<bool> {
            if (const auto chosen = musicChoices.find(path); chosen != musicChoices.end())
                return chosen->second;
            return size.isLong() ? std::optional(true) : std::nullopt;
        };
        // Inspecting thousands of files again would take seconds.
        const bool isKnown
            = monitor.isUpToDate() && monitor.audit().totals.budget() == document.project().settings.budget;
        const std::optional totals = isKnown ? std::optional(monitor.audit().totals) : std::nullopt;
        auto planned = inBackground(
            parent, Text::tr("Checking and fitting…"),
            [project = document.project(), paths, progress, onto, isMusic, totals] {
                return planImport(project, paths, true, *progress, onto, isMusic, totals);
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
    const QStringList taken = document.project().assetNames();
    const auto isPlain = [&](const ImportedFile& each) {
        return each.isAdmitted() && each.changes.isEmpty() && each.offeredSkins.isEmpty() && !each.isMusic
            && !document.project().files.contains(kAssetFolder + each.name);
    };
    if (!std::all_of(importedFiles->begin(), importedFiles->end(), isPlain)) {
        ImportDialog dialog(std::move(*importedFiles), taken, thumbnails, parent);
        QObject::connect(&dialog, &ImportDialog::musicChosen, &dialog, [&](const QString& source, bool isMusic) {
            musicChoices[source] = isMusic;
            dialog.takeSounds(plan().value_or(dialog.importedFiles()));
        });
        const int answer = dialog.exec();
        if (answer == ImportDialog::kMakeLarge) {
            makeGameLarge(document);
            return importAssets(parent, monitor, thumbnails, paths, onto);
        }
        if (answer != QDialog::Accepted)
            return {};
        importedFiles = dialog.importedFiles();
    }
    std::erase_if(*importedFiles, std::not_fn(&ImportedFile::isAdmitted));
    const auto edit = [&](Project& project) {
        admit(project, *importedFiles);
        for (const ImportedFile& model : *importedFiles) {
            if (!model.makesLooks)
                continue;
            QStringList skins;
            for (const ImportedFile& image : *importedFiles) {
                if (model.skins.contains(image.source))
                    skins << image.name;
            }
            if (!skins.isEmpty())
                addSkinLooks(project, model.name, skins);
        }
    };
    document.editProject(edit, Text::tr("Import"));
    return *importedFiles;
}

void askAndRemoveAssets(QWidget* parent, Document& document, const QStringList& names)
{
    const std::optional<AssetRemoval> removal
        = inBackground(parent, Text::tr("Looking for uses…"),
                       [project = document.project(), names] { return AssetRemoval(project, names); });
    if (!removal || names.isEmpty())
        return;
    if (names.size() == 1 && !removal->used.isEmpty())
        return askAndRemove(parent, document, Named::Asset, names.first());
    QStringList warnings;
    if (!removal->used.isEmpty())
        warnings << fill(Text::tr("The game uses these:\n\n%1"), firstFewOf(removal->used));
    if (!removal->sprites.isEmpty())
        warnings << fill(Text::tr("These unused sprites are deleted with their images:\n\n%1"),
                         firstFewOf(removal->sprites));
    if (warnings.isEmpty()
        || askWhich(parent, Text::tr("Delete"), warnings.join("\n\n"), Text::tr("Delete"), Text::tr("Cancel")))
        document.editProject([&](Project& project) { removal->applyTo(project); }, Text::tr("Delete"));
}

} // namespace tsumiki
