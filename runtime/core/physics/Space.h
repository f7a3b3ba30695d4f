#pragma once

#include "core/physics/Solids.h"

namespace tsumiki::core {

class Borderland;

/// Answers the one question that movement has: what is solid here? That is the land, level ground beyond the map, and
/// the solid things. It is for use at once, and everything that it is given outlasts it.
class Space {
public:
    explicit Space(const Land& land) : m_land(land) {}
    Space(const Land& land, const Entities& entities, const SolidIndex& solids)
        : m_land(land), m_entities(&entities), m_solids(&solids)
    {
    }

    const Land& land() const { return m_land; }
    /// With one, what lies beyond the map is as that says.
    const Borderland* borderland() const { return m_borderland; }
    void setBorderland(const Borderland* borderland) { m_borderland = borderland; }
    /// Whether there is nothing but heights.
    bool isPlain() const { return m_land.layers().isPlain() && (!m_solids || m_solids->isEmpty()); }
    /// Of the slot in a block's area.
    bool isWalker(int slot) const { return slot != kNoSlot && m_entities->kindOf(slot).body == Body::Walker; }
    /// All that reach into `area`, but for those of the area's own entity, and of entities that lie wholly outside
    /// `levels`. They last until the next call.
    Blocks& blocksIn(const Sweep& area, const Levels& levels = {});
    Blocks& blocksAround(const Hull& hull, int slot = kNoSlot) { return blocksIn(hull.sweep(slot)); }
    /// How many times a solid entity has been among the answers.
    std::int64_t solidsFound() const { return m_solidsFound; }

private:
    void addLand(const Sweep& area);

    const Land& m_land;
    const Entities* m_entities = nullptr;
    const SolidIndex* m_solids = nullptr;
    const Borderland* m_borderland = nullptr;
    Blocks m_blocks;
    std::int64_t m_solidsFound = 0;
};

/// Where the feet of `hull` come to rest at its x and z: in the lowest place of the land that has room for it.
int restingLevel(const Land& land, Hull hull);

} // namespace tsumiki::core
