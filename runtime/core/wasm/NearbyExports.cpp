#include "core/rules/NearbyMaps.h"
#include "core/wasm/Interface.h"

// What is seen of the maps that are joined to the present one. `at` is a place in the list of `nearbyMaps`.

namespace tsumiki::core::wasm {

namespace {

const RestingMap& restingMapAt(int at)
{
    return restingMap(*world, world->map().nearby[at].index);
}

} // namespace

/// The x and z of `World::origin`.
EXPORT const int* origin()
{
    return list({world->origin.x, world->origin.z});
}

/// For each, its index, its column, row, width and depth, and a number that changes whenever the match changes it.
EXPORT const int* nearbyMaps()
{
    std::vector<int> all;
    for (const auto& [index, cells, side] : world->map().nearby) {
        Hasher version;
        version.addBytes(restingMap(*world, index).source);
        all.insert(all.end(),
                   {index, cells.column, cells.row, cells.width, cells.depth, static_cast<int>(version.value())});
    }
    return listOfAll(all);
}

EXPORT const int* nameOfMap(int index)
{
    return listOfAll(world->blueprint().mapNames[index]);
}

/// For each of its layers, the index and the address of its cells.
EXPORT const int* nearbyLayers(int at)
{
    const Layers& layers = restingMapAt(at).ground.land().layers();
    std::vector<int> all;
    for (const Layer layer : layers.present())
        all.insert(all.end(), {layer.index(), addressOf(layers.find(layer)->bytes().data())});
    return listOfAll(all);
}

/// As `allRows`, in places of the present map. Things that are far from that are left out.
EXPORT const int* nearbyRows(int at)
{
    constexpr int sight = 96;
    const Entities& entities = restingMapAt(at).entities;
    const Vec3 shift = shiftTo(*world, world->map().nearby[at]);
    const CellRect seen = world->heights().bounds().grown(sight);
    std::vector<int> all;
    for (const int slot : entities.slotsByAge()) {
        Entities::Row row = entities.row(slot);
        const int x = row[static_cast<std::size_t>(Column::X)] += shift.x;
        const int z = row[static_cast<std::size_t>(Column::Z)] += shift.z;
        // A kind that is not declared has no appearance, and may have another index here.
        if (entities.at(Column::Kind, slot) >= std::ssize(world->blueprint().kinds)
            || !seen.contains(world->heights().footprint(x, z, 0).corner()))
            continue;
        all.insert(all.end(), row.begin(), row.end());
        all.push_back(entities.heightOf(slot));
    }
    return listOfAll(all);
}

/// The two parts of the `LookOverride` of a thing of any map, a line each.
EXPORT const int* lookOfThing(int map, int thing)
{
    const LookOverride& shown = world->memory.of(map, thing).lookOverride;
    return listOfAll(shown.look + u'\n' + shown.clip);
}

} // namespace tsumiki::core::wasm
