#include "core/actions/ActionContext.h"

namespace tsumiki::core {
namespace {

Outcome speak(Speech speech, const ActionContext& context)
{
    World& world = context.world;
    Run& run = context.run;
    if (run.voice == 0) {
        world.events.lastVoice = world.events.lastVoice % kMaxCoordinate + 1;
        run.voice = world.events.lastVoice;
    }
    run.state = Run::State::Speaking;
    world.dialogue.add({.speech = world.variables.filledIn(std::move(speech)), .run = run.voice});
    return Outcome::Rests;
}

Outcome perform(const action::Say& say, const ActionContext& context)
{
    return speak(say.speech(), context);
}

Outcome perform(const action::Ask& ask, const ActionContext& context)
{
    return speak(ask.speech(), context);
}

} // namespace

Outcome performAny(const action::Talk& action, const ActionContext& context)
{
    return outcomeOf(action, [&](const auto& each) { return perform(each, context); });
}

} // namespace tsumiki::core
