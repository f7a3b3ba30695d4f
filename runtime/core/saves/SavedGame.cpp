#include "core/saves/SavedGame.h"

#include "core/base/Bearings.h"
#include "core/physics/Nearness.h"
#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

struct EventName {
    EventPlace place;
    /// Its trigger, and which of its subject's events with that trigger it is.
    Name rank;
    std::uint32_t fingerprint = 0;
};

/// Of those among `places` that can be spent, or else of the `when`s.
std::vector<EventName> namesOfEvents(const Blueprint& game, const Map& map, const std::vector<EventPlace>& places,
                                     bool areOnce)
{
    std::vector<EventName> names;
    std::map<Name, int> counts;
    for (const EventPlace& place : places) {
        const Event& event = *eventAt(game, map, place);
        if (areOnce ? !event.isOnce : !event.isOn<trigger::When>())
            continue;
        const Name trigger = Name(place.owner == EventPlace::Kind ? u"kind " : u"") + wordOf(event.trigger);
        names.push_back({place, trigger + u' ' + numeralOf(++counts[trigger]), event.fingerprint});
    }
    return names;
}

std::vector<EventPlace> eventsOfSubject(const Blueprint& game, const Map& map, Subject subject,
                                        const ThingState& thingState)
{
    const bool isPlaced = subject > 0 && subject <= std::ssize(map.things);
    const auto kind = game.kindNamed(isPlaced ? map.things[subject - 1].kind : thingState.kind);
    return eventsOf(game, map, subject, subject > 0 ? kind : std::nullopt);
}

void addFactsOfEvents(SavedGame& saved, const Blueprint& game, const Map& map, const std::vector<EventPlace>& places,
                      const ThingState& thingState)
{
    for (const bool areOnce : {true, false}) {
        for (const auto& [place, rank, fingerprint] : namesOfEvents(game, map, places, areOnce)) {
            if (isAmong(areOnce ? thingState.spent : thingState.holding, place))
                saved.push_back(factOf(areOnce ? u"spent" : u"holding", rank, fingerprint));
        }
    }
}

void addFactsOfOwnVariables(SavedGame& saved, const ThingState& thingState)
{
    for (const auto& [name, value] : thingState.variables)
        saved.push_back(factOf(u"own", name, value));
}

void addFactsOfSubject(SavedGame& saved, const Blueprint& game, const SubjectNames& names, Subject subject,
                       const ThingState& thingState)
{
    if (subject > names.thingCount())
        saved.push_back(factOf(u"spawned", thingState.kind, subject - names.thingCount(), thingState.isKept));
    else
        saved.push_back(factOf(u"about", names.nameOf(subject)));
    static constexpr std::array presences{u"", u"shown", u"hidden", u"removed"};
    if (thingState.presence != ThingState::Presence::AsPlaced)
        saved.push_back(factOf(presences.at(static_cast<int>(thingState.presence))));
    if (thingState.place)
        saved.push_back(factOf(u"moved", *thingState.place));
    if (thingState.facing)
        saved.push_back(factOf(u"turned", *thingState.facing));
    if (!thingState.lookOverride.look.empty() || !thingState.lookOverride.clip.empty())
        saved.push_back(factOf(u"guise", thingState.lookOverride));
    addFactsOfOwnVariables(saved, thingState);
    addFactsOfEvents(saved, game, names.map(), eventsOfSubject(game, names.map(), subject, thingState), thingState);
}

void addFactsOfSeat(SavedGame& saved, const World& world, int seat)
{
    const ThingState& thingState = world.memory.ofSeat(seat);
    if (!thingState.variables.empty()) {
        saved.push_back(factOf(u"seat", seat));
        addFactsOfOwnVariables(saved, thingState);
    }
    std::set<int> kinds;
    for (const std::vector<EventPlace>* places : {&thingState.spent, &thingState.holding}) {
        for (const EventPlace& place : *places)
            kinds.insert(place.index);
    }
    const Blueprint& game = world.blueprint();
    for (int kind = 0; kind < std::ssize(game.kinds); ++kind) {
        if (!kinds.contains(kind))
            continue;
        saved.push_back(factOf(u"seat", seat, game.kinds[kind].name));
        addFactsOfEvents(saved, game, world.map(), eventsOf(game, world.map(), kMapItself, kind), thingState);
    }
}

