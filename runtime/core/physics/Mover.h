#pragma once

#include "core/physics/Bodies.h"

namespace tsumiki::core {

/// A walker has walked squarely into the pushable thing in `slot`.
struct Shove {
    int slot = kNoSlot;
    /// One block along x or z.
    Vec3 step;
};

/// Moves every entity by one tick. Solid ones go first: they carry the walkers that stand on them or have jumped from
/// them, and push those in their way, and one that would crush a walker waits. So no walker is ever inside anything.
class Mover {
public:
    /// With a `borderland`, players and their companions may walk off the map.
    Mover(Entities& entities, const Land& land, SolidIndex& solids, const Field& field,
          const Borderland* borderland = nullptr);

    /// It gives up where thousands are in one place, which would take minutes. It then returns the slot of one of them.
    [[nodiscard]] std::optional<int> moveAll();
    /// Those of that move.
    const std::vector<Shove>& shoves() const { return m_shoves; }

private:
    /// What came of a solid's move.
    enum class Passage { Free, Pushed, Waited };
    /// A walker that a solid's move may concern.
    struct Passenger {
        Motion walker;
        /// Whether it stands on the solid, and whether it is over it in a jump from it.
        bool rides = false;
        bool hovers = false;
    };

    /// As that entity meets it. It lasts until the next call.
    Space& spaceFor(int slot);
    Motion motionAfterTick(int slot);
    void pushRigid(int slot, Axis axis, int speed);
    /// For a `walker` that has just moved, and had the velocity `wanted`.
    void noteShove(Motion& walker, const Vec3& wanted);
    /// Puts a solid entity `to` there, with the walkers that it moves. If it `mayWait` and has to, it changes nothing.
    Passage carry(int slot, const Vec3& to, bool mayWait);
    std::vector<Passenger> passengersOf(int slot, const Vec3& step);
    /// Whether one of the solid's blocks passes `test`.
    bool meets(int slot, const Hull& hull, bool (Block::*test)(const Hull&) const);
    void notePassage(int slot, Passage passage);
    bool isOverloaded() const;
    /// Whether the one in `slot`, were it at `hull`, would have another inside it.
    bool holdsAWalker(const Hull& hull, int slot);
    /// Those that may be at those `levels`, and those in a jump from the entity whose `area` it is.
    std::vector<int> walkersNear(const Sweep& area, const Levels& levels);
    void put(int slot, const Vec3& place);

    Entities& m_entities;
    SolidIndex& m_solids;
    Space m_space;
    Field m_field;
    const Borderland* m_borderland;
    /// These are made when a solid first moves.
    std::vector<Sweep> m_walkers;
    std::optional<SweepGrid> m_walkerGrid;
    int m_tallestWalker = 0;
    /// By slot. One that stands on two lifts rides only one.
    std::vector<bool> m_hasRidden;
    Blocks m_ownBlocks;
    std::int64_t m_walkersFound = 0;
    bool m_hasPushables = false;
    std::vector<Shove> m_shoves;
};

} // namespace tsumiki::core
