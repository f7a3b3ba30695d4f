#include "player/screens/HudParts.h"

#include "player/screens/MessageParts.h"
#include "player/screens/Theme.h"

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

Part countersOf(const Hud& hud)
{
    Part all{
        .kind = PartKind::Row, .style = StyleName::Counters, .id = "counters", .across = Align::Start, .wraps = true};
    for (const Counter& counter : hud.counters) {
        Part row{.kind = PartKind::Row, .style = StyleName::Counter};
        if (!counter.icon.empty())
            row.children.push_back(picturePart(StyleName::Icon, {}, counter.icon));
        row.children.push_back(textPart(StyleName::CounterText, {}, counter.text, Align::Fill));
        all.children.push_back(std::move(row));
    }
    return all;
}

Part labelsOf(const Hud& hud)
{
    constexpr std::array places{Align::Start, Align::Centre, Align::End};
    // The first label stands under the counters.
    Part topLeft = placed(Align::Fill, Align::Start, columnPart(StyleName::Plain, {}));
    if (!hud.counters.empty())
        topLeft.children.push_back(countersOf(hud));
    Part all = panelPart(StyleName::Labels);
    for (int anchor = 0; anchor < std::ssize(hud.labels); ++anchor) {
        const Align down = places[anchor / kAnchorsInARow];
        // The message box lies over the bottom.
        if (hud.labels[anchor].empty() || (down == Align::End && hud.box))
            continue;
        StyleName style = StyleName::Label;
        if (anchor == kTopRight && hud.hasPauseButton)
            style = StyleName::LabelBesidePause;
        else if (down == Align::End && (hud.hasStick || !hud.keys.empty()))
            style = StyleName::LabelOverPad;
        (anchor == 0 ? topLeft : all)
            .children.push_back(placed(places[anchor % kAnchorsInARow], down,
                                       textPart(style, "label" + std::to_string(anchor), hud.labels[anchor])));
    }
    if (!topLeft.children.empty())
        all.children.insert(all.children.begin(), std::move(topLeft));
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
    safeArea.children.push_back(labelsOf(hud));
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
