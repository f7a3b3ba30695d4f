#include "Export.h"

#include "Bundle.h"

namespace tsumiki {

Result<QByteArray> packGame(const Project& project)
{
    return project.checkStartMap().and_then([&] { return writeBundle(project); }).map_error([&](const QString& reason) {
        return fill(Text::tr("\"%1\" cannot be exported: %2"), project.title(), reason);
    });
}

} // namespace tsumiki
