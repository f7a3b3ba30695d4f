#include "app/Commands.h"
#include "app/Program.h"
#include "app/commands/EditFolder.h"
#include "editor/writing/Translating.h"
#include "project/storage/ProjectFolder.h"

namespace tsumiki {

Result<> runTextExport(const TextOptions& options)
{
    const Result<QString> language = languageCodeFrom(options.language);
    if (!language)
        return failure(language.error());
    return loadProject(options.project).and_then([&](const Project& project) {
        const QByteArray bytes = writeTranslationFile(translationFileOf(project, *language));
        return options.file.isEmpty() ? printResult(bytes) : writeFile(options.file, bytes);
    });
}

Result<> runTextImport(const TextOptions& options)
{
    const Result<TranslationFile> file = loadTranslationFile(options.file);
    if (!file)
        return failure(file.error());
    ImportedTexts imported;
    const auto take = [&](Document& document) {
        return document.disk()
            .checkPlayable()
            .and_then([&] { return importTexts(document.project(), *file).map_error(inFile(options.file)); })
            .map([&](ImportedTexts texts) {
                imported = std::move(texts);
                document.editProject([&](Project& project) { imported.applyTo(project); }, {});
            });
    };
    return editFolder(options.project, take).map([&] {
        for (const QString& note : std::as_const(imported.notes))
            printMessage(inFile(options.file)(note));
        printMessage(imported.summary());
    });
}

} // namespace tsumiki
