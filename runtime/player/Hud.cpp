#include "player/Hud.h"

#include "core/base/Units.h"

#include <algorithm>

namespace tsumiki::player {

Hud hudOf(const Translator& tr, const Status& status, bool drawsCountdown)
{
    constexpr std::size_t mostCounters = 32;
    constexpr std::size_t longestCounter = 60;
    const EventOverlay& eventOverlay = status.eventOverlay;
    Hud hud{.hasCrosshair = status.hasCrosshair,
            .picture = eventOverlay.picture,
            .fade = std::clamp(eventOverlay.fade, 0.0, 1.0)};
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
        if (std::none_of(keys.begin(), keys.end(), [&](const PadKey& key) { return key.code == defaultKey.code; }))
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
    if (game.hasTouchControls && game.hasJump)
        add({"Space", tr("Jump")});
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
