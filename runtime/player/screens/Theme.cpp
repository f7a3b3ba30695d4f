#include "player/screens/Theme.h"

#include "core/events/Events.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tsumiki::player {
namespace {

/// Whatever a finger presses is at least this many pixels each way.
constexpr int kFingerSize = 44;
constexpr int kScreenMargin = 8;
constexpr int kPadMargin = 24;
constexpr int kPadKeySize = 66;
constexpr int kPadKeyGap = 10;
constexpr int kStickSize = 132;

/// A length in pixels that sizes are multiples of.
struct Unit {
    double pixels;

    int operator()(double times) const { return static_cast<int>(std::lround(pixels * times)); }
};

Unit hudUnit(const ViewShape& view)
{
    return {std::max(13.0, std::min(view.width / 36, view.height / 28))};
}

Unit messageUnit(const ViewShape& view)
{
    return {std::clamp(hudUnit(view).pixels, 16.0, 26.0)};
}

/// A card that does not fit scrolls. With a mouse it first shrinks a little, but a finger needs its room.
Unit menuUnit(const ViewShape& view)
{
    constexpr double smallest = 11;
    const double wanted = std::clamp(hudUnit(view).pixels, 16.5, 22.0);
    // The title and the text take about as much as five lines.
    const double fitting = std::min(view.width / 24, view.height / (2.2 * (5 + view.controlLines)));
    return {view.isTouchScreen ? wanted : std::clamp(fitting, smallest, wanted)};
}

Edges allRound(int length)
{
    return {length, length, length, length};
}

Edges evenly(int down, int across)
{
    return {down, across, down, across};
}

Colour withAlpha(Colour colour, Colour alpha)
{
    return (colour & 0xffffff) | alpha << 24;
}

Colour colourFrom(std::string_view own, std::string_view defaultColour)
{
    const std::string_view given = (own.empty() ? defaultColour : own).substr(1);
    // "#abc" is "#aabbcc".
    std::string digits;
    for (const char digit : given)
        digits.append(given.size() == 3 ? 2 : 1, digit);
    Colour colour = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), colour, 16);
    return withAlpha(colour, 0xff);
}

/// Of a row or a column of pad keys.
int padLength(int keys)
{
    return keys * (kPadKeySize + kPadKeyGap) - kPadKeyGap;
}

/// The styles of one theme in one view. Each function has those of one family, and nothing for the others.
class Styles {
public:
    Styles(const Theme& theme, const ViewShape& view) : m_theme(theme), m_view(view) {}

    std::optional<Style> ofCard(StyleName name) const;
    std::optional<Style> ofControl(StyleName name) const;
    std::optional<Style> ofTyping(StyleName name) const;
    std::optional<Style> ofHud(StyleName name) const;
    std::optional<Style> ofPad(StyleName name) const;
    std::optional<Style> ofMessage(StyleName name) const;

private:
    int cardWidth(double units) const { return std::min(m_menu(units), m_width(1) - 2 * kScreenMargin); }
    int messageWidth() const { return std::min(m_message(37.2), m_width(1)); }
    int forFinger(int length) const { return m_view.isTouchScreen ? std::max(length, kFingerSize) : length; }
    Style card(double units) const;
    Style button(double scale) const;
    Style label(double size, Edges margin = {}) const;
    Style padCircle(int size, Edges margin = {}) const;
    Style messagePlate(Style style) const;
    Edges choicesMargin() const;

    const Theme& m_theme;
    const ViewShape& m_view;
    Unit m_width{m_view.width};
    Unit m_height{m_view.height};
    Unit m_hud = hudUnit(m_view);
    Unit m_menu = menuUnit(m_view);
    Unit m_message = messageUnit(m_view);
};

