#include "player/screens/Theme.h"

#include "core/events/EventValues.h"
#include "player/screens/StyleHelpers.h"

namespace tsumiki::player {

Theme themeWith(const BoxColours& colours, int tint, Theme theme)
{
    theme.hasOwnBox = colours != BoxColours();
    const auto colour = [&](const std::string& own, const char* ofPlainBox, Colour ofTheme) {
        return theme.hasOwnBox ? colourFrom(own.empty() ? ofPlainBox : own.c_str()) : ofTheme;
    };
    theme.messageFill = colour(colours.box, core::kDefaultBoxColour, theme.window);
    theme.messageText = colour(colours.text, core::kDefaultTextColour, theme.text);
    theme.messageAccent = colour(colours.frame, core::kDefaultFrameColour, theme.accent);
    theme.tint = withAlpha(static_cast<Colour>(tint), 0xff);
    return theme;
}

Style styleOf(StyleName name, const Theme& theme, const ViewShape& view)
{
    const std::initializer_list<StyleFamily> families{
        menuStyle, titleStyle, gameMenuStyle, hudStyle, messageStyle, saveStyle,
    };
    Style style = firstStyle(families, StyleKit(theme, view), name).value_or(Style());
    style.focusRing = theme.accent;
    style.isBold = style.isBold && theme.hasBold;
    return style;
}

} // namespace tsumiki::player
