#include "core/physics/Entities.h"

#include "core/base/IntegerMath.h"

#include <algorithm>
#include <set>

namespace tsumiki::core {

Form::Form(std::vector<Box> parts) : boxes(std::move(parts)), bounds(boxes.empty() ? Box() : boxes.front())
{
    for (const Box& box : boxes) {
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            bounds.low.*axis = std::min(bounds.low.*axis, box.low.*axis);
            bounds.high.*axis = std::max(bounds.high.*axis, box.high.*axis);
        }
    }
    const Int128 x = std::max(-bounds.low.x, bounds.high.x);
    const Int128 z = std::max(-bounds.low.z, bounds.high.z);
    reach = static_cast<int>(squareRoot(x * x + z * z)) + 1;
}

Entities::Entities(std::vector<Kind> kinds)
    : m_kinds(std::make_shared<std::vector<Kind>>(std::move(kinds))),
      m_declaredKinds(m_kinds->size()),
      m_aliveByKind(m_kinds->size())
{
}

int Entities::addKind(const Kind& kind)
{
    if (m_kinds.use_count() > 1)
        m_kinds = std::make_shared<std::vector<Kind>>(kinds());
    m_kinds->push_back(kind);
    m_aliveByKind.push_back(0);
    return static_cast<int>(kinds().size()) - 1;
}

int Entities::kindNamed(const Name& name)
{
    const auto found
        = std::find_if(kinds().begin(), kinds().end(), [&](const Kind& kind) { return kind.name == name; });
    return found == kinds().end() ? addKind({.name = name}) : static_cast<int>(found - kinds().begin());
}

bool Entities::hasBehaviours() const
{
    return std::any_of(kinds().begin(), kinds().end(),
                       [](const Kind& kind) { return kind.behaviour != Behaviour::None; });
}

bool Entities::hasSolids() const
{
    return std::any_of(kinds().begin(), kinds().end(), [](const Kind& kind) { return kind.isSolid(); });
}

int Entities::heightOf(int slot) const
{
    const Kind& kind = kindOf(slot);
    const bool hasOwn = kind.body == Body::Walker || (kind.body == Body::Rigid && kind.height > 0);
    return hasOwn ? scaled(kind.height, slot) : 2 * at(Column::Radius, slot);
}

std::optional<int> Entities::spawn(int kind)
{
    if (m_aliveByKind[kind] >= kinds()[kind].max || isFull())
        return std::nullopt;
    const int slot = takeSlot();
    ++m_aliveByKind[kind];

    m_rows[slot] = {};
    at(Column::Id, slot) = ++m_lastId;
    at(Column::Kind, slot) = kind;
    at(Column::Seat, slot) = kNoSeat;
    at(Column::Scale, slot) = kFullScale;
    at(Column::Radius, slot) = kinds()[kind].radius;
    return slot;
}

void Entities::remove(int slot)
{
    at(Column::Id, slot) = 0;
    --m_aliveByKind[at(Column::Kind, slot)];
    m_freeSlots.push_back(slot);
}

void Entities::clear()
{
    m_rows.clear();
    m_freeSlots.clear();
    m_aliveByKind.assign(kinds().size(), 0);
}

void Entities::rearrange(std::span<const std::pair<int, Handle>> moves, std::span<const int> freeSlots, int lastId)
{
    constexpr auto idColumn = static_cast<std::size_t>(Column::Id);
    // A copy, since the rows keep their address.
    std::vector<Row> waiting = m_rows;
    m_rows.clear();
    m_lastId = lastId;
    const auto isFree = [this](int slot) {
        if (slot < 0 || slot >= kMaxEntities)
            return false;
        m_rows.resize(std::max<std::size_t>(m_rows.size(), slot + 1));
        return at(Column::Id, slot) == 0;
    };
    std::set<int> ids;
    for (const auto& [from, to] : moves) {
        if (waiting[from][idColumn] == 0 || to.id < 1 || to.id > lastId || !isFree(to.slot)
            || !ids.insert(to.id).second)
            continue;
        m_rows[to.slot] = std::exchange(waiting[from], {});
        at(Column::Id, to.slot) = to.id;
    }

    std::set<int> listed;
    m_freeSlots.clear();
    const auto release = [&](int slot) {
        if (isFree(slot) && listed.insert(slot).second)
            m_freeSlots.push_back(slot);
    };
    std::for_each(freeSlots.begin(), freeSlots.end(), release);
    for (int slot = 0; slot < slotCount(); ++slot)
        release(slot);
    for (const Row& row : waiting) {
        if (row[idColumn] == 0)
            continue;
        const int slot = takeSlot();
        m_rows[slot] = row;
        at(Column::Id, slot) = ++m_lastId;
    }
}

