#pragma once

#include "Input.h"
#include "Replay.h"

#include <set>

namespace tsumiki {

/// Collects people's input between ticks, gives it to their seats, and stamps it.
/// Of two people, the second has the right side of the keyboard, where Enter is Space too.
class Recorder {
public:
    /// The header's `seats` say where people sit. After a past, the match's pointer may be anywhere.
    explicit Recorder(const Json& header = Json::object(), bool hasPast = false);

    void setKey(core::Key key, bool isDown);
    void releaseAll();
    /// Hands the pointer to a seat, where two people share it.
    void setTurn(int seat);
    void setPointer(core::Pointer pointer) { m_pointer = pointer; }
    void turnWheel(int notches) { m_wheel += notches; }
    void setLook(core::Look look) { m_look = look; }
    void forgetLook() { m_look.reset(); }

    /// Everything since the last call, stamped with `tick`. `ray` is the one under the pointer, if any.
    core::InputEvents take(int tick, const std::optional<core::Ray>& ray);

private:
    void setKeyOf(int seat, core::Key key, bool isDown);

    bool m_isShared = false;
    int m_pointerSeat = 0;
    std::set<std::pair<int, core::Key>> m_held;
    std::vector<std::pair<int, core::KeyChange>> m_keyChanges;
    core::Pointer m_pointer;
    std::optional<core::Pointer> m_sentPointer = core::Pointer{};
    int m_wheel = 0;
    std::optional<core::Look> m_look;
    std::optional<core::Ray> m_sentRay;
};

} // namespace tsumiki