/// It is told from the nearest thing that has an id too, since the author may move both.
Fact factOfPlayer(const World& world, int slot)
{
    const Entities& entities = world.entities;
    const int seat = entities.at(Column::Seat, slot);
    const Vec3 place = basePointOf(entities, slot);
    Fact fact = factOf(u"player", seat, entities.kindOf(slot).name, world.presentation.parts[seat].lookOverride.look,
                       entities.at(Column::Facing, slot), place);
    std::optional<std::pair<std::int64_t, const Thing*>> nearest;
    for (const Thing& thing : world.map().things) {
        const std::int64_t distance = groundDistance(place, {thing.spot.x, 0, thing.spot.z});
        if (!thing.id.empty() && !thing.isVisitor() && thing.seat == kNoSeat && distance <= 3 * kBlock
            && (!nearest || distance < nearest->first))
            nearest.emplace(distance, &thing);
    }
    if (nearest) {
        const Thing& thing = *nearest->second;
        fact.insert(fact.end(), {thing.id, numeralOf(place.x - thing.spot.x), numeralOf(place.z - thing.spot.z)});
    }
    return fact;
}

/// Takes facts one after another. Some say what the ones after them are about.
class ProgressReader {
public:
    ProgressReader(const Blueprint& game, SavedNames& names) : m_game(game), m_names(names) {}

    void read(FactParts fact)
    {
        Name name;
        if (fact.is(u"variable")) {
            Value value;
            fact.read(name, value);
            progress.variables.emplace_back(m_names.variable(name), value);
        } else if (fact.is(u"music")) {
            fact.read(progress.music.emplace());
        } else if (fact.is(u"map") || fact.is(u"memory")) {
            readMap(fact);
        } else if (fact.is(u"player")) {
            readPlayer(fact);
        } else if (fact.is(u"seat")) {
            readSeat(fact);
        } else if (fact.is(u"game")) {
            m_topic = {.thingState = &progress.memory.edit(kNoMap, kMapItself), .events = eventsOfGame(m_game)};
        } else if (fact.is(u"own")) {
            readOwnVariable(fact);
        } else if (fact.is(u"spent") || fact.is(u"holding")) {
            readEvent(fact);
        } else if (m_map) {
            readOfMap(fact, *m_map);
        }
    }

    Progress progress;

private:
    /// Whom the facts are about for now.
    struct Topic {
        /// Null for a seat.
        ThingState* thingState = nullptr;
        /// The seat that plays it, which keeps what its kind's events have done.
        int seat = kNoSeat;
        std::vector<EventPlace> events = {};
    };

    void readMap(FactParts& fact)
    {
        Name name;
        int spawnedCount = 0;
        fact.read(name, spawnedCount);
        m_topic = {};
        m_map = m_names.map(name);
        if (fact.is(u"map"))
            progress.map = m_map;
        else if (m_map)
            progress.memory.edit(*m_map).spawnedCount = std::clamp(spawnedCount, 0, kMaxSpeed);
    }

