#include "player/screens/Colours.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

namespace tsumiki::player {
namespace {

double luminanceOf(Colour colour)
{
    // A cubic that is close to sRGB's curve, which spares the page's module `pow`.
    const auto light = [colour](int shift) {
        const double value = (colour >> shift & 0xff) / 255.0;
        return value * (value * (value * 0.3053 + 0.6822) + 0.0125);
    };
    return 0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0);
}

} // namespace

Colour colourFrom(std::string_view text)
{
    const std::string_view given = text.substr(text.empty() ? 0 : 1);
    // "#abc" is "#aabbcc".
    std::string digits;
    for (const char digit : given)
        digits.append(given.size() == 3 ? 2 : 1, digit);
    Colour colour = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), colour, 16);
    return withAlpha(colour, 0xff);
}

Colour withAlpha(Colour colour, Colour alpha)
{
    return (colour & 0xffffff) | alpha << 24;
}

Colour mixed(Colour from, Colour to, double share)
{
    Colour mix = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mix |= static_cast<Colour>(std::lround((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share))
            << shift;
    return mix;
}

double contrastOf(Colour one, Colour other)
{
    const double first = luminanceOf(one) + 0.05;
    const double second = luminanceOf(other) + 0.05;
    return std::max(first / second, second / first);
}

Colour readableOn(Colour background, Colour colour, double contrast)
{
    constexpr int steps = 20;
    const Colour furthest = contrastOf(background, kWhite) >= contrastOf(background, kBlack) ? kWhite : kBlack;
    for (int step = 0; step < steps; ++step) {
        const Colour tried = mixed(colour, furthest, static_cast<double>(step) / steps);
        if (contrastOf(background, tried) >= contrast)
            return tried;
    }
    return furthest;
}

} // namespace tsumiki::player
