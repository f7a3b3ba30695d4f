#include "app/commands/Verdicts.h"

#include "app/Program.h"
#include "importers/check/WarningGroups.h"

namespace tsumiki {
namespace {

/// A message names sentences, for people. A program gets the file, and the path in it.
Json withPlaceOf(const Problem& problem, Json entry)
{
    if (!problem.cause.file.isEmpty())
        entry["file"] = problem.cause.file;
    if (!problem.cause.place.isEmpty())
        entry["path"] = problem.cause.place;
    return entry;
}

} // namespace

Result<> printVerdicts(const std::vector<Verdict>& verdicts, bool asJson, const QString& refusal)
{
    Json files = Json::array();
    QString text;
    int refused = 0;
    for (const auto& [name, inspection, changes, advice] : verdicts) {
        const bool isOk = inspection.problems.empty();
        refused += isOk ? 0 : 1;
        text += fill("%1: %2\n", name, isOk ? Text::tr("ok") : Text::tr("refused"));
        Json problems = Json::array();
        for (const Problem& problem : inspection.problems) {
            problems.push_back(withPlaceOf(problem,
                                           {{"rule", problem.rule},
                                            {"actual", problem.actual},
                                            {"limit", problem.limit},
                                            {"message", inFile(name)(problem.message)}}));
            text += fill("  [%1] %2\n", problem.rule, problem.message);
            // Whoever uses the command line may well mend the file itself.
            if (const Reference& cause = problem.cause; cause.file.endsWith(".json") && !cause.place.isEmpty())
                text += fill("    %1\n", cause.text());
        }
        files.push_back({{"name", name}, {"ok", isOk}, {"stats", inspection.stats}, {"problems", problems}});
        for (const Problem& warning : advice)
            files.back()["warnings"].push_back(
                withPlaceOf(warning, {{"rule", warning.rule}, {"message", warning.message}}));
        for (const QString& summary : summariesOf(advice))
            text += fill("  %1\n", fill(Text::tr("Warning: %1"), summary));
        for (const QString& change : changes) {
            files.back()["changes"].push_back(change);
            text += fill("  %1\n", change);
        }
    }
    return printResult(asJson ? toBytes({{"files", files}}) + '\n' : text.toUtf8()).and_then([&] {
        return refused == 0 ? Result<>() : failure(refusal, refused, verdicts.size());
    });
}

} // namespace tsumiki