    void readPlayer(FactParts& fact)
    {
        Progress::Player player;
        Vec3 place;
        Name nearId;
        int acrossX = 0;
        int acrossZ = 0;
        fact.read(player.seat, player.kind, player.look, player.facing, place, nearId, acrossX, acrossZ);
        if (player.seat < 0 || player.seat >= m_game.meta.seats)
            return;
        player.kind = m_names.kind(player.kind);
        player.look = m_names.kind(player.look);
        if (m_map) {
            const Map& map = m_names.subjectsOf(*m_map).map();
            if (const std::optional<Subject> near = m_names.subject(*m_map, u"id/" + nearId)) {
                const Spot& spot = map.things[*near - 1].spot;
                place = {spot.x + acrossX, place.y, spot.z + acrossZ};
                player.thing = *near;
            }
            // In the tick in which it crosses an edge, it is just past it.
            const Cell cell = map.layers.heights().footprint(place.x, place.z, 0).corner();
            const auto hasIt = [&](const NearbyMap& nearby) { return nearby.cells.contains(cell); };
            if (map.layers.bounds().contains(cell) || std::any_of(map.nearby.begin(), map.nearby.end(), hasIt))
                player.place = place;
        }
        progress.players.push_back(player);
    }

    void readSeat(FactParts& fact)
    {
        int seat = 0;
        Name name;
        fact.read(seat, name);
        const auto kind = m_game.kindNamed(m_names.kind(name));
        m_topic = {.seat = seat >= 0 && seat < kMaxSeats ? seat : kNoSeat};
        if (kind && m_topic.seat != kNoSeat)
            m_topic.events = eventsOf(m_game, Map(), kMapItself, kind);
    }

    void readOwnVariable(FactParts& fact)
    {
        Name name;
        Value value;
        fact.read(name, value);
        if (m_topic.thingState)
            m_topic.thingState->variables[name] = value;
        else if (m_topic.seat != kNoSeat)
            progress.memory.editSeat(m_topic.seat).variables[name] = value;
    }

    void readOfMap(FactParts& fact, int map)
    {
        const SubjectNames& subjects = m_names.subjectsOf(map);
        Name name;
        if (fact.is(u"about")) {
            fact.read(name);
            m_topic = {};
            if (const auto subject = m_names.subject(map, name); subject && *subject <= subjects.thingCount())
                turnTo(map, *subject);
        } else if (fact.is(u"spawned")) {
            int& count = progress.memory.edit(map).spawnedCount;
            int number = count + 1;
            bool isKept = true;
            fact.read(name, number, isKept);
            m_topic = {};
            if (!m_game.kindNamed(m_names.kind(name)) || number < 1 || number > kMaxSpeed)
                return;
            count = std::max(count, number);
            progress.memory.edit(map, subjects.thingCount() + number) = {.kind = m_names.kind(name), .isKept = isKept};
            turnTo(map, subjects.thingCount() + number);
        } else if (fact.is(u"raised")) {
            Name other;
            int blocks = 0;
            fact.read(name, other, blocks);
            progress.memory.edit(map).heightEdits.push_back({m_names.subject(map, name).value_or(0),
                                                             m_names.subject(map, other).value_or(0),
                                                             std::clamp(blocks, -kMaxHeight, kMaxHeight)});
        } else if (m_topic.thingState) {
            readOfSubject(fact, *m_topic.thingState);
        }
    }

    void turnTo(int map, Subject subject)
    {
        const Map& home = m_names.subjectsOf(map).map();
        ThingState& thingState = progress.memory.edit(map, subject);
        const bool isPlaced = subject > 0 && subject <= std::ssize(home.things);
        m_topic = {&thingState, isPlaced ? home.things[subject - 1].seat : kNoSeat,
                   eventsOfSubject(m_game, home, subject, thingState)};
    }

    void readOfSubject(FactParts& fact, ThingState& thingState) const
    {
        if (fact.is(u"shown")) {
            thingState.presence = ThingState::Presence::Shown;
        } else if (fact.is(u"hidden")) {
            thingState.presence = ThingState::Presence::Hidden;
        } else if (fact.is(u"removed")) {
            thingState.presence = ThingState::Presence::Removed;
        } else if (fact.is(u"moved")) {
            fact.read(thingState.place.emplace());
        } else if (fact.is(u"turned")) {
            fact.read(thingState.facing.emplace());
        } else if (fact.is(u"guise")) {
            fact.read(thingState.lookOverride);
            thingState.lookOverride.look = m_names.kind(thingState.lookOverride.look);
        }
    }

