#include "core/input/PackedInput.h"

#include <algorithm>
#include <utility>

namespace tsumiki::core {
namespace {

/// Those that change a little at a time.
std::vector<int*> gradualNumbersOf(InputChange& change)
{
    if (auto* pointer = std::get_if<Pointer>(&change))
        return {&pointer->x, &pointer->y};
    if (auto* look = std::get_if<Look>(&change))
        return {&look->yaw, &look->pitch};
    if (auto* stick = std::get_if<Stick>(&change))
        return {&stick->x, &stick->y};
    if (auto* ray = std::get_if<Ray>(&change)) {
        auto& [from, way] = *ray;
        return {&from.x, &from.y, &from.z, &way.x, &way.y, &way.z};
    }
    return {};
}

/// Whether a change is one that a player can make, and that a replay's line can hold.
struct IsPlayersChange {
    static bool isKey(Key key) { return key >= 0 && key < std::ssize(keys()); }
    static bool fit(int first, int second = 0) { return isWithin({first, second, 0}, kMaxCoordinate); }

    bool operator()(const KeyChange& change) const { return isKey(change.key); }
    bool operator()(const Cancel& cancel) const { return isKey(cancel.key); }
    bool operator()(const WheelTurn& turn) const { return fit(turn.notches); }
    bool operator()(const PartialLook& look) const { return fit(look.yaw.value_or(0), look.pitch.value_or(0)); }
    bool operator()(const Stick& stick) const { return isWithin({stick.x, stick.y, 0}, kFullTilt); }
    bool operator()(const Assignment&) const { return false; }
    bool operator()(const ScreenCommand& command) const { return std::visit(*this, command); }
    bool operator()(const Choose& choose) const { return fit(choose.choice); }
    bool operator()(const Buy& buy) const { return fit(buy.count); }
    bool operator()(const Sell& sell) const { return fit(sell.count); }
    bool operator()(const auto&) const { return true; }
};

} // namespace

void InputPacker::add(InputEvent event)
{
    auto latest = m_latest[event.change.index()].begin();
    for (int* number : gradualNumbersOf(event.change))
        *number -= std::exchange(*latest++, *number);
    const int wait = std::clamp(event.tick, m_tick, kMaxRunTicks) - m_tick;
    m_tick += wait;
    ++m_count;

    Writer writer;
    writer.write(wait * kMaxSeats + event.seat, event.change);
    const Bytes packed = writer.take();
    m_bytes.insert(m_bytes.end(), packed.begin(), packed.end());
}

std::optional<InputEvents> unpackInput(std::span<const std::uint8_t> bytes, int most)
{
    InputEvents events;
    LatestNumbers latestOfAll = {};
    int tick = 0;
    for (Reader reader(bytes); reader.bytesLeft() > 0;) {
        std::int64_t stamp = 0;
        InputChange change;
        reader.read(stamp, change);
        auto latest = latestOfAll[change.index()].begin();
        for (int* number : gradualNumbersOf(change)) {
            const std::int64_t whole = std::int64_t{*latest} + *number;
            reader.expect(whole >= -kMaxCoordinate && whole <= kMaxCoordinate);
            *number = *latest++ = static_cast<int>(whole);
        }
        const bool isInTime = stamp >= 0 && stamp / kMaxSeats <= kMaxRunTicks - tick;
        if (!reader.expect(isInTime && std::ssize(events) < most && std::visit(IsPlayersChange(), change)))
            return std::nullopt;
        tick += static_cast<int>(stamp / kMaxSeats);
        events.push_back({tick, static_cast<int>(stamp % kMaxSeats), std::move(change)});
    }
    return events;
}

} // namespace tsumiki::core
