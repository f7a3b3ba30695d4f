#include "core/actions/ActionContext.h"
#include "core/physics/Nearness.h"
#include "core/rules/Doors.h"
#include "core/rules/Harm.h"
#include "core/rules/Items.h"
#include "core/rules/Outcomes.h"
#include "core/rules/Respawning.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

Outcome perform(const action::Go& go, const ActionContext& context)
{
    constexpr int doorsATick = 16;
    World& world = context.world;
    world.queue.effort += kEffortATick / doorsATick + 10 * std::ssize(world.map().things);
    if (!enterMap(world, go.map, go.at, context.observer))
        return Outcome::HasFailed;
    context.run.where = world.mapIndex;
    return Outcome::GoesOn;
}

void perform(const action::Launch& launch, const ActionContext& context)
{
    const std::optional<int> player = context.player();
    if (!player)
        return;
    Entities& entities = context.world.entities;
    entities.at(Column::Vy, *player) = launchSpeed(entities.kindOf(*player), context.number(launch.height));
    entities.at(Column::Grounded, *player) = 0;
}

void perform(const action::Hurt& hurt, const ActionContext& context)
{
    World& world = context.world;
    const Target target = context.find(hurt.of);
    const Target source = context.find(target.isPlayer ? kSelfId : kPlayerId);
    Blow blow{.hits = context.number(hurt.hits)};
    if (!target.slot || blow.hits == 0)
        return;
    if (source.slot && source.slot != target.slot)
        blow.from = world.entities.vector(Column::X, *source.slot);
    if (!target.isPlayer)
        return wound(world, *target.slot, blow, context.run.seat, context.observer);
    hurtPlayer(world, *target.slot, blow, context.observer);
    world.contacts.renewAt(world.respawnPoints.safeUntil(*target.slot), world.entities.at(Column::Id, *target.slot),
                           context.run.listener.subject);
}

void perform(const action::Heal& heal, const ActionContext& context)
{
    healSeat(context.world, context.run.seat, context.number(heal.hits), context.observer);
}

void perform(const action::Wear& wear, const ActionContext& context)
{
    equip(context.world, wear.item);
}

void perform(const action::Save&, const ActionContext& context)
{
    World& world = context.world;
    context.run.hasSaved = true;
    world.events.wantsSave = true;
    const std::optional<int> player = context.player();
    if (!player || context.run.home != world.mapIndex)
        return;
    std::vector<Subject>& points = respawnPointOf(world, *player).savePoints;
    const Subject self = context.run.listener.subject;
    if (self != kMapItself && std::find(points.begin(), points.end(), self) == points.end())
        points.push_back(self);
}

/// A player who touches a flag in the middle of a jump may not be over any ground, so it comes back at the flag.
Vec3 homeFor(const Entities& entities, int player, std::optional<int> flag)
{
    const Vec3 place = entities.vector(Column::X, player);
    if (!flag || entities.kindOf(*flag).body != Body::Ghost || entities.kindOf(*flag).isSolid()
        || entities.at(Column::Grounded, player) != 0)
        return place;
    Vec3 home = basePointOf(entities, *flag);
    home.y += place.y - entities.baseOf(player);
    return home;
}

void perform(const action::Checkpoint&, const ActionContext& context)
{
    if (const std::optional<int> player = context.player())
        setHome(context.world, *player, homeFor(context.world.entities, *player, context.find(kSelfId).slot));
    perform(action::Save(), context);
}

void perform(const action::Win&, const ActionContext& context)
{
    decide(context.world, context.run.seat, true, context.observer);
}

void perform(const action::Lose&, const ActionContext& context)
{
    decide(context.world, context.run.seat, false, context.observer);
}

} // namespace

Outcome performAny(const action::OnPlayer& action, const ActionContext& context)
{
    return outcomeOf(action, [&](const auto& each) { return perform(each, context); });
}

} // namespace tsumiki::core
