#include "player/screens/HudParts.h"

#include "player/screens/MessageParts.h"
#include "player/screens/Theme.h"
#include "player/screens/VitalParts.h"

#include <algorithm>
#include <array>

namespace tsumiki::player {
namespace {

constexpr int kAnchorsInARow = 3;

Part eventPictureOf(const EventPicture& picture)
{
    const std::string id = "picture" + std::to_string(picture.number);
    Part part = placed(Align::Fill, Align::Fill, picturePart(StyleName::EventPicture, id, picture.name));
    part.shiftRight = picture.x;
    part.shiftDown = picture.y;
    part.scale = picture.size;
    part.opacity = picture.opacity;
    return part;
}

Part labelOf(const Hud& hud, int anchor)
{
    constexpr std::array places{Align::Start, Align::Centre, Align::End};
    const Align down = places[anchor / kAnchorsInARow];
    StyleName style = StyleName::Label;
    if (anchor == kTopRight && hud.hasPauseButton && hud.minimap.empty())
        style = StyleName::LabelBesidePause;
    else if (down == Align::End && (hud.hasStick || !hud.keys.empty()))
        style = StyleName::LabelOverPad;
    return placed(places[anchor % kAnchorsInARow], down,
                  textPart(style, "label" + std::to_string(anchor), hud.labels[anchor]));
}

Part minimapOf(const Hud& hud)
{
    const Part picture = placed(Align::Fill, Align::Fill, imagePart(StyleName::MinimapPicture, "minimap", hud.minimap));
    return placed(Align::End, Align::Start,
                  panelPart(hud.hasPauseButton ? StyleName::MinimapBesidePause : StyleName::Minimap, {picture}));
}

Part mapTitleOf(const Hud& hud)
{
    const Part rule{.style = StyleName::MapTitleRule, .across = Align::Fill};
    Part title = placed(
        Align::Centre, Align::Start,
        columnPart(StyleName::MapTitle, {rule, textPart(StyleName::MapTitleText, "mapTitle", hud.mapTitle), rule}));
    title.opacity = hud.mapTitleOpacity;
    title.role = AccessibleRole::Status;
    return title;
}

/// The left, the middle and the right of the top. In each, its label stands under the HUD's own parts.
Part topOf(const Translator& tr, const Hud& hud)
{
    std::array<std::vector<Part>, kAnchorsInARow> columns{vitalPartsOf(tr, hud)};
    if (hud.vitals.boss && !hud.isNarrow)
        columns[1].push_back(bossPartOf(*hud.vitals.boss));
    if (!hud.minimap.empty())
        columns[kTopRight].push_back(minimapOf(hud));
    Part corners = placed(Align::Fill, Align::Start, panelPart(StyleName::Plain));
    for (int anchor = 0; anchor < kAnchorsInARow; ++anchor) {
        if (!hud.labels[anchor].empty())
            columns[anchor].push_back(labelOf(hud, anchor));
        // Even an empty one, so that the parts of the others stay when it fills.
        corners.children.push_back(
            placed(Align::Fill, Align::Start, columnPart(StyleName::HudColumn, std::move(columns[anchor]))));
    }
    Part top = placed(Align::Fill, Align::Start, columnPart(StyleName::HudColumn, {std::move(corners)}));
    if (hud.vitals.boss && hud.isNarrow)
        top.children.push_back(bossPartOf(*hud.vitals.boss));
    return top;
}

Part labelsOf(const Translator& tr, const Hud& hud)
{
    Part all = panelPart(StyleName::Labels, {topOf(tr, hud)});
    for (int anchor = kAnchorsInARow; anchor < std::ssize(hud.labels); ++anchor) {
        // The message box lies over the bottom.
        if (!hud.labels[anchor].empty() && !(anchor >= 2 * kAnchorsInARow && hud.box))
            all.children.push_back(labelOf(hud, anchor));
    }
    if (!hud.mapTitle.empty())
        all.children.push_back(mapTitleOf(hud));
    return all;
}

Part padKeyOf(const PadKey& key, const HudActions& actions)
{
    Part button{.kind = PartKind::Button, .style = StyleName::PadKey, .id = key.code, .text = key.label};
    const auto setDown = [setKey = actions.setKey, code = key.code](bool isDown) { setKey(code, isDown); };
    if (key.actsOnLift) {
        button.onPress = [setDown] {
            setDown(true);
            setDown(false);
        };
    } else {
        button.onHold = setDown;
    }
    return button;
}

/// The stick and the keys.
Part padOf(const Translator& tr, const Hud& hud, const HudActions& actions)
{
    Part keys{.kind = PartKind::Grid,
              .style = StyleName::PadKeys,
              .across = Align::End,
              .down = Align::End,
              .columns = std::clamp(static_cast<int>(hud.keys.size()), 1, kPadColumns)};
    for (const PadKey& key : hud.keys) {
        // Jumping is in the last column, under the thumb.
        while (key.code == "Space" && (std::ssize(keys.children) + 1) % keys.columns != 0)
            keys.children.emplace_back();
        keys.children.push_back(padKeyOf(key, actions));
    }
    Part pad = panelPart(StyleName::Plain, {std::move(keys)});
    if (hud.hasStick)
        pad.children.push_back({.kind = PartKind::Stick,
                                .style = StyleName::Stick,
                                .id = "stick",
                                .across = Align::Start,
                                .down = Align::End,
                                .label = tr("Move"),
                                .children = {Part{.style = StyleName::Knob}}});
    // They stay under a message, unseen, so that a finger which is on one is still heard when it lifts.
    return hud.box || hud.isInScene ? disabled(std::move(pad), 0) : std::move(pad);
}

Part pauseButtonOf(const Translator& tr, const HudActions& actions)
{
    Part button = placed(Align::End, Align::Start, buttonPart(StyleName::PauseButton, "pause", "Ⅱ", actions.pause));
    button.takesFocus = false;
    button.label = tr("Pause");
    return button;
}

} // namespace

Part partsOf(const Translator& tr, const Hud& hud, const HudActions& actions)
{
    Part root = panelPart(StyleName::Plain);
    std::vector<Part>& layers = root.children;
    for (const auto& [style, opacity] : {std::pair(StyleName::Tint, hud.tintStrength), {StyleName::Fade, hud.fade}}) {
        if (opacity > 0)
            layers.emplace_back(panelPart(style)).opacity = opacity;
    }
    std::transform(hud.pictures.begin(), hud.pictures.end(), std::back_inserter(layers), eventPictureOf);
    if (hud.hasCrosshair) {
        for (const StyleName hair :
             {StyleName::WideHairEdge, StyleName::TallHairEdge, StyleName::WideHair, StyleName::TallHair})
            layers.push_back({.style = hair});
    }

    Part safeArea = panelPart(StyleName::SafeArea);
    safeArea.children.push_back(labelsOf(tr, hud));
    const auto addInMiddle = [&](StyleName style, const char* id, const std::string& text) {
        if (!text.empty())
            safeArea.children.push_back(textPart(style, id, text));
    };
    addInMiddle(StyleName::Countdown, "countdown", hud.countdown);
    addInMiddle(StyleName::Standing, "standing", hud.standing);
    addInMiddle(StyleName::Hint, "hint", hud.hint);
    if (hud.hasStick || !hud.keys.empty())
        safeArea.children.push_back(padOf(tr, hud, actions));
    if (hud.box)
        safeArea.children.push_back(partsOf(*hud.box, actions.pressMessage));
    if (hud.hasPauseButton)
        safeArea.children.push_back(pauseButtonOf(tr, actions));
    layers.push_back(std::move(safeArea));
    return root;
}

} // namespace tsumiki::player
