#pragma once

#include "Bodies.h"

namespace tsumiki::core {

/// Moves every entity by one tick. Solid ones go first: they carry the walkers that stand on them and push those in
/// their way, and one that would crush a walker waits. So no walker is ever inside anything.
class Mover {
public:
    Mover(Entities& entities, const Land& land, SolidIndex& solids, const Field& field);

    void moveAll();

private:
    Motion motionAfterTick(int slot);
    void pushRigid(int slot, Axis axis, int speed);
    /// Puts a solid entity `to` there, with the walkers that it moves. Returns false, changing nothing, if it `mayWait`
    /// and has to.
    bool carry(int slot, const Vec3& to, bool mayWait);
    /// Whether the one in `slot`, were it at `hull`, would have another inside it.
    bool holdsAWalker(const Hull& hull, int slot);
    std::vector<int> walkersNear(const Sweep& area);
    void put(int slot, const Vec3& place);

    Entities& m_entities;
    SolidIndex& m_solids;
    Space m_space;
    Field m_field;
    /// These are made when a solid first moves.
    std::vector<Sweep> m_walkers;
    std::optional<SweepGrid> m_walkerGrid;
    /// By slot. One that stands on two lifts rides only one.
    std::vector<bool> m_hasRidden;
    Blocks m_ownBlocks;
};

} // namespace tsumiki::core