    /// The event that says the same is meant, wherever it has gone, and else the one of the same rank.
    void readEvent(FactParts& fact)
    {
        Name rank;
        std::uint32_t fingerprint = 0;
        fact.read(rank, fingerprint);
        const bool isSpent = fact.is(u"spent");
        const auto listFor = [&](const EventPlace& place) -> std::vector<EventPlace>& {
            const bool isSeats = m_topic.seat != kNoSeat && place.owner == EventPlace::Kind;
            ThingState& thingState = isSeats ? progress.memory.editSeat(m_topic.seat) : *m_topic.thingState;
            return isSpent ? thingState.spent : thingState.holding;
        };
        const Map blank;
        const Map& map = m_map ? m_names.subjectsOf(*m_map).map() : blank;
        const std::vector<EventName> names = namesOfEvents(m_game, map, m_topic.events, isSpent);
        auto found = std::find_if(names.begin(), names.end(), [&](const EventName& name) {
            return name.fingerprint == fingerprint && !isAmong(listFor(name.place), name.place);
        });
        if (found == names.end())
            found = std::find_if(names.begin(), names.end(), [&](const EventName& name) { return name.rank == rank; });
        if (found != names.end() && !isAmong(listFor(found->place), found->place))
            listFor(found->place).push_back(found->place);
    }

    const Blueprint& m_game;
    SavedNames& m_names;
    std::optional<int> m_map;
    Topic m_topic;
};

} // namespace

bool isSpawnedByScript(const World& world, Subject thing)
{
    if (!world.blueprint().hasScript || thingStateOf(world, thing).place)
        return false;
    const std::optional<int> slot = slotOf(world, thing);
    return !slot || playerOf(world.entities, world.entities.at(Column::Seat, *slot)) != slot;
}

void addFactsOfProgress(SavedGame& saved, const World& world, SubjectNamesByMap& names)
{
    const Blueprint& game = world.blueprint();
    saved.push_back(factOf(u"map", game.mapNames[world.mapIndex]));
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        if (const std::optional<int> slot = ownPlayerOf(world.entities, seat))
            saved.push_back(factOfPlayer(world, *slot));
        addFactsOfSeat(saved, world, seat);
    }
    if (world.presentation.music != world.presentation.defaultMusic)
        saved.push_back(factOf(u"music", world.presentation.music));
    FactSaver{saved}.each(u"variable", world.variables.all());
    if (!game.events.empty()) {
        const ThingState& record = world.memory.of(kNoMap, kMapItself);
        saved.push_back(factOf(u"game"));
        addFactsOfOwnVariables(saved, record);
        addFactsOfEvents(saved, game, world.map(), eventsOfGame(game), record);
    }
    for (const auto& [index, memory] : world.memory.maps()) {
        // What happened before the match had a map cannot be gone back to.
        if (index < 0)
            continue;
        const SubjectNames& subjects = names.of(index);
        saved.push_back(factOf(u"memory", game.mapNames[index], memory.spawnedCount));
        for (const HeightEdit& heightEdit : memory.heightEdits)
            saved.push_back(
                factOf(u"raised", subjects.nameOf(heightEdit.from), subjects.nameOf(heightEdit.to), heightEdit.blocks));
        for (const auto& [subject, thingState] : memory.things) {
            if (subject <= subjects.thingCount() || thingState.isKept
                || (index == world.mapIndex && !isSpawnedByScript(world, subject)))
                addFactsOfSubject(saved, game, subjects, subject, thingState);
        }
    }
}

Progress progressIn(const SavedGame& saved, const Blueprint& game, SavedNames& names)
{
    ProgressReader reader(game, names);
    for (const Fact& fact : saved)
        reader.read(FactParts(fact));
    return std::move(reader.progress);
}

} // namespace tsumiki::core
