#include "SavedGame.h"

#include "Bearings.h"
#include "Nearness.h"
#include "World.h"

#include <algorithm>
#include <charconv>

namespace tsumiki::core {
namespace {

/// The names that a saved game knows one map's subjects and their events by.
class Directory {
public:
    Directory(const Blueprint& game, std::shared_ptr<const Map> map) : m_game(game), m_map(std::move(map))
    {
        for (Subject subject = -static_cast<int>(game.materialEvents.size()); subject <= thingCount(); ++subject) {
            Name name = baseNameOf(subject);
            // The second of two that are alike is told from the first.
            if (const int count = ++m_counts[name]; count > 1)
                name += u'#' + numeralOf(count);
            m_subjects[name] = subject;
            m_names[subject] = name;
        }
    }

    const Map& map() const { return *m_map; }
    int thingCount() const { return static_cast<int>(m_map->things.size()); }
    /// Empty for a spawned one.
    Name nameOf(Subject subject) const { return m_names.contains(subject) ? m_names.at(subject) : Name(); }
    std::optional<Subject> subjectNamed(const Name& name) const
    {
        const auto found = m_subjects.find(name);
        return found == m_subjects.end() ? std::nullopt : std::optional(found->second);
    }

    struct EventName {
        EventPlace place;
        /// Its trigger, and which of its subject's events with that trigger it is.
        Name rank;
        Name fingerprint;
    };
    /// Of those of a subject's events that can be spent, or else of its `when`s.
    std::vector<EventName> eventsOf(Subject subject, const Fate& fate, bool areOnce) const
    {
        static constexpr std::array triggers{u"start", u"touch",    u"talk",  u"stomp",
                                             u"hit",   u"defeated", u"every", u"when"};
        const bool isPlaced = subject > 0 && subject <= thingCount();
        const auto kind = m_game.kindNamed(isPlaced ? m_map->things[subject - 1].kind : fate.kind);
        std::vector<EventName> names;
        std::map<Name, int> counts;
        for (const EventPlace& place : core::eventsOf(m_game, *m_map, subject, subject > 0 ? kind : std::nullopt)) {
            const Event& event = *eventAt(m_game, *m_map, place);
            if (areOnce ? !event.isOnce : event.trigger != Trigger::When)
                continue;
            const Name trigger
                = Name(place.owner == EventPlace::Kind ? u"kind " : u"") + triggers.at(static_cast<int>(event.trigger));
            names.push_back({place, trigger + u' ' + numeralOf(++counts[trigger]), numeralOf(event.fingerprint)});
        }
        return names;
    }

private:
    Name baseNameOf(Subject subject) const
    {
        if (subject == kMapItself)
            return u"map";
        if (subject < 0) {
            const Events& events = m_game.materialEvents[-subject - 1];
            return events.empty() ? u"material" : events.front().owner;
        }
        const Thing& thing = m_map->things[subject - 1];
        return thing.id.empty() ? thing.kind + u'@' + numeralOf(thing.spot.x) + u',' + numeralOf(thing.spot.z)
                                : u"id/" + thing.id;
    }

