#include "core/events/Encounters.h"

#include "core/match/World.h"
#include "core/physics/Nearness.h"

namespace tsumiki::core {
namespace {

bool hasEvents(const World& world, int slot)
{
    const int kind = world.entities().at(Column::Kind, slot);
    const int number = world.entities().at(Column::Thing, slot);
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

} // namespace

std::optional<int> whoWouldTalkTo(const World& world, int player)
{
    const Entities& entities = world.entities();
    std::optional<std::pair<int, int>> nearest;
    if (!world.events().isLively())
        return std::nullopt;
    entities.forEach([&](int slot) {
        const std::optional<int> distance = talkingDistance(entities, player, slot);
        if (!distance || entities.isPlayed(slot))
            return;
        const std::pair candidate(*distance, slot);
        if ((!nearest || candidate < *nearest)
            && world.events().answers(world, entities.at(Column::Thing, slot), slot, Trigger::Talk)
            && isInSight(world.land(), entities, player, hullOf(entities, player), slot))
            nearest = candidate;
    });
    return nearest ? std::optional(nearest->second) : std::nullopt;
}

void Encounters::notice(World& world, const std::vector<int>& players)
{
    if (!world.events().isLively() && m_contacts.empty())
        return;
    const Entities& entities = world.entities();
    Space space = world.space();
    std::vector<Contact> contacts;
    for (const int player : players) {
        for (const int thing : thingsMetBy(player, entities, space)) {
            const bool isKnown = find(entities.at(Column::Id, player), entities.at(Column::Thing, thing));
            if (!entities.isPlayed(thing) && (isKnown || hasEvents(world, thing)))
                contacts.push_back(meet(world, player, world.numberOf(thing), thing));
        }
        for (const int material : materialsMetBy(player, entities, world.land()))
            contacts.push_back(meet(world, player, -material, std::nullopt));
    }
    m_contacts = std::move(contacts);
    sortContacts();
}

void Encounters::noteArrival(int playerId, Subject thing)
{
    std::erase_if(m_contacts, [&](const Contact& each) { return each.playerId == playerId && each.subject == thing; });
    if (thing != kMapItself)
        m_contacts.insert(m_contacts.begin() + placeOf(playerId, thing), {playerId, thing, Sort::Arrival});
}

void Encounters::renewAt(int tick, int playerId, Subject subject)
{
    if (const Contact* contact = find(playerId, subject); contact && contact->sort == Sort::Touch)
        m_contacts[placeOf(playerId, subject)].renewedAt = tick;
}

bool Encounters::shields(int playerId, Subject thing) const
{
    const Contact* contact = find(playerId, thing);
    return contact && contact->sort != Sort::Touch;
}

bool Encounters::isValid() const
{
    return std::all_of(m_contacts.begin(), m_contacts.end(), [](const Contact& contact) {
        return contact.sort >= Sort::Touch && contact.sort <= Sort::Arrival;
    });
}

Encounters::Contact Encounters::meet(World& world, int player, Subject subject, std::optional<int> slot) const
{
    const Entities& entities = world.entities();
    const int fall = entities.at(Column::FromY, player) - entities.at(Column::Y, player);
    bool isAbove = true;
    if (slot && entities.kindOf(*slot).isSolid())
        isAbove = entities.baseOf(player) >= entities.baseOf(*slot) + statureOf(entities, *slot) - kSkin;
    else if (slot)
        isAbove = entities.baseOf(player) + fall >= entities.baseOf(*slot) + statureOf(entities, *slot) / 2;
    // At the top of a jump it neither rises nor falls.
    const bool rises = fall < 0 || (fall == 0 && entities.at(Column::Grounded, player) == 0);

    Contact contact{entities.at(Column::Id, player), subject};
    if (const Contact* known = find(contact.playerId, subject)) {
        const bool isOver = known->sort == Sort::Rising || (known->sort == Sort::Stomp && isAbove && fall < 0)
            || (known->renewedAt > 0 && known->renewedAt <= world.flow().age());
        if (!isOver)
            return *known;
    }
    if (isAbove && (fall > 0 || rises) && world.events().answers(world, subject, slot, Trigger::Stomp))
        contact.sort = rises ? Sort::Rising : Sort::Stomp;
    if (contact.sort != Sort::Rising)
        world.events().fire(world, subject, slot, contact.sort == Sort::Stomp ? Trigger::Stomp : Trigger::Touch,
                            entities.at(Column::Seat, player));
    return contact;
}

const Encounters::Contact* Encounters::find(int playerId, Subject subject) const
{
    const std::ptrdiff_t place = placeOf(playerId, subject);
    const bool isThere = place < std::ssize(m_contacts) && m_contacts[place].key() == std::pair(playerId, subject);
    return isThere ? &m_contacts[place] : nullptr;
}

void Encounters::sortContacts()
{
    std::sort(m_contacts.begin(), m_contacts.end(),
              [](const Contact& a, const Contact& b) { return a.key() < b.key(); });
}

std::ptrdiff_t Encounters::placeOf(int playerId, Subject subject) const
{
    const auto isBefore = [&](const Contact& contact) { return contact.key() < std::pair(playerId, subject); };
    return std::partition_point(m_contacts.begin(), m_contacts.end(), isBefore) - m_contacts.begin();
}

} // namespace tsumiki::core
