#include "core/events/PresentationState.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

constexpr std::array kFocusAxes{&Vec3::x, &Vec3::y, &Vec3::z};

/// In thousandths. It starts and stops gently.
std::int64_t easedProgressOf(const Tween& tween)
{
    const std::int64_t even = std::int64_t{kMilli} * tween.age / tween.ticks;
    return even * even * (3 * std::int64_t{kMilli} - 2 * even) / kMilli / kMilli;
}

void panCamera(PresentationState& state, const std::optional<Vec3>& focusPlace)
{
    auto& [from, pull] = state.pan;
    pull.passTick();
    for (const auto axis : kFocusAxes) {
        const std::int64_t way = std::int64_t{focusPlace.value_or(from).*axis} - from.*axis;
        state.focusPoint.*axis = static_cast<int>(from.*axis + way * easedProgressOf(pull) / kMilli);
    }
    state.pull = pull.value() * kPullTicks / kMilli;
}

void glideCamera(PresentationState& state, const std::optional<Vec3>& focusPlace)
{
    // From one thing to the next, it glides.
    const int share = state.pull == 0 ? 1 : 4;
    for (const auto axis : kFocusAxes)
        state.focusPoint.*axis += (focusPlace.value_or(state.focusPoint).*axis - state.focusPoint.*axis) / share;
    const bool isDrawn = state.focus != kMapItself && (focusPlace || state.pull > 0);
    state.pull = std::clamp(state.pull + (isDrawn ? 1 : -1), 0, kPullTicks);
}

} // namespace

void PresentationState::playMusicOfMap(const Name& asset)
{
    if (!asset.empty() || music == defaultMusic)
        music = asset;
    defaultMusic = asset;
}

void PresentationState::pointCamera(Subject thing, const std::optional<Vec3>& place, int ticks)
{
    const int share = pullShare();
    const bool isDrawn = thing != kMapItself && (place || share > 0);
    focus = thing;
    pan = {.from = share == 0 ? place.value_or(focusPoint) : focusPoint,
           .pull = {.from = share, .to = isDrawn ? kMilli : 0, .ticks = ticks}};
}

void PresentationState::leaveMap()
{
    focus = kMapItself;
    pull = 0;
    pan = Pan();
    emotes.clear();
    weather.isOfThisMap = false;
}

void PresentationState::passTick(const std::optional<Vec3>& focusPlace)
{
    if (pan.pull.isUnderWay())
        panCamera(*this, focusPlace);
    else
        glideCamera(*this, focusPlace);
    heardTicks = std::min(musicAge() + 1, kMaxCoordinate);
    heardMusic = music;
    jingleAge = jingle.empty() ? 0 : std::min(jingleAge + 1, kMaxCoordinate);
    shake = std::max(shake - 1, 0);
    fade = std::max(fade - 1, 0);
    darkness.passTick();
    tint.passTick();
    pictures.passTick();
    for (auto emote = emotes.begin(); emote != emotes.end();)
        emote = ++emote->second.age > emote->second.ticks ? emotes.erase(emote) : std::next(emote);
}

bool PresentationState::isValid() const
{
    const auto isEmote = [](const auto& each) { return isCount(each.second.ticks) && isCount(each.second.age); };
    const bool isCameraValid = isWithin(focusPoint, kMaxCoordinate) && isCount(focus) && pull >= 0 && pull <= kPullTicks
        && isCount(shake) && isWithin(pan.from, kMaxCoordinate) && pan.pull.staysWithin(0, kMilli);
    return isCameraValid && isCount(fade) && darkness.staysWithin(0, kMilli) && tint.isValid() && pictures.isValid()
        && std::all_of(emotes.begin(), emotes.end(), isEmote) && isCount(heardTicks) && isCount(jingleAge)
        && weather.isValid();
}

} // namespace tsumiki::core
