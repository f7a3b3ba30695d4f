#pragma once

#include "core/terrain/Layers.h"

namespace tsumiki::core {

inline constexpr int kFullGrip = 100;
/// The bottom of the ground, in blocks: below anything that can be.
inline constexpr int kBedrock = -2'000'000;

/// How far above its bed a liquid's surface is.
inline constexpr int kLiquidDepth = 850;

/// What the rules know of a material.
struct Substance {
    bool isSlope = false;
    bool isLiquid = false;
    bool isHole = false;
    int grip = kFullGrip;
    /// A slope whose lowest step is a ramp too, though it has only air at its foot.
    bool isRoof = false;

    bool operator==(const Substance&) const = default;
};

/// One solid piece of a column, in blocks.
struct Span {
    int bottom;
    int top;
    int material;
    /// For a ramp, the step to the cell that its top block rises toward.
    Cell rise;
    /// Whether a block of its material lies on it as a liquid. It may then have no height of its own.
    bool hasLiquid;

    bool isRamp() const { return rise != Cell{}; }
};

/// A column's spans, lowest first. They do not overlap.
class Spans {
public:
    const Span* begin() const { return m_spans.data(); }
    const Span* end() const { return begin() + m_count; }
    int size() const { return m_count; }
    const Span& operator[](int index) const { return m_spans[index]; }

private:
    friend class Land;

    std::array<Span, 1 + kMaxFloors> m_spans;
    int m_count = 0;
};

/// What a map's grids come to: for each cell, what is solid there. All that moves on terrain, or draws it, asks this.
class Land {
public:
    Land() = default;
    /// The first of `substances` is that of material 1.
    explicit Land(Layers layers, std::vector<Substance> substances = {});
    explicit Land(Heightmap heights) : Land(Layers(std::move(heights))) {}

    const Layers& layers() const { return m_layers; }
    Layers& layers() { return m_layers; }
    const Heightmap& heights() const { return m_layers.heights(); }
    const std::vector<Substance>& substances() const { return m_substances; }
    Substance substanceOf(int material) const
    {
        return material > 0 && material <= std::ssize(m_substances) ? m_substances[material - 1] : Substance();
    }

    /// Whether anything may be below the level of the ground, in a hole or a pond.
    bool mayDip() const { return m_hasDips && m_layers.find({Layer::Paint}); }
    bool maySlip() const { return m_hasIce && !m_layers.isPlain(); }

    /// `cell` is on the map.
    Spans spansAt(Cell cell) const;

private:
    /// With no ramp.
    Spans blocksAt(Cell cell) const;
    Cell riseAt(Cell cell, int top, bool isRoof) const;

    Layers m_layers;
    std::vector<Substance> m_substances;
    bool m_hasDips = false;
    bool m_hasIce = false;
};

} // namespace tsumiki::core
