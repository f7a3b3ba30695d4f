#include "Export.h"

#include "Commands.h"
#include "Program.h"
#include "ProjectFolder.h"

namespace tsumiki {

Result<> runExport(const QString& projectFolder, const QString& output)
{
    return loadProject(projectFolder).and_then(packGame).and_then([&](const QByteArray& bundle) {
        return writeFile(output, bundle).map([&] {
            printMessage(fill(Text::tr("Wrote %1 (%2)."), output, sizeText(bundle.size())));
        });
    });
}

} // namespace tsumiki
