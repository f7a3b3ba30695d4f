#include "app/Commands.h"
#include "app/commands/Verdicts.h"
#include "editor/exporting/Trial.h"
#include "project/storage/ProjectFolder.h"

#include <QFileInfo>
#include <QtConcurrentMap>

namespace tsumiki {
namespace {

using Verdicts = std::vector<Verdict>;

/// Each asset by its own name, then the game as a whole.
Verdicts checkGame(const QString& path)
{
    const auto holding = [&](Project project) { return ProjectFolder(path, std::move(project)); };
    const Result<ProjectFolder> game
        = QFileInfo(path).isDir() ? ProjectFolder::open(path) : loadGame(path).map(holding);
    Verdict whole{path, {}};
    if (!game) {
        whole.inspection.problems.push_back({"corrupt", nullptr, nullptr, game.error()});
        return {whole};
    }
    const Audit audit = wholeAuditOf(game->project(), *game);
    Verdicts verdicts;
    for (const auto& [name, inspection] : audit.assets)
        verdicts.push_back({name, inspection});
    for (const Gauge& budget : audit.gauges)
        whole.inspection.stats[budget.rule.toStdString()] = budget.used;
    whole.inspection.problems = audit.problems;
    whole.advice = audit.advice;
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
    if (inspection.problems.empty())
        inspection.problems = AssetTotals().problemsOfAdding(file.fileName(), inspection.cost);
    return {{file.fileName(), inspection}};
}

} // namespace

Result<> runCheck(const AssetOptions& options)
{
    Verdicts all;
    for (const Verdicts& verdicts : QtConcurrent::blockingMapped<QList<Verdicts>>(options.paths, checkPath))
        all.insert(all.end(), verdicts.begin(), verdicts.end());
    return printVerdicts(all, options.asJson, Text::tr("With problems: %1 of %2."));
}

} // namespace tsumiki
