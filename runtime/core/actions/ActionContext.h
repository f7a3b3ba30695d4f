#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

namespace tsumiki::core {

/// How many actions a tick may have, on a map with nothing on it. A costly action adds to `EventQueue::effort`.
inline constexpr int kEffortATick = 200'000;

/// What a run does after an action. It `Rests` until its wait is over or its message is answered.
enum class Outcome { GoesOn, Rests, Ends, Calls, HasFailed, IsEndless };

/// What an id has turned out to mean.
struct Target {
    Subject subject = kMapItself;
    int map = 0;
    /// While it is in the world.
    std::optional<int> slot = {};
    bool isPlayer = false;
};

/// What an action is performed in.
struct ActionContext {
    World& world;
    Run& run;
    const Step& step;
    Observer& observer;

    Target find(const Name& id) const;
    /// The slot of the run's player.
    std::optional<int> player() const;
    /// Of its base.
    std::optional<Vec3> placeOf(const Name& id) const;
};

// Each family's file has a `perform` for each of its actions, and one that is left out fails to compile.
Outcome performAny(const action::Flow& action, const ActionContext& context);
Outcome performAny(const action::Talk& action, const ActionContext& context);
Outcome performAny(const action::Logic& action, const ActionContext& context);
Outcome performAny(const action::OnThings& action, const ActionContext& context);
Outcome performAny(const action::OnPlayer& action, const ActionContext& context);
Outcome performAny(const action::Presentation& action, const ActionContext& context);

/// Visits `action`. A `perform` that returns nothing goes on.
template<typename Family, typename Perform> Outcome outcomeOf(const Family& action, Perform perform)
{
    const auto visit = [&](const auto& each) {
        if constexpr (std::is_void_v<decltype(perform(each))>) {
            perform(each);
            return Outcome::GoesOn;
        } else {
            return perform(each);
        }
    };
    return std::visit(visit, action);
}

} // namespace tsumiki::core
