#include "Audit.h"
#include "Commands.h"
#include "ProjectFolder.h"
#include "Verdicts.h"

#include <QFileInfo>
#include <QtConcurrentMap>

namespace tsumiki {
namespace {

using Verdicts = std::vector<Verdict>;

/// Each asset by its own name, then the game as a whole.
Verdicts checkGame(const QString& path)
{
    const Result<Project> project = QFileInfo(path).isDir() ? loadProject(path) : loadGame(path);
    Verdict whole{path, {}};
    if (!project) {
        whole.inspection.problems.push_back({"corrupt", nullptr, nullptr, project.error()});
        return {whole};
    }
    const Audit audit(*project);
    Verdicts verdicts;
    for (const auto& [name, inspection] : audit.assets)
        verdicts.push_back({name, inspection});
    for (const Gauge& budget : budgetsOf(audit.assets))
        whole.inspection.stats[budget.rule.toStdString()] = budget.used;
    whole.inspection.problems = audit.problems;
    verdicts.push_back(whole);
    return verdicts;
}

Verdicts checkPath(const QString& path)
{
    const QFileInfo file(path);
    if (file.isDir() || file.suffix().compare("tsumiki", Qt::CaseInsensitive) == 0)
        return checkGame(path);
    // A file that passes a project's budget all by itself could never be admitted.
    Inspection inspection = inspectFile(path);
    for (const Problem& problem :
         inspection.problems.empty() ? overruns(budgetsOf({{file.fileName(), inspection}})) : Problems())
        inspection.problems.push_back(problem);
    return {{file.fileName(), inspection}};
}

} // namespace

Result<> runCheck(const AssetOptions& options)
{
    Verdicts all;
    for (const Verdicts& verdicts : QtConcurrent::blockingMapped<QList<Verdicts>>(options.paths, checkPath))
        all.insert(all.end(), verdicts.begin(), verdicts.end());
    return printVerdicts(all, options.asJson, Text::tr("%1 of %2 have problems."));
}

} // namespace tsumiki
