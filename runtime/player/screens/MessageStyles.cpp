#include "player/screens/StyleHelpers.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

/// Of a row or a column of pad keys.
int padLength(int keys)
{
    return keys * (kPadKeySize + kPadKeyGap) - kPadKeyGap;
}

int messageWidth(const StyleKit& kit)
{
    return std::min(kit.message(37.2), kit.width(1));
}

/// The choices never come up where the pad's keys were, so one more tap on Talk picks none. They stand over the keys
/// where there is height, and else to their left.
Edges choicesMargin(const StyleKit& kit)
{
    constexpr int clearance = kPadMargin + 16;
    if (kit.view.padKeys == 0)
        return {};
    const int keysHeight = padLength((kit.view.padKeys + kPadColumns - 1) / kPadColumns);
    const int keysWidth = padLength(std::min(kit.view.padKeys, kPadColumns));
    if (kit.view.height > kit.view.width)
        return {.bottom = std::max(keysHeight + clearance - kit.message(5.8), 0)};
    return {.right = std::max(keysWidth + clearance - (kit.width(1) - messageWidth(kit)) / 2 - kit.message(0.6), 0)};
}

} // namespace

std::optional<Style> messageStyle(const StyleKit& kit, StyleName name)
{
    const int edge = kit.message(0.6);
    const int overPause = kit.view.isTouchScreen ? kFingerSize + 2 * kScreenMargin : edge;
    // The log's button and the mark for more stand beside the text.
    const int corner = std::max(kit.message(2.4), kFingerSize);
    switch (name) {
    case StyleName::MessageArea:
        return Style{.width = messageWidth(kit),
                     .padding = {kit.view.height > kit.view.width ? overPause : edge, edge, edge, edge},
                     .gap = edge};
    case StyleName::MessageBox:
        return kit.messageWindow({.minHeight = kit.message(4) + 2 * edge});
    case StyleName::MessageContent:
        return Style{.padding = {edge, corner, edge, edge}};
    case StyleName::Face:
        return Style{.width = kit.message(4), .height = kit.message(4)};
    case StyleName::MessageWords:
        return Style{.padding = {.left = kit.message(0.4)}};
    case StyleName::SpeakerName:
        return Style{.colour = kit.theme.messageAccent, .fontSize = kit.message(0.85), .isBold = true};
    case StyleName::MessageText:
        return Style{.colour = kit.theme.messageText, .fontSize = kit.message(0.95)};
    case StyleName::MoreMark:
        return Style{
            .margin = allRound(kit.message(0.4)), .colour = kit.theme.messageAccent, .fontSize = kit.message(0.7)};
    case StyleName::LogButton:
        return Style{.width = corner,
                     .minHeight = kit.forFinger(0),
                     .padding = {.top = edge, .right = kit.message(0.2)},
                     .colour = kit.theme.messageAccent,
                     .fontSize = std::max(kit.message(0.55), 11),
                     .centresText = true};
    case StyleName::Choices:
        return kit.messageWindow(
            {.minWidth = kit.message(7.5), .margin = choicesMargin(kit), .padding = allRound(edge)});
    case StyleName::Choice:
        return kit.litRow(kit.message.pixels / kit.menu.pixels);
    case StyleName::ChoiceText:
        return Style{
            .colour = kit.theme.messageText, .litColour = kit.theme.messageAccent, .fontSize = kit.message(0.9)};
    default:
        return std::nullopt;
    }
}

MessageRoom messageRoomIn(const ViewShape& view, bool hasFace)
{
    const Theme theme;
    const StyleKit kit(theme, view);
    const auto style = [&](StyleName name) { return styleOf(name, theme, view); };
    int width = style(StyleName::MessageArea).width - (hasFace ? style(StyleName::Face).width : 0);
    for (const StyleName around : {StyleName::MessageArea, StyleName::MessageContent, StyleName::MessageWords})
        width -= style(around).padding.left + style(around).padding.right;
    return {.width = static_cast<double>(width), .fontSize = kit.message.pixels};
}

} // namespace tsumiki::player