std::optional<Style> Styles::ofCard(StyleName name) const
{
    switch (name) {
    case StyleName::Scrim:
        return Style{.fill = withAlpha(m_theme.shade, 0x60)};
    case StyleName::Backdrop:
        return Style{.fill = m_theme.shade, .crops = true};
    case StyleName::CardArea:
        return Style{.padding = evenly(std::max(m_height(0.025), kScreenMargin), kScreenMargin)};
    case StyleName::Card:
        return card(26);
    case StyleName::WideCard:
        return card(34);
    case StyleName::Title:
        return Style{.colour = m_theme.text, .fontSize = m_menu(1.6), .isBold = true, .maxLines = 3};
    case StyleName::LongText:
        return Style{.maxHeight = m_height(0.4), .colour = m_theme.knob};
    case StyleName::Detail:
        return Style{.colour = m_theme.text, .fontSize = m_menu(0.9)};
    case StyleName::Help:
        return Style{.colour = m_theme.quietText, .fontSize = m_menu(0.73)};
    case StyleName::Warning:
        return Style{.colour = m_theme.warning, .fontSize = m_menu(0.75), .isSelectable = true};
    case StyleName::Error:
        return Style{.colour = m_theme.warning, .fontSize = m_menu(0.85), .isSelectable = true};
    case StyleName::SmallPrint:
        return Style{.padding = allRound(4), .colour = m_theme.quietText, .fontSize = 12, .isSelectable = true};
    case StyleName::LooksPanel:
        return Style{.padding = allRound(m_menu(0.45)), .gap = m_menu(0.4), .fill = m_theme.card};
    case StyleName::LookDescription:
        return Style{.height = m_menu(2.3), .colour = m_theme.text, .fontSize = m_menu(0.75), .maxLines = 2};
    default:
        return std::nullopt;
    }
}

std::optional<Style> Styles::ofControl(StyleName name) const
{
    constexpr int ringWidth = 2;
    const int fieldHeight = forFinger(m_menu(1.75));
    switch (name) {
    case StyleName::Controls:
        return Style{.gap = m_menu(0.5)};
    case StyleName::Buttons:
        return Style{.margin = {.top = m_menu(0.15)}, .gap = m_menu(0.5)};
    case StyleName::Strip:
        return Style{.gap = m_menu(0.45), .colour = m_theme.knob};
    case StyleName::Button:
        return button(1);
    case StyleName::SmallButton:
        return button(0.85);
    case StyleName::Link:
        return Style{.minWidth = forFinger(0),
                     .minHeight = forFinger(m_menu(1.5)),
                     .padding = evenly(0, m_menu(0.3)),
                     .radius = m_menu(0.3),
                     .colour = m_theme.link,
                     .fontSize = m_menu(0.7)};
    case StyleName::ControlLabel:
        return Style{.colour = m_theme.text, .fontSize = m_menu(0.85)};
    case StyleName::Field:
        return Style{.width = std::max(Unit{cardWidth(26) - 2 * m_menu.pixels}(0.56), m_menu(11.5)),
                     .minHeight = fieldHeight + 2 * ringWidth,
                     .padding = allRound(ringWidth),
                     .fill = m_theme.field,
                     .border = m_theme.button,
                     .borderWidth = 1,
                     .radius = m_menu(0.35),
                     .colour = m_theme.text,
                     .fontSize = m_menu(0.85),
                     .centresText = true};
    case StyleName::StepperArrow:
        return Style{.width = fieldHeight,
                     .minHeight = fieldHeight,
                     .fill = m_theme.button,
                     .radius = m_menu(0.35) - ringWidth,
                     .colour = m_theme.text,
                     .fontSize = m_menu(0.85)};
    case StyleName::StepperValue:
        return Style{.colour = m_theme.text, .fontSize = m_menu(0.85), .centresText = true};
    case StyleName::Slider:
        return Style{.height = fieldHeight,
                     .padding = evenly(0, m_menu(0.3)),
                     .radius = m_menu(0.35),
                     .colour = m_theme.knob,
                     .litColour = m_theme.litKnob,
                     .track = m_theme.button,
                     .knobSize = 2 * m_menu(0.42)};
    default:
        return std::nullopt;
    }
}

std::optional<Style> Styles::ofTyping(StyleName name) const
{
    Style style = button(1);
    switch (name) {
    case StyleName::Prompt:
        return Style{.colour = m_theme.text, .fontSize = m_menu(1), .isBold = true};
    case StyleName::WideField:
        style = ofControl(StyleName::Field).value_or(Style());
        style.width = 0;
        style.fontSize = m_menu(1);
        return style;
    case StyleName::FieldButton:
        style.minWidth = m_menu(3.4);
        return style;
    case StyleName::LetterKeys:
        return Style{.gap = m_menu(0.2)};
    case StyleName::LetterKey:
        // Smaller than a finger where they have to be, as on a phone's own keyboard.
        style.minHeight = std::min(forFinger(m_menu(1.9)), m_height(0.09));
        style.minWidth = 0;
        style.padding = {};
        return style;
    default:
        return std::nullopt;
    }
}

