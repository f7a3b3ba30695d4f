#pragma once

#include "player/drawing/Quality.h"
#include "player/drawing/Variants.h"

#include <optional>

namespace tsumiki::player {

TSUMIKI_ENUM(LampKind, Directional, Point, Spot)

struct LampNeed {
    LampKind kind = LampKind::Directional;
    /// The side of its shadow's picture in pixels, if it casts one.
    std::optional<int> shadowSize = {};
    TSUMIKI_FIELDS(LampNeed, kind, shadowSize)
};

/// A place for a lamp in the shaders.
struct LampPlace {
    /// The names of its uniforms. One with no shadow has only the first, and a point light no `shadowView`.
    std::string uniform;
    std::string shadow = {};
    std::string shadowView = {};
    /// Which of the frame's lamps it holds. With none it is dark.
    std::optional<int> lamp = {};
    TSUMIKI_FIELDS(LampPlace, uniform, shadow, shadowView, lamp)
};

struct LampPlan {
    SceneFeatures features;
    /// Their shadows take the atlas's tiles in this order: six for a point light, and one for another.
    std::vector<LampPlace> places;
    int atlasColumns = 0;
    int atlasRows = 0;
    int tileSide = 0;
    TSUMIKI_FIELDS(LampPlan, features, places, atlasColumns, atlasRows, tileSide)
};

/// Lays out each frame's lamps for the shaders, and their shadows as tiles of one atlas.
class Lamps {
public:
    LampPlan arrange(const std::vector<LampNeed>& lamps, bool hasFog, bool isPolished, const Detail& detail);

private:
    /// A new count of lamps is a new shader and a stall, so room for them only grows.
    std::size_t m_sunRoom = 1;
    std::size_t m_localRoom = 0;
};

} // namespace tsumiki::player
