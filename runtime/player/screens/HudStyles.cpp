#include "player/screens/StyleHelpers.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

Style padCircle(const StyleKit& kit, int size, Edges margin = {})
{
    return {.width = size,
            .height = size,
            .margin = margin,
            .fill = withAlpha(kit.theme.shade, 0x60),
            .litFill = withAlpha(kit.theme.hudText, 0x70),
            .border = withAlpha(kit.theme.hudText, 0x80),
            .borderWidth = 2,
            .radius = size / 2,
            .colour = kit.theme.hudText,
            .fontSize = 13,
            .isBold = true,
            .maxLines = 3};
}

std::optional<Style> ofHud(const StyleKit& kit, StyleName name)
{
    const Colour hairEdge = withAlpha(kit.theme.shade, 0x80);
    switch (name) {
    case StyleName::Tint:
        return Style{.fill = kit.theme.tint};
    case StyleName::Fade:
        return Style{.fill = kit.theme.fade};
    case StyleName::EventPicture:
        return Style{.margin = {kit.hud(2), kit.hud(2), kit.hud(7), kit.hud(2)}};
    case StyleName::SafeArea:
        return Style{.avoidsNotch = true};
    case StyleName::Labels:
        return Style{.padding = allRound(kit.hud(0.7))};
    case StyleName::Label:
        return kit.label(0.85);
    case StyleName::LabelBesidePause:
        return kit.label(0.85, {.right = kFingerSize + kScreenMargin});
    case StyleName::LabelOverPad:
        return kit.label(0.85, {.bottom = kStickSize + kPadMargin + kScreenMargin});
    case StyleName::Counters:
        return Style{.width = kit.width(0.6), .gap = kit.hud(0.2)};
    case StyleName::Counter:
        return Style{.minHeight = kit.hud(1.4), .margin = {.right = kit.hud(0.5)}, .gap = kit.hud(0.2)};
    case StyleName::Icon:
        return Style{.width = kit.hud(1.4), .height = kit.hud(1.4)};
    case StyleName::CounterText:
        return kit.label(1);
    case StyleName::Countdown:
        return kit.label(6);
    case StyleName::Standing:
        return kit.label(1.6);
    case StyleName::Hint:
        return kit.label(0.85, {.bottom = kit.height(0.45)});
    case StyleName::WideHairEdge:
        return Style{.width = 20, .height = 4, .fill = hairEdge};
    case StyleName::TallHairEdge:
        return Style{.width = 4, .height = 20, .fill = hairEdge};
    case StyleName::WideHair:
        return Style{.width = 18, .height = 2, .fill = kit.theme.hudText};
    case StyleName::TallHair:
        return Style{.width = 2, .height = 18, .fill = kit.theme.hudText};
    default:
        return std::nullopt;
    }
}

std::optional<Style> ofPad(const StyleKit& kit, StyleName name)
{
    switch (name) {
    case StyleName::PauseButton:
        return Style{.width = kFingerSize,
                     .height = kFingerSize,
                     .margin = allRound(kScreenMargin),
                     .fill = withAlpha(kit.theme.shade, 0xa0),
                     .radius = 6,
                     .colour = kit.theme.hudText,
                     .fontSize = 14,
                     .centresText = true};
    case StyleName::Stick:
        return padCircle(kit, kStickSize, allRound(kPadMargin));
    case StyleName::Knob: {
        Style knob = padCircle(kit, kPadKeySize);
        knob.fill = knob.litFill;
        return knob;
    }
    case StyleName::PadKeys:
        return Style{.margin = allRound(kPadMargin), .gap = kPadKeyGap};
    case StyleName::PadKey:
        return padCircle(kit, kPadKeySize);
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<Style> hudStyle(const StyleKit& kit, StyleName name)
{
    return firstStyle({ofHud, ofPad}, kit, name);
}

} // namespace tsumiki::player
