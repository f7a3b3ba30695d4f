#pragma once

#include "playtest/Rollout.h"

namespace tsumiki::playtest {

/// What there is to aim for around a rollout. It only says where to try: the rules say what comes of it.
class Surroundings {
public:
    explicit Surroundings(const Rollout& rollout);

    /// The middle of the cell that is so many away, as high as the rollout is.
    core::Vec3 middleOf(core::Cell step) const;
    /// The tops in that cell that a jump may reach.
    std::vector<core::Vec3> landingsAt(core::Cell step) const;
    /// The slots of the things with no seat that are within `distance` of the rollout, seen from above.
    std::vector<int> thingsWithin(int distance) const;
    /// The slots of the lifts that stop within `distance`, or pass by.
    std::vector<int> liftsWithin(int distance) const;

private:
    const Rollout& m_rollout;
    core::Cell m_cell;
    /// The highest that it may get to.
    std::int64_t m_ceiling;
};

} // namespace tsumiki::playtest
