#pragma once

#include "core/terrain/Layers.h"
#include "editor/library/ReadyMadeMaterials.h"
#include "project/model/Project.h"

#include <QSize>

namespace tsumiki {

/// Painted terrain from a seed. All of its open ground is in one piece, with no step of more than a block.
struct Landscape {
    core::Heightmap heights;
    /// 1 is the first of `materials`. Heights alone have neither.
    core::Grid paint = {};
    std::vector<ReadyMaterial> materials = {};
    /// 1 for each cell that is not rock, a wall or the sea.
    core::Grid open = {};
    /// What goes into the `sky` of a map that it fills.
    Json sky = Json::object();
};

/// Winding chambers in rock of `height`. `openness` is roughly the share that is hollow, in percent.
Landscape caveOf(QSize cells, quint32 seed, int height, int openness);
/// A beach around hills of up to `height`, in the sea. `landShare` is how much of the width it takes, in percent.
Landscape islandOf(QSize cells, quint32 seed, int height, int landShare);
/// Rooms of up to `roomSide` cells across and their corridors, between walls of `height`.
Landscape dungeonOf(QSize cells, quint32 seed, int height, int roomSide);

/// Replaces every layer there, and moves the things there onto open ground. On failure `project` is as it was.
Result<> placeLandscape(Project& project, const QString& mapName, core::Cell corner, const Landscape& landscape);

} // namespace tsumiki
