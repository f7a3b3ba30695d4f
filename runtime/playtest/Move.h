#pragma once

#include "core/base/Units.h"
#include "core/input/Keys.h"

#include <vector>

namespace tsumiki::playtest {

/// Something that a player sets out to do. It minds where things are, so it can be tried again in another match.
struct Move {
    enum class Sort {
        Wait,
        /// Taps `key`, which an event listens for.
        Press,
        /// Uses or equips something: the one at `item` among what is worth trying then.
        UseItem,
        /// Holds the keys of `heading`.
        Dash,
        Walk,
        /// Jumps at once.
        Hop,
        /// Jumps at the last moment, or `ticks` after it.
        Leap,
        // These are for the thing that is nearest to `goal`.
        /// To talk to it, or to touch it where it `jumps` or has nothing to say.
        Approach,
        /// Onto it, from `ticks` away.
        Pounce,
        /// For `ticks`, if that is not 0.
        Fight,
        /// Onto something that moves, `ticks` before it is nearest, and rides it.
        Board,
    };

    Sort sort = Sort::Wait;
    core::Vec3 goal = {};
    int ticks = 0;
    int heading = 0;
    bool jumps = false;
    bool attacks = false;
    bool runs = true;
    core::Key key = 0;
    int item = 0;
};

using Moves = std::vector<Move>;

} // namespace tsumiki::playtest
