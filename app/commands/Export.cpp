#include "editor/exporting/Export.h"

#include "app/Commands.h"
#include "app/Program.h"
#include "project/storage/ProjectFolder.h"

namespace tsumiki {

Result<> runExport(const QString& projectFolder, const QString& output, Target target)
{
    const auto pack = [&](const ProjectFolder& folder) {
        const ExportCheck check(folder.project(), folder);
        for (const QString& warning : check.warnings)
            printMessage(fill(Text::tr("Warning: %1"), warning));
        return packGame(folder.project(), target, check);
    };
    return ProjectFolder::open(projectFolder).and_then(pack).and_then([&](const QByteArray& bytes) {
        return writeFile(output, bytes).map([&] {
            printMessage(fill(Text::tr("Wrote %1 (%2)."), output, sizeText(bytes.size())));
        });
    });
}

} // namespace tsumiki
