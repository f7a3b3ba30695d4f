#pragma once

#include "core/physics/Blocks.h"
#include "core/physics/Entities.h"
#include "core/physics/Travel.h"

namespace tsumiki::core {

/// A walker's body, or any other as the box around its sphere.
Hull hullOf(const Entities& entities, int slot);
/// That, but for a solid that is no walker: the box around its form as it is turned.
Hull outlineOf(const Entities& entities, int slot);
/// Whether `slot`, which may be `kNoSlot`, is that of a pushable thing, and a walker at `place` that goes `along` meets
/// its side rather than its corner.
bool isPushedFrom(const Entities& entities, int slot, const Vec3& place, Axis along);
/// The ground that a solid entity may cover, however it is turned.
Sweep areaOfSolid(const Entities& entities, int slot);
/// From its underside to its top.
Levels levelsOfSolid(const Entities& entities, int slot);
/// Adds those of a solid entity's boxes that reach into `area`, as they stand now.
void addBlocksOfSolid(const Entities& entities, int slot, const Sweep& area, Blocks& blocks);
bool overlapsSolid(const Entities& entities, int slot, const Hull& hull);

/// Finds the solid entities near a place. It is no part of a match, so a copy starts empty.
class SolidIndex {
public:
    SolidIndex() = default;
    SolidIndex(const SolidIndex&) {}
    SolidIndex& operator=(const SolidIndex&);

    /// Call after anything may have changed. It is quick where no solid has come, gone or moved far.
    void refresh(const Entities& entities);
    /// Enough where only this one has moved.
    void noteMove(const Entities& entities, int slot);

    bool isEmpty() const { return m_areas.empty(); }
    /// Visits the slot of each that may reach into `area` at those `levels`, but for the area's own.
    template<typename Visitor> void forEachNear(const Sweep& area, const Levels& levels, Visitor visit) const
    {
        if (!m_grid)
            return;
        const auto visitOther = [&](const auto& found) {
            if (found.slot != area.slot)
                visit(found.slot);
        };
        if (!m_byLevel.empty()) {
            if (const std::span<const Underside> level = mayReach(levels);
                level.size() < m_grid->countAt(area.minX, area.minZ)) {
                std::for_each(level.begin(), level.end(), visitOther);
                return;
            }
        }
        m_grid->forEachOverlapping(area, visitOther);
    }

private:
    struct Underside {
        int level = 0;
        int slot = 0;

        bool operator<(const Underside& other) const
        {
            return std::tie(level, slot) < std::tie(other.level, other.slot);
        }
    };

    void rebuild(const Entities& entities);
    /// For the one at that place in `m_areas`.
    void noteLevel(const Entities& entities, std::size_t index);
    std::span<const Underside> mayReach(const Levels& levels) const;

    /// In order of slot. One that moves is given room to move in.
    std::vector<Sweep> m_areas;
    std::optional<SweepGrid> m_grid;
    /// Solid walkers that are put in one place climb onto each other, and the grid cannot tell those apart. These are
    /// kept only while it has such a crowd: all solids from the lowest up, and the level of each of `m_areas`.
    std::vector<Underside> m_byLevel;
    std::vector<int> m_levels;
    int m_tallest = 0;
};

} // namespace tsumiki::core
