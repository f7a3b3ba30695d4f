#include "core/actions/ActionContext.h"

namespace tsumiki::core {
namespace {

Dialogue::Message messageFor(const action::Say& say, const ActionContext&)
{
    return {.speech = {.text = say.text, .name = say.name, .face = say.face}};
}

Dialogue::Message messageFor(const action::Ask& ask, const ActionContext& context)
{
    Dialogue::Message message{.speech = {.text = ask.text, .name = ask.name, .face = ask.face}};
    for (int choice = 0; choice < std::ssize(ask.choices); ++choice) {
        if (!context.holds(ask.conditions[choice]))
            continue;
        message.speech.choices.push_back(ask.choices[choice]);
        message.offered.push_back(choice);
    }
    return message;
}

Dialogue::Message messageFor(const action::Input& input, const ActionContext&)
{
    return {.speech = {.text = input.prompt}, .isTyped = true};
}

Dialogue::Message messageFor(const action::Shop&, const ActionContext&)
{
    return {.speech = {}, .isShop = true};
}

Dialogue::Message messageFor(const action::Credits& credits, const ActionContext&)
{
    return {.speech = {.text = credits.text}, .isCredits = true};
}

Dialogue::Message filledMessage(const action::Talk& action, const ActionContext& context)
{
    Dialogue::Message message = std::visit([&](const auto& each) { return messageFor(each, context); }, action);
    message.speech = context.filledIn(std::move(message.speech));
    message.run = context.speaker();
    return message;
}

} // namespace

std::optional<Dialogue::Message> messageOf(const ActionContext& context)
{
    const auto* talk = std::get_if<action::Talk>(&context.step.action);
    return talk ? std::optional(filledMessage(*talk, context)) : std::nullopt;
}

Outcome performAny(const action::Talk& action, const ActionContext& context)
{
    context.world.dialogue.add(filledMessage(action, context));
    context.run.state = Run::State::Speaking;
    return Outcome::Rests;
}

} // namespace tsumiki::core
