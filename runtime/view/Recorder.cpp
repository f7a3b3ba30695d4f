#include "Recorder.h"

namespace tsumiki {

namespace {

bool isMouseButton(core::Key key)
{
    return core::keys()[key].name.starts_with("Mouse");
}

bool isOnTheRight(core::Key key)
{
    const std::string_view name = core::keys()[key].name;
    return name.starts_with("Arrow") || name.starts_with("Numpad") || name == "Enter" || name == "ShiftRight"
        || name == "ControlRight";
}

} // namespace

Recorder::Recorder(const Json& header, bool hasPast)
{
    if (const Json seats = header.value("seats", Json()); seats.is_object()) {
        m_pointerSeat = seats.value("player1", "person") == "person" ? 0 : 1;
        m_isShared = m_pointerSeat == 0 && seats.value("player2", "cpu") == "person";
    }
    if (hasPast)
        m_sentPointer.reset();
}

void Recorder::setKey(core::Key key, bool isDown)
{
    const int seat = !m_isShared || isMouseButton(key) ? m_pointerSeat : isOnTheRight(key) ? 1 : 0;
    setKeyOf(seat, key, isDown);
    if (m_isShared && key == core::keyNamed("Enter"))
        setKeyOf(seat, core::keyNamed("Space").value_or(key), isDown);
}

void Recorder::releaseAll()
{
    while (!m_held.empty())
        setKeyOf(m_held.begin()->first, m_held.begin()->second, false);
}

void Recorder::setTurn(int seat)
{
    if (!m_isShared || seat == m_pointerSeat)
        return;
    for (core::Key button = 0; isMouseButton(button); ++button)
        setKeyOf(m_pointerSeat, button, false);
    m_pointerSeat = seat;
    m_sentPointer.reset();
}

core::InputEvents Recorder::take(int tick, const std::optional<core::Ray>& ray)
{
    core::InputEvents events;
    for (const auto& [seat, change] : std::exchange(m_keyChanges, {}))
        events.push_back({tick, seat, change});

    const std::size_t keyCount = events.size();
    const auto add = [&](const core::InputChange& change) { events.push_back({tick, m_pointerSeat, change}); };
    const auto look = std::exchange(m_look, std::nullopt);
    if (m_wheel != 0)
        add(core::WheelTurn{std::exchange(m_wheel, 0)});
    if (std::exchange(m_sentPointer, m_pointer) != m_pointer)
        add(m_pointer);
    if (look)
        add(*look);
    // The core forgets a ray when the pointer moves or the seat turns, so it goes along with both.
    if (ray && (ray != m_sentRay || events.size() > keyCount))
        add(*ray);
    else if (!ray && m_sentRay && !look)
        add(core::PartialLook{});
    m_sentRay = ray;
    // Two people at one screen walk by the same camera.
    if (m_isShared && look)
        events.push_back({tick, 1 - m_pointerSeat, *look});
    return events;
}

void Recorder::setKeyOf(int seat, core::Key key, bool isDown)
{
    if (isDown ? m_held.emplace(seat, key).second : m_held.erase({seat, key}) > 0)
        m_keyChanges.emplace_back(seat, core::KeyChange{key, isDown});
}

} // namespace tsumiki
