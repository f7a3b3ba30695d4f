#pragma once

#include "Hasher.h"
#include "Units.h"

#include <optional>
#include <vector>

namespace tsumiki::core {

inline constexpr int kMaxEntities = 100'000;
inline constexpr int kNoSeat = -1;

/// The script layer moves a rigid one.
enum class Body { Ghost, Walker, Bouncer, Rigid };

/// How an entity with no seat moves by itself.
enum class Behaviour { None, Patrol, Chase, Wander };

/// What all entities of one kind share. Lengths are rule units, and speeds rule units a tick.
struct Kind {
    Body body = Body::Ghost;
    int radius = 300;
    int height = 1700;
    int speed = 150;
    int jump = 1200; ///< How high a jump reaches.
    int gravity = 22;
    int max = kMaxEntities;
    Behaviour behaviour = Behaviour::None;
    int range = 5000; ///< How far it patrols or wanders before it turns, or how far off it starts to chase.
};

/// The script layer reads and writes these columns directly, and lists them in the same order.
enum class Column {
    X,
    Y,
    Z,
    FromX,
    FromY,
    FromZ,
    Vx,
    Vy,
    Vz,
    Radius,
    Facing,
    Grounded,
    Seat,
    Kind,
    Id,
    Travelled,
    Count
};

/// A match's entities, as integer columns indexed by slot. A free slot has id 0.
class Entities {
public:
    Entities();

    int addKind(const Kind& kind);
    bool hasBehaviours() const;
    const Kind& kindOf(int slot) const { return m_kinds[at(Column::Kind, slot)]; }

    /// A walker's own, or a rigid body's if that is not 0. Any other is as tall as it is wide.
    int heightOf(int slot) const;

    /// The new entity's slot, or nothing when its kind or the match is full.
    std::optional<int> spawn(int kind);
    void remove(int slot);
    /// Removes every entity. Ids go on counting.
    void clear();
    void restartIds() { m_lastId = 0; }

    int& at(Column column, int slot) { return m_cells[indexOf(column, slot)]; }
    int at(Column column, int slot) const { return m_cells[indexOf(column, slot)]; }
    /// Three columns read or written together: `first` is X, FromX or Vx.
    Vec3 vector(Column first, int slot) const;
    void setVector(Column first, int slot, const Vec3& value);

    template<typename Visitor> void forEach(Visitor visit) const
    {
        for (int slot = 0; slot < m_slotCount; ++slot) {
            if (at(Column::Id, slot) != 0)
                visit(slot);
        }
    }

    /// Column after column, each `kMaxEntities` long. The address never changes.
    const int* cells() const { return m_cells.data(); }
    void addTo(Hasher& hasher) const;

private:
    static std::size_t indexOf(Column column, int slot)
    {
        return static_cast<std::size_t>(column) * kMaxEntities + slot;
    }

    std::vector<int> m_cells;
    std::vector<Kind> m_kinds;
    std::vector<int> m_aliveByKind;
    std::vector<int> m_freeSlots;
    int m_slotCount = 0;
    int m_lastId = 0;
};

inline Vec3 Entities::vector(Column first, int slot) const
{
    const std::size_t index = indexOf(first, slot);
    return {m_cells[index], m_cells[index + kMaxEntities], m_cells[index + std::size_t{2} * kMaxEntities]};
}

inline void Entities::setVector(Column first, int slot, const Vec3& value)
{
    const std::size_t index = indexOf(first, slot);
    m_cells[index] = value.x;
    m_cells[index + kMaxEntities] = value.y;
    m_cells[index + std::size_t{2} * kMaxEntities] = value.z;
}

} // namespace tsumiki::core
