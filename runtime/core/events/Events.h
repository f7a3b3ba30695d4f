#pragma once

#include "core/events/Braces.h"
#include "core/events/LogicActions.h"
#include "core/events/MotionActions.h"
#include "core/events/PlayerActions.h"
#include "core/events/PresentationActions.h"
#include "core/events/TalkActions.h"
#include "core/events/ThingActions.h"
#include "core/events/Triggers.h"

#include <compare>

// Events as the rules run them. `EventCompiler.cpp` makes them from a project's, and docs/events.md says what each
// does.

namespace tsumiki::core {

namespace action {

struct End {
    static constexpr auto kKey = "end";

    static Influence influence() { return {}; }
};

/// To the first target of its step. One that goes back to a `While` has a second, for what follows the loop.
struct Jump {
    static constexpr auto kKey = "jump";

    static Influence influence() { return {}; }
};

/// These only join the blocks of the others, and are in no project.
using Flow = std::variant<End, Jump>;

} // namespace action

using Trigger = trigger::Any;
/// Each action has its `kKey`, which names it in a project's files and in saved games, and its `influence`.
using Action = std::variant<action::Flow, action::Talk, action::Logic, action::OnThings, action::Movement,
                            action::OnPlayer, action::Presentation>;

template<typename Visitor> decltype(auto) visitAction(Visitor visitor, const Action& action)
{
    return std::visit([&](const auto& family) -> decltype(auto) { return std::visit(visitor, family); }, action);
}

/// Null for an action of another type.
template<typename Wanted> const Wanted* actionIf(const Action& action)
{
    return visitAction(
        [](const auto& each) -> const Wanted* {
            if constexpr (std::is_same_v<decltype(each), const Wanted&>)
                return &each;
            else
                return nullptr;
        },
        action);
}

inline Influence influenceOf(const Action& action)
{
    return visitAction([](const auto& each) { return each.influence(); }, action);
}

/// An action in its place in an event.
struct Step {
    Action action = {};
    /// The steps that it may go on at, instead of the next.
    std::vector<int> targets = {};
    /// A JSON pointer to it from its owner's events, by which the studio lights it.
    Name path = {};
    /// Those in its texts.
    BracedExpressions braced = {};
    bool isInScene = false;
};

struct Event {
    Trigger trigger = {};
    Expression condition = kAlways;
    bool isOnce = false;
    /// Its `do` and then its `else`, each with an `End`.
    std::vector<Step> steps = {};
    /// 0 where it has no `else`.
    int elseAt = 0;
    /// As in `kinds/slime` or `maps/cave/gate`.
    Name owner = {};
    /// Of all that it says, so that a saved game finds a `once`, a `when` or a `start` again among others.
    std::uint32_t fingerprint = 0;

    template<typename... Triggers> bool isOn() const { return (std::holds_alternative<Triggers>(trigger) || ...); }
};

using Events = std::vector<Event>;

/// Where an event is kept.
struct EventPlace {
    enum Owner : int { Map, Material, Kind, Thing, Named, Game };

    Owner owner = Map;
    /// Of the material, the kind, the thing or the named event, from 0.
    int index = 0;
    int event = 0;

    /// The game's own events, and the use of an item, belong to no map.
    bool isOfNoMap() const { return owner == Game || owner == Named; }

    auto operator<=>(const EventPlace&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's
};

/// Whom an event happens to, on one map. Above 0, it is a thing's number: its place in the map's list from 1, or past
/// the end for one that was spawned. Below 0, it is minus a material's number.
using Subject = int;
inline constexpr Subject kMapItself = 0;

/// An event as one subject has it.
struct Listener {
    Subject subject = kMapItself;
    EventPlace place;

    auto operator<=>(const Listener&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's
};

} // namespace tsumiki::core
