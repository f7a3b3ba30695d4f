#include "Export.h"

#include "Bundle.h"
#include "Limits.h"
#include "SoundFile.h"
#include "SoundFit.h"
#include "Trial.h"
#include "WebPage.h"
#include "Zip.h"

namespace tsumiki {
namespace {

/// A sound that came in before importing converted its sort keeps its name, since a browser goes by the content.
Project withSoundsForBrowsers(Project project)
{
    for (const auto& [effect, name] : project.sounds()) {
        const auto file = project.files.find(kAssetFolder + name);
        if (file == project.files.end() || SoundFile(file->second).suitsBrowsers())
            continue;
        if (const Result<Fitted> fitted = fitSound(file->second, {limits::kAssetBytes, 0, limits::kAudioBytes}))
            file->second = fitted->bytes;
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
    for (const Problem& slip : audit.advice)
        warnings << slip.message;
}

Result<QByteArray> packGame(const Project& project, Target target, const ExportCheck& check)
{
    const auto pack = [&]() -> Result<QByteArray> {
        if (!check.problems.isEmpty())
            return failure(check.problems.join('\n'));
        if (target == Target::Bundle)
            return writeBundle(project);
        // Reading its files again refuses what a bundle would.
        const Result<QByteArray> page = projectFrom(filesOf(project)).map(withSoundsForBrowsers).map(writeWebPage);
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
