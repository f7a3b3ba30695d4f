#include "core/saves/SavedEntities.h"

#include "core/rules/NearbyMaps.h"
#include "core/rules/Things.h"
#include "core/saves/SavedGame.h"

namespace tsumiki::core {
namespace {

struct SavedEntity {
    /// Empty for one with no number.
    Name subject;
    Name kind;
    /// Of how its map places it.
    std::uint32_t placement = 0;
    Entities::Handle handle = {};
    int seat = kNoSeat;
    Vec3 place = {};
    Vec3 from = {};
    Vec3 velocity = {};
    int facing = 0;
    bool isGrounded = false;
    int travelled = 0;
    int carrier = 0;
    int pressing = 0;
    int paused = 0;
};

/// Things that follow one another in their map's list, in their slots and in their ids.
struct SavedSeries {
    Name first;
    Entities::Handle handle = {};
    int count = 0;
};

std::uint32_t placementOf(const World& world, Subject subject)
{
    if (!placedThing(world, subject))
        return 0;
    const Thing& thing = world.map().things[subject - 1];
    return checksumOf(thing.spot, thing.facing, thing.scale, thing.route);
}

SavedEntity savedEntityIn(const World& world, int slot, const SubjectNames& names)
{
    const Entities& entities = world.entities;
    const Subject subject = entities.at(Column::Thing, slot);
    return {.subject = subject > 0 ? names.nameOf(subject) : Name(),
            .kind = entities.kindOf(slot).name,
            .placement = placementOf(world, subject),
            .handle = {slot, entities.at(Column::Id, slot)},
            .seat = entities.at(Column::Seat, slot),
            .place = entities.vector(Column::X, slot),
            .from = entities.vector(Column::FromX, slot),
            .velocity = entities.vector(Column::Vx, slot),
            .facing = entities.at(Column::Facing, slot),
            .isGrounded = entities.at(Column::Grounded, slot) != 0,
            .travelled = entities.at(Column::Travelled, slot),
            .carrier = entities.at(Column::Carrier, slot),
            .pressing = entities.at(Column::Pressing, slot),
            .paused = entities.at(Column::Paused, slot)};
}

void restoreMotion(Entities& entities, int slot, const SavedEntity& saved)
{
    entities.setVector(Column::X, slot, saved.place);
    entities.setVector(Column::FromX, slot, saved.from);
    entities.setVector(Column::Vx, slot, saved.velocity);
    entities.at(Column::Facing, slot) = saved.facing;
    entities.at(Column::Grounded, slot) = saved.isGrounded ? 1 : 0;
    entities.at(Column::Travelled, slot) = std::clamp(saved.travelled, 0, kMaxCoordinate - 1);
    entities.at(Column::Carrier, slot) = saved.carrier;
    entities.at(Column::Pressing, slot) = std::clamp(saved.pressing, 0, kMaxSpeed);
    entities.at(Column::Paused, slot) = std::clamp(saved.paused, 0, kMaxCoordinate);
}

/// The row that a thing would have if its map were entered now, but for its id. `scratch` has no entity.
std::optional<Entities::Row> rowAsPlaced(World& scratch, Subject thing)
{
    Observer nobody;
    const std::optional<int> slot = placeAsRemembered(scratch, thing, nobody);
    if (!slot)
        return std::nullopt;
    scratch.entities.remove(*slot);
    return scratch.entities.row(*slot);
}

/// By their numbers.
std::map<Subject, int> slotsOfThings(const Entities& entities)
{
    std::map<Subject, int> slots;
    entities.forEach([&](int slot) {
        if (const Subject thing = entities.at(Column::Thing, slot); thing > 0)
            slots[thing] = slot;
    });
    return slots;
}

/// The slot of the entity that `saved` is about, which is made if it is a shot, or a player with no start here.
std::optional<int> entityFor(World& world, const SavedEntity& saved, const std::map<Subject, int>& slots,
                             SavedNames& names)
{
    Entities& entities = world.entities;
    const bool hasSeat = saved.seat >= 0 && saved.seat < kMaxSeats;
    const std::optional<int> player = hasSeat ? playerOf(world.entities, saved.seat) : std::nullopt;
    const bool isSeatTaken = player && entities.at(Column::Seat, *player) == saved.seat;
    std::optional<int> slot;
    if (saved.subject.empty() && !isSeatTaken) {
        slot = entities.spawn(entities.kindNamed(names.kind(saved.kind)));
    } else if (const auto found = slots.find(names.subject(world.mapIndex, saved.subject).value_or(0));
               found != slots.end() && entities.at(Column::Id, found->second) != 0) {
        slot = found->second;
    }
    if (!slot || !hasSeat || placedThing(world, entities.at(Column::Thing, *slot)))
        return slot;
    if (!isSeatTaken) {
        entities.at(Column::Seat, *slot) = saved.seat;
        return slot;
    }
    // The author has since given the seat a start here.
    Observer nobody;
    removeEntity(world, *slot, nobody);
    return std::nullopt;
}

} // namespace

void addFactsOfEntities(SavedGame& saved, const World& world, const SubjectNames& names)
{
    const Entities& entities = world.entities;
    int room = kMostSavedEntities;
    const auto add = [&](int slot) {
        const bool isPlayer
            = entities.isPlayed(slot) && playerOf(world.entities, entities.at(Column::Seat, slot)) == slot;
        if (!isPlayer && room-- <= 0)
            return false;
        saved.push_back(factOf(u"entity", savedEntityIn(world, slot, names)));
        return true;
    };

    World scratch = world;
    scratch.entities.clear();
    const std::map<Subject, int> slots = slotsOfThings(entities);
    std::vector<SavedSeries> series;
    bool isInSeries = false;
    for (Subject thing = 1; thing <= names.thingCount(); ++thing) {
        const std::optional<Entities::Row> placed = rowAsPlaced(scratch, thing);
        if (!slots.contains(thing)) {
            // Its kind was full when the map was entered.
            if (placed)
                saved.push_back(factOf(u"absent", names.nameOf(thing)));
            continue;
        }
        const int slot = slots.at(thing);
        Entities::Row row = entities.row(slot);
        const int id = std::exchange(row[static_cast<std::size_t>(Column::Id)], 0);
        const bool differs = row != placed || entities.isPlayed(slot) || world.fights.fighters.contains(slot);
        if (differs && add(slot)) {
            isInSeries = false;
        } else if (SavedSeries* last = isInSeries ? &series.back() : nullptr;
                   last && slot == last->handle.slot + last->count && id == last->handle.id + last->count) {
            ++last->count;
        } else {
            series.push_back({names.nameOf(thing), {slot, id}, 1});
            isInSeries = true;
        }
    }
    FactSaver{saved}.each(u"series", series);

    entities.forEach([&](int slot) {
        const Subject subject = entities.at(Column::Thing, slot);
        const bool isScripts = subject > 0
            ? isSpawnedByScript(world, subject)
            : world.blueprint().hasScript && playerOf(world.entities, entities.at(Column::Seat, slot)) != slot;
        if (!placedThing(world, subject) && !isScripts)
            add(slot);
    });
    saved.push_back(factOf(u"slots", entities.lastId(), entities.freeSlots()));
}

void restoreEntities(World& world, const SavedGame& saved, SavedNames& names)
{
    std::vector<Name> absent;
    std::vector<SavedEntity> listed;
    std::vector<SavedSeries> series;
    int lastId = 0;
    std::vector<int> freeSlots;
    FactLoader loader{saved};
    loader.each(u"absent", absent);
    loader.each(u"entity", listed);
    loader.each(u"series", series);
    loader.one(u"slots", lastId, freeSlots);

    std::set<Subject> leftOut;
    for (const Name& name : absent)
        leftOut.insert(names.subject(world.mapIndex, name).value_or(0));
    Observer nobody;
    placeRemembered(world, nobody, leftOut);

    Entities& entities = world.entities;
    const std::map<Subject, int> slots = slotsOfThings(entities);
    std::vector<std::pair<int, Entities::Handle>> moves;
    for (const SavedEntity& each : listed) {
        const std::optional<int> slot = entityFor(world, each, slots, names);
        if (!slot || entities.kindOf(*slot).name != names.kind(each.kind))
            continue;
        moves.emplace_back(*slot, each.handle);
        const bool hasRoom = entities.kindOf(*slot).body != Body::Walker || isOnAnyMap(world, each.place);
        if (hasRoom && each.placement == placementOf(world, entities.at(Column::Thing, *slot)))
            restoreMotion(entities, *slot, each);
    }
    for (SavedSeries each : series) {
        auto thing = slots.find(names.subject(world.mapIndex, each.first).value_or(0));
        for (; thing != slots.end() && each.count > 0 && moves.size() < kMaxEntities; ++thing, --each.count)
            moves.emplace_back(thing->second, Entities::Handle{each.handle.slot++, each.handle.id++});
    }
    entities.rearrange(moves, freeSlots, std::clamp(lastId, 0, kMaxSpeed));
}

} // namespace tsumiki::core
