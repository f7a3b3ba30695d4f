#include "core/saves/SavedMessages.h"

#include "core/actions/ActionContext.h"

namespace tsumiki::core {
namespace {

void bringUpToDate(Dialogue::Message& message, World& world, Run& run, bool hasNewWords)
{
    const Step* step = lastStepOf(world.blueprint(), run);
    message.isTyped = step && actionIf<action::Input>(step->action);
    message.isShop = step && actionIf<action::Shop>(step->action);
    message.isCredits = step && actionIf<action::Credits>(step->action);
    if (!step || !hasNewWords)
        return;
    Observer nobody;
    if (std::optional<Dialogue::Message> now
        = messageOf({.world = world, .run = run, .step = *step, .observer = nobody})) {
        message.speech = std::move(now->speech);
        message.offered = std::move(now->offered);
    }
}

} // namespace

void addFactsOfMessages(SavedGame& saved, const Dialogue& dialogue)
{
    for (const Dialogue::Message& message : dialogue.messages()) {
        saved.push_back(factOf(u"message", message.run, message.chosen, message.age, message.speech));
        if (!message.offered.empty())
            saved.push_back(factOf(u"offered", message.run, message.offered));
    }
}

void restoreMessages(World& world, const SavedGame& saved, const std::map<int, Speaker>& speakers)
{
    std::map<int, std::vector<int>> offered;
    FactLoader{saved}.each(u"offered", offered);
    forEachFact(saved, u"message", [&](FactParts& parts) {
        Dialogue::Message message;
        parts.read(message.run, message.chosen, message.age, message.speech);
        const auto speaker = speakers.find(message.run);
        // A script's messages have the voice 0.
        if (speaker == speakers.end() && message.run != 0)
            return;
        message.offered = offered[message.run];
        for (auto choice = message.offered.size(); choice < message.speech.choices.size(); ++choice)
            message.offered.push_back(static_cast<int>(choice));
        if (message.run != 0)
            bringUpToDate(message, world, world.events.runs[speaker->second.run], speaker->second.hasNewWords);
        const int lastChoice = std::max(static_cast<int>(message.speech.choices.size()) - 1, 0);
        message.chosen = std::clamp(message.chosen, 0, lastChoice);
        message.age = std::max(message.age, 0);
        world.dialogue.add(std::move(message));
    });
}

} // namespace tsumiki::core
