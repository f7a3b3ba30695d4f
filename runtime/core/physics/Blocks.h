#pragma once

#include "core/physics/SweepGrid.h"
#include "core/terrain/Land.h"

#include <limits>

namespace tsumiki::core {

inline constexpr int kNoSlot = -1;
/// Where there is no floor, or no ceiling.
inline constexpr int kEndless = kMaxCoordinate;

/// The heights from one to another, with both. As it stands, it is all of them.
struct Levels {
    int low = std::numeric_limits<int>::min();
    int high = std::numeric_limits<int>::max();

    bool meets(const Levels& other) const { return low <= other.high && other.low <= high; }
};

/// An upright box on a square, `radius` to each side of the middle of its underside. All that moves collides as one.
struct Hull {
    Vec3 feet;
    int radius = 1;
    int height = 1;

    int head() const { return feet.y + height; }
    /// From `below` its feet to `above` its head.
    Levels levels(int below = 0, int above = 0) const { return {feet.y - below, head() + above}; }
    Hull at(const Vec3& place) const { return {place, radius, height}; }
    /// The ground that it covers on its way by `x` and `z`. `slot` is that of its entity.
    Sweep sweep(int slot, int x = 0, int z = 0) const
    {
        return {slot, feet.x - radius + std::min(x, 0), feet.x + radius + std::max(x, 0),
                feet.z - radius + std::min(z, 0), feet.z + radius + std::max(z, 0)};
    }
};

/// One solid box of the land or of a thing, in rule units.
struct Block {
    /// How a box lies that is not square to the map.
    struct Turn {
        int x = 0;
        int z = 0;
        int sine = 0;
        int cosine = 0;
        /// Its sides before it is turned about that point.
        Sweep sides = {};
    };

    /// Around it, with its entity's slot or `kNoSlot`.
    Sweep area;
    int bottom = 0;
    int top = 0;
    /// As a `Span`'s.
    Cell rise = {};
    int grip = kFullGrip;
    std::optional<Turn> turn = {};

    /// Whether some of it is over or under some of `hull`.
    bool covers(const Hull& hull) const { return area.overlaps(hull.sweep(kNoSlot)) && (!turn || coversTurned(hull)); }
    /// Its highest point there.
    int topUnder(const Hull& hull) const { return rise == Cell{} ? top : topOfRampUnder(hull); }
    bool overlaps(const Hull& hull) const
    {
        return bottom < hull.head() && top > hull.feet.y && covers(hull) && topUnder(hull) > hull.feet.y;
    }
    bool carries(const Hull& hull) const { return covers(hull) && topUnder(hull) == hull.feet.y; }
    bool isUnder(const Hull& hull) const { return covers(hull) && topUnder(hull) <= hull.feet.y; }

private:
    bool coversTurned(const Hull& hull) const;
    int topOfRampUnder(const Hull& hull) const;
};

/// The free height over and under a hull.
struct Room {
    int floor = -kEndless;
    int ceiling = kEndless;
};

/// The blocks of some area. Its answers hold only for a hull that is inside that.
class Blocks {
public:
    auto begin() const { return m_blocks.begin(); }
    auto end() const { return m_blocks.end(); }
    std::size_t size() const { return m_blocks.size(); }
    void clear() { m_blocks.clear(); }
    Block& add(const Block& block) { return m_blocks.emplace_back(block); }
    template<typename Test> void removeIf(Test isUnwanted) { std::erase_if(m_blocks, isUnwanted); }

    /// One that `hull` overlaps, or null.
    const Block* blocking(const Hull& hull) const;
    /// The lowest that its feet can be with nothing in the way, from where they are up.
    int freeLevel(Hull hull) const;
    /// What starts below its head is floor, even where that is above its feet.
    Room roomAround(const Hull& hull) const;

private:
    std::vector<Block> m_blocks;
};

} // namespace tsumiki::core
