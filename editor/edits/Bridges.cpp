#include "editor/edits/Bridges.h"

#include "graphics/scenery/Patterns.h"
#include "project/compile/Blueprints.h"

namespace tsumiki {
namespace {

using core::Layer;

/// The number of the first material that `suits`. Our own that does is added if there is none.
int materialThat(Settings& settings, bool (*suits)(const Material&))
{
    std::vector<Material>& materials = settings.materials;
    if (std::none_of(materials.begin(), materials.end(), suits) && materials.size() < core::kMaxMaterials) {
        const std::vector<Material> standard = standardMaterials();
        materials.push_back(*std::find_if(standard.begin(), standard.end(), suits));
    }
    const auto found = std::find_if(materials.begin(), materials.end(), suits);
    return found == materials.end() ? 0 : static_cast<int>(found - materials.begin()) + 1;
}

/// A material like `deck` that is a slope.
int rampFor(Settings& settings, int deck)
{
    if (deck == 0)
        return 0;
    std::vector<Material>& materials = settings.materials;
    Material ramp = materials[deck - 1];
    const auto found = std::find_if(materials.begin(), materials.end(), [&](const Material& each) {
        return each.slope && each.pattern == ramp.pattern
            && (ramp.pattern != Material::Pattern::None || each.color == ramp.color)
            && toJson(each.top.value_or(Tile())) == toJson(ramp.top.value_or(Tile()));
    });
    if (found != materials.end() || materials.size() == core::kMaxMaterials)
        return found == materials.end() ? deck : static_cast<int>(found - materials.begin()) + 1;
    ramp.slope = true;
    ramp.name = fill(Text::tr("%1 (slope)"), ramp.name);
    materials.push_back(ramp);
    return static_cast<int>(materials.size());
}

/// The deck's top at each of `count` cells. The ends are the banks', and no step is more than a block.
std::vector<int> profileOf(int count, int first, int last)
{
    // A floor cannot lie below level 0, so a deck's top is at least 1.
    const int crown = std::max({first, last, 1});
    std::vector<int> tops(count);
    for (int at = 0; at < count; ++at)
        tops[at] = std::min({crown, first + at, last + count - 1 - at});
    return tops;
}

} // namespace

core::CellRect cellsOfBridge(core::Cell from, core::Cell to, int width)
{
    const bool isAcross = std::abs(to.column - from.column) >= std::abs(to.row - from.row);
    const core::CellRect line
        = core::CellRect::spanning(from, isAcross ? core::Cell{to.column, from.row} : core::Cell{from.column, to.row});
    const int aside = (width - 1) / 2;
    return isAcross ? core::CellRect{line.column, line.row - aside, line.width, width}
                    : core::CellRect{line.column - aside, line.row, width, line.depth};
}

Result<> buildBridge(Document& document, const QString& mapName, core::Cell from, core::Cell to, int width,
                     int material)
{
    const core::Layers before = document.map(mapName)->layers();
    const core::CellRect line = cellsOfBridge(from, to, 1);
    const core::CellRect area = before.bounds().intersected(cellsOfBridge(from, to, width));
    const int count = std::max(line.width, line.depth);
    if (count < 3)
        return failure(Text::tr("a bridge needs a cell between its banks. Drag from one bank to the other."));
    int floor = 0;
    while (floor < core::kMaxFloors && !before.copy({Layer::Top, floor}, area).isBlank())
        ++floor;
    if (floor == core::kMaxFloors)
        return failure(Text::tr("all %1 floors are in use there. Rub one out first."), core::kMaxFloors);

    const std::vector<int> tops = profileOf(count, before.heights().at(line.corner()),
                                            before.heights().at({line.endColumn() - 1, line.endRow() - 1}));
    const auto placeOf
        = [&](core::Cell cell) { return line.width > 1 ? cell.column - line.column : cell.row - line.row; };
    const core::Land ground(before, substancesOf(document.project().settings));
    std::vector<core::Cell> spanned;
    core::forEachCell(area, [&](core::Cell cell) {
        const core::Substance under = ground.substanceOf(before.at({Layer::Paint}, cell));
        const int at = placeOf(cell);
        if (at > 0 && at < count - 1
            && (under.isHole || before.heights().at(cell) - (under.isLiquid ? 1 : 0) < tops[at]))
            spanned.push_back(cell);
    });
    if (spanned.empty())
        return failure(Text::tr("there is nothing to bridge there. Drag across a gap, a liquid or a hole."));
    const auto build = [&](Project& project) {
        const std::vector<Material>& materials = project.settings.materials;
        const bool canBeStoodOn = material > 0 && material <= std::ssize(materials) && !materials[material - 1].liquid
            && !materials[material - 1].hole;
        const int deck = canBeStoodOn ? material : materialThat(project.settings, [](const Material& each) {
            return each.pattern == Material::Pattern::Wood && !each.slope;
        });
        core::Layers& layers = project.maps.at(mapName).editLayers();
        for (const core::Cell cell : spanned) {
            const int at = placeOf(cell);
            layers.edit({Layer::Bottom, floor}).set(cell, tops[at] - 1);
            layers.edit({Layer::Top, floor}).set(cell, tops[at]);
            const bool isStep = std::min(tops[at - 1], tops[at + 1]) < tops[at];
            layers.edit({Layer::FloorPaint, floor}).set(cell, isStep ? rampFor(project.settings, deck) : deck);
        }
    };
    document.editProject(build, Text::tr("Bridge"));
    return {};
}

} // namespace tsumiki
