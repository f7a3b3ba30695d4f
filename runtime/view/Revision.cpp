#include "Revision.h"

namespace tsumiki {

namespace {

/// More than this, as from a generator, is another map rather than an edit to one.
constexpr std::size_t kMostEditedCells = 10'000;

std::optional<std::vector<MapEdit>> editsBetween(const Project& before, const Project& after)
{
    std::vector<MapEdit> edits;
    if (before.maps.size() != after.maps.size())
        return std::nullopt;
    for (const auto& [name, map] : after.maps) {
        const auto old = before.maps.find(name);
        if (old == before.maps.end() || old->second.heights.bounds() != map.heights.bounds())
            return std::nullopt;
        const auto& was = old->second.heights.heights();
        const auto& now = map.heights.heights();
        const int width = map.heights.width();
        std::vector<MapEdit::Change> cells;
        for (int at = 0; at < std::ssize(now) && cells.size() <= kMostEditedCells; ++at) {
            if (was[at] != now[at])
                cells.push_back({{at % width, at / width}, was[at], now[at]});
        }
        if (cells.size() > kMostEditedCells)
            return std::nullopt;
        if (!cells.empty())
            edits.push_back({0, name, std::move(cells)});
    }
    return edits;
}

/// All that the rules are given, but for the heights.
std::pair<Json, FileSet> rulesPartOf(const Project& project)
{
    Json part{{"meta", project.meta()}, {"kinds", project.kinds()}, {"startMap", project.startMap()}};
    for (const char* key : {"looks", "sky", "light", "sounds"})
        part["meta"].erase(key);
    QStringList paths{kRulesFile};
    for (Json& kind : part["kinds"]) {
        kind.erase("appearance");
        paths << kAssetFolder + kind.value("collider", QString());
    }
    for (const auto& [name, map] : project.maps)
        part["maps"].push_back({name, map.things(), map.colours.ground, map.colours.levels});
    FileSet files = project.files;
    std::erase_if(files, [&](const auto& file) { return !paths.contains(file.first); });
    return {part, files};
}

std::pair<Json, FileSet> stagePartOf(const Project& project)
{
    Json kinds = project.kinds();
    for (Json& kind : kinds) {
        for (const char* key : {"speed", "jump", "gravity", "max", "moves", "range", "mass", "friction", "bounce"})
            kind.erase(key);
    }
    FileSet files = project.files;
    files.erase(kRulesFile);
    return {Json{project.meta(), kinds}, files};
}

} // namespace

Revision::Revision(const Project& before, const Project& after)
    : needsStage(stagePartOf(before) != stagePartOf(after)), mapEdits(editsBetween(before, after))
{
    needsRules = !mapEdits || rulesPartOf(before) != rulesPartOf(after);
}

} // namespace tsumiki
