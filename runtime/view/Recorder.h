#pragma once

#include "Input.h"
#include "Replay.h"

#include <set>

namespace tsumiki {

/// Collects a person's input between ticks, stamps it, and keeps it. The match gets exactly what is recorded.
class Recorder {
public:
    explicit Recorder(Json header = Json::object()) { m_replay.header = std::move(header); }

    void setKey(core::Key key, bool isDown);
    void releaseAll();
    void setPointer(core::Pointer pointer) { m_pointer = pointer; }
    void turnWheel(int notches) { m_wheel += notches; }
    void setLook(core::Look look) { m_look = look; }

    /// The lines for everything since the last call, stamped with `tick`. `ray` is the one under the pointer, if any.
    Json take(int tick, const std::optional<core::Ray>& ray);
    const Replay& replay() const { return m_replay; }

private:
    Replay m_replay;
    std::set<core::Key> m_held;
    std::vector<core::KeyChange> m_keyChanges;
    core::Pointer m_pointer;
    core::Pointer m_sentPointer;
    int m_wheel = 0;
    std::optional<core::Look> m_look;
    std::optional<core::Ray> m_sentRay;
};

} // namespace tsumiki
