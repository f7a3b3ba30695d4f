#pragma once

#include "core/events/Expression.h"
#include "core/events/Words.h"

// What actions are made of.

namespace tsumiki::core {

/// A digit picks each.
inline constexpr int kMaxChoices = 9;
/// Of the message box, for the project and the player alike.
inline constexpr auto kDefaultBoxColour = "#1b2140";
inline constexpr auto kDefaultTextColour = "#ffffff";
inline constexpr auto kDefaultFrameColour = "#ffd95e";

/// Wherever an action takes a thing's id, these mean the thing that has the event, and the player who set it off.
inline constexpr auto kSelfId = u"self";
inline constexpr auto kPlayerId = u"player";

/// What an action gives a value to.
struct VariableName {
    Name name = {};
    /// The id of the thing whose own it is. Empty for one of the match's, or a parameter.
    Name of = {};
};

/// What the message box shows.
struct Speech {
    Words text = {};
    Words name = {};
    Name face = {};
    std::vector<Words> choices = {};
};

/// What an action can do to the course of a game, for code that reads events without running them, such as the
/// playtester. It refers to the action's own members. One that is only seen or heard has none.
struct Influence {
    /// Those that decide what it does next.
    std::span<const Expression> reads = {};
    /// A variable, and the value that it is given or that is added to it, if that is known.
    const VariableName* writes = nullptr;
    const Expression* value = nullptr;
    bool adds = false;
    /// The parameters that it gives to a named event.
    const std::map<Name, Expression>* passes = nullptr;
    /// The items that it offers for the variable that it `writes`.
    std::span<const Name> sells = {};
    /// The id of a thing that it moves, or of one other than its own that it shows or takes away.
    std::u16string_view changes = {};
    /// The id of the one that it hurts.
    std::u16string_view hurts = {};
    /// A kind, and a named event.
    std::u16string_view spawns = {};
    std::u16string_view runs = {};
    /// Whether it can open a way whatever else the game has.
    bool opensWay = false;
    bool heals = false;
    bool takesThingAway = false;
    bool leavesMap = false;
    bool wins = false;
    bool isRandom = false;
    bool callsScript = false;
};

} // namespace tsumiki::core