    const Blueprint& m_game;
    std::shared_ptr<const Map> m_map;
    std::map<Name, int> m_counts;
    std::map<Name, Subject> m_subjects;
    std::map<Subject, Name> m_names;
};

Fact withPoint(Fact fact, const Vec3& point)
{
    fact.insert(fact.end(), {numeralOf(point.x), numeralOf(point.y), numeralOf(point.z)});
    return fact;
}

void addFactsOfSubject(SavedGame& saved, const Directory& directory, Subject subject, const Fate& fate)
{
    const bool isSpawned = subject > directory.thingCount();
    if (isSpawned && !fate.isKept)
        return;
    saved.push_back(isSpawned ? Fact{u"spawned", fate.kind} : Fact{u"about", directory.nameOf(subject)});
    static constexpr std::array presences{u"", u"shown", u"hidden", u"removed"};
    if (fate.presence != Fate::Presence::AsPlaced)
        saved.push_back({presences.at(static_cast<int>(fate.presence))});
    if (fate.place)
        saved.push_back(withPoint({u"moved"}, *fate.place));
    if (!fate.guise.look.empty() || !fate.guise.clip.empty())
        saved.push_back({u"guise", fate.guise.look, fate.guise.clip});
    for (const bool areOnce : {true, false}) {
        for (const auto& [place, rank, fingerprint] : directory.eventsOf(subject, fate, areOnce)) {
            if (isAmong(areOnce ? fate.spent : fate.holding, place))
                saved.push_back({areOnce ? u"spent" : u"holding", rank, fingerprint});
        }
    }
}

/// It is told from the nearest thing that has an id too, since the author may move both.
Fact factOfPlayer(const World& world, int slot)
{
    const Entities& entities = world.entities();
    const int seat = entities.at(Column::Seat, slot);
    const Vec3 place = basePointOf(entities, slot);
    Fact fact = withPoint({u"player", numeralOf(seat), entities.kindOf(slot).name,
                           world.staging().parts[seat].guise.look, numeralOf(entities.at(Column::Facing, slot))},
                          place);
    std::optional<std::pair<std::int64_t, const Thing*>> nearest;
    for (const Thing& thing : world.map().things) {
        const std::int64_t distance = groundDistance(place, {thing.spot.x, 0, thing.spot.z});
        if (!thing.id.empty() && thing.seat == kNoSeat && distance <= 3 * kBlock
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
class FactReader {
public:
    explicit FactReader(const World& world) : m_game(world.blueprint())
    {
        progress.map = m_game.mapNamed(m_game.startMap).value_or(0);
    }

    void read(const Fact& fact)
    {
        m_fact = &fact;
        const Name word = text(0);
        if (word == u"variable") {
            progress.variables.emplace_back(text(1), number(2, Variables::kGreatest));
        } else if (word == u"music") {
            progress.music = text(1);
        } else if (word == u"map" || word == u"memory") {
            m_subject.reset();
            m_directory.reset();
            if (const std::optional<int> index = m_game.mapNamed(text(1))) {
                m_directory.emplace(m_game, m_game.map(m_map = *index));
                progress.map = word == u"map" ? m_map : progress.map;
            }
        } else if (word == u"player") {
            readPlayer();
        } else if (m_directory) {
            readOfMap(word, *m_directory);
        }
    }

    Progress progress;

private:
    Name text(std::size_t index) const { return index < m_fact->size() ? (*m_fact)[index] : Name(); }
    std::int64_t number(std::size_t index, std::int64_t most) const
    {
        const Name numeral = text(index);
        const std::string digits(numeral.begin(), numeral.end());
        std::int64_t value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return std::clamp(value, -most, most);
    }
    int length(std::size_t index) const { return static_cast<int>(number(index, kMaxSpeed)); }
    Vec3 point(std::size_t first) const { return {length(first), length(first + 1), length(first + 2)}; }

    void readPlayer()
    {
        Progress::Player player{.seat = length(1), .kind = text(2), .look = text(3), .facing = length(4)};
        if (player.seat < 0 || player.seat >= m_game.meta.seats)
            return;
        if (m_directory) {
            Vec3 place = point(5);
            if (const std::optional<Subject> near = m_directory->subjectNamed(u"id/" + text(8))) {
                const Spot& spot = m_directory->map().things[*near - 1].spot;
                place = {spot.x + length(9), place.y, spot.z + length(10)};
                player.thing = *near;
            }
            if (m_directory->map().layers.heights().cellAt(place.x, place.z))
                player.place = place;
        }
        progress.players.push_back(player);
    }

    void readOfMap(const Name& word, const Directory& directory)
    {
        MapMemory& memory = progress.memory.edit(m_map);
        if (word == u"about") {
            m_subject = directory.subjectNamed(text(1));
        } else if (word == u"spawned") {
            m_subject.reset();
            if (m_game.kindNamed(text(1)))
                memory.fates[m_subject.emplace(directory.thingCount() + ++memory.spawnedCount)]
                    = {.kind = text(1), .isKept = true};
        } else if (word == u"raised") {
            const Uplift uplift{directory.subjectNamed(text(1)).value_or(0),
                                directory.subjectNamed(text(2)).value_or(0), static_cast<int>(number(3, kMaxHeight))};
            memory.uplifts.push_back(uplift);
        } else if (m_subject) {
            readOfSubject(word, directory, *m_subject, memory.fates[*m_subject]);
        }
    }

    void readOfSubject(const Name& word, const Directory& directory, Subject subject, Fate& fate) const
    {
        if (word == u"shown" || word == u"hidden" || word == u"removed") {
            fate.presence = word == u"shown" ? Fate::Presence::Shown
                : word == u"hidden"          ? Fate::Presence::Hidden
                                             : Fate::Presence::Removed;
        } else if (word == u"moved") {
            fate.place = point(1);
        } else if (word == u"guise") {
            fate.guise = {text(1), text(2)};
        } else if (word == u"spent" || word == u"holding") {
            // One that says the same is the same wherever it has gone, and else the one in its place is.
            std::vector<EventPlace>& places = word == u"spent" ? fate.spent : fate.holding;
            const std::vector<Directory::EventName> names = directory.eventsOf(subject, fate, word == u"spent");
            auto found = std::find_if(names.begin(), names.end(), [&](const auto& name) {
                return name.fingerprint == text(2) && !isAmong(places, name.place);
            });
            if (found == names.end())
                found
                    = std::find_if(names.begin(), names.end(), [&](const auto& name) { return name.rank == text(1); });
            if (found != names.end())
                places.push_back(found->place);
        }
    }

    const Blueprint& m_game;
    const Fact* m_fact = nullptr;
    int m_map = 0;
    std::optional<Directory> m_directory;
    std::optional<Subject> m_subject;
};

} // namespace

SavedGame savedGameOf(const World& world)
{
    const Blueprint& game = world.blueprint();
    if (world.mapIndex() == kNoMap)
        return {};
    SavedGame saved{{u"map", game.mapNames[world.mapIndex()]}};
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        if (const std::optional<int> slot = world.playerOf(seat);
            slot && world.entities().at(Column::Seat, *slot) == seat)
            saved.push_back(factOfPlayer(world, *slot));
    }
    if (world.staging().music != world.staging().usualMusic)
        saved.push_back({u"music", world.staging().music});
    for (const auto& [name, value] : world.variables().all())
        saved.push_back({u"variable", name, numeralOf(value)});
    for (const auto& [index, memory] : world.memory().maps()) {
        // What happened before the match had a map cannot be gone back to.
        if (index < 0)
            continue;
        const Directory directory(game, world.mapAt(index));
        saved.push_back({u"memory", game.mapNames[index]});
        for (const Uplift& uplift : memory.uplifts)
            saved.push_back(
                {u"raised", directory.nameOf(uplift.from), directory.nameOf(uplift.to), numeralOf(uplift.blocks)});
        for (const auto& [subject, fate] : memory.fates)
            addFactsOfSubject(saved, directory, subject, fate);
    }
    return saved;
}

Progress progressIn(const SavedGame& saved, const World& world)
{
    FactReader reader(world);
    for (const Fact& fact : saved)
        reader.read(fact);
    return std::move(reader.progress);
}

} // namespace tsumiki::core
