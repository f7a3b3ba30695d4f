#include "core/base/IntegerMath.h"

#include <array>
#include <bit>

namespace tsumiki::core {
namespace {

constexpr int kHalfDegree = kMilli / 2;

/// `angle` is within one turn.
constexpr std::int64_t sumOfSineSeries(int angle)
{
    constexpr int halfTurn = kMilliDegreesPerTurn / 2;
    constexpr std::int64_t one = std::int64_t{1} << 30;
    constexpr std::int64_t pi = 3'373'259'426; // in units of `one`

    const int inHalf = angle % halfTurn;
    const std::int64_t radians = (inHalf > halfTurn / 2 ? halfTurn - inHalf : inHalf) * pi / halfTurn;

    std::int64_t sum = 0;
    std::int64_t term = radians;
    for (std::int64_t power = 1; term != 0; power += 2) {
        sum += term;
        term = -term * radians / one * radians / one / ((power + 1) * (power + 2));
    }
    return roundDiv(angle < halfTurn ? sum : -sum, one / kTrigOne);
}

/// Behaviours ask only for these, several times a tick for each entity.
constexpr auto kSines = [] {
    std::array<int, kMilliDegreesPerTurn / kHalfDegree> sines{};
    for (std::size_t at = 0; at < sines.size(); ++at)
        sines[at] = static_cast<int>(sumOfSineSeries(static_cast<int>(at) * kHalfDegree));
    return sines;
}();

/// `bit` is a power of 4 that is not less than a quarter of `value`.
template<typename Number> std::int64_t rootOf(Number value, Number bit)
{
    Number root = 0;
    for (; bit != 0; bit >>= 2) {
        const bool fits = value >= root + bit;
        value -= fits ? root + bit : 0;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return static_cast<std::int64_t>(root);
}

} // namespace

std::int64_t squareRoot(Int128 value)
{
    if (value <= 0)
        return 0;
    if (value >> 62 != 0)
        return rootOf(value, Int128{1} << 124);
    const auto small = static_cast<std::uint64_t>(value);
    return rootOf(small, std::uint64_t{1} << ((std::bit_width(small) - 1) & ~1U));
}

std::int64_t sine(int milliDegrees)
{
    const int angle = wrap(milliDegrees, kMilliDegreesPerTurn);
    return angle % kHalfDegree == 0 ? kSines[angle / kHalfDegree] : sumOfSineSeries(angle);
}

std::int64_t cosine(int milliDegrees)
{
    return sine(wrap(milliDegrees, kMilliDegreesPerTurn) + kMilliDegreesPerTurn / 4);
}

} // namespace tsumiki::core