std::optional<Style> Styles::ofHud(StyleName name) const
{
    const Colour hairEdge = withAlpha(m_theme.shade, 0x80);
    switch (name) {
    case StyleName::Tint:
        return Style{.fill = m_theme.tint};
    case StyleName::Fade:
        return Style{.fill = m_theme.fade};
    case StyleName::EventPicture:
        return Style{.margin = {m_hud(2), m_hud(2), m_hud(7), m_hud(2)}};
    case StyleName::SafeArea:
        return Style{.avoidsNotch = true};
    case StyleName::Labels:
        return Style{.padding = allRound(m_hud(0.7))};
    case StyleName::Label:
        return label(0.85);
    case StyleName::LabelBesidePause:
        return label(0.85, {.right = kFingerSize + kScreenMargin});
    case StyleName::LabelOverPad:
        return label(0.85, {.bottom = kStickSize + kPadMargin + kScreenMargin});
    case StyleName::Counters:
        return Style{.width = m_width(0.6), .gap = m_hud(0.2)};
    case StyleName::Counter:
        return Style{.minHeight = m_hud(1.4), .margin = {.right = m_hud(0.5)}, .gap = m_hud(0.2)};
    case StyleName::Icon:
        return Style{.width = m_hud(1.4), .height = m_hud(1.4)};
    case StyleName::CounterText:
        return label(1);
    case StyleName::Countdown:
        return label(6);
    case StyleName::Standing:
        return label(1.6);
    case StyleName::Hint:
        return label(0.85, {.bottom = m_height(0.45)});
    case StyleName::WideHairEdge:
        return Style{.width = 20, .height = 4, .fill = hairEdge};
    case StyleName::TallHairEdge:
        return Style{.width = 4, .height = 20, .fill = hairEdge};
    case StyleName::WideHair:
        return Style{.width = 18, .height = 2, .fill = m_theme.text};
    case StyleName::TallHair:
        return Style{.width = 2, .height = 18, .fill = m_theme.text};
    default:
        return std::nullopt;
    }
}

std::optional<Style> Styles::ofPad(StyleName name) const
{
    switch (name) {
    case StyleName::PauseButton:
        return Style{.width = kFingerSize,
                     .height = kFingerSize,
                     .margin = allRound(kScreenMargin),
                     .fill = withAlpha(m_theme.button, 0xcc),
                     .radius = 6,
                     .colour = m_theme.text,
                     .fontSize = 14,
                     .centresText = true};
    case StyleName::Stick:
        return padCircle(kStickSize, allRound(kPadMargin));
    case StyleName::Knob: {
        Style knob = padCircle(kPadKeySize);
        knob.fill = knob.litFill;
        return knob;
    }
    case StyleName::PadKeys:
        return Style{.margin = allRound(kPadMargin), .gap = kPadKeyGap};
    case StyleName::PadKey:
        return padCircle(kPadKeySize);
    default:
        return std::nullopt;
    }
}

std::optional<Style> Styles::ofMessage(StyleName name) const
{
    const int edge = m_message(0.6);
    const int overPause = m_view.isTouchScreen ? kFingerSize + 2 * kScreenMargin : edge;
    switch (name) {
    case StyleName::MessageArea:
        return Style{.width = messageWidth(),
                     .padding = {m_view.height > m_view.width ? overPause : edge, edge, edge, edge},
                     .gap = 6};
    case StyleName::MessageBox:
        return messagePlate({.minHeight = m_message(4) + 2 * edge});
    case StyleName::MessageContent:
        return Style{.padding = {edge, 2 * edge, edge, edge}};
    case StyleName::Face:
        return Style{.width = m_message(4), .height = m_message(4)};
    case StyleName::MessageWords:
        return Style{.padding = {.left = m_message(0.4)}};
    case StyleName::SpeakerName:
        return Style{.colour = m_theme.messageFrame, .fontSize = m_message(0.85), .isBold = true};
    case StyleName::MessageText:
        return Style{.colour = m_theme.messageText, .fontSize = m_message(0.95)};
    case StyleName::MoreMark:
        return Style{.margin = allRound(m_message(0.4)), .colour = m_theme.messageFrame, .fontSize = m_message(0.7)};
    case StyleName::Choices:
        return messagePlate({.minWidth = m_message(7.5), .margin = choicesMargin(), .padding = allRound(6)});
    case StyleName::Choice:
        return Style{.minHeight = forFinger(0), .padding = {m_message(0.25), edge, m_message(0.25), 0}};
    case StyleName::ChoiceMark:
        return Style{.width = m_message(1.4), .colour = m_theme.messageFrame, .fontSize = m_message(0.6)};
    case StyleName::ChoiceText:
        return Style{.colour = m_theme.messageText, .litColour = m_theme.messageFrame, .fontSize = m_message(0.9)};
    default:
        return std::nullopt;
    }
}

