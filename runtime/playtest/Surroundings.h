#pragma once

#include "playtest/Scout.h"

namespace tsumiki::playtest {

/// What there is to aim for around a scout. It only says where to try: the rules say what comes of it.
class Surroundings {
public:
    explicit Surroundings(const Scout& scout);

    /// The middle of the cell that is so many away, as high as the scout is.
    core::Vec3 middleOf(core::Cell step) const;
    /// The tops in that cell that a jump may reach.
    std::vector<core::Vec3> landingsAt(core::Cell step) const;
    /// The slots of the things with no seat that are within `distance` of the scout, seen from above.
    std::vector<int> thingsWithin(int distance) const;
    /// The slots of the lifts that stop within `distance`, or pass by.
    std::vector<int> liftsWithin(int distance) const;

private:
    const Scout& m_scout;
    core::Cell m_cell;
    /// The highest that it may get to.
    std::int64_t m_ceiling;
};

} // namespace tsumiki::playtest
