#include "Revision.h"

#include "Field.h"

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
        if (old != before.maps.end() && old->second == map)
            continue;
        if (old == before.maps.end() || old->second.heights().bounds() != map.heights().bounds())
            return std::nullopt;
        const auto& was = old->second.heights().heights();
        const auto& now = map.heights().heights();
        const int width = map.heights().width();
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

/// The settings and files that `audience` is given.
std::pair<Json, FileSet> partOf(const Project& project, Audience audience)
{
    QStringList forRules{kRulesFile};
    for (const auto& kind : project.settings.kinds)
        forRules << kAssetFolder + kind.second.collider;
    FileSet files = project.files;
    std::erase_if(files, [&](const auto& file) {
        return audience == Audience::Rules ? !forRules.contains(file.first) : file.first == kRulesFile;
    });
    return {partFor(audience, describedFields<Settings>(), toJson(project.settings)), files};
}

/// But for their heights. Both have maps of the same names.
bool haveSameMaps(const Project& before, const Project& after)
{
    return std::equal(before.maps.begin(), before.maps.end(), after.maps.begin(), [](const auto& was, const auto& is) {
        return was.second == is.second
            || (was.second.things() == is.second.things() && was.second.colours() == is.second.colours());
    });
}

} // namespace

Revision::Revision(const Project& before, const Project& after)
    : needsStage(partOf(before, Audience::Stage) != partOf(after, Audience::Stage)),
      mapEdits(editsBetween(before, after))
{
    needsRules = !mapEdits || !haveSameMaps(before, after) || before.startMap() != after.startMap()
        || partOf(before, Audience::Rules) != partOf(after, Audience::Rules);
}

} // namespace tsumiki
