#include "project/model/Thing.h"

#include "core/physics/Entities.h"
#include "project/actions/Grammar.h"
#include "project/model/StartingPoint.h"
#include "project/schema/Members.h"

#include <atomic>

namespace tsumiki {

template<> description::Members<Waypoint> description::membersOf()
{
    const auto place = [](const char* key, auto member) {
        return Member<Waypoint>(key, member).range(-core::kMaxSpeed, core::kMaxSpeed);
    };
    return {place("x", &Waypoint::x).spelledOut(), place("y", &Waypoint::y), place("z", &Waypoint::z).spelledOut()};
}
TSUMIKI_RECORD(Waypoint)

template<> description::Members<Thing> description::membersOf()
{
    using M = Member<Thing>;
    const auto place = [](const char* key, auto member) {
        return M(key, member).range(-core::kMaxCoordinate, core::kMaxCoordinate).spelledOut();
    };
    return {
        M("id", &Thing::name).checkedBy(schema::anything),
        M("kind", &Thing::kind).required().spelledOut().names(Named::Kind),
        place("x", &Thing::x),
        M("y", &Thing::y).nullable().range(-core::kMaxSpeed, core::kMaxSpeed),
        place("z", &Thing::z),
        place("facing", &Thing::facing),
        M("role", &Thing::role)
            .nullable()
            .words(
                {{Thing::Role::None, nullptr}, {Thing::Role::Player1, "player1"}, {Thing::Role::Player2, "player2"}}),
        M("scale", &Thing::scale).range(1, core::kMaxScale),
        M("route", &Thing::route),
        M("hidden", &Thing::hidden),
        M("variables", &Thing::variables).checkedBy(variableValuesSchema),
        M("events", &Thing::events).checkedBy(schema::events),
    };
}
TSUMIKI_RECORD(Thing)

ThingId newThingId()
{
    static std::atomic<quint64> last = 0;
    return ThingId{++last};
}

bool Thing::operator==(const Thing& other) const
{
    const auto known = [](const Thing& thing) {
        return std::tie(thing.kind, thing.x, thing.z, thing.facing, thing.role, thing.y, thing.scale, thing.route,
                        thing.name, thing.hidden, thing.events, thing.variables);
    };
    return known(*this) == known(other) && (source == other.source || isWrittenSame(*this, other));
}

namespace {

void noteIdNumber(IdNumbers& numbers, const Thing& thing)
{
    const auto* id = thing.name.get_ptr<const std::string*>();
    const std::size_t dash = id ? id->rfind('-') : std::string::npos;
    if (dash == std::string::npos)
        return;
    if (const qint64 number = QByteArrayView(*id).sliced(dash + 1).toUInt(); number > 0) {
        qint64& last = numbers[id->substr(0, dash)];
        last = std::max(last, number);
    }
}

} // namespace

Things::Things(const Json& list)
{
    m_things.reserve(std::ssize(list));
    for (const Json& thing : list)
        add(fromJson<Thing>(thing));
}

Json Things::json() const
{
    Json list = Json::array();
    for (const Thing& thing : *this)
        list.push_back(toJson(thing));
    return list;
}

std::optional<qsizetype> Things::indexOf(ThingId id) const
{
    const auto found = std::partition_point(begin(), end(), [id](const Thing& thing) { return thing.id < id; });
    return found != end() && found->id == id ? std::optional(found - begin()) : std::nullopt;
}

const Thing* Things::find(ThingId id) const
{
    const std::optional<qsizetype> index = indexOf(id);
    return index ? &m_things.at(*index) : nullptr;
}

void Things::add(Thing thing)
{
    thing.id = newThingId();
    m_things << std::move(thing);
}

ThingChanges Things::apply(const ThingChanges& changes)
{
    ThingChanges undoing;
    QList<Thing> added;
    ThingSet removed;
    for (const auto& [id, thing] : changes) {
        const std::optional<qsizetype> index = indexOf(id);
        undoing[id] = index ? std::optional(m_things.at(*index)) : std::nullopt;
        if (index && (!thing || thing->name != m_things.at(*index).name))
            noteIdNumber(m_formerNumbers, m_things.at(*index));
        if (thing)
            (index ? m_things[*index] = *thing : added.emplaceBack(*thing)).id = id;
        else if (index)
            removed.insert(id);
    }
    if (!removed.empty())
        m_things.removeIf([&](const Thing& thing) { return removed.contains(thing.id); });
    if (!added.isEmpty()) {
        m_things << added;
        std::inplace_merge(m_things.begin(), m_things.end() - added.size(), m_things.end(),
                           [](const Thing& a, const Thing& b) { return a.id < b.id; });
    }
    return undoing;
}

IdNumbers Things::lastNumbers() const
{
    IdNumbers numbers = m_formerNumbers;
    for (const Thing& thing : *this)
        noteIdNumber(numbers, thing);
    return numbers;
}

IdNumbers Things::unusedLastNumbers() const
{
    IdNumbers used;
    for (auto thing = begin(); thing != end() && !m_formerNumbers.empty(); ++thing)
        noteIdNumber(used, *thing);
    IdNumbers unused = m_formerNumbers;
    std::erase_if(unused, [&](const auto& each) { return each.second <= used[each.first]; });
    return unused;
}

} // namespace tsumiki
