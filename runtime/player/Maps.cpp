#include "player/Maps.h"

#include "player/HudPictures.h"
#include "player/screens/Colours.h"

#include <algorithm>
#include <utility>

namespace tsumiki::player {
namespace {

struct MapLook {
    /// Of its longer side.
    int mostPixels = 0;
    /// The marker's radius, as a share of that.
    double markerShare = 0;
    /// How much darker every other square is, which lets the eye count cells.
    double chequer = 0;
};

constexpr MapLook kMinimapLook{.mostPixels = 132, .markerShare = 0.08};
constexpr MapLook kMenuMapLook{.mostPixels = 480, .markerShare = 0.035, .chequer = 0.05};
constexpr std::size_t kMostPlaces = 200;
constexpr std::size_t kLongestMapTitle = 60;

/// Empty where there is nothing to draw, or more than the rules ever send.
std::string drawnMap(const MapPicture& map, const std::optional<MapMarker>& marker, const MapLook& look)
{
    const int side = std::max(map.width, map.height);
    if (std::min({map.width, map.height, map.cellsInAPixel}) < 1 || side > look.mostPixels)
        return {};
    const int zoom = look.mostPixels / side;
    Bitmap bitmap(map.width * zoom, map.height * zoom);
    int at = 0;
    for (std::size_t run = 0; run + 1 < map.runs.size(); run += 2) {
        const Colour colour = map.runs[run] < 0 ? 0 : 0xff000000 | static_cast<Colour>(map.runs[run]);
        const Colour darker = colour == 0 ? 0 : mixed(colour, kBlack, look.chequer);
        for (int left = map.runs[run + 1]; left > 0 && at < map.width * map.height; --left, ++at) {
            const int x = at % map.width;
            const int y = at / map.width;
            bitmap.fillSquare(x * zoom, y * zoom, zoom, (x + y) % 2 == 0 ? colour : darker);
        }
    }
    if (marker) {
        const auto pixelOf = [&](double cell, int first, int length) {
            return std::clamp((cell + 0.5 - first) / map.cellsInAPixel, 0.0, 1.0 * length) * zoom;
        };
        drawMarker(bitmap, pixelOf(marker->column, map.column, map.width), pixelOf(marker->row, map.row, map.height),
                   look.markerShare * side * zoom, marker->heading);
    }
    return bitmap.dataUrl();
}

/// To the nearest of eight ways, so that a turning player does not need a new picture at every frame.
std::optional<MapMarker> withRoughHeading(std::optional<MapMarker> marker)
{
    constexpr int eighth = 45;
    if (marker)
        marker->heading = (std::clamp(marker->heading, 0, 360) + eighth / 2) / eighth % 8 * eighth;
    return marker;
}

} // namespace

bool Maps::take(const Whereabouts& whereabouts)
{
    // A player who jumps off the edge stays where it was last seen.
    const std::optional<MapMarker> marker = whereabouts.marker ? withRoughHeading(whereabouts.marker) : m_marker;
    const bool hasMoved = std::exchange(m_marker, marker) != marker;
    m_title = shortened(whereabouts.title, kLongestMapTitle);
    if (whereabouts.nearby)
        m_nearby = *whereabouts.nearby;
    if (whereabouts.nearby || hasMoved)
        m_minimap = drawnMap(m_nearby, m_marker, kMinimapLook);
    if (whereabouts.explored)
        m_explored = *whereabouts.explored;
    if (!whereabouts.visited)
        return false;

    std::vector<std::string> visited;
    for (const std::string& title : *whereabouts.visited) {
        // The floors of one tower may share a title.
        const std::string place = shortened(title, kLongestMapTitle);
        if (visited.size() < kMostPlaces && std::find(visited.begin(), visited.end(), place) == visited.end())
            visited.push_back(place);
    }
    return std::exchange(m_visited, visited) != visited || whereabouts.explored || hasMoved;
}

Part Maps::page(const Translator& tr, bool isWide) const
{
    Part well = panelPart(StyleName::MapWell);
    if (std::string picture = drawnMap(m_explored, m_marker, kMenuMapLook); !picture.empty())
        well.children.push_back(
            placed(Align::Fill, Align::Fill, imagePart(StyleName::Plain, "exploredMap", std::move(picture))));
    if (m_visited.empty())
        return well;

    Part places = listPart(StyleName::MapPlaces, "places", {});
    for (const std::string& title : m_visited) {
        const std::string id = "place" + std::to_string(places.children.size());
        places.children.emplace_back(textPart(StyleName::MapPlace, id, title, Align::Fill)).isLit = title == m_title;
    }
    // So that keys and a gamepad can scroll it.
    places.takesFocus = true;
    places.label = tr("Places visited");
    Part list = columnPart(StyleName::Plain, {textPart(StyleName::MapHeading, {}, places.label, Align::Fill), places});
    list = isWide ? placed(Align::End, Align::Fill, std::move(list)) : std::move(list);
    return placed(Align::Fill, Align::Fill,
                  (isWide ? rowPart : columnPart)(StyleName::MapPage, {std::move(well), std::move(list)}));
}

} // namespace tsumiki::player
