#include "core/actions/ActionContext.h"
#include "core/rules/Bars.h"
#include "core/rules/Harm.h"
#include "core/rules/Things.h"

namespace tsumiki::core {
namespace {

constexpr int kMilliInAPercent = kMilli / 100;

Outcome waitIf(bool waits, int ticks, const ActionContext& context)
{
    return waits ? context.waitFor(ticks) : Outcome::GoesOn;
}

void perform(const action::Sound& sound, const ActionContext& context)
{
    context.observer.sounded(sound.asset);
}

void perform(const action::Music& music, const ActionContext& context)
{
    context.world.presentation.music = music.asset;
}

void perform(const action::Jingle& jingle, const ActionContext& context)
{
    context.world.presentation.jingle = jingle.asset;
    context.world.presentation.jingleAge = 0;
}

void perform(const action::Ambient& ambient, const ActionContext& context)
{
    context.world.presentation.ambient = ambient.asset;
}

Outcome perform(const action::Picture& picture, const ActionContext& context)
{
    Pictures& pictures = context.world.presentation.pictures;
    const int number = context.number(picture.number);
    const int ticks = context.number(picture.ticks);
    if (picture.picture.empty()) {
        pictures.takeAway(number, picture.edge, ticks);
    } else {
        const PicturePose pose{.x = kMilliInAPercent * context.number(picture.x),
                               .y = kMilliInAPercent * context.number(picture.y),
                               .size = kMilliInAPercent * context.number(picture.size),
                               .opacity = kMilliInAPercent * context.number(picture.opacity)};
        pictures.show(number, picture.picture, pose, picture.edge, ticks);
    }
    return waitIf(picture.waits, ticks, context);
}

void perform(const action::Bar& bar, const ActionContext& context)
{
    if (!changeBars(context.world, context.run, bar))
        context.warn(Warning::TooManyBars);
}

Outcome perform(const action::Fade& fade, const ActionContext& context)
{
    const int ticks = context.number(fade.ticks);
    context.world.presentation.darkness.moveTo(fade.way == action::Fade::Way::Out ? kMilli : 0, ticks);
    return waitIf(fade.waits, ticks, context);
}

Outcome perform(const action::TintScreen& tint, const ActionContext& context)
{
    const int ticks = context.number(tint.ticks);
    context.world.presentation.tint.changeTo(tint.colour, kMilliInAPercent * context.number(tint.strength), ticks);
    return waitIf(tint.waits, ticks, context);
}

void perform(const action::Weather& weather, const ActionContext& context)
{
    context.world.presentation.weather = {.isSet = true, .falling = weather.falling, .isOfThisMap = true};
}

Outcome perform(const action::Emote& emote, const ActionContext& context)
{
    const int ticks = context.number(emote.ticks);
    if (const std::optional<int> slot = context.find(emote.of).slot)
        context.world.presentation.emotes[context.world.entities.at(Column::Id, *slot)] = {emote.name, ticks};
    return waitIf(emote.waits, ticks, context);
}

Outcome perform(const action::Camera& camera, const ActionContext& context)
{
    const Target target = context.find(camera.thing);
    const bool isThingHere = !target.isPlayer && target.map == context.world.mapIndex && target.subject > 0;
    const Subject focus = isThingHere ? target.subject : kMapItself;
    const int ticks = context.number(camera.ticks);
    context.world.presentation.pointCamera(focus, placeOf(context.world, focus), ticks);
    return waitIf(camera.waits, ticks, context);
}

void perform(const action::Shake& shake, const ActionContext& context)
{
    context.world.presentation.shake = context.number(shake.ticks);
}

void perform(const action::Effect& effect, const ActionContext& context)
{
    if (const std::optional<Vec3> place = context.placeOf(effect.at))
        context.observer.burst(effect.effect, *place);
}

void perform(const action::Signal& signal, const ActionContext& context)
{
    if (const std::optional<int> player = context.player();
        signal.unlessSafe && player && isSafe(context.world, *player))
        return;
    // A script knows an entity by its `x`, `y` and `z`, rather than by its base.
    const std::optional<int> self = context.find(kSelfId).slot;
    const Vec3 place
        = self ? context.world.entities.vector(Column::X, *self) : context.placeOf(kSelfId).value_or(Vec3());
    context.observer.signalled(signal.name, context.run.seat, place);
}

} // namespace

Outcome performAny(const action::Presentation& action, const ActionContext& context)
{
    return outcomeOf(action, [&](const auto& each) { return perform(each, context); });
}

} // namespace tsumiki::core
