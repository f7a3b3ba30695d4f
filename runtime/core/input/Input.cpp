#include "core/input/Input.h"

#include "core/base/IntegerMath.h"

#include <algorithm>

namespace tsumiki::core {

Look Look::normalised() const
{
    return {wrap(yaw, kMilliDegreesPerTurn), std::clamp(pitch, -kMaxPitch, kMaxPitch)};
}

void SeatInput::beginTick()
{
    m_pressed.reset();
    m_released.reset();
    m_lastPointer = m_pointer;
    m_wheel = 0;
}

void SeatInput::apply(const InputChange& change)
{
    if (const auto* key = std::get_if<KeyChange>(&change)) {
        if (m_held[key->key] != key->down)
            (key->down ? m_pressed : m_released)[key->key] = true;
        m_held[key->key] = key->down;
    } else if (const auto* cancel = std::get_if<Cancel>(&change)) {
        m_held[cancel->key] = false;
    } else if (const auto* pointer = std::get_if<Pointer>(&change)) {
        if (*pointer != m_pointer)
            m_ray.reset();
        m_pointer = *pointer;
    } else if (const auto* turn = std::get_if<WheelTurn>(&change)) {
        m_wheel = static_cast<int>(
            std::clamp<std::int64_t>(std::int64_t{m_wheel} + turn->notches, -kMaxCoordinate, kMaxCoordinate));
    } else if (const auto* look = std::get_if<Look>(&change)) {
        m_look = look->normalised();
        m_ray.reset();
    } else if (const auto* ray = std::get_if<Ray>(&change)) {
        m_ray = *ray;
    } else if (const auto* stick = std::get_if<Stick>(&change)) {
        m_stick = {std::clamp(stick->x, -kFullTilt, kFullTilt), std::clamp(stick->y, -kFullTilt, kFullTilt)};
    }
}

bool SeatInput::isDown(const KeySet& set) const
{
    return std::any_of(set.keys.begin(), set.keys.end(), [this](Key key) { return isDown(key); });
}

bool SeatInput::wasPressed(const KeySet& set) const
{
    return std::any_of(set.keys.begin(), set.keys.end(), [this](Key key) { return wasPressed(key); });
}

bool SeatInput::isValid() const
{
    const Ray ray = m_ray.value_or(Ray{});
    return m_look == m_look.normalised() && isWithin({m_pointer.x, m_pointer.y, m_wheel}, kMaxCoordinate)
        && isWithin({m_lastPointer.x, m_lastPointer.y, 0}, kMaxCoordinate) && isWithin(ray.origin, kMaxCoordinate)
        && isWithin(ray.direction, kMaxCoordinate) && isWithin({m_stick.x, m_stick.y, 0}, kFullTilt);
}

Bytes packInput(std::span<const InputEvent> events)
{
    Writer writer;
    for (const InputEvent& event : events)
        writer.write(event);
    return writer.take();
}

void InputQueue::push(int seat, const InputChange& change)
{
    const Look now = m_seats[seat].look();
    if (const auto* look = std::get_if<PartialLook>(&change))
        m_waiting.emplace_back(seat, Look{look->yaw.value_or(now.yaw), look->pitch.value_or(now.pitch)});
    else
        m_waiting.emplace_back(seat, change);
}

std::vector<Assignment> InputQueue::deliver()
{
    for (SeatInput& seat : m_seats)
        seat.beginTick();
    std::vector<Assignment> assignments;
    m_commands.clear();
    for (const auto& [seat, change] : m_waiting) {
        if (const auto* assignment = std::get_if<Assignment>(&change))
            assignments.push_back(*assignment);
        else if (const auto* command = std::get_if<ScreenCommand>(&change))
            m_commands.push_back({seat, *command});
        else
            m_seats[seat].apply(change);
    }
    m_waiting.clear();
    return assignments;
}

} // namespace tsumiki::core
