#pragma once

#include <cstdint>

namespace tsumiki::core {

__extension__ using Int128 = __int128;

/// What `sine` and `cosine` return for 1.
inline constexpr std::int64_t kTrigOne = 1 << 16;
inline constexpr int kMilli = 1000;
inline constexpr int kMilliDegreesPerTurn = 360'000;

/// Division that rounds toward minus infinity. `divisor` is positive.
constexpr std::int64_t floorDiv(std::int64_t value, std::int64_t divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Division that rounds to the nearest integer, halves away from zero. `divisor` is positive.
constexpr std::int64_t roundDiv(std::int64_t value, std::int64_t divisor)
{
    return (value < 0 ? value - divisor / 2 : value + divisor / 2) / divisor;
}

/// `value` brought into [0, period).
constexpr int wrap(std::int64_t value, int period)
{
    return static_cast<int>(value - floorDiv(value, period) * period);
}

/// The largest integer whose square does not pass `value`.
std::int64_t squareRoot(Int128 value);

std::int64_t sine(int milliDegrees);
std::int64_t cosine(int milliDegrees);

} // namespace tsumiki::core
