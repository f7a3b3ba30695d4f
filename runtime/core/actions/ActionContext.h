#pragma once

#include "core/rules/MatchScope.h"

namespace tsumiki::core {

/// How many actions a tick may have, on a map with nothing on it. A costly action adds to `EventQueue::effort`.
inline constexpr int kEffortATick = 200'000;

/// What a run does after an action. It `Rests` until its wait is over or its message is answered. One that `Repeats`
/// rests for a tick, and then performs the same action again.
enum class Outcome { GoesOn, Rests, Repeats, Ends, Calls, HasFailed, IsEndless };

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

    /// Within the range of its field.
    int number(const Expression& expression) const;
    Value value(const Expression& expression) const;
    bool holds(const Expression& condition) const;
    /// With the `{…}` of the step's texts.
    Speech filledIn(Speech speech) const;
    /// What a variable holds, or 0.
    Value valueOf(const VariableName& variable) const;
    void assign(const VariableName& variable, const Value& value) const;

    /// Return what this does. It goes on at once for no time.
    [[nodiscard]] Outcome waitFor(int ticks) const;
    /// The run's voice, which it is given if it has none.
    int speaker() const;
    void warn(Warning warning) const;
};

/// What the talking action of the context's step shows. Nothing for any other.
std::optional<Dialogue::Message> messageOf(const ActionContext& context);

// Each family's file has a `perform` for each of its actions, and one that is left out fails to compile.
Outcome performAny(const action::Flow& action, const ActionContext& context);
Outcome performAny(const action::Talk& action, const ActionContext& context);
Outcome performAny(const action::Logic& action, const ActionContext& context);
Outcome performAny(const action::OnThings& action, const ActionContext& context);
Outcome performAny(const action::Movement& action, const ActionContext& context);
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
