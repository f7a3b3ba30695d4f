#include "core/events/PresentationState.h"

#include <algorithm>

namespace tsumiki::core {

void PresentationState::playMusicOfMap(const Name& asset)
{
    if (!asset.empty() || music == defaultMusic)
        music = asset;
    defaultMusic = asset;
}

void PresentationState::passTick(const std::optional<Vec3>& focusPlace)
{
    // From one thing to the next, it glides.
    const int share = pull == 0 ? 1 : 4;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
        focusPoint.*axis += (focusPlace.value_or(focusPoint).*axis - focusPoint.*axis) / share;
    const bool isDrawn = focus != kMapItself && (focusPlace || pull > 0);
    pull = std::clamp(pull + (isDrawn ? 1 : -1), 0, kPullTicks);
    heardTicks = std::min(musicAge() + 1, kMaxCoordinate);
    heardMusic = music;
    shake = std::max(shake - 1, 0);
    fade = std::max(fade - 1, 0);
}

bool PresentationState::isValid() const
{
    return isWithin(focusPoint, kMaxCoordinate) && isCount(focus) && isCount(pull) && isCount(shake) && isCount(fade)
        && isCount(heardTicks);
}

} // namespace tsumiki::core
