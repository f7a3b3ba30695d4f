#pragma once

#include "editor/edits/MapEdits.h"

namespace tsumiki {

/// A piece of a map, apart from its project: what is copied, and what a stamp holds.
struct Region {
    /// Its cells, tile layers and things, as a map of its own size. Its paint counts the materials of `parts`.
    Map map = Map();
    /// The kinds, materials, items, quests, named events, looks, sprites and assets that it may name. It has no maps.
    /// Only those that it does name are brought to where it is put.
    Project parts = Project();
    /// What its events call the map that they are on, as a door from one of its rooms to another does.
    QString mapName = {};
    /// The height of the ground that it stands on. What is lower is dug out.
    int ground = 0;
    /// Its cells then only say where its things are.
    bool isOnlyThings = false;

    core::CellRect bounds() const { return map.layers().bounds(); }
};

/// Every layer of `area`, which lies inside the map, with the things that stand there.
Region regionOf(const Project& project, const QString& mapName, const core::CellRect& area);
/// There is at least one.
Region regionOfThings(const Project& project, const QString& mapName, const ThingSet& things);

/// Its tiles, things and routes turn with it.
Region turned(Region region, Turn turn);
/// With just that layer, or all three of a floor's, and no things.
Region withOnlyLayer(Region region, core::Layer layer);

/// How a region meets the map.
struct Placing {
    /// Where its first cell goes.
    core::Cell corner = {};
    /// For a stamp, the height that its ground goes to. What it has empty then stays as the map has it: a cell at
    /// the height of its ground with no paint, and one with no floor or no tile. Without one, its numbers replace
    /// the map's as they are.
    std::optional<int> ground = {};
    /// Whether it came from this project. A name then means what the project has by it, even if that has been edited
    /// since. Otherwise only what is the same is used again, and what differs gets a name of its own.
    bool isOwn = false;
};

struct Placed {
    core::CellRect area;
    /// In the order of the region's. A player's start that the game has no need of is left out.
    std::vector<ThingId> things;
};

/// Puts a copy on a map, which grows to the right and down to hold it, and brings what that needs. Its things get ids
/// of their own, which its events follow. Those that have been cut are the same things as before, so doors follow them.
/// On failure `project` is as it was.
Result<Placed> placeRegion(Project& project, const QString& mapName, const Region& region, const Placing& placing);
/// The same as one undo step.
Result<Placed> placeRegion(Document& document, const QString& mapName, const Region& region, const Placing& placing,
                           const QString& undoText);
/// At the selection's first cell, as `pasteCells` does it: one cell fills the selection, a map that is selected whole
/// takes the region's size, and one that does not exist is made. Things alone are moved to stay on it.
Result<Placed> pasteRegion(Document& document, const QString& mapName, const core::CellRect& selection,
                           const Region& region, bool isOwn);

} // namespace tsumiki
