#pragma once

#include "core/input/Input.h"
#include "player/Description.h"
#include "player/KeyBindings.h"

#include <map>

namespace tsumiki::player {

inline const char* roleOf(int seat)
{
    return seat == 0 ? "player1" : "player2";
}

/// What people have set for one game: on its start screen, and its keys.
struct Choices {
    /// The opponent who is a second person at the same device.
    static constexpr int kFriend = -1;

    /// From what `text()` gave, in any release. What cannot be read gives way to the default.
    static Choices fromText(std::string_view text);
    std::string text() const;
    /// With a seat and an opponent that this game has, and its pause keys in their own places.
    Choices fittedTo(const Description& game) const;

    /// The seats, names and options of a replay's header.
    Json header(const Description& game) const;
    /// As in the snapshot, with gaps.
    Json looksAsJson() const;

    double valueOf(const Option& option) const;
    /// A place in the slot's options, or -1 if it has none. A choice that no longer exists gives way to the default.
    int wornIn(const Slot& slot, int forSeat) const;
    void wear(const Slot& slot, int forSeat, const std::string& id);
    /// A look that each seat has goes along with the person.
    void swapSeats();

    int seat = 0;
    /// A place among the game's opponents, or `kFriend`.
    int opponent = 0;
    std::string name = {};
    std::string friendName = {};
    std::map<std::string, double> options = {};
    /// By slot, an id for each seat. Both are the same where the slot has one owner.
    std::map<std::string, std::array<std::string, core::kMaxSeats>> looks = {};
    KeyBindings keys = KeyBindings();
    TSUMIKI_FIELDS(Choices, seat, opponent, name, friendName)
};

} // namespace tsumiki::player
