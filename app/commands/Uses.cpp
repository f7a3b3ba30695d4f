#include "editor/finding/Uses.h"
#include "app/Commands.h"
#include "app/Program.h"
#include "common/JsonText.h"
#include "project/actions/PlaceNames.h"
#include "project/storage/ProjectFolder.h"

namespace tsumiki {
namespace {

QByteArray usesAsJson(const Project& project, const std::vector<NamedPart>& meanings)
{
    const auto orNull = [](const QString& text) { return text.isEmpty() ? Json() : Json(text); };
    Json uses = Json::array();
    for (const NamedPart& part : meanings) {
        for (const FoundPlace& use : placesUsing(project, part))
            uses.push_back({{"map", orNull(use.map())},
                            {"thing", orNull(thingIdAt(project, use))},
                            {"sentence", use.text()},
                            {"of", titleOf(project, part.what, part.name)}});
    }
    return formatJson({{"uses", uses}}) + '\n';
}

QByteArray usesAsText(const Project& project, const std::vector<NamedPart>& meanings)
{
    QStringList lines;
    for (const NamedPart& part : meanings) {
        const FoundPlaces uses = placesUsing(project, part);
        lines << summaryOfUses(project, part, std::ssize(uses));
        for (const FoundPlace& use : uses)
            lines << "  " + use.text();
    }
    return lines.join('\n').toUtf8() + '\n';
}

} // namespace

Result<> runUses(const UsesOptions& options)
{
    return loadGame(options.project).and_then([&](const Project& project) {
        return meaningsOf(project, options.name).and_then([&](const std::vector<NamedPart>& meanings) {
            return printResult((options.asJson ? usesAsJson : usesAsText)(project, meanings));
        });
    });
}

} // namespace tsumiki
