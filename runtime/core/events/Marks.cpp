#include "core/events/Marks.h"

#include "core/base/Units.h"

#include <algorithm>
#include <array>

namespace tsumiki::core {
namespace {

struct NamedColour {
    std::u16string_view name;
    std::u16string_view japanese;
    std::uint32_t colour;
};

constexpr std::array<NamedColour, 8> kNamedColours{{{u"red", u"赤", 0xffff7b72},
                                                    {u"orange", u"橙", 0xffffb05c},
                                                    {u"yellow", u"黄", 0xffffe45e},
                                                    {u"green", u"緑", 0xff84e58a},
                                                    {u"blue", u"青", 0xff7cc0ff},
                                                    {u"purple", u"紫", 0xffcfa4ff},
                                                    {u"pink", u"桃", 0xffffa3d1},
                                                    {u"gray", u"灰", 0xffadb4c2}}};

/// Nothing unless it is all digits of that base, and has from one to six.
std::optional<int> numberInTag(std::u16string_view digits, std::size_t base)
{
    int number = 0;
    if (digits.empty() || digits.size() > 6)
        return std::nullopt;
    for (const char16_t digit : digits) {
        const auto small = static_cast<char16_t>(digit >= u'A' && digit <= u'F' ? digit - u'A' + u'a' : digit);
        const std::size_t value = std::u16string_view(u"0123456789abcdef").find(small);
        if (value >= base)
            return std::nullopt;
        number = number * static_cast<int>(base) + static_cast<int>(value);
    }
    return number;
}

std::optional<Tag> colourTagOf(std::u16string_view name)
{
    for (const NamedColour& named : kNamedColours) {
        if (name == named.name || name == named.japanese)
            return Tag{.colour = named.colour, .hasNamedColour = true};
    }
    const std::optional<int> rgb = name.size() == 7 && name[0] == u'#' ? numberInTag(name.substr(1), 16) : std::nullopt;
    if (!rgb)
        return std::nullopt;
    return Tag{.colour = 0xff000000 | static_cast<std::uint32_t>(*rgb)};
}

std::optional<Tag> waitTagOf(std::u16string_view seconds)
{
    constexpr int mostSeconds = 10;
    const std::size_t point = std::min(seconds.find(u'.'), seconds.size());
    const std::u16string_view decimals = point < seconds.size() ? seconds.substr(point + 1) : u"0";
    const std::optional<int> whole = numberInTag(seconds.substr(0, point), 10);
    const std::optional<int> fraction = numberInTag(decimals, 10);
    if (!whole || !fraction)
        return std::nullopt;
    int ticks = *fraction * kTicksPerSecond;
    for (std::size_t place = 0; place < decimals.size(); ++place)
        ticks /= 10;
    return Tag{.wait = std::min(*whole * kTicksPerSecond + ticks, mostSeconds * kTicksPerSecond)};
}

} // namespace

std::optional<Tag> tagOf(std::u16string_view inside)
{
    constexpr std::u16string_view colour = u"color:";
    constexpr std::u16string_view wait = u"wait:";
    if (inside.starts_with(colour))
        return colourTagOf(inside.substr(colour.size()));
    if (inside.starts_with(wait))
        return waitTagOf(inside.substr(wait.size()));
    return inside == u"/color" ? std::optional(Tag()) : std::nullopt;
}

} // namespace tsumiki::core
