#include "player/Gamepads.h"

#include <algorithm>
#include <cmath>

namespace tsumiki::player {
namespace {

/// Of a stick's reach: where it begins to count, where it counts in full, and where it is a way of the cross too.
constexpr double kDeadZone = 0.2;
constexpr double kFullZone = 0.95;
constexpr double kCrossZone = 0.5;
/// A stick is recorded in steps of this, so that a trembling thumb does not fill the replay.
constexpr int kTiltStep = 50;
constexpr double kMilliDegreesASecond = 170'000;
constexpr double kFirstRepeatSeconds = 0.4;
constexpr double kRepeatSeconds = 0.13;

/// A game may read either W, A, S and D or the arrows, so a way is both.
constexpr std::array<std::pair<PadButton, std::string_view>, 16> kPadKeys{{{PadButton::South, "Space"},
                                                                           {PadButton::East, "KeyE"},
                                                                           {PadButton::West, "KeyF"},
                                                                           {PadButton::North, "ShiftLeft"},
                                                                           {PadButton::LeftShoulder, "KeyQ"},
                                                                           {PadButton::RightShoulder, "KeyR"},
                                                                           {PadButton::LeftTrigger, "Mouse2"},
                                                                           {PadButton::RightTrigger, "Mouse0"},
                                                                           {PadButton::Up, "KeyW"},
                                                                           {PadButton::Up, "ArrowUp"},
                                                                           {PadButton::Down, "KeyS"},
                                                                           {PadButton::Down, "ArrowDown"},
                                                                           {PadButton::Left, "KeyA"},
                                                                           {PadButton::Left, "ArrowLeft"},
                                                                           {PadButton::Right, "KeyD"},
                                                                           {PadButton::Right, "ArrowRight"}}};

constexpr std::array<std::pair<PadButton, Intent>, 6> kPadIntents{{{PadButton::Up, Intent::Up},
                                                                   {PadButton::Down, Intent::Down},
                                                                   {PadButton::Left, Intent::Left},
                                                                   {PadButton::Right, Intent::Right},
                                                                   {PadButton::South, Intent::Accept},
                                                                   {PadButton::East, Intent::Back}}};

constexpr int bitOf(PadButton button)
{
    return 1 << static_cast<int>(button);
}

constexpr int kCross = bitOf(PadButton::Up) | bitOf(PadButton::Down) | bitOf(PadButton::Left) | bitOf(PadButton::Right);

/// With the dead zone taken out, and the same way.
std::pair<double, double> tiltOf(double right, double down)
{
    const double length = std::sqrt(right * right + down * down);
    const double share
        = length > kDeadZone ? std::min((length - kDeadZone) / (kFullZone - kDeadZone), 1.0) / length : 0;
    return {right * share, down * share};
}

int crossOf(double right, double down)
{
    const auto way = [](double amount, PadButton button) { return amount > kCrossZone ? bitOf(button) : 0; };
    return way(right, PadButton::Right) | way(-right, PadButton::Left) | way(down, PadButton::Down)
        | way(-down, PadButton::Up);
}

std::vector<core::KeyChange> keyChangesBetween(int before, int now, const PadLayout& layout)
{
    std::vector<core::KeyChange> changes;
    for (const auto& [button, key] : layout) {
        if (((before ^ now) & bitOf(button)) != 0)
            changes.push_back({key, (now & bitOf(button)) != 0});
    }
    return changes;
}

/// The handiest first. A script may read any key, so a game that has one keeps all the usual ones.
std::vector<PadButton> spareButtonsOf(const Description& game)
{
    std::vector<PadButton> spare{PadButton::Back};
    if (!game.hasRules && !game.turnsInSteps)
        spare.insert(spare.end(), {PadButton::LeftShoulder, PadButton::RightShoulder});
    if (!game.hasRules)
        spare.push_back(PadButton::LeftTrigger);
    spare.insert(spare.end(), {PadButton::LeftStick, PadButton::RightStick});
    return spare;
}

} // namespace

PadLayout padLayoutOf(const Description& game)
{
    PadLayout layout;
    for (const auto& [button, name] : kPadKeys)
        layout.emplace_back(button, core::keyNamed(name).value_or(0));
    std::vector<PadButton> spare = spareButtonsOf(game);
    for (const core::Key key : game.eventKeys)
        std::erase(spare, padButtonFor(key, layout));
    auto next = spare.begin();
    for (const core::Key key : game.eventKeys) {
        if (next == spare.end() || padButtonFor(key, layout))
            continue;
        std::erase_if(layout, [&](const auto& each) { return each.first == *next; });
        layout.emplace_back(*next++, key);
    }
    return layout;
}

std::optional<PadButton> padButtonFor(core::Key key, const PadLayout& layout)
{
    const auto found
        = std::find_if(layout.begin(), layout.end(), [key](const auto& each) { return each.second == key; });
    return found == layout.end() ? std::nullopt : std::optional(found->first);
}

bool isWayToWalk(core::Key key)
{
    return std::any_of(kPadKeys.begin(), kPadKeys.end(), [key](const auto& each) {
        return (bitOf(each.first) & kCross) != 0 && each.second == core::keys()[key].name;
    });
}

std::string nameOfPadButton(const Translator& tr, PadButton button)
{
    switch (button) {
    case PadButton::South:
        return tr("Bottom button");
    case PadButton::East:
        return tr("Right button");
    case PadButton::West:
        return tr("Left button");
    case PadButton::North:
        return tr("Top button");
    case PadButton::LeftShoulder:
        return tr("Left shoulder");
    case PadButton::RightShoulder:
        return tr("Right shoulder");
    case PadButton::LeftTrigger:
        return tr("Left trigger");
    case PadButton::RightTrigger:
        return tr("Right trigger");
    case PadButton::Start:
        return tr("Start");
    case PadButton::Back:
        return tr("Select");
    case PadButton::LeftStick:
        return tr("Left stick click");
    case PadButton::RightStick:
        return tr("Right stick click");
    default:
        return tr("Left stick");
    }
}

bool PadUse::pressesAnything() const
{
    return pressesStart || std::any_of(keys.begin(), keys.end(), [](const core::KeyChange& key) { return key.down; });
}

std::vector<PadUse> Gamepads::read(const std::vector<PadState>& pads, int people, double now)
{
    std::vector<PadUse> uses;
    for (int person = 0; person < core::kMaxSeats; ++person) {
        const auto isTheirs = [&](const PadState& pad) { return pad.id == m_owned[person]; };
        const bool isUnplugged = std::none_of(pads.begin(), pads.end(), isTheirs);
        if (m_owned[person] && (isUnplugged || person >= people)) {
            if (person < people)
                uses.push_back({.person = person, .isUnplugged = true});
            m_owned[person].reset();
        }
    }

    std::map<int, Pad> present;
    for (const PadState& state : pads) {
        PadUse used = use(standardised(state), now);
        if (const std::optional<int> laidDown = used.pressesAnything() ? seat(state.id, people) : std::nullopt)
            uses.push_back({.person = 0, .keys = keyChangesBetween(m_pads[*laidDown].buttons, 0, m_layout)});
        if (const auto own = std::find(m_owned.begin(), m_owned.end(), state.id); own != m_owned.end())
            used.person = static_cast<int>(own - m_owned.begin());
        uses.push_back(std::move(used));
        present[state.id] = m_pads[state.id];
    }
    m_pads = std::move(present);
    m_then = now;
    return uses;
}

PadState Gamepads::standardised(PadState state)
{
    if (state.isStandard)
        return state;
    // Its first two axes are nearly always a stick. Any other may be a trigger or a hat, which rests at one end.
    bool& hasRested = m_pads[state.id].hasRested;
    hasRested = hasRested || crossOf(state.axes[0], state.axes[1]) == 0;
    state.axes = {hasRested ? state.axes[0] : 0, hasRested ? state.axes[1] : 0, 0, 0};
    state.buttons &= ~kCross;
    return state;
}

PadUse Gamepads::use(const PadState& state, double now)
{
    Pad& pad = m_pads[state.id];
    const int buttons = state.buttons | crossOf(state.axes[0], state.axes[1]);
    const int before = std::exchange(pad.buttons, buttons);
    int pressed = buttons & ~before;
    PadUse used{.pressesStart = (pressed & bitOf(PadButton::Start)) != 0,
                .keys = keyChangesBetween(before, buttons, m_layout)};

    if ((pressed & kCross) != 0) {
        pad.repeatsAt = now + kFirstRepeatSeconds;
    } else if (now >= pad.repeatsAt) {
        pad.repeatsAt = now + kRepeatSeconds;
        pressed |= buttons & kCross;
    }
    for (const auto& [button, intent] : kPadIntents) {
        if ((pressed & bitOf(button)) != 0)
            used.intents.push_back(intent);
    }

    const auto stepped
        = [](double tilt) { return kTiltStep * static_cast<int>(std::lround(tilt * core::kFullTilt / kTiltStep)); };
    const auto [right, down] = tiltOf(state.axes[0], state.axes[1]);
    used.stick = {stepped(right), stepped(-down)};

    constexpr double longestStep = 0.1;
    const double sweep = kMilliDegreesASecond * std::clamp(now - m_then, 0.0, longestStep);
    const auto [lookRight, lookDown] = tiltOf(state.axes[2], state.axes[3]);
    // By the square, for fine aim near the middle.
    used.turn = {static_cast<int>(-lookRight * std::abs(lookRight) * sweep),
                 static_cast<int>(-lookDown * std::abs(lookDown) * sweep / 2)};
    return used;
}

std::optional<int> Gamepads::seat(int id, int people)
{
    if (std::find(m_owned.begin(), m_owned.end(), id) != m_owned.end())
        return std::nullopt;
    if (people == 1)
        return std::exchange(m_owned[0], id);
    if (const auto free = std::find(m_owned.begin(), m_owned.end(), std::nullopt); free != m_owned.end())
        *free = id;
    return std::nullopt;
}

} // namespace tsumiki::player
