#pragma once

#include "editor/edits/Rooms.h"

namespace tsumiki {

struct HouseStyle {
    /// What is seen of it from before the door.
    enum class Roof { Slope, Gable, Flat };

    Material walls = materialOf(ReadyMaterial::Plaster);
    /// Of the walls, in blocks.
    int height = kStoreyHeight;
    Roof roof = Roof::Slope;
    /// A flat roof has none. One that is not a roof's is copied as one.
    Material roofing = materialOf(ReadyMaterial::RedRoof);
    DoorSide door = DoorSide::Bottom;
    bool isFurnished = true;
    /// Whether its door leads to a map of its own. Otherwise it opens, and the player walks in.
    bool hasInside = false;
};

inline constexpr int kSmallestHouse = 3;
inline constexpr int kLargestHouse = 64;
inline constexpr int kTallestHouse = 3 * kStoreyHeight;

/// Builds on `area`, at the level of the ground before the door. Things that are in the way are moved aside.
/// On failure `project` is as it was.
Result<> buildHouse(Project& project, const QString& mapName, const core::CellRect& area, const HouseStyle& style);

} // namespace tsumiki
