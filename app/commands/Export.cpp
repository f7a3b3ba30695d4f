#include "editor/exporting/Export.h"

#include "app/Commands.h"
#include "app/Program.h"
#include "editor/exporting/KeptExports.h"
#include "project/storage/ProjectFolder.h"

#include <QFileInfo>

namespace tsumiki {

Result<> runExport(const QString& projectFolder, const QString& output, Target target)
{
    const auto write = [&](const ProjectFolder& folder) {
        return checkTarget(folder.project(), target).and_then([&] {
            const ExportCheck check(folder.project(), folder);
            for (const QString& warning : check.warnings)
                printMessage(fill(Text::tr("Warning: %1"), warning));
            return exportGame(folder.project(), target, check, output).map([&] {
                if (const Result<> kept = keepExport(projectFolder, folder.project()); !kept)
                    printMessage(fill(Text::tr("Warning: %1"), kept.error()));
            });
        });
    };
    return ProjectFolder::open(projectFolder).and_then(write).map([&] {
        printMessage(fill(Text::tr("Wrote %1 (%2)."), output, sizeText(QFileInfo(output).size())));
    });
}

} // namespace tsumiki
