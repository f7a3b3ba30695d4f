#include "Export.h"

#include "Bundle.h"
#include "Trial.h"
#include "WebPage.h"

namespace tsumiki {

ExportCheck::ExportCheck(const Project& project, const ProjectFolder& folder)
    : problems(wholeAuditOf(project, folder).messages()),
      warnings(problems.isEmpty() ? warningsOfTrialRun(project) : QStringList())
{
}

Result<QByteArray> packGame(const Project& project, Target target, const ExportCheck& check)
{
    const auto pack = [&]() -> Result<QByteArray> {
        if (!check.problems.isEmpty())
            return failure(check.problems.join('\n'));
        // Reading its files again refuses what a bundle would.
        return target == Target::Web ? projectFrom(filesOf(project)).map(writeWebPage) : writeBundle(project);
    };
    return pack().map_error([&](const QString& reason) {
        return fill(Text::tr("\"%1\" cannot be exported: %2"), project.settings.title.shown(), reason);
    });
}

} // namespace tsumiki
