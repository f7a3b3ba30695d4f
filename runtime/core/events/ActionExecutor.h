#pragma once

#include "core/events/EventRunner.h"

namespace tsumiki::core {

/// The one that a run has just done, or null.
const Action* lastActionOf(const Blueprint& game, const Run& run);

/// Does one action of a run.
class ActionExecutor {
public:
    /// `Rests` until its wait is over or its message is answered.
    enum class Outcome { GoesOn, Rests, Ends, Calls, HasFailed, IsEndless };

    /// How many actions a tick may have, on a map with nothing on it.
    static constexpr int kEffortATick = 200'000;

    ActionExecutor(World& world, Run& run, Observer& observer);

    Outcome performNext();

private:
    /// What an id has turned out to mean.
    struct Target {
        Subject subject = kMapItself;
        int map = 0;
        /// While it is in the world.
        std::optional<int> slot = {};
        bool isPlayer = false;
    };

    Outcome perform(const Action& action);
    Outcome speak(const Speech& speech);
    Outcome runNamed(int index);
    Outcome finishEvent();
    Outcome go(const Action& action);
    void changeThing(const Action& action);
    void spawn(const Action& action);
    void raise(const Action& action);
    void launch(int height);
    void hurt(const Action& action);
    void setCheckpoint();
    void save();

    /// Empty stands for `defaultValue`.
    Target find(const Name& id, std::u16string_view defaultValue = u"self");
    std::optional<Vec3> placeOf(const Name& id);

    World& m_world;
    EventRunner& m_events;
    Run& m_run;
    Observer& m_observer;
};

} // namespace tsumiki::core
