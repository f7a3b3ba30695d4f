#include "Export.h"

#include "Audit.h"
#include "Bundle.h"

namespace tsumiki {

Result<QByteArray> packGame(const Project& project)
{
    const QStringList problems = Audit(project).messages();
    const Result<QByteArray> bundle = problems.isEmpty() ? writeBundle(project) : failure(problems.join('\n'));
    return bundle.map_error([&](const QString& reason) {
        return fill(Text::tr("\"%1\" cannot be exported: %2"), project.title(), reason);
    });
}

} // namespace tsumiki
