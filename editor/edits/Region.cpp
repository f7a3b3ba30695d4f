#include "editor/edits/Region.h"

#include "editor/edits/MapPieces.h"
#include "editor/edits/RegionLayers.h"
#include "editor/edits/RegionParts.h"
#include "editor/edits/RegionThings.h"
#include "editor/edits/Things.h"
#include "project/model/LayerCheck.h"

namespace tsumiki {
namespace {

Result<> growToHold(Map& map, const core::CellRect& area)
{
    const core::CellRect needed = map.layers().bounds().united(area);
    return checkMapSize(needed.width, needed.depth).map([&] {
        if (needed != map.layers().bounds())
            map = map.resized(needed.width, needed.depth, {0, 0});
    });
}

/// On failure `project` is left half changed.
Result<Placed> placeInto(Project& project, const QString& mapName, const Region& region, const Placing& placing)
{
    const core::CellRect area{placing.corner.column, placing.corner.row, region.bounds().width, region.bounds().depth};
    Map& map = project.maps.at(mapName);
    return growToHold(map, area)
        .and_then([&] { return bringParts(project, region, placing.isOwn); })
        .and_then([&](const Map& piece) {
            const Result<> written
                = region.isOnlyThings ? Result<>() : placeLayers(project, map, piece, region.ground, placing);
            return written.and_then([&] { return checkLayerCells(map); }).map([&] {
                return Placed{area, placeThings(project, mapName, region, piece, placing)};
            });
        });
}

Result<Placed> editUnlessFailing(Document& document, const std::function<Result<Placed>(Project&)>& edit,
                                 const QString& undoText)
{
    Result<Placed> placed;
    const auto attempt = [&](Project& project) {
        placed = edit(project);
        if (!placed)
            project = document.project();
    };
    document.editProject(attempt, undoText);
    return placed;
}

/// `map` is one cell.
core::Layers repeatedOver(const Map& map, const core::CellRect& area)
{
    core::Layers layers(core::Grid(area.width, area.depth));
    for (const core::Layer layer : map.layers().present())
        layers.edit(layer) = core::Grid(area.width, area.depth, map.layers().at(layer, {}));
    return layers;
}

} // namespace

Region regionOf(const Project& project, const QString& mapName, const core::CellRect& area)
{
    const Map& map = project.maps.at(mapName);
    return {.map = pieceOf(map, area),
            .parts = {project.settings, {}, project.files},
            .mapName = mapName,
            .ground = valueAround(map.heights(), area)};
}

Region regionOfThings(const Project& project, const QString& mapName, const ThingSet& things)
{
    const Map& map = project.maps.at(mapName);
    core::CellRect area;
    int ground = core::kMaxHeight;
    for (const ThingId id : things) {
        const core::Cell cell = nearestCell(map, map.things().at(id));
        area = area.united(core::CellRect::spanning(cell, cell));
        ground = std::min(ground, map.heights().at(cell));
    }
    Map piece(core::Grid(area.width, area.depth, ground));
    ThingChanges changes;
    for (const ThingId id : things)
        changes[id] = carriedThing(map.things().at(id), map, piece, core::Cell() - area.corner());
    piece.editThings().apply(changes);
    return {.map = std::move(piece),
            .parts = {project.settings, {}, project.files},
            .mapName = mapName,
            .ground = ground,
            .isOnlyThings = true};
}

Region turned(Region region, Turn turn)
{
    region.map = turned(std::move(region.map), turn);
    return region;
}

Region withOnlyLayer(Region region, core::Layer layer)
{
    const core::Layers all = region.map.layers();
    core::Layers& layers = region.map.editLayers();
    layers = core::Layers(core::Grid(all.bounds().width, all.bounds().depth, region.ground));
    for (const core::Layer each : all.present()) {
        if (each == layer || (each.isOfFloor() && layer.isOfFloor() && each.number == layer.number))
            layers.edit(each) = *all.find(each);
    }
    region.map.editThings() = Things();
    return region;
}

Result<Placed> placeRegion(Project& project, const QString& mapName, const Region& region, const Placing& placing)
{
    Project changed = project;
    Result<Placed> placed = placeInto(changed, mapName, region, placing);
    if (placed)
        project = std::move(changed);
    return placed;
}

Result<Placed> placeRegion(Document& document, const QString& mapName, const Region& region, const Placing& placing,
                           const QString& undoText)
{
    return editUnlessFailing(
        document, [&](Project& project) { return placeInto(project, mapName, region, placing); }, undoText);
}

Result<Placed> pasteRegion(Document& document, const QString& mapName, const core::CellRect& selection,
                           const Region& region, bool isOwn)
{
    const auto paste = [&](Project& project) {
        const core::CellRect size = region.bounds();
        const auto [entry, isNew] = project.maps.try_emplace(
            mapName, Map::Parts{.layers = core::Layers(region.map.heights()), .colours = region.map.colours()});
        Map& map = entry->second;
        Placing placing{.corner = isNew ? core::Cell() : selection.corner(), .isOwn = isOwn};
        if (region.isOnlyThings) {
            const core::CellRect wanted{placing.corner.column, placing.corner.row, size.width, size.depth};
            placing.corner = centredOn(wanted, size, map.layers().bounds()).corner();
        } else if (!isNew && size.width * size.depth == 1 && region.map.things().empty()) {
            Region filling = region;
            filling.map.editLayers() = repeatedOver(region.map, selection);
            return placeInto(project, mapName, filling, placing);
        } else if (selection == map.layers().bounds() && selection != size) {
            map = map.resized(size.width, size.depth, {0, 0});
        }
        return placeInto(project, mapName, region, placing);
    };
    return editUnlessFailing(document, paste, Text::tr("Paste"));
}

} // namespace tsumiki
