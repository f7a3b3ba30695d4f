#include "player/Hud.h"

#include "core/base/Units.h"
#include "core/events/ScreenEffects.h"
#include "player/Gamepads.h"
#include "player/KeyBindings.h"

#include <algorithm>

namespace tsumiki::player {

namespace {

std::vector<EventPicture> picturesOf(const EventOverlay& eventOverlay)
{
    constexpr double furthest = 4;
    std::vector<EventPicture> pictures;
    for (const EventPicture& each : eventOverlay.pictures) {
        const int lastNumber = pictures.empty() ? 0 : pictures.back().number;
        if (each.name.empty() || each.number <= lastNumber || each.number > core::kMaxPictures)
            continue;
        pictures.push_back({.name = each.name,
                            .number = each.number,
                            .x = std::clamp(each.x, -furthest, furthest),
                            .y = std::clamp(each.y, -furthest, furthest),
                            .size = std::clamp(each.size, 0.0, furthest),
                            .opacity = std::clamp(each.opacity, 0.0, 1.0)});
    }
    return pictures;
}

void addCountersAndLabels(Hud& hud, const Status& status)
{
    constexpr std::size_t mostCounters = 32;
    constexpr std::size_t longestCounter = 60;
    const EventOverlay& eventOverlay = status.eventOverlay;
    for (std::size_t at = 0; at < std::min(eventOverlay.counters.size(), mostCounters); ++at)
        hud.counters.push_back(
            {eventOverlay.counters[at].icon, shortened(eventOverlay.counters[at].text, longestCounter)});
    std::vector<bool> isStarted(hud.labels.size());
    for (const Label& label : status.labels) {
        const int anchor = std::clamp(label.anchor, 0, static_cast<int>(hud.labels.size()) - 1);
        if (isStarted[anchor])
            hud.labels[anchor] += '\n';
        hud.labels[anchor] += shortened(label.text, kLongestText);
        isStarted[anchor] = true;
    }
}

} // namespace

Hud hudOf(const Translator& tr, const Status& status, bool drawsCountdown)
{
    const EventOverlay& eventOverlay = status.eventOverlay;
    // An event's fade takes the score and the help with it.
    const bool isDark = eventOverlay.darkness > 0.5;
    Hud hud{.hasCrosshair = status.hasCrosshair && !isDark,
            .pictures = picturesOf(eventOverlay),
            .fade = std::clamp(std::max(eventOverlay.fade, eventOverlay.darkness), 0.0, 1.0),
            .tint = eventOverlay.tint,
            .tintStrength = std::clamp(eventOverlay.tintStrength, 0.0, 1.0)};
    if (!isDark)
        addCountersAndLabels(hud, status);
    if (drawsCountdown && status.countLeft > 0)
        hud.countdown = std::to_string((status.countLeft - 1) / core::kTicksPerSecond + 1);
    if (drawsCountdown && status.isInBreak)
        hud.standing = standingOf(tr, status);
    return hud;
}

void addLabel(Hud& hud, const Label& label)
{
    std::string& text = hud.labels[label.anchor];
    text += (text.empty() ? "" : "\n") + label.text;
}

std::vector<PadKey> padKeysOf(const Translator& tr, const Description& game, bool dragTurnsCamera)
{
    std::vector<PadKey> keys = game.buttons;
    const auto add = [&](const PadKey& defaultKey) {
        const auto isSame
            = [&](const PadKey& key) { return core::keyNamed(key.code) == core::keyNamed(defaultKey.code); };
        if (std::none_of(keys.begin(), keys.end(), isSame))
            keys.push_back(defaultKey);
    };
    // There a touch is not a click, and only rules can read one.
    if (game.hasTouchControls && dragTurnsCamera && game.hasRules) {
        add({"Mouse0", "A"});
        add({"Mouse2", "B"});
    }
    if (game.hasTouchControls && game.turnsInSteps)
        add({"KeyQ", tr("Turn")});
    if (game.hasTouchControls && game.hasTalk)
        add({"KeyE", tr("Talk")});
    if (game.hasTouchControls && game.hasAttack)
        add({"KeyF", tr("Attack")});
    const bool hasJump = game.hasTouchControls && game.hasJump;
    for (const core::Key key : game.eventKeys) {
        const std::string code(core::keys()[key].name);
        const bool isOnStick = game.hasTouchControls && isWayToWalk(key);
        const bool isTap = code == "Mouse0" && !dragTurnsCamera;
        if (!isOnStick && !isTap && !(hasJump && code == "Space"))
            add({code, readableName(tr, key)});
    }
    if (hasJump)
        add({"Space", tr("Jump")});
    return keys;
}

std::vector<PadKey> keysLeftOffPad(const Translator& tr, const Description& game)
{
    const PadLayout layout = padLayoutOf(game);
    std::vector<PadKey> keys;
    for (const core::Key key : game.eventKeys) {
        const std::string label = ownLabelOf(game, key);
        if (!padButtonFor(key, layout))
            keys.push_back({std::string(core::keys()[key].name), label.empty() ? readableName(tr, key) : label});
    }
    return keys;
}

std::string nameOfSeat(const Translator& tr, const Status& status, int seat)
{
    constexpr std::size_t longest = 40;
    const std::string& name = (seat == 0 ? status.first : status.second).name;
    if (name.empty())
        return tr("Player %1", {seat == 0 ? "1" : "2"});
    const std::string shown = shortened(name, longest);
    return shown == name ? name : shown + "…";
}

std::string standingOf(const Translator& tr, const Status& status)
{
    return nameOfSeat(tr, status, 0) + "  " + std::to_string(status.first.wins) + " – "
        + std::to_string(status.second.wins) + "  " + nameOfSeat(tr, status, 1);
}

} // namespace tsumiki::player
