#include "Entities.h"

#include <algorithm>

namespace tsumiki::core {

constexpr int kColumnCount = static_cast<int>(Column::Count);

Entities::Entities() : m_cells(indexOf(Column::Count, 0)) {}

int Entities::addKind(const Kind& kind)
{
    m_kinds.push_back(kind);
    m_aliveByKind.push_back(0);
    return static_cast<int>(m_kinds.size()) - 1;
}

bool Entities::hasBehaviours() const
{
    return std::any_of(m_kinds.begin(), m_kinds.end(),
                       [](const Kind& kind) { return kind.behaviour != Behaviour::None; });
}

int Entities::heightOf(int slot) const
{
    const Kind& kind = kindOf(slot);
    return kind.body == Body::Walker || (kind.body == Body::Rigid && kind.height > 0) ? kind.height
                                                                                      : 2 * at(Column::Radius, slot);
}

std::optional<int> Entities::spawn(int kind)
{
    if (m_aliveByKind[kind] >= m_kinds[kind].max || (m_freeSlots.empty() && m_slotCount == kMaxEntities))
        return std::nullopt;
    if (m_freeSlots.empty())
        m_freeSlots.push_back(m_slotCount++);
    const int slot = m_freeSlots.back();
    m_freeSlots.pop_back();
    ++m_aliveByKind[kind];

    for (int column = 0; column < kColumnCount; ++column)
        at(static_cast<Column>(column), slot) = 0;
    at(Column::Id, slot) = ++m_lastId;
    at(Column::Kind, slot) = kind;
    at(Column::Seat, slot) = kNoSeat;
    at(Column::Radius, slot) = m_kinds[kind].radius;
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
    m_slotCount = 0;
    m_freeSlots.clear();
    m_aliveByKind.assign(m_kinds.size(), 0);
}

void Entities::addTo(Hasher& hasher) const
{
    hasher.add(m_lastId);
    forEach([&](int slot) {
        for (int column = 0; column < kColumnCount; ++column)
            hasher.add(at(static_cast<Column>(column), slot));
    });
}

} // namespace tsumiki::core
