#include "core/actions/ActionContext.h"
#include "core/rules/Harm.h"

namespace tsumiki::core {
namespace {

void perform(const action::Sound& sound, const ActionContext& context)
{
    context.observer.sounded(sound.asset);
}

void perform(const action::Music& music, const ActionContext& context)
{
    context.world.presentation.music = music.asset;
}

void perform(const action::Picture& picture, const ActionContext& context)
{
    context.world.presentation.picture = picture.picture;
}

void perform(const action::Camera& camera, const ActionContext& context)
{
    const Target target = context.find(camera.thing);
    const bool isThingHere = !target.isPlayer && target.map == context.world.mapIndex && target.subject > 0;
    context.world.presentation.focus = isThingHere ? target.subject : kMapItself;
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
