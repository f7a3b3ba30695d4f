#include "editor/exporting/Export.h"

#include "editor/exporting/Trial.h"
#include "importers/check/WarningGroups.h"
#include "importers/fit/Metadata.h"
#include "project/storage/Bundle.h"
#include "project/storage/ZipArchive.h"
#include "web/WebPage.h"

namespace tsumiki {
namespace {

Project withPublishableAssets(Project project)
{
    for (auto& [path, bytes] : project.files) {
        if (path.startsWith(kAssetFolder))
            bytes = withoutMetadata(bytes);
    }
    return project;
}

} // namespace

ExportCheck::ExportCheck(const Project& project, const ProjectFolder& folder)
{
    const Audit audit = wholeAuditOf(project, folder);
    problems = audit.messages();
    if (problems.isEmpty())
        warnings = warningsOfTrialRun(project);
    warnings += summariesOf(audit.advice);
}

Result<QByteArray> packGame(const Project& project, Target target, const ExportCheck& check)
{
    const auto pack = [&]() -> Result<QByteArray> {
        if (!check.problems.isEmpty())
            return failure(check.problems.join('\n'));
        const Project published = withPublishableAssets(project);
        if (target == Target::Bundle)
            return writeBundle(published);
        // Reading its files again refuses what a bundle would.
        const Result<QByteArray> page = projectFrom(filesOf(published)).map(writeWebPage);
        return target == Target::Site ? page.and_then(zipForSites) : page;
    };
    return pack().map_error([&](const QString& reason) {
        return fill(Text::tr("\"%1\" cannot be exported: %2"), project.settings.title.shown(), reason);
    });
}

Result<QByteArray> zipForSites(const QByteArray& page)
{
    return writeZip({{"index.html", page}});
}

} // namespace tsumiki
