#include "player/drawing/Lamps.h"

#include <algorithm>
#include <bit>

namespace tsumiki::player {
namespace {

constexpr int kAtlasColumns = 6;
constexpr int kLongestAtlasSide = 4096;
constexpr int kShortestTileSide = 128;
constexpr int kLongestTileSide = 2048;

/// Places for the suns or for the other lamps: as many as there is `room` for, which grows to fit.
std::vector<LampPlace> placesFor(const std::vector<LampNeed>& lamps, bool areSuns, std::size_t& room)
{
    std::vector<LampPlace> places;
    const auto add = [&](std::optional<int> lamp) {
        places.push_back({.uniform = (areSuns ? "sun" : "lamp") + std::to_string(places.size()), .lamp = lamp});
    };
    for (int index = 0; index < std::ssize(lamps); ++index) {
        if ((lamps[index].kind == LampKind::Directional) == areSuns)
            add(index);
    }
    room = std::max(room, places.empty() ? 0 : std::bit_ceil(places.size()));
    while (places.size() < room)
        add(std::nullopt);
    return places;
}

} // namespace

LampPlan Lamps::arrange(const std::vector<LampNeed>& lamps, bool hasFog, bool isPolished, const Detail& detail)
{
    LampPlan plan;
    int shadows = 0;
    int tiles = 0;
    // Returns the GLSL for how much of the lamp reaches a spot.
    const auto addShadow = [&](LampPlace& place) -> std::string {
        const LampNeed need = place.lamp ? lamps[*place.lamp] : LampNeed();
        if (!need.shadowSize || !detail.hasShadows)
            return "1.0";
        const std::string number = std::to_string(shadows++);
        place.shadow = "shadow" + number;
        plan.tileSide = std::max(plan.tileSide, std::clamp(*need.shadowSize, kShortestTileSide, kLongestTileSide));
        tiles += need.kind == LampKind::Point ? 6 : 1;
        if (need.kind == LampKind::Point)
            return "shadowAround(spot, " + place.shadow + ")";
        place.shadowView = "shadowView" + number;
        return "shadowAlong(spot, " + place.shadow + ", " + place.shadowView + ")";
    };

    for (const bool areSuns : {true, false}) {
        for (LampPlace& place : placesFor(lamps, areSuns, areSuns ? m_sunRoom : m_localRoom)) {
            const std::string call = (areSuns ? "addSun(spot, " : "addLamp(spot, ") + place.uniform + ", ";
            plan.features.lamps += call + "1.0); ";
            plan.features.lampsWithShadows += call + addShadow(place) + "); ";
            plan.places.push_back(place);
        }
    }
    plan.features.hasLocalLamps = m_localRoom > 0;
    plan.features.hasFog = hasFog;
    plan.features.softensShadows = isPolished && detail.softensShadows;
    plan.features.shadesCorners = isPolished;
    plan.features.sharesAtlas = tiles > 1;
    plan.atlasColumns = std::min(tiles, kAtlasColumns);
    plan.atlasRows = (tiles + kAtlasColumns - 1) / kAtlasColumns;
    plan.tileSide = std::min(plan.tileSide, kLongestAtlasSide / std::max(plan.atlasColumns, 1));
    return plan;
}

} // namespace tsumiki::player
