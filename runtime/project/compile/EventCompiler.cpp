#include "project/compile/EventCompiler.h"

#include "core/base/Hasher.h"
#include "core/events/Variables.h"
#include "project/actions/Conditions.h"
#include "project/actions/EventParts.h"

namespace tsumiki {
namespace {

std::uint32_t fingerprintOf(const Json& event)
{
    // With its keys sorted, so that only what it says counts.
    core::Hasher hasher;
    for (const char letter : nlohmann::json(event).dump())
        hasher.addByte(static_cast<std::uint8_t>(letter));
    return static_cast<std::uint32_t>(hasher.value());
}

} // namespace

core::Events EventCompiler::compile(const Json& events, const QString& owner)
{
    core::Events compiled;
    for (const Json& source : events) {
        const TriggerType* trigger = triggerTypeOf(source);
        core::Event event{.trigger = trigger ? trigger->compile(source) : core::Trigger(),
                          .conditions = conditionsFrom(source.value("if", Json())),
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
    for (const QString& name : events.empty() ? QStringList() : variablesIn(events))
        noteVariable(name);
    return compiled;
}

void EventCompiler::addBlock(const Json& holder, const char* key, const std::string& path,
                             std::vector<core::Step>& steps)
{
    const auto next = [&] { return static_cast<int>(steps.size()); };
    for (std::size_t index = 0; holder.contains(key) && index < holder[key].size(); ++index) {
        const Json& source = holder[key][index];
        const ActionType& type = *actionTypeOf(source);
        const std::string here = path + '/' + key + '/' + std::to_string(index);
        const int head = next();
        steps.push_back({.action = type.compile(source), .path = {here.begin(), here.end()}});
        if (m_countsLives && core::influenceOf(steps.back().action).hurts == core::kPlayerId)
            m_variables.emplace(core::kLives);

        // Each block ends with a jump past those after it.
        std::vector<int> jumps;
        const auto addBranch = [&](const Json& branch, const std::string& branchPath) {
            addBlock(branch, "do", branchPath, steps);
            jumps.push_back(next());
            steps.push_back({.action = core::action::Jump()});
        };
        if (type.blocks == ActionType::Blocks::DoAndElse) {
            addBranch(source, here);
            steps[head].targets.push_back(next());
            addBlock(source, "else", here, steps);
        }
        for (std::size_t at = 0; type.blocks == ActionType::Blocks::Choices && at < source["choices"].size(); ++at) {
            steps[head].targets.push_back(next());
            addBranch(source["choices"][at], here + "/choices/" + std::to_string(at));
        }
        for (const int jump : jumps)
            steps[jump].targets = {next()};
    }
}

} // namespace tsumiki