Style Styles::card(double units) const
{
    return {.width = cardWidth(units),
            .padding = evenly(std::min(m_menu(1), m_height(0.03)), m_menu(1)),
            .gap = m_menu(0.45),
            .fill = m_theme.card,
            .radius = m_menu(0.6),
            .colour = m_theme.knob};
}

Style Styles::button(double scale) const
{
    const Unit unit{m_menu.pixels * scale};
    return {.minWidth = unit(5),
            .minHeight = forFinger(unit(2.1)),
            .padding = evenly(unit(0.2), unit(0.7)),
            .fill = m_theme.button,
            .litFill = m_theme.litButton,
            .radius = unit(0.35),
            .colour = m_theme.text,
            .fontSize = unit(0.85),
            .centresText = true};
}

Style Styles::label(double size, Edges margin) const
{
    return {.margin = margin,
            .colour = m_theme.text,
            .outline = withAlpha(m_theme.shade, 0xc0),
            .fontSize = m_hud(size),
            .isBold = true};
}

Style Styles::padCircle(int size, Edges margin) const
{
    return {.width = size,
            .height = size,
            .margin = margin,
            .fill = withAlpha(m_theme.shade, 0x60),
            .litFill = withAlpha(m_theme.text, 0x70),
            .border = withAlpha(m_theme.text, 0x80),
            .borderWidth = 2,
            .radius = size / 2,
            .colour = m_theme.text,
            .fontSize = 13,
            .isBold = true,
            .maxLines = 3};
}

Style Styles::messagePlate(Style style) const
{
    style.fill = m_theme.messageFill;
    style.colour = style.border = m_theme.messageFrame;
    style.borderWidth = 2;
    style.radius = 8;
    return style;
}

/// The choices never come up where the pad's keys were, so one more tap on Talk picks none. They stand over the keys
/// where there is height, and else to their left.
Edges Styles::choicesMargin() const
{
    constexpr int clearance = kPadMargin + 16;
    if (m_view.padKeys == 0)
        return {};
    const int keysHeight = padLength((m_view.padKeys + kPadColumns - 1) / kPadColumns);
    const int keysWidth = padLength(std::min(m_view.padKeys, kPadColumns));
    if (m_view.height > m_view.width)
        return {.bottom = std::max(keysHeight + clearance - m_message(5.8), 0)};
    return {.right = std::max(keysWidth + clearance - (m_width(1) - messageWidth()) / 2 - m_message(0.6), 0)};
}

} // namespace

Theme themeWith(const BoxColours& colours, int tint)
{
    return {.messageFill = colourFrom(colours.box, core::kDefaultBoxColour),
            .messageText = colourFrom(colours.text, core::kDefaultTextColour),
            .messageFrame = colourFrom(colours.frame, core::kDefaultFrameColour),
            .tint = withAlpha(static_cast<Colour>(tint), 0xff)};
}

Style styleOf(StyleName name, const Theme& theme, const ViewShape& view)
{
    const Styles styles(theme, view);
    std::optional<Style> found;
    for (const auto family :
         {&Styles::ofCard, &Styles::ofControl, &Styles::ofTyping, &Styles::ofHud, &Styles::ofPad, &Styles::ofMessage})
        found = found ? found : (styles.*family)(name);
    Style style = found.value_or(Style());
    style.focusRing = theme.focusRing;
    return style;
}

MessageRoom messageRoomIn(const ViewShape& view, bool hasFace)
{
    const auto style = [&](StyleName name) { return styleOf(name, {}, view); };
    int width = style(StyleName::MessageArea).width - (hasFace ? style(StyleName::Face).width : 0);
    for (const StyleName around : {StyleName::MessageArea, StyleName::MessageContent, StyleName::MessageWords})
        width -= style(around).padding.left + style(around).padding.right;
    return {.width = static_cast<double>(width), .fontSize = messageUnit(view).pixels};
}

} // namespace tsumiki::player
