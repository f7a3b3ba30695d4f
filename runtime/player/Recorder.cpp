#include "player/Recorder.h"

#include <algorithm>
#include <utility>

namespace tsumiki::player {
namespace {

/// For jumping and running. Neither is Ctrl or Alt, which would make shortcuts of the first person's letters.
constexpr std::array<std::pair<std::string_view, std::string_view>, 2> kSecondPersonsKeys{
    {{"Enter", "Space"}, {"Comma", "ShiftLeft"}}};

bool isOnTheRight(core::Key key)
{
    const std::string_view name = core::keys()[key].name;
    return name.starts_with("Arrow") || name.starts_with("Numpad") || name == "Enter" || name == "ShiftRight"
        || name == "ControlRight";
}

} // namespace

bool isMouseButton(core::Key key)
{
    return core::keys()[key].name.starts_with("Mouse");
}

Seating Seating::of(const Json& header)
{
    std::string first;
    std::string second;
    fromJson(memberOf(memberOf(header, "seats"), "player1"), first);
    fromJson(memberOf(memberOf(header, "seats"), "player2"), second);
    return {first == "cpu" ? 1 : 0, first != "cpu" && second == "person"};
}

Recorder::Recorder(Seating seating, bool hasBegun) : m_seating(seating)
{
    if (!hasBegun)
        m_sentPointer = core::Pointer{};
}

void Recorder::setKey(core::Key key, bool isDown)
{
    const int seat = !m_seating.isShared || isMouseButton(key) ? m_seating.seat : isOnTheRight(key) ? 1 : 0;
    setKeyOf(seat, key, isDown);
    for (const auto& [pressed, meant] : kSecondPersonsKeys) {
        if (m_seating.isShared && core::keys()[key].name == pressed)
            setKeyOf(1, core::keyNamed(meant).value_or(key), isDown);
    }
}

bool Recorder::isDown(core::Key key) const
{
    const auto pressesIt = [key](const core::InputEvent& event) {
        const auto* change = std::get_if<core::KeyChange>(&event.change);
        return change && *change == core::KeyChange{key, true};
    };
    return m_held.contains({0, key}) || m_held.contains({1, key})
        || std::any_of(m_waiting.begin(), m_waiting.end(), pressesIt);
}

void Recorder::letGoOfAll()
{
    cancelButtons();
    m_sticks = {};
    while (!m_held.empty())
        setKeyOf(m_held.begin()->first, m_held.begin()->second, false);
}

void Recorder::cancelButtons()
{
    for (core::Key button = 0; isMouseButton(button); ++button) {
        if (m_held.erase({m_seating.seat, button}) > 0)
            m_waiting.push_back({0, m_seating.seat, core::Cancel{button}});
    }
}

void Recorder::forgetTaps()
{
    m_wheel = 0;
    m_waiting.clear();
    for (const auto& [seat, key] : m_sentHeld) {
        if (m_held.count({seat, key}) == 0)
            m_waiting.push_back(
                {0, seat, isMouseButton(key) ? core::InputChange(core::Cancel{key}) : core::KeyChange{key, false}});
    }
    for (const auto& [seat, key] : m_held) {
        if (m_sentHeld.count({seat, key}) == 0)
            m_waiting.push_back({0, seat, core::KeyChange{key, true}});
    }
}

void Recorder::dropPresses(bool (*isUnwanted)(core::Key))
{
    for (const core::InputEvent& event : std::exchange(m_waiting, {})) {
        const auto* change = std::get_if<core::KeyChange>(&event.change);
        const auto* command = std::get_if<core::ScreenCommand>(&event.change);
        if (change && change->down && isUnwanted(change->key))
            m_held.erase({event.seat, change->key});
        else if (!command || !core::isAnswer(*command))
            m_waiting.push_back(event);
    }
}

void Recorder::setTurn(int seat)
{
    if (!m_seating.isShared || seat == m_seating.seat)
        return;
    cancelButtons();
    m_seating.seat = seat;
    m_sentPointer.reset();
}

void Recorder::turnTo(core::Look look)
{
    m_look = look.normalised();
    m_hasTurned = true;
}

void Recorder::adoptLook(core::Look look)
{
    m_look = look.normalised();
    m_hasTurned = false;
}

core::InputEvents Recorder::take(int tick, const std::optional<core::Ray>& ray)
{
    core::InputEvents events = std::exchange(m_waiting, {});
    m_sentHeld = m_held;
    const auto add = [&](const core::InputChange& change) { events.push_back({0, m_seating.seat, change}); };
    const bool hasMoved = std::exchange(m_sentPointer, m_pointer) != m_pointer;
    const bool hasTurned = std::exchange(m_hasTurned, false);
    const bool isAnotherRay = std::exchange(m_sentRay, ray) != ray;

    if (m_wheel != 0)
        add(core::WheelTurn{std::exchange(m_wheel, 0)});
    if (hasMoved)
        add(m_pointer);
    // The core forgets a ray when the pointer moves or the seat turns. So a ray goes along with both, and a turn by
    // nothing takes one back.
    if (hasTurned)
        add(m_look);
    else if (isAnotherRay && !ray)
        add(core::PartialLook{});
    if (ray && (isAnotherRay || hasMoved || hasTurned))
        add(*ray);
    // Two people at one screen walk by the same camera.
    if (hasTurned && m_seating.isShared)
        events.push_back({0, 1 - m_seating.seat, m_look});
    for (int seat = 0; seat < core::kMaxSeats; ++seat) {
        if (std::exchange(m_sentSticks[seat], m_sticks[seat]) != m_sticks[seat])
            events.push_back({0, seat, m_sticks[seat]});
    }

    for (core::InputEvent& event : events)
        event.tick = tick;
    return events;
}

void Recorder::setKeyOf(int seat, core::Key key, bool isDown)
{
    if (isDown ? m_held.emplace(seat, key).second : m_held.erase({seat, key}) > 0)
        m_waiting.push_back({0, seat, core::KeyChange{key, isDown}});
}

} // namespace tsumiki::player
