#pragma once

#include "core/terrain/Land.h"
#include "player/drawing/Lens.h"

namespace tsumiki::player {

/// For each patch of a map, the level up to which all its ground is solid. Each is found when it is first needed.
class GroundLevels {
public:
    /// That of a patch with a hole, and of all that is off the map.
    static constexpr int kNone = -2;

    GroundLevels() = default;
    GroundLevels(int width, int depth);

    void forget(const core::CellRect& cells);
    /// The lowest among the patches that `cells` touch.
    int under(const core::CellRect& cells, const core::Land& land);

private:
    static constexpr int kPatchSide = 4;

    static core::CellRect patchesOf(const core::CellRect& cells);

    /// 0 where it is not known, and otherwise the level less `kNone`, plus one.
    core::Grid m_patches;
};

/// What the ground hides from one camera. It errs toward hiding nothing.
class Horizon {
public:
    Horizon(const core::Land& land, GroundLevels& groundLevels, const Lens& lens);

    /// All of `box` below this level is hidden.
    double levelOver(const Box& box);

private:
    /// The steepest that a ray within one wedge around the eye can rise, and yet be in the ground before `distance`.
    double slopeOf(int wedge, double distance);
    core::CellRect cellsAround(double x, double z, double reach) const;

    const core::Land& m_land;
    GroundLevels& m_groundLevels;
    Point m_eye;
    bool m_isInTheOpen = false;
    /// For each wedge, that slope at each of its samples so far.
    std::vector<std::vector<double>> m_slopes;
};

} // namespace tsumiki::player
