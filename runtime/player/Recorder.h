#pragma once

#include "core/input/Input.h"
#include "player/Wire.h"

#include <set>

namespace tsumiki::player {

bool isMouseButton(core::Key key);

/// Where the people of a match sit.
struct Seating {
    /// From a replay's header.
    static Seating of(const Json& header);

    /// The seat that has the pointer at first.
    int seat = 0;
    /// Whether a person has the other seat too.
    bool isShared = false;
};

/// Collects people's input between ticks, gives it to their seats, and stamps it. The match gets exactly what comes out
/// of here. Of two people, the second has the right side of the keyboard. Enter is their Space too, and the
/// comma their left Shift.
class Recorder {
public:
    /// A match that `hasBegun` may have its pointer anywhere.
    explicit Recorder(Seating seating = {}, bool hasBegun = false);

    void setKey(core::Key key, bool isDown);
    /// For the seat that has the pointer, whichever side of a keyboard the key is on.
    void setOwnKey(core::Key key, bool isDown) { setKeyOf(m_seating.seat, key, isDown); }
    void setKeyOf(int seat, core::Key key, bool isDown);
    void setStick(int seat, core::Stick stick) { m_sticks[seat] = stick; }
    /// For either seat. True also for a key that has been tapped since the last `take`.
    bool isDown(core::Key key) const;
    /// Keys and sticks are released. Mouse buttons are cancelled, because a release of one throws or fires.
    void letGoOfAll();
    void cancelButtons();
    /// Of what has not been taken, keeps only where it has left each key.
    void forgetTaps();
    /// Forgets the answers to messages, and the presses of these keys, that have not been taken.
    void dropPresses(bool (*isUnwanted)(core::Key));
    /// Hands the pointer to a seat, where two people share it.
    void setTurn(int seat);
    void setPointer(core::Pointer pointer) { m_pointer = pointer; }
    void turnWheel(int notches) { m_wheel += notches; }
    void assign(const core::Assignment& assignment) { m_waiting.push_back({0, m_seating.seat, assignment}); }
    void command(int seat, const core::ScreenCommand& command) { m_waiting.push_back({0, seat, command}); }

    core::Look look() const { return m_look; }
    void turnTo(core::Look look);
    /// The rules have turned the seat, which overrules the turn that was on its way.
    void adoptLook(core::Look look);

    /// Everything since the last call, stamped with `tick`. `ray` is the one under the pointer, if any.
    core::InputEvents take(int tick, const std::optional<core::Ray>& ray);

private:
    Seating m_seating;
    std::set<std::pair<int, core::Key>> m_held;
    /// As the match knows it.
    std::set<std::pair<int, core::Key>> m_sentHeld;
    core::InputEvents m_waiting;
    core::Pointer m_pointer;
    std::optional<core::Pointer> m_sentPointer;
    int m_wheel = 0;
    std::array<core::Stick, core::kMaxSeats> m_sticks;
    std::array<core::Stick, core::kMaxSeats> m_sentSticks;
    core::Look m_look;
    bool m_hasTurned = false;
    std::optional<core::Ray> m_sentRay;
};

} // namespace tsumiki::player
