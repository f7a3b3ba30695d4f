#pragma once

#include "Project.h"

namespace tsumiki {

/// What people have set on a game's start screen.
struct Choices {
    /// The opponent who is a second person at the same device.
    static constexpr int kFriend = -1;

    /// Whether the game has anything to choose.
    static bool areOffered(const Project& project);
    /// As they were last stored for this game. What no longer exists gives way to the default.
    static Choices load(const Project& project);
    /// With a seat and an opponent that this game has.
    Choices fittedTo(const Json& meta) const;
    Result<> store(const Project& project) const;

    /// The seats, names and options of a replay's header.
    Json header(const Json& meta) const;

    double option(const Json& meta, const std::string& name) const;
    /// A place in the slot's `options`, or -1 if it has none.
    int lookIndex(const Json& meta, const std::string& slot, int forSeat) const;
    void setLook(const Json& meta, const std::string& slot, int forSeat, const Json& id);
    /// A look that each seat has goes along with the person.
    void swapSeats();

    int seat = 0;
    /// A place in `meta.opponents`, or `kFriend`.
    int opponent = 0;
    QString name = {};
    QString friendName = {};
    Json options = Json::object();
    /// As in the snapshot, with gaps.
    Json looks = Json::object();
};

inline const char* roleOf(int seat)
{
    return seat == 0 ? "player1" : "player2";
}

} // namespace tsumiki
