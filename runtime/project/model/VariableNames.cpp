#include "project/model/VariableNames.h"

#include "project/expressions/ExpressionCompiler.h"
#include "project/model/Project.h"

#include <variant>

namespace tsumiki {

VariableNames::VariableNames(const Project& project, const char* word)
{
    forEachOwnerInSettings(project.settings, [this](const EventOwner&, const Json& events) { noteLines(events); });
    for (const auto& each : project.maps) {
        const Map& map = each.second;
        if (word && !map.mayHaveString(word))
            continue;
        add(*map.memo().get<VariableNames>(std::monostate(), [&] {
            VariableNames names;
            forEachOwnerOnMap({}, map, [&](const EventOwner&, const Json& events) { names.noteLines(events); });
            for (const Thing& thing : map.things()) {
                for (const auto& variable : thing.variables.items())
                    names.m_own << QString::fromStdString(variable.key());
            }
            return names;
        }));
    }
    const auto tidy = [](QStringList& names) {
        names.removeDuplicates();
        names.sort();
    };
    std::for_each(m_parameters.begin(), m_parameters.end(), tidy);
    tidy(m_own);
    tidy(m_unusual);
}

void VariableNames::forEachName(Json& events, const EventOwner& owner,
                                const std::function<void(const EventName&)>& visit) const
{
    const QStringList parameters = owner.sort == EventOwner::Sort::Named ? parametersOf(owner.name) : QStringList();
    const auto visitUnlessParameter = [&](const EventName& found) {
        if (found.what != Named::Variable || !parameters.contains(found.name.get<QString>()))
            visit(found);
    };
    tsumiki::forEachName(events, owner.map(), visitUnlessParameter, m_unusual);
}

void VariableNames::add(const VariableNames& more)
{
    for (auto event = more.m_parameters.begin(); event != more.m_parameters.end(); ++event)
        m_parameters[event.key()] << event.value();
    m_own << more.m_own;
    m_unusual << more.m_unusual;
}

/// It reads in place, where `forEachPart` would need a copy.
void VariableNames::noteLines(const Json& lines)
{
    for (const Json& line : lines) {
        for (auto member = line.begin(); line.is_object() && member != line.end(); ++member) {
            const std::string& key = member.key();
            if (member->is_array()) {
                noteLines(*member);
            } else if (key == "with" && member->is_object() && line.value("run", Json()).is_string()) {
                for (const auto& each : member->items())
                    m_parameters[line["run"].get<QString>()] << QString::fromStdString(each.key());
            } else if (member->is_string() && (key == "set" || key == "add" || key == "input")) {
                noteTarget(member->get<QString>());
            }
        }
    }
}

void VariableNames::noteTarget(const QString& target)
{
    if (writeName(target) == target)
        return;
    const core::VariableName variable = variableNamedBy(target);
    const QString name = QString::fromStdU16String(variable.name);
    if (variable.of.empty())
        m_unusual << name;
    else if (!bodyMembers().contains(name))
        m_own << name;
}

} // namespace tsumiki
