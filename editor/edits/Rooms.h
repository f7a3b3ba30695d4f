#pragma once

#include "editor/edits/MapBuilder.h"

namespace tsumiki {

/// As the grid shows it. Each is a quarter turn of `facing` on from the one before.
enum class DoorSide { Bottom, Right, Top, Left };

/// Four walls around a floor, with windows and a doorway.
struct Room {
    /// Walls included. It is at least 3 cells each way.
    core::CellRect area;
    /// The height of its floor.
    int level = 0;
    DoorSide door = DoorSide::Bottom;
    Material walls = materialOf(ReadyMaterial::Plaster);
    Material floor = materialOf(ReadyMaterial::Wood);
    bool hasWindows = true;
    /// Its walls are then floors from the top of the door up, and come off with the roof when they hide the player.
    bool isRoofed = false;

    core::CellRect inside() const { return area.grown(-1); }
    core::Cell doorway() const;
    /// Along its wall, to the nearest one.
    int cellsFromCorner(core::Cell wall) const;
    /// The step from the doorway to the cell before it, and the `facing` that looks that way.
    core::Cell outward() const;
    int outwardFacing() const { return 90 * static_cast<int>(door); }
};

/// In blocks: that of a door, a window and a block over it.
inline constexpr int kStoreyHeight = 3;

/// `heightAt` is that of the wall in a cell, above the floor.
void buildRoom(MapBuilder& builder, const Room& room, const std::function<int(core::Cell)>& heightAt);
/// With no roof, and a low wall at the bottom for the camera to look over.
void buildOpenRoom(MapBuilder& builder, const Room& room);
/// As much of a home's furniture as fits beside the way in.
void furnishRoom(MapBuilder& builder, const Room& room);

} // namespace tsumiki
