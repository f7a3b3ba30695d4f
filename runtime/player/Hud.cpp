#include "player/Hud.h"

#include "core/base/Units.h"
#include "core/events/ScreenEffects.h"
#include "core/match/HudState.h"
#include "player/Gamepads.h"
#include "player/KeyBindings.h"

#include <algorithm>

namespace tsumiki::player {

namespace {

/// Of a counter, a bar or a map, in characters.
constexpr std::size_t kLongestCaption = 60;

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
    const EventOverlay& eventOverlay = status.eventOverlay;
    for (std::size_t at = 0; at < std::min(eventOverlay.counters.size(), mostCounters); ++at)
        hud.counters.push_back(
            {eventOverlay.counters[at].icon, shortened(eventOverlay.counters[at].text, kLongestCaption)});
    std::vector<bool> isStarted(hud.labels.size());
    for (const Label& label : status.labels) {
        const int anchor = std::clamp(label.anchor, 0, static_cast<int>(hud.labels.size()) - 1);
        if (isStarted[anchor])
            hud.labels[anchor] += '\n';
        hud.labels[anchor] += shortened(label.text, kLongestText);
        isStarted[anchor] = true;
    }
}

void addMapTitle(Hud& hud, const Whereabouts& whereabouts)
{
    constexpr double fadeTicks = 10;
    const int left = std::clamp(whereabouts.titleTicks, 0, core::kTitleTicks);
    hud.mapTitleOpacity = std::min(std::min(left, core::kTitleTicks - left) / fadeTicks, 1.0);
    if (hud.mapTitleOpacity > 0)
        hud.mapTitle = shortened(whereabouts.title, kLongestCaption);
}

BarStatus withinLimits(BarStatus bar)
{
    bar.label = shortened(bar.label, kLongestCaption);
    bar.max = std::max(bar.max, 1);
    bar.value = std::clamp(bar.value, 0, bar.max);
    return bar;
}

/// Events' bars show over a fade, as their pictures do: a battle may be fought on black.
Vitals shownVitalsOf(const Status& status)
{
    Vitals vitals = isDark(status.eventOverlay) ? Vitals{.bars = status.vitals.bars} : status.vitals;
    vitals.fullHealth = std::max(vitals.fullHealth, 0);
    vitals.health = std::clamp(vitals.health, 0, vitals.fullHealth);
    vitals.score = shortened(vitals.score, kLongestCaption);
    vitals.bars.resize(std::min<std::size_t>(vitals.bars.size(), core::kMaxBars));
    std::transform(vitals.bars.begin(), vitals.bars.end(), vitals.bars.begin(), withinLimits);
    if (vitals.boss)
        vitals.boss = withinLimits(*vitals.boss);
    return vitals;
}

} // namespace

bool isDark(const EventOverlay& eventOverlay)
{
    return eventOverlay.darkness > 0.5;
}

Hud hudOf(const Translator& tr, const Status& status, bool drawsCountdown)
{
    const EventOverlay& eventOverlay = status.eventOverlay;
    Hud hud{.hasCrosshair = status.hasCrosshair && !isDark(eventOverlay),
            .pictures = picturesOf(eventOverlay),
            .fade = std::clamp(std::max(eventOverlay.fade, eventOverlay.darkness), 0.0, 1.0),
            .tint = eventOverlay.tint,
            .tintStrength = std::clamp(eventOverlay.tintStrength, 0.0, 1.0)};
    if (!isDark(eventOverlay)) {
        addCountersAndLabels(hud, status);
        addMapTitle(hud, status.whereabouts);
    }
    hud.vitals = shownVitalsOf(status);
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
