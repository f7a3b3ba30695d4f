#include "IntegerMath.h"

#include <array>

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

} // namespace

std::int64_t squareRoot(Int128 value)
{
    Int128 bit = Int128{1} << 124;
    while (bit > value && bit != 0)
        bit >>= 2;
    Int128 root = 0;
    for (; bit != 0; bit >>= 2) {
        if (value >= root + bit) {
            value -= root + bit;
            root = (root >> 1) + bit;
        } else {
            root >>= 1;
        }
    }
    return static_cast<std::int64_t>(root);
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
