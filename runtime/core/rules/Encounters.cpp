#include "core/rules/Encounters.h"

#include "core/base/Bearings.h"
#include "core/physics/Nearness.h"
#include "core/rules/Following.h"
#include "core/rules/Harm.h"
#include "core/rules/Respawning.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"

namespace tsumiki::core {
namespace {

bool isListening(const World& world, int slot)
{
    const int kind = world.entities.at(Column::Kind, slot);
    const int number = world.entities.at(Column::Thing, slot);
    return (kind < std::ssize(world.blueprint().kindEvents) && !world.blueprint().kindEvents[kind].empty())
        || (number > 0 && number <= std::ssize(world.map().things) && !world.map().things[number - 1].events.empty());
}

/// Those that it stands on or in.
std::vector<int> materialsMetBy(int player, const Entities& entities, const Land& land)
{
    const Hull hull = hullOf(entities, player);
    const std::optional<Cell> cell = land.heights().cellAt(hull.feet.x, hull.feet.z);
    if (!cell || land.layers().isPlain())
        return {};
    std::vector<int> materials;
    for (const Span& span : land.spansAt(*cell)) {
        const int top = span.top * kBlock;
        const bool isOnIt = hull.feet.y <= top && hull.feet.y >= top - (span.isRamp() ? kBlock : 0);
        const bool isInIt = span.hasLiquid && hull.feet.y < top + kBlock && hull.head() > top;
        if (span.material > 0 && (isOnIt || isInIt))
            materials.push_back(span.material);
    }
    if (const int paint = land.layers().at({Layer::Paint}, *cell); land.substanceOf(paint).isHole && hull.feet.y < 0)
        materials.push_back(paint);
    return materials;
}

/// `slot` is a thing's.
Contact meet(World& world, int player, Subject subject, std::optional<int> slot)
{
    const Entities& entities = world.entities;
    const int fall = entities.at(Column::FromY, player) - entities.at(Column::Y, player);
    bool isAbove = true;
    if (slot && entities.isSolid(*slot))
        isAbove = entities.baseOf(player) >= entities.baseOf(*slot) + statureOf(entities, *slot) - kSkin;
    else if (slot)
        isAbove = entities.baseOf(player) + fall >= entities.baseOf(*slot) + statureOf(entities, *slot) / 2;
    // At the top of a jump it neither rises nor falls.
    const bool rises = fall < 0 || (fall == 0 && entities.at(Column::Grounded, player) == 0);

    Contact contact{entities.at(Column::Id, player), subject};
    if (const Contact* known = world.contacts.find(contact.playerId, subject)) {
        const bool isOver = known->sort == Contact::Sort::Rising
            || (known->sort == Contact::Sort::Stomp && isAbove && fall < 0)
            || (known->renewedAt > 0 && known->renewedAt <= world.flow.age());
        if (!isOver)
            return *known;
    }
    if (isAbove && (fall > 0 || rises) && answers(world, subject, slot, trigger::Stomp()))
        contact.sort = rises ? Contact::Sort::Rising : Contact::Sort::Stomp;
    if (contact.sort != Contact::Sort::Rising)
        fire(world, subject, slot, contact.sort == Contact::Sort::Stomp ? Trigger(trigger::Stomp()) : trigger::Touch(),
             entities.at(Column::Seat, player));
    return contact;
}

void noticeContacts(World& world, const std::vector<int>& players)
{
    const Entities& entities = world.entities;
    Space space = world.space();
    std::vector<Contact> contacts;
    for (const int player : players) {
        for (const int thing : thingsMetBy(player, entities, space)) {
            const bool isKnown
                = world.contacts.find(entities.at(Column::Id, player), entities.at(Column::Thing, thing));
            if (!entities.isPlayed(thing) && (isKnown || isListening(world, thing)))
                contacts.push_back(meet(world, player, numberOf(world, thing), thing));
        }
        for (const int material : materialsMetBy(player, entities, world.land()))
            contacts.push_back(meet(world, player, -material, std::nullopt));
    }
    world.contacts.all = std::move(contacts);
    world.contacts.sort();
}

} // namespace

std::optional<int> whoWouldTalkTo(const World& world, int player)
{
    const Entities& entities = world.entities;
    // A companion is always near, and so comes last.
    std::optional<std::tuple<bool, int, int>> nearest;
    if (!world.hasEvents())
        return std::nullopt;
    entities.forEach([&](int slot) {
        const std::optional<int> distance = talkingDistance(entities, player, slot);
        if (!distance || entities.isPlayed(slot))
            return;
        const std::tuple candidate(isCompanion(world, slot), *distance, slot);
        if ((!nearest || candidate < *nearest)
            && answers(world, entities.at(Column::Thing, slot), slot, trigger::Talk(),
                       entities.at(Column::Seat, player))
            && isInSight(world.land(), entities, player, hullOf(entities, player), slot))
            nearest = candidate;
    });
    return nearest ? std::optional(std::get<2>(*nearest)) : std::nullopt;
}

bool hearTalk(World& world, Observer& observer)
{
    Entities& entities = world.entities;
    bool isHeard = false;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        const std::optional<int> player
            = pressesAction(world.input.seat(seat)) ? ownPlayerOf(entities, seat) : std::nullopt;
        const std::optional<int> thing = player ? whoWouldTalkTo(world, *player) : std::nullopt;
        if (!player || !thing)
            continue;
        // A person turns to whoever speaks, but a patrol keeps its course and a sign stays as it was put.
        if (const Kind& kind = entities.kindOf(*thing);
            kind.body == Body::Walker && kind.behaviour != Behaviour::Patrol)
            entities.at(Column::Facing, *thing)
                = bearingBetween(entities.vector(Column::X, *thing), entities.vector(Column::X, *player));
        fire(world, entities.at(Column::Thing, *thing), thing, trigger::Talk(), seat);
        tell(observer, Feedback::Talk, entities, *thing);
        isHeard = true;
    }
    return isHeard;
}

void meetThings(World& world, Observer& observer)
{
    if (!world.hasEvents() && !world.blueprint().hasHoles() && !world.blueprint().hasWeapons())
        return;
    const std::vector<int> players = world.entities.playedSlots();
    for (const int player : players) {
        settleHome(world, player);
        catchIfFallen(world, player, observer);
    }
    if (world.hasEvents() || !world.contacts.all.empty())
        noticeContacts(world, players);
}

} // namespace tsumiki::core
