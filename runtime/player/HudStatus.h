#pragma once

#include "player/Crossing.h"

#include <optional>
#include <string>
#include <vector>

// The parts of a `Status` that only the HUD and the maps show.

namespace tsumiki::player {

/// In the order of `core::action::Bar::Colour`.
TSUMIKI_ENUM(BarColour, Blue, Red, Green, Yellow)

/// An event's bar, or a boss's.
struct BarStatus {
    std::string label = {};
    int value = 0;
    int max = 1;
    BarColour colour = BarColour::Red;
    TSUMIKI_FIELDS(BarStatus, label, value, max, colour)
    bool operator==(const BarStatus&) const = default;
};

/// How the player and its foes are doing.
struct Vitals {
    int health = 0;
    /// 0 for a player that has no health.
    int fullHealth = 0;
    /// Each is missing where the game does not count it, or has a counter for it.
    std::optional<int> lives = {};
    std::string score = {};
    std::vector<BarStatus> bars = {};
    std::optional<BarStatus> boss = {};
    /// The frame shows the moment at which a life was lost, and so will each until another tick is run.
    bool hasDied = false;
    TSUMIKI_FIELDS(Vitals, health, fullHealth, lives, score, bars, boss, hasDied)
    bool operator==(const Vitals&) const = default;
};

/// Part of a map from above, as `core::MapPicture` has it.
struct MapPicture {
    int column = 0;
    int row = 0;
    int width = 0;
    int height = 0;
    int cellsInAPixel = 1;
    /// Its pixels, as a colour and how many in a row have it, by turns. A colour below 0 is none.
    std::vector<int> runs = {};
    TSUMIKI_FIELDS(MapPicture, column, row, width, height, cellsInAPixel, runs)
};

/// Where the player is on its map.
struct MapMarker {
    int column = 0;
    int row = 0;
    /// In degrees, clockwise from the top of the map.
    int heading = 0;
    TSUMIKI_FIELDS(MapMarker, column, row, heading)
    bool operator==(const MapMarker&) const = default;
};

struct Whereabouts {
    /// The map's, or empty; and the ticks for which it is still to be shown.
    std::string title = {};
    int titleTicks = 0;
    std::optional<MapMarker> marker = {};
    /// Each comes only where it has changed: the minimap, and all that is explored. The second is only for a menu, so
    /// it comes only while time stands still, and with it the titles of the maps that the player has been to.
    std::optional<MapPicture> nearby = {};
    std::optional<MapPicture> explored = {};
    std::optional<std::vector<std::string>> visited = {};
    TSUMIKI_FIELDS(Whereabouts, title, titleTicks, marker, nearby, explored, visited)
};

} // namespace tsumiki::player
