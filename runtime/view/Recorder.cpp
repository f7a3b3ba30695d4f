#include "Recorder.h"

#include "Choices.h"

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

Recorder::Recorder(Json header, Json lines)
{
    if (const Json seats = header.value("seats", Json()); seats.is_object()) {
        m_pointerSeat = seats.value("player1", "person") == "person" ? 0 : 1;
        m_isShared = m_pointerSeat == 0 && seats.value("player2", "cpu") == "person";
    }
    if (!lines.empty())
        m_sentPointer.reset();
    m_replay = {std::move(header), std::move(lines)};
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

Json Recorder::take(int tick, const std::optional<core::Ray>& ray)
{
    Json lines = Json::array();
    const auto add = [&](int seat, const Json& content) {
        lines.push_back({{"tick", tick}, {"role", roleOf(seat)}});
        lines.back().update(content);
    };
    // A line each, because a release and a press in one tick differ from a press and a release.
    for (const auto& [seat, change] : std::exchange(m_keyChanges, {}))
        add(seat, {{change.down ? "down" : "up", Json::array({core::keys()[change.key].name})}});
    const Json line = pointerLine(ray);
    if (!line.empty())
        add(m_pointerSeat, line);
    // Two people at one screen walk by the same camera.
    if (m_isShared && !line.value("look", Json()).empty())
        add(1 - m_pointerSeat, {{"look", line["look"]}});
    m_replay.lines.insert(m_replay.lines.end(), lines.begin(), lines.end());
    return lines;
}

void Recorder::setKeyOf(int seat, core::Key key, bool isDown)
{
    if (isDown ? m_held.emplace(seat, key).second : m_held.erase({seat, key}) > 0)
        m_keyChanges.emplace_back(seat, core::KeyChange{key, isDown});
}

Json Recorder::pointerLine(const std::optional<core::Ray>& ray)
{

    Json line = Json::object();
    if (std::exchange(m_sentPointer, m_pointer) != m_pointer)
        line["pointer"] = {{"x", m_pointer.x}, {"y", m_pointer.y}};
    if (m_wheel != 0)
        line["pointer"]["wheel"] = std::exchange(m_wheel, 0);
    if (const auto look = std::exchange(m_look, std::nullopt))
        line["look"] = {{"yaw", look->yaw}, {"pitch", look->pitch}};
    // The core forgets a ray when the pointer moves or the seat turns, so it goes along with both.
    if (ray && (ray != m_sentRay || !line.empty()))
        line["ray"] = rayAsJson(*ray);
    else if (!ray && m_sentRay && !line.contains("look"))
        line["look"] = Json::object();
    m_sentRay = ray;
    return line;
}

} // namespace tsumiki
