#pragma once

#include "core/base/Archive.h"

#include <compare>

// Events as the rules run them. `EventCompiler.cpp` makes them from a project's, and docs/events.md says what each
// does.

namespace tsumiki::core {

/// A digit picks each.
inline constexpr int kMaxChoices = 9;
/// Of the message box, for the project and the player alike.
inline constexpr auto kDefaultBoxColour = "#1b2140";
inline constexpr auto kDefaultTextColour = "#ffffff";
inline constexpr auto kDefaultFrameColour = "#ffd95e";

enum class Trigger { Start, Touch, Talk, Stomp, Hit, Defeated, Every, When };
enum class Comparison { Equal, Unequal, Less, AtMost, More, AtLeast };

struct Condition {
    Name variable;
    Comparison comparison = Comparison::Equal;
    int value = 0;
};

/// A text that players read, in both languages, since the language never changes a match.
struct Words {
    Name en = {};
    Name ja = {};
};

/// What the message box shows.
struct Speech {
    Words text = {};
    Words name = {};
    Name face = {};
    std::vector<Words> choices = {};
};

enum class Verb {
    Say,
    Ask,
    Set,
    Add,
    If,
    Chance,
    Wait,
    Run,
    Call,
    Remove,
    Hide,
    Show,
    Spawn,
    Move,
    Clip,
    Look,
    Raise,
    Go,
    Launch,
    Hurt,
    Heal,
    Checkpoint,
    Save,
    Win,
    Lose,
    Sound,
    Music,
    Picture,
    Camera,
    Shake,
    Effect,
    /// These two only join the blocks of the others.
    Jump,
    End,
};

struct Action {
    Verb verb = Verb::End;
    /// What its own key names, as the `cave` of `{"go": "cave", "at": "mouth"}`. Empty for none.
    Name subject = {};
    /// The id of its `at`, `to` or `of`.
    Name object = {};
    int value = 0;
    std::vector<Condition> conditions = {};
    std::optional<Speech> speech = {};
    /// Where it goes on among its event's actions: after each choice, or else where its `else` or its jump leads.
    std::vector<int> targets = {};
    /// A JSON pointer to it from its owner's events, by which the studio lights it.
    Name path = {};
};

struct Event {
    Trigger trigger = Trigger::Start;
    /// The period of `Every`.
    int ticks = 1;
    std::vector<Condition> conditions = {};
    bool isOnce = false;
    /// Its `do` and then its `else`, each with an `End`.
    std::vector<Action> actions = {};
    /// 0 where it has no `else`.
    int elseAt = 0;
    /// As in `kinds/slime` or `maps/cave/gate`.
    Name owner = {};
    /// Of all that it says, so that a saved game finds a `once`, a `when` or a `start` again among others.
    std::uint32_t fingerprint = 0;
};

using Events = std::vector<Event>;

/// Where an event is kept.
struct EventPlace {
    enum Owner : int { Map, Material, Kind, Thing, Named };

    Owner owner = Map;
    /// Of the material, the kind, the thing or the named event, from 0.
    int index = 0;
    int event = 0;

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
