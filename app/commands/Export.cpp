#include "Export.h"

#include "Commands.h"
#include "Program.h"
#include "ProjectFolder.h"

namespace tsumiki {

Result<> runExport(const QString& projectFolder, const QString& output, Target target)
{
    const auto pack = [&](const Project& project) { return packGame(project, target); };
    return loadProject(projectFolder).and_then(pack).and_then([&](const QByteArray& bytes) {
        return writeFile(output, bytes).map([&] {
            printMessage(fill(Text::tr("Wrote %1 (%2)."), output, sizeText(bytes.size())));
        });
    });
}

} // namespace tsumiki
