#include "core/saves/SavedMessages.h"

#include "core/actions/ActionContext.h"

namespace tsumiki::core {
namespace {

/// As a `message` fact has a speech. Any other language has `translated` facts.
struct SavedSpeech {
    struct Text {
        Name english = {};
        Name japanese = {};
    };

    Text text = {};
    Text name = {};
    Name face = {};
    std::vector<Text> choices = {};
};

/// One language of one of the `textsOf` a message. Both are counted from 0.
struct SavedTranslation {
    int message = 0;
    int part = 0;
    Words::Translation words = {};
};

template<typename AnySpeech> auto textsOf(AnySpeech& speech)
{
    std::vector texts{&speech.text, &speech.name};
    for (auto& choice : speech.choices)
        texts.push_back(&choice);
    return texts;
}

Speech speechFrom(const SavedSpeech& saved, int message, const std::vector<SavedTranslation>& translations)
{
    Speech speech{.face = saved.face};
    speech.choices.resize(saved.choices.size());
    const std::vector<Words*> texts = textsOf(speech);
    auto words = texts.begin();
    for (const SavedSpeech::Text* text : textsOf(saved)) {
        (*words)->set(u"en", text->english);
        (*words++)->set(u"ja", text->japanese);
    }
    for (const SavedTranslation& each : translations) {
        if (each.message == message && each.part >= 0 && each.part < std::ssize(texts))
            texts[each.part]->set(each.words.language, each.words.text);
    }
    return speech;
}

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
    for (int index = 0; index < dialogue.count(); ++index) {
        const Dialogue::Message& message = dialogue.messages()[index];
        SavedSpeech speech{.face = message.speech.face};
        speech.choices.resize(message.speech.choices.size());
        const std::vector<SavedSpeech::Text*> places = textsOf(speech);
        int part = 0;
        for (const Words* words : textsOf(message.speech)) {
            *places[part] = {words->in(u"en"), words->in(u"ja")};
            for (const Words::Translation& each : words->translations()) {
                if (!Words::hasOwnPlace(each))
                    saved.push_back(factOf(u"translated", SavedTranslation{index, part, each}));
            }
            ++part;
        }
        saved.push_back(factOf(u"message", message.run, message.chosen, message.age, speech));
        if (!message.offered.empty())
            saved.push_back(factOf(u"offered", message.run, message.offered));
    }
}

void restoreMessages(World& world, const SavedGame& saved, const std::map<int, Speaker>& speakers)
{
    std::map<int, std::vector<int>> offered;
    FactLoader{saved}.each(u"offered", offered);
    std::vector<SavedTranslation> translations;
    FactLoader{saved}.each(u"translated", translations);
    int count = 0;
    forEachFact(saved, u"message", [&](FactParts& parts) {
        Dialogue::Message message;
        SavedSpeech speech;
        parts.read(message.run, message.chosen, message.age, speech);
        message.speech = speechFrom(speech, count++, translations);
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
