#include "importers/levels/LevelUpdate.h"

#include <QHash>

namespace tsumiki {
namespace {

struct LayerWithCells {
    TileLayer layer;
    core::Grid cells;
};
using LayerStack = std::vector<LayerWithCells>;

LayerStack stackOf(const Map& map)
{
    LayerStack stack;
    for (const TileLayer& layer : map.tiles())
        stack.push_back(
            {layer, map.layers().copy({core::Layer::Tiles, static_cast<int>(stack.size())}, map.layers().bounds())});
    return stack;
}

void putStack(Map& map, const LayerStack& stack)
{
    for (int number = 0; number < core::kMaxTileLayers; ++number)
        map.editLayers().remove({core::Layer::Tiles, number});
    map.editTiles().clear();
    for (const auto& [layer, cells] : stack) {
        map.editLayers().edit({core::Layer::Tiles, static_cast<int>(map.tiles().size())}) = cells;
        map.editTiles().push_back(layer);
    }
}

/// Takes the first layer of that name out of `stack`.
std::optional<LayerWithCells> takeLayer(LayerStack& stack, const QString& name)
{
    const auto found = std::ranges::find(stack, name, [](const LayerWithCells& each) { return each.layer.name; });
    if (found == stack.end())
        return std::nullopt;
    LayerWithCells taken = std::move(*found);
    stack.erase(found);
    return taken;
}

void dropUnusedTilesets(LayerWithCells& edits)
{
    QSet<int> firstTiles;
    for (const int cell : edits.cells.values()) {
        if (const Tileset* tileset = cell == 0 ? nullptr : edits.layer.tilesetOf(core::tileIn(cell)))
            firstTiles << tileset->first;
    }
    std::erase_if(edits.layer.tilesets, [&](const Tileset& each) { return !firstTiles.contains(each.first); });
}

/// The level's layers. What was painted on one goes into a layer of its own just above, since its tiles have other
/// numbers, and what was erased stays erased. The layers that were added in the studio lie on top.
LayerStack mergedTiles(LayerStack own, LayerStack before, LayerStack level)
{
    LayerStack merged;
    // Returns the cells that were painted, and erases in `fresh` those that were erased.
    const auto editsOf = [&](const LayerWithCells& old, core::Grid* fresh) {
        std::optional<LayerWithCells> edits = takeLayer(own, old.layer.name);
        if (!edits)
            return edits;
        core::forEachCell(old.cells.bounds(), [&](core::Cell cell) {
            if (edits->cells.at(cell) == old.cells.at(cell))
                edits->cells.set(cell, 0);
            else if (fresh && edits->cells.at(cell) == 0)
                fresh->set(cell, 0);
        });
        edits->layer.name += " +";
        dropUnusedTilesets(*edits);
        return edits->cells.isBlank() ? std::nullopt : edits;
    };
    for (LayerWithCells& fresh : level) {
        const QString name = fresh.layer.name;
        const std::optional<LayerWithCells> old = takeLayer(before, name);
        const auto present = std::ranges::find(own, name, [](const LayerWithCells& each) { return each.layer.name; });
        if (old && present != own.end())
            fresh.layer.above = present->layer.above;
        std::optional<LayerWithCells> edits = old ? editsOf(*old, &fresh.cells) : std::nullopt;
        merged.push_back(std::move(fresh));
        while (std::optional<LayerWithCells> earlierEdits = takeLayer(own, name + " +"))
            merged.push_back(std::move(*earlierEdits));
        if (edits)
            merged.push_back(std::move(*edits));
    }
    for (const LayerWithCells& removed : before) {
        if (std::optional<LayerWithCells> edits = editsOf(removed, nullptr))
            merged.push_back(std::move(*edits));
    }
    merged.insert(merged.end(), own.begin(), own.end());
    return merged;
}

/// For a map that has no record of its level.
LevelMap assumedBefore(const Map& map, const LevelMap& level)
{
    LevelMap before{Map(core::Heightmap(map.heights().width(), map.heights().depth()))};
    LayerStack own = stackOf(map);
    LayerStack stack;
    for (const TileLayer& layer : level.map.tiles()) {
        if (std::optional<LayerWithCells> namesake = takeLayer(own, layer.name))
            stack.push_back(std::move(*namesake));
    }
    putStack(before.map, stack);
    // Such a map's things were numbered by their kinds.
    QHash<QString, QString> keysById;
    QHash<QString, int> counts;
    qsizetype index = 0;
    for (const Thing& thing : level.map.things())
        keysById[fill("%1-%2", thing.kind, ++counts[thing.kind])] = level.objectKeys[index++];
    for (const Thing& thing : map.things()) {
        if (!keysById.contains(thing.idText()))
            continue;
        before.objectKeys << keysById.take(thing.idText());
        before.map.editThings().add(
            {.kind = thing.kind, .x = thing.x, .z = thing.z, .role = thing.role, .name = thing.name});
    }
    return before;
}

/// The things of an earlier import, as it made them and as they are now.
class ImportedThings {
public:
    struct Pair {
        Thing made;
        /// Null for one that has been deleted.
        const Thing* present = nullptr;
    };

