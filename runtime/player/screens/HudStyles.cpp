#include "player/Hud.h"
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

/// What words and small things lie on, so that they can be read on any sky.
Style hudPlate(const StyleKit& kit, Style style)
{
    style.fill = withAlpha(kit.theme.shade, 0xb8);
    style.border = withAlpha(kit.theme.hudText, 0x48);
    style.borderWidth = 1;
    return style;
}

Style hudBar(const StyleKit& kit, Colour colour, double height, int width = 0)
{
    const int edge = std::max(kit.hud(0.1), 2);
    return hudPlate(kit,
                    {.width = width,
                     .height = kit.hud(height) + 2 * edge,
                     .padding = allRound(edge),
                     .radius = kit.hud(0.2) + edge,
                     .colour = colour});
}

/// Hearts and counters are not to get as small as labels do on a phone.
Unit vitalUnit(const StyleKit& kit)
{
    return {std::max(kit.hud.pixels, 15.0)};
}

std::optional<Style> ofVitals(const StyleKit& kit, StyleName name)
{
    const Unit unit = vitalUnit(kit);
    const auto text = [&](double size) { return kit.label(size * unit.pixels / kit.hud.pixels); };
    switch (name) {
    case StyleName::HudColumn:
        return Style{.gap = kit.hud(0.25)};
    case StyleName::Hearts:
        return Style{.gap = 1};
    case StyleName::Heart:
        return Style{.width = unit(1.5), .height = unit(1.5)};
    case StyleName::HealthRow:
        return Style{.gap = unit(0.15)};
    case StyleName::HealthBar:
        return hudBar(kit, kit.theme.health, 0.85 * unit.pixels / kit.hud.pixels, unit(8));
    case StyleName::HealthText:
        return text(0.7);
    case StyleName::Counters:
        return Style{.width = kit.width(kit.view.width > kit.view.height ? 0.3 : 0.5), .gap = kit.hud(0.25)};
    case StyleName::Counter:
        return hudPlate(
            kit, {.minHeight = unit(1.4), .padding = evenly(0, unit(0.45)), .gap = unit(0.2), .radius = unit(0.7)});
    case StyleName::Icon:
        return Style{.width = unit(1.15), .height = unit(1.15)};
    case StyleName::CounterText:
        return text(0.8);
    case StyleName::BarPlate:
        return hudPlate(
            kit, {.width = unit(10.5), .padding = {unit(0.1), unit(0.35), unit(0.3), unit(0.35)}, .radius = unit(0.4)});
    case StyleName::BarWords:
        return Style{.gap = unit(0.3)};
    case StyleName::BarText:
        return text(0.75);
    default:
        return std::nullopt;
    }
}

std::optional<Style> ofBars(const StyleKit& kit, StyleName name)
{
    constexpr double height = 0.4;
    switch (name) {
    case StyleName::BlueBar:
        return hudBar(kit, kit.theme.gauge, height);
    case StyleName::RedBar:
        return hudBar(kit, kit.theme.health, height);
    case StyleName::GreenBar:
        return hudBar(kit, 0xff54cc68, height);
    case StyleName::YellowBar:
        return hudBar(kit, 0xfff8c838, height);
    case StyleName::BossPlate:
        return hudPlate(kit,
                        {.width = kit.view.width < kNarrowView ? kit.width(0.8) : kit.width(0.34),
                         .padding = {kit.hud(0.1), kit.hud(0.4), kit.hud(0.35), kit.hud(0.4)},
                         .radius = kit.hud(0.45)});
    case StyleName::BossName:
        return kit.label(0.9);
    case StyleName::BossBar:
        return hudBar(kit, kit.theme.health, 0.55);
    default:
        return std::nullopt;
    }
}

Style minimapFrame(const StyleKit& kit, Edges margin)
{
    const int side = std::max(kit.hud(6), 88);
    return {.width = side,
            .height = side,
            .margin = margin,
            .padding = allRound(std::max(kit.hud(0.2), 4)),
            .fill = withAlpha(kit.theme.shade, 0xc8),
            .border = kit.theme.frame,
            .borderWidth = 2,
            .radius = kit.hud(0.3)};
}

std::optional<Style> ofMaps(const StyleKit& kit, StyleName name)
{
    const bool isWide = kit.view.width > kit.view.height;
    switch (name) {
    case StyleName::MapTitle:
        return Style{.margin = {.top = kit.height(isWide ? 0.2 : 0.28)}, .fill = withAlpha(kit.theme.shade, 0xb8)};
    case StyleName::MapTitleText: {
        Style title = kit.label(1.35);
        title.padding = evenly(kit.hud(0.3), kit.hud(2.2));
        return title;
    }
    case StyleName::MapTitleRule:
        return Style{.height = 2, .fill = kit.theme.frame};
    case StyleName::Minimap:
        return minimapFrame(kit, {});
    case StyleName::MinimapBesidePause:
        return minimapFrame(kit, {.right = kFingerSize + kScreenMargin});
    case StyleName::MinimapPicture:
        return Style{.crops = true};
    case StyleName::MapPage:
        return Style{.gap = kit.menu(0.6)};
    case StyleName::MapWell:
        return kit.well({.minHeight = kit.menu(8), .padding = allRound(kit.menu(0.4))});
    case StyleName::MapHeading:
        return Style{.colour = kit.theme.accent, .fontSize = kit.menu(0.8), .isBold = true};
    case StyleName::MapPlaces:
        return Style{.width = isWide ? kit.menu(10) : 0,
                     .maxHeight = isWide ? 0 : kit.height(0.2),
                     .padding = allRound(kit.menu(0.2)),
                     .colour = kit.theme.quietText};
    case StyleName::MapPlace:
        return Style{.padding = evenly(kit.menu(0.15), kit.menu(0.4)),
                     .litFill = kit.theme.lit,
                     .radius = kit.menu(0.2),
                     .colour = kit.theme.quietText,
                     .litColour = kit.theme.text,
                     .fontSize = kit.menu(0.85)};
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
    return firstStyle({ofHud, ofVitals, ofBars, ofMaps, ofPad}, kit, name);
}

} // namespace tsumiki::player
