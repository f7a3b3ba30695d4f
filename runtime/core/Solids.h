#pragma once

#include "Blocks.h"
#include "Entities.h"

namespace tsumiki::core {

/// A walker's body, or any other as the box around its sphere.
Hull hullOf(const Entities& entities, int slot);
/// The ground that a solid entity may cover, however it is turned.
Sweep areaOfSolid(const Entities& entities, int slot);
/// Adds those of a solid entity's boxes that reach into `area`, as they stand now.
void addBlocksOfSolid(const Entities& entities, int slot, const Sweep& area, Blocks& blocks);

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
    /// Visits the slot of each that may reach into `area`, but for the area's own.
    template<typename Visitor> void forEachNear(const Sweep& area, Visitor visit) const
    {
        if (m_grid)
            m_grid->forEachOverlapping(area, [&](const Sweep& found) {
                if (found.slot != area.slot)
                    visit(found.slot);
            });
    }

private:
    void rebuild(const Entities& entities);

    /// In order of slot. One that moves is given room to move in.
    std::vector<Sweep> m_areas;
    std::optional<SweepGrid> m_grid;
};

} // namespace tsumiki::core