    ImportedThings(const Things& own, const LevelMap& before)
    {
        std::map<QString, const Thing*> unclaimed;
        for (const Thing& thing : own)
            unclaimed.emplace(thing.idText(), &thing);
        qsizetype index = 0;
        for (const Thing& made : before.map.things()) {
            const auto namesake = unclaimed.extract(made.idText());
            m_byKey[before.objectKeys[index++]] = {made, namesake ? namesake.mapped() : nullptr};
        }
        // One whose id was changed is known by its place.
        std::map<std::tuple<QString, double, double>, const Thing*> byPlace;
        for (const auto& [id, thing] : unclaimed)
            byPlace[{thing->kind, thing->x, thing->z}] = thing;
        for (auto& [key, pair] : m_byKey) {
            if (pair.present)
                continue;
            if (const auto renamed = byPlace.extract({pair.made.kind, pair.made.x, pair.made.z}))
                pair.present = renamed.mapped();
        }
    }

    std::optional<Pair> take(const QString& key)
    {
        const auto found = m_byKey.extract(key);
        return found ? std::optional(found.mapped()) : std::nullopt;
    }
    const std::map<QString, Pair>& rest() const { return m_byKey; }

private:
    std::map<QString, Pair> m_byKey;
};

/// Takes what has changed in the level.
Thing followed(Thing thing, const Thing& before, const Thing& level)
{
    const auto follow = [&](auto member) {
        if (level.*member != before.*member)
            thing.*member = level.*member;
    };
    if (level.x != before.x || level.z != before.z)
        std::tie(thing.x, thing.z) = std::pair(level.x, level.z);
    follow(&Thing::kind);
    follow(&Thing::role);
    follow(&Thing::facing);
    follow(&Thing::hidden);
    for (const auto& [name, value] : before.variables.items()) {
        if (!level.variables.contains(name) && thing.variables.contains(name) && thing.variables[name] == value)
            thing.variables.erase(name);
    }
    for (const auto& [name, value] : level.variables.items()) {
        if (!before.variables.contains(name) || before.variables[name] != value)
            thing.variables[name] = value;
    }
    if (thing.variables.empty())
        thing.variables = nullptr;
    return thing;
}

bool isAsMade(const Thing& thing, const Thing& made)
{
    const auto placed = [](const Thing& each) {
        return std::tie(each.kind, each.x, each.y, each.z, each.facing, each.role, each.scale, each.hidden, each.name,
                        each.variables);
    };
    return thing.events.is_null() && thing.route.empty() && placed(thing) == placed(made);
}

/// An edge follows the level's, unless the author has joined it or parted it.
Neighbours mergedNeighbours(Neighbours own, const Neighbours& before, const Neighbours& level)
{
    for (const core::Side side : core::kSides) {
        const auto at = [&](const Neighbours& all) { return all.contains(side) ? all.at(side) : Neighbour(); };
        // A map that has been renamed since has its new name in `own` and in `level`.
        const bool isAsBefore
            = at(own) == at(before) || (at(own).map == at(level).map && at(own).offset == at(before).offset);
        if (isAsBefore && level.contains(side))
            own[side] = level.at(side);
        else if (isAsBefore)
            own.erase(side);
    }
    return own;
}

/// `level` is of the map's size, and `updated.made` of its own.
void mergeThings(UpdatedMap& updated, const LevelMap& before, const Things& level, const QSet<QString>& namedIds)
{
    const Things own = updated.map.things();
    QSet<QString> usedIds;
    for (const Things* things : {&own, &before.map.things()}) {
        for (const Thing& thing : *things)
            usedIds << thing.idText();
    }
    ImportedThings imported(own, before);
    ThingChanges changes;
    ThingChanges renamings;
    std::vector<Thing> added;
    // A saved game may know the id of one that has been deleted.
    IdNumbers lastNumbers = own.lastNumbers();
    const auto mayHaveBeenUsed = [former = own.formerNumbers()](const QString& id) {
        const auto last = former.find(id.section('-', 0, -2).toStdString());
        return last != former.end() && id.section('-', -1).toLongLong() <= last->second;
    };
    qsizetype index = 0;
    for (Thing thing : level) {
        if (const auto earlier = imported.take(updated.made.objectKeys[index++])) {
            thing.name = earlier->present ? earlier->present->name : earlier->made.name;
            if (earlier->present)
                changes[earlier->present->id] = followed(*earlier->present, earlier->made, thing);
        } else {
            while (usedIds.contains(thing.idText()) || mayHaveBeenUsed(thing.idText()))
                thing.name = fill("%1-%2", thing.kind, ++lastNumbers[thing.kind.toStdString()]);
            usedIds << thing.idText();
            added.push_back(thing);
        }
        (renamings[thing.id] = updated.made.map.things().at(thing.id))->name = thing.name;
    }
    for (const auto& [key, gone] : imported.rest()) {
        if (gone.present && isAsMade(*gone.present, gone.made) && !namedIds.contains(gone.present->idText()))
            changes[gone.present->id] = std::nullopt;
        else if (gone.present)
            updated.keptThings << gone.present->idText();
    }
    updated.made.map.editThings().apply(renamings);
    Things& things = updated.map.editThings();
    things.apply(changes);
    const bool hasPlayer = std::ranges::count(things, Thing::Role::Player1, &Thing::role) > 0;
    for (Thing& thing : added) {
        thing.role = hasPlayer ? Thing::Role::None : thing.role;
        things.add(thing);
    }
}

} // namespace

bool sharesTiles(const Map& map, const Map& level)
{
    const auto isInLevel = [&](const TileLayer& own) {
        return std::ranges::any_of(level.tiles(), [&](const TileLayer& layer) {
            return layer.name == own.name
                && std::ranges::find_first_of(own.tilesets, layer.tilesets, {}, &Tileset::sprite, &Tileset::sprite)
                != own.tilesets.end();
        });
    };
    return std::ranges::any_of(map.tiles(), isInLevel);
}

Result<UpdatedMap> updateFromLevel(const Map& map, const std::optional<LevelMap>& before, const LevelMap& level,
                                   const QSet<QString>& namedIds)
{
    // It shrinks with the level, unless it has been resized in the studio.
    const bool hasLevelsSize = before && before->map.layers().bounds() == map.layers().bounds();
    const core::CellRect area
        = hasLevelsSize ? level.map.layers().bounds() : level.map.layers().bounds().united(map.layers().bounds());
    const auto sized = [&](const Map& each) {
        return each.layers().bounds() == area ? each : each.resized(area.width, area.depth, {});
    };
    LevelMap old = before ? *before : assumedBefore(map, level);
    old.map = sized(old.map);
    const Map fresh = sized(level.map);
    UpdatedMap updated{sized(map), level, {}};

    const LayerStack stack = mergedTiles(stackOf(updated.map), stackOf(old.map), stackOf(fresh));
    if (stack.size() > core::kMaxTileLayers)
        return failure(
            Text::tr("with what was painted in the studio, it would have more than %1 tile layers. Remove some."),
            core::kMaxTileLayers);
    putStack(updated.map, stack);
    core::Heightmap& heights = updated.map.editHeights();
    core::forEachCell(area, [&](core::Cell cell) {
        if (heights.at(cell) == old.map.heights().at(cell))
            heights.set(cell, fresh.heights().at(cell));
    });
    if (updated.map.colours() == old.map.colours())
        updated.map.editColours() = fresh.colours();
    updated.map.setNeighbours(mergedNeighbours(updated.map.neighbours(), old.map.neighbours(), fresh.neighbours()));
    mergeThings(updated, old, fresh.things(), namedIds);
    return updated;
}

} // namespace tsumiki