int Entities::takeSlot()
{
    if (m_freeSlots.empty()) {
        m_rows.emplace_back();
        return slotCount() - 1;
    }
    const int slot = m_freeSlots.back();
    m_freeSlots.pop_back();
    return slot;
}

void Entities::teleport(int slot, const Vec3& place)
{
    if (place == vector(Column::X, slot))
        return;
    if (place.y != at(Column::Y, slot))
        at(Column::Grounded, slot) = 0;
    setVector(Column::X, slot, place);
    setVector(Column::FromX, slot, place);
}

std::vector<int> Entities::slotsByAge() const
{
    std::vector<int> all;
    all.reserve(m_rows.size());
    forEach([&](int slot) { all.push_back(slot); });
    const auto isOlder = [this](int a, int b) { return at(Column::Id, a) < at(Column::Id, b); };
    if (!std::is_sorted(all.begin(), all.end(), isOlder))
        std::sort(all.begin(), all.end(), isOlder);
    return all;
}

std::vector<int> Entities::playedSlots() const
{
    std::vector<int> played;
    forEach([&](int slot) {
        if (isPlayed(slot))
            played.push_back(slot);
    });
    return played;
}

const Entities::Row* Entities::pinRows()
{
    m_rows.reserve(kMaxEntities);
    return m_rows.data();
}

void Entities::writeTo(Writer& writer) const
{
    std::vector<Name> undeclared;
    for (std::size_t kind = m_declaredKinds; kind < kinds().size(); ++kind)
        undeclared.push_back(kinds()[kind].name);
    writer.write(undeclared, m_rows, m_freeSlots, m_lastId);
}

void Entities::readFrom(Reader& reader)
{
    std::vector<Name> undeclared;
    reader.read(undeclared, m_rows, m_freeSlots, m_lastId);
    for (const Name& name : undeclared)
        addKind({.name = name});

    forEach([&](int slot) {
        const auto isIn
            = [&](Column column, int first, auto end) { return at(column, slot) >= first && at(column, slot) < end; };
        if (reader.expect(isIn(Column::Kind, 0, std::ssize(kinds())) && isIn(Column::Seat, kNoSeat, kMaxSeats)
                          && isIn(Column::Radius, 0, kMaxSpeed + 1) && isIn(Column::Travelled, 0, kMaxCoordinate)
                          && isIn(Column::Scale, 1, kMaxScale + 1) && isIn(Column::Thing, 0, kMaxCoordinate)
                          && isIn(Column::Pressing, 0, kMaxCoordinate + 1)
                          && isIn(Column::Paused, 0, kMaxCoordinate + 1)
                          && isIn(Column::Facing, -kMaxCoordinate, kMaxCoordinate + 1)
                          && isWithin(vector(Column::X, slot), kMaxCoordinate)
                          && isWithin(vector(Column::FromX, slot), kMaxCoordinate)
                          && isWithin(vector(Column::Vx, slot), kMaxSpeed)))
            ++m_aliveByKind[at(Column::Kind, slot)];
    });
    std::vector<int> unused;
    for (int slot = 0; slot < std::ssize(m_rows); ++slot) {
        if (at(Column::Id, slot) == 0)
            unused.push_back(slot);
    }
    std::vector<int> listed = m_freeSlots;
    std::sort(listed.begin(), listed.end());
    reader.expect(m_rows.size() <= kMaxEntities && listed == unused && m_lastId >= 0);
}

} // namespace tsumiki::core
