#include "project/compile/EventCompiler.h"

#include "core/base/Hasher.h"
#include "core/events/Variables.h"
#include "project/actions/EventParts.h"
#include "project/expressions/ExpressionCompiler.h"
#include "project/migrate/Migrations.h"

namespace tsumiki {
namespace {

std::uint32_t fingerprintOf(const Json& event)
{
    // With its keys sorted, so that only what it says counts.
    core::Hasher hasher;
    for (const char letter : nlohmann::json(eventAsSavedGamesKnowIt(event)).dump())
        hasher.addByte(static_cast<std::uint8_t>(letter));
    return static_cast<std::uint32_t>(hasher.value());
}

void compileTextsOf(const Json& holder, const Fields& fields, core::BracedExpressions& expressions)
{
    for (const Field& field : fields) {
        // To the JSON library, a string is a list of itself.
        for (const Json& text : field.sort == Field::Sort::Wording ? holder.value(field.key, Json()) : Json())
            compileBraces(text.get<QString>(), expressions);
    }
}

} // namespace

core::Events EventCompiler::compile(const Json& events, const QString& owner, const QStringList& parameters)
{
    core::Events compiled;
    for (const Json& source : events) {
        const TriggerType* trigger = triggerTypeOf(source);
        core::Event event{.trigger = trigger ? trigger->compile(source) : core::Trigger(),
                          .condition = compileCondition(source.value("if", Json())),
                          .isOnce = source.value("once", false),
                          .owner = owner.toStdU16String()};
        const std::string path = '/' + std::to_string(compiled.size());
        addBlock(source, "do", path, event.steps);
        event.steps.push_back({.action = core::action::End()});
        if (source.contains("else") && !source["else"].empty()) {
            event.elseAt = static_cast<int>(event.steps.size());
            addBlock(source, "else", path, event.steps);
            event.steps.push_back({.action = core::action::End()});
        }
        if (event.isOnce || event.isOn<core::trigger::When, core::trigger::Start>())
            event.fingerprint = fingerprintOf(source);
        compiled.push_back(std::move(event));
    }
    for (const QString& name : events.empty() ? QStringList() : variablesIn(events)) {
        if (!parameters.contains(name))
            noteVariable(name);
    }
    return compiled;
}

void EventCompiler::addBlock(const Json& holder, const char* key, const std::string& path,
                             std::vector<core::Step>& steps)
{
    for (std::size_t index = 0; holder.contains(key) && index < holder[key].size(); ++index)
        addAction(holder[key][index], path + '/' + key + '/' + std::to_string(index), steps);
}

void EventCompiler::addAction(const Json& source, const std::string& path, std::vector<core::Step>& steps)
{
    const ActionType& type = *actionTypeOf(source);
    const std::size_t head = steps.size();
    steps.push_back({.action = type.compile(source), .path = {path.begin(), path.end()}});
    if (m_countsLives && core::influenceOf(steps[head].action).hurts == core::kPlayerId)
        m_variables.emplace(core::kLives);
    compileTextsOf(source, type.fields, steps[head].braced);
    addBlocksOf(source, type, path, steps);
    for (std::size_t index = head; type.is<core::action::Scene>() && index < steps.size(); ++index)
        steps[index].isInScene = true;
}

void EventCompiler::addBlocksOf(const Json& source, const ActionType& type, const std::string& path,
                                std::vector<core::Step>& steps)
{
    const auto next = [&] { return static_cast<int>(steps.size()); };
    const int head = next() - 1;
    const auto addTarget = [&] { steps[head].targets.push_back(next()); };
    // Each of these ends with a jump past those after it.
    std::vector<int> jumps;
    const auto addBranch = [&](const Json& branch, const std::string& branchPath) {
        addBlock(branch, "do", branchPath, steps);
        jumps.push_back(next());
        steps.push_back({.action = core::action::Jump()});
    };
    if (type.blocks == ActionType::Blocks::DoAndElse) {
        addBranch(source, path);
        addTarget();
        addBlock(source, "else", path, steps);
    } else if (type.blocks == ActionType::Blocks::Do) {
        addBranch(source, path);
        steps.back().targets = {head};
        addTarget();
    } else if (type.blocks == ActionType::Blocks::Choices) {
        for (std::size_t at = 0; at < source["choices"].size(); ++at) {
            compileTextsOf(source["choices"][at], choiceFields(), steps[head].braced);
            addTarget();
            addBranch(source["choices"][at], path + "/choices/" + std::to_string(at));
        }
        addTarget();
    } else if (type.is<core::action::Together>()) {
        for (std::size_t at = 0; at < source[type.key].size(); ++at) {
            addTarget();
            addAction(source[type.key][at], path + '/' + type.key + '/' + std::to_string(at), steps);
            steps.push_back({.action = core::action::End()});
        }
        addTarget();
    } else if (type.blocks == ActionType::Blocks::Own) {
        addBlock(source, type.key, path, steps);
    }
    for (const int jump : jumps)
        steps[jump].targets.push_back(next());
}

} // namespace tsumiki
