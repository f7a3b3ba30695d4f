#include "core/rules/Things.h"
#include "core/wasm/Interface.h"

// What the scene needs to know in order to draw, and no rule goes by.

namespace tsumiki::core::wasm {

/// Of the entity that a seat plays: its id, x and z. Empty where it has none.
EXPORT const int* playedBySeat(int seat)
{
    const Entities& entities = world->entities;
    const std::optional<int> slot = core::playerOf(entities, seat);
    return slot ? list({entities.at(Column::Id, *slot), entities.at(Column::X, *slot), entities.at(Column::Z, *slot)})
                : list({});
}

/// The id of the entity whose event is showing a message, or 0.
EXPORT int speakerId()
{
    const Dialogue::Message* message = world->dialogue.shown();
    for (const Run& run : world->events.runs) {
        if (!message || run.state != Run::State::Speaking || run.voice != message->run || run.home != world->mapIndex
            || run.listener.subject <= kMapItself)
            continue;
        if (const std::optional<int> slot = core::slotOf(*world, run.listener.subject))
            return world->entities.at(Column::Id, *slot);
    }
    return 0;
}

/// Of the entity that an event has pointed the camera at, or 0.
EXPORT int focusId()
{
    const Subject focus = world->presentation.focus;
    const std::optional<int> slot = focus == kMapItself ? std::nullopt : core::slotOf(*world, focus);
    return slot ? world->entities.at(Column::Id, *slot) : 0;
}

/// The x and z at which a square of `side` cells around that place begins. Then, row after row, the level of each
/// cell's highest top, or -1 where it has none.
EXPORT const int* topsAround(int x, int z, int side)
{
    const Heightmap& map = world->heights();
    const Cell first = map.footprint(x, z, 1).corner() - Cell{side / 2, side / 2};
    std::vector<int> tops{map.minX() + first.column * kBlock, map.minZ() + first.row * kBlock};
    forEachCell({first.column, first.row, side, side}, [&](Cell cell) {
        int top = -1;
        for (const Span& span : map.bounds().contains(cell) ? world->land().spansAt(cell) : Spans())
            top = span.top + (span.hasLiquid ? 1 : 0);
        tops.push_back(top);
    });
    return listOfAll(tops);
}

} // namespace tsumiki::core::wasm
