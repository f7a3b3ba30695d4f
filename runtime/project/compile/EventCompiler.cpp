#include "project/compile/EventCompiler.h"

#include "core/base/Hasher.h"
#include "project/actions/EventParts.h"

namespace tsumiki {
namespace {

using core::Verb;

core::Name nameIn(const Json& holder, const char* key)
{
    const Json name = holder.value(key, Json());
    return name.is_string() ? name.get<QString>().toStdU16String() : core::Name();
}

core::Words wordsIn(const Json& holder, const char* key)
{
    const Wording wording = Wording::fromJson(holder.value(key, Json()));
    return {wording.en.toStdU16String(), wording.ja.toStdU16String()};
}

std::vector<core::Condition> conditionsIn(const Json& holder)
{
    std::vector<core::Condition> conditions;
    for (const Json& each : holder.value("if", Json::array()))
        conditions.push_back({nameIn(each, "var"),
                              static_cast<core::Comparison>(wordIndex(conditionFields(), "is", each["is"])),
                              each["value"].get<int>()});
    return conditions;
}

std::uint32_t fingerprintOf(const Json& event)
{
    // With its keys sorted, so that only what it says counts.
    core::Hasher hasher;
    for (const char letter : nlohmann::json(event).dump())
        hasher.addByte(static_cast<std::uint8_t>(letter));
    return static_cast<std::uint32_t>(hasher.value());
}

} // namespace

EventCompiler::EventCompiler(const Settings& settings)
    : m_namedEvents(settings.namedEvents.names()), m_countsLives(settings.meta.seats == 1)
{
}

core::Events EventCompiler::compile(const Json& events, const QString& owner)
{
    core::Events compiled;
    for (const Json& source : events) {
        core::Event event{
            .trigger = static_cast<core::Trigger>(wordIndex(eventFields(), "on", source.value("on", Json("start")))),
            .ticks = source.value("ticks", 1),
            .conditions = conditionsIn(source),
            .isOnce = source.value("once", false),
            .owner = owner.toStdU16String()};
        const std::string path = '/' + std::to_string(compiled.size());
        addBlock(source, "do", path, event.actions);
        event.actions.emplace_back();
        if (!source.value("else", Json()).empty()) {
            event.elseAt = static_cast<int>(event.actions.size());
            addBlock(source, "else", path, event.actions);
            event.actions.emplace_back();
        }
        if (event.isOnce || event.trigger == core::Trigger::When || event.trigger == core::Trigger::Start)
            event.fingerprint = fingerprintOf(source);
        compiled.push_back(std::move(event));
    }
    for (const QString& name : events.empty() ? QStringList() : variablesIn(events))
        noteVariable(name);
    return compiled;
}

void EventCompiler::addBlock(const Json& holder, const char* key, const std::string& path,
                             std::vector<core::Action>& actions)
{
    const auto next = [&] { return static_cast<int>(actions.size()); };
    for (std::size_t index = 0; holder.contains(key) && index < holder[key].size(); ++index) {
        const Json& source = holder[key][index];
        const std::string here = path + '/' + key + '/' + std::to_string(index);
        const int head = next();
        actions.push_back(actionOf(source));
        actions.back().path = {here.begin(), here.end()};

        // Each block ends with a jump past those after it.
        std::vector<int> jumps;
        const auto addBranch = [&](const Json& branch, const char* block, const std::string& branchPath) {
            addBlock(branch, block, branchPath, actions);
            jumps.push_back(next());
            actions.push_back({Verb::Jump});
        };
        if (phraseOf(source)->blocks == Phrase::Blocks::DoAndElse) {
            addBranch(source, "do", here);
            actions[head].targets.push_back(next());
            addBlock(source, "else", here, actions);
        }
        for (std::size_t at = 0; actions[head].verb == Verb::Ask && at < source["choices"].size(); ++at) {
            actions[head].targets.push_back(next());
            addBranch(source["choices"][at], "do", here + "/choices/" + std::to_string(at));
        }
        for (const int jump : jumps)
            actions[jump].targets = {next()};
    }
}

core::Action EventCompiler::actionOf(const Json& source)
{
    const Phrase& phrase = *phraseOf(source);
    core::Action action{phrase.verb};
    for (const Field& field : phrase.fields) {
        if (field.sort == Field::Sort::Integer)
            action.value = source[field.key].get<int>();
        else if (field.sort == Field::Sort::Text && field.names != Named::Picture)
            (&field == &phrase.fields.front() ? action.subject : action.object) = nameIn(source, field.key);
    }
    if (phrase.verb == Verb::Say || phrase.verb == Verb::Ask) {
        core::Speech& speech = action.speech.emplace();
        speech = {wordsIn(source, phrase.key()), wordsIn(source, "name"), nameIn(source, "face")};
        for (const Json& choice : phrase.verb == Verb::Ask ? source["choices"] : Json())
            speech.choices.push_back(wordsIn(choice, "text"));
    } else if (phrase.verb == Verb::Picture || phrase.verb == Verb::Effect) {
        action.subject = nameIn(source, phrase.key());
    } else if (phrase.verb == Verb::If) {
        action.conditions = conditionsIn(source);
    } else if (phrase.verb == Verb::Run) {
        action.value = static_cast<int>(m_namedEvents.indexOf(source["run"].get<QString>()));
    } else if (phrase.verb == Verb::Hurt && m_countsLives && (action.object.empty() || action.object == u"player")) {
        noteVariable("lives");
    }
    return action;
}

} // namespace tsumiki
