#include "core/base/Bearings.h"

#include "core/base/IntegerMath.h"

#include <cstdlib>

namespace tsumiki::core {

Vec3 stepToward(int facing, int speed)
{
    const int angle = wrap(facing, kFullTurn) * 1000;
    return {static_cast<int>(roundDiv(speed * sine(angle), kTrigOne)), 0,
            static_cast<int>(roundDiv(speed * cosine(angle), kTrigOne))};
}

int bearingOf(std::int64_t x, std::int64_t z)
{
    int low = 0;
    for (int high = kFullTurn / 2; low < high;) {
        const int middle = (low + high) / 2;
        const int edge = middle * 1000 + 500;
        if (std::abs(x) * cosine(edge) > z * sine(edge))
            low = middle + 1;
        else
            high = middle;
    }
    return x < 0 ? wrap(-low, kFullTurn) : low;
}

int bearingBetween(const Vec3& from, const Vec3& to)
{
    return bearingOf(std::int64_t{to.x} - from.x, std::int64_t{to.z} - from.z);
}

std::int64_t groundDistance(const Vec3& from, const Vec3& to)
{
    const Int128 x = Int128{to.x} - from.x;
    const Int128 z = Int128{to.z} - from.z;
    return squareRoot(x * x + z * z);
}

} // namespace tsumiki::core
