#include "core/saves/SavedNames.h"

namespace tsumiki::core {
namespace {

constexpr std::u16string_view kIdPrefix = u"id/";
constexpr std::u16string_view kSpawnedPrefix = u"spawned/";
constexpr std::u16string_view kVisitorPrefix = u"from/";

Name nameByPlace(const Thing& thing)
{
    return thing.kind + u'@' + numeralOf(thing.spot.x) + u',' + numeralOf(thing.spot.z);
}

Name plainNameOf(const Blueprint& game, const Map& map, Subject subject)
{
    if (subject == kMapItself)
        return u"map";
    if (subject < 0) {
        const Events& events = game.materialEvents[-subject - 1];
        return events.empty() ? u"material" : events.front().owner;
    }
    const Thing& thing = map.things[subject - 1];
    const Name name = thing.id.empty() ? nameByPlace(thing) : Name(kIdPrefix) + thing.id;
    return thing.origin ? Name(kVisitorPrefix) + game.mapNames[thing.origin->map] + u'/' + name : name;
}

} // namespace

Name wordOf(const Trigger& trigger)
{
    return std::visit([](const auto& each) { return keyOf(each); }, trigger);
}

SubjectNames::SubjectNames(const Blueprint& game, std::shared_ptr<const Map> map) : m_map(std::move(map))
{
    std::map<Name, int> counts;
    for (Subject subject = -static_cast<int>(game.materialEvents.size()); subject <= thingCount(); ++subject) {
        Name name = plainNameOf(game, *m_map, subject);
        // The second of two that are alike is told from the first.
        if (const int count = ++counts[name]; count > 1)
            name += u'#' + numeralOf(count);
        m_subjects[name] = subject;
        m_names[subject] = name;
    }
    // One that has an id may have had none when the game was saved.
    for (Subject thing = 1; thing <= thingCount() && !m_map->things[thing - 1].isVisitor(); ++thing)
        m_subjects.try_emplace(nameByPlace(m_map->things[thing - 1]), thing);
}

Name SubjectNames::nameOf(Subject subject) const
{
    if (subject > thingCount())
        return Name(kSpawnedPrefix) + numeralOf(subject - thingCount());
    return m_names.contains(subject) ? m_names.at(subject) : Name();
}

std::optional<Subject> SubjectNames::subjectNamed(const Name& name) const
{
    if (const auto found = m_subjects.find(name); found != m_subjects.end())
        return found->second;
    const std::int64_t number = name.starts_with(kSpawnedPrefix) ? numberInFact(name.substr(kSpawnedPrefix.size())) : 0;
    return number > 0 && number <= kMaxSpeed ? std::optional(thingCount() + static_cast<int>(number)) : std::nullopt;
}

const SubjectNames& SubjectNamesByMap::of(int map)
{
    if (!m_byMap.contains(map))
        m_byMap.try_emplace(map, m_game, m_game.map(map));
    return m_byMap.at(map);
}

SavedNames::SavedNames(const Blueprint& game, const SavedGame& saved) : m_game(game), m_subjects(game)
{
    for (const Renaming& each : game.renamings)
        m_renamings[{each.sort, each.map, each.from}] = each.to;
    std::vector<Renaming> earlier;
    FactLoader{saved}.each(u"renamed", earlier);
    // A thing's is found by its map's present name, so the maps are settled first.
    std::stable_partition(earlier.begin(), earlier.end(), [](const Renaming& each) { return each.map.empty(); });
    for (const Renaming& each : earlier) {
        const Name map = renamed(kRenamedMaps, {}, each.map);
        const auto found = m_renamings.find({each.sort, map, each.from});
        if (found != m_renamings.end()
            && (found->second == each.to || found->second == renamed(each.sort, map, each.to)))
            m_renamings.erase(found);
    }
}

std::optional<Subject> SavedNames::subject(int map, const Name& name)
{
    const SubjectNames& subjects = subjectsOf(map);
    if (name.starts_with(kVisitorPrefix))
        return visitor(map, name.substr(kVisitorPrefix.size()));
    if (name.starts_with(kIdPrefix))
        return subjects.subjectNamed(Name(kIdPrefix)
                                     + renamed(kRenamedThings, m_game.mapNames[map], name.substr(kIdPrefix.size())));
    const std::size_t at = name.rfind(u'@');
    return subjects.subjectNamed(at == Name::npos ? name : kind(name.substr(0, at)) + name.substr(at));
}

std::optional<Subject> SavedNames::visitor(int index, const Name& name)
{
    const std::size_t slash = name.find(u'/');
    const std::optional<int> home = slash == Name::npos ? std::nullopt : map(name.substr(0, slash));
    const Name own = name.substr(slash + 1);
    const std::optional<Subject> thing = home && !own.starts_with(kVisitorPrefix) ? subject(*home, own) : std::nullopt;
    return home && thing ? visitorOf(subjectsOf(index).map(), {*home, *thing}) : std::nullopt;
}

Name SavedNames::renamed(std::u16string_view sort, const Name& map, const Name& name) const
{
    const auto found = m_renamings.find({Name(sort), map, name});
    return found == m_renamings.end() ? name : found->second;
}

void addFactsOfRenamings(SavedGame& saved, const Blueprint& game)
{
    FactSaver{saved}.each(u"renamed", game.renamings);
}

} // namespace tsumiki::core
