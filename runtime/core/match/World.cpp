#include "core/match/World.h"

#include <algorithm>

namespace tsumiki::core {

World::World(std::shared_ptr<const Blueprint> blueprint, const MatchSetup& setup) : game(std::move(blueprint))
{
    entities = Entities(game->kinds);
    flow = MatchFlow(game->meta.rounds, setup.hasCountdown ? game->meta.countdownSeconds * kTicksPerSecond : 0);
    random = Random(setup.seed);
    events.areOn = setup.runsEvents && !game->isForEditing;
    fitField();
    declare(game->variables);
    if (game->meta.seats == 1 && (game->hasHoles() || game->hasWeapons()))
        variables.declare(kLives, game->meta.lives);
}

std::shared_ptr<const Map> World::mapAt(int index) const
{
    static const auto none = std::make_shared<const Map>();
    return index == kNoMap ? none : game->map(index);
}

Space World::space()
{
    solids.refresh(entities);
    return {land(), entities, solids};
}

void World::declare(std::span<const Name> names)
{
    if (std::find(names.begin(), names.end(), kLives) != names.end())
        variables.declare(kLives, game->meta.lives);
    variables.declare(names);
}

void World::fitField()
{
    constexpr int headroomBlocks = 3;
    Field natural;
    if (const Heightmap& cells = heights(); !cells.isEmpty()) {
        const int tallest = land().layers().tallest(cells.bounds());
        natural = {.width = cells.width() * kBlock,
                   .depth = cells.depth() * kBlock,
                   .height = std::max(natural.height, (tallest + headroomBlocks) * kBlock)};
    }
    const Field& chosen = game->meta.field;
    for (const auto side : {&Field::width, &Field::depth, &Field::height})
        field.*side = chosen.*side > 0 ? chosen.*side : natural.*side;
}

} // namespace tsumiki::core
