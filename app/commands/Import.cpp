#include "editor/importing/Import.h"

#include "app/Commands.h"
#include "app/commands/EditFolder.h"
#include "app/commands/Verdicts.h"

#include <QFileInfo>

namespace tsumiki {
namespace {

QStringList offerOf(const ImportedFile& imported)
{
    if (imported.offeredSkins.isEmpty())
        return {};
    return {fill(Text::tr("It has no texture. To give it one, import it together with an image such as %1."),
                 QFileInfo(imported.offeredSkins[0]).fileName())};
}

} // namespace

Result<> runImport(const AssetOptions& options)
{
    std::vector<ImportedFile> importedFiles;
    const auto isMusic
        = [&](const QString&, const SoundSize&) { return options.areMusic ? std::optional(true) : std::nullopt; };
    const auto import = [&](Document& document) -> Result<> {
        ImportProgress unwatched;
        importedFiles = planImport(document.project(), options.paths, options.fits, unwatched, {}, isMusic);
        if (importedFiles.empty())
            return failure(Text::tr("There are no images, sounds or models there."));
        if (std::all_of(importedFiles.begin(), importedFiles.end(), std::mem_fn(&ImportedFile::isAdmitted)))
            document.editProject([&](Project& project) { admit(project, importedFiles); }, {});
        return {};
    };
    return editFolder(options.project, import).and_then([&] {
        std::vector<Verdict> verdicts;
        verdicts.reserve(importedFiles.size());
        for (const ImportedFile& imported : importedFiles)
            verdicts.push_back({imported.name, imported.after, imported.changes + offerOf(imported), imported.advice});
        return printVerdicts(verdicts, options.asJson, Text::tr("Refused: %1 of %2. Nothing was imported."));
    });
}

} // namespace tsumiki
