#include "Export.h"

#include "Audit.h"
#include "Bundle.h"
#include "WebPage.h"

namespace tsumiki {

Result<QByteArray> packGame(const Project& project, Target target)
{
    const auto pack = [&]() -> Result<QByteArray> {
        if (const QStringList problems = Audit(project).messages(); !problems.isEmpty())
            return failure(problems.join('\n'));
        // Reading its files again refuses what a bundle would.
        return target == Target::Web ? projectFrom(filesOf(project)).map(writeWebPage) : writeBundle(project);
    };
    return pack().map_error([&](const QString& reason) {
        return fill(Text::tr("\"%1\" cannot be exported: %2"), project.title(), reason);
    });
}

} // namespace tsumiki
