#pragma once

#include "project/actions/EventOwner.h"
#include "project/actions/EventParts.h"

namespace tsumiki {

/// What it takes to tell which words of a project's events are the game's variables.
class VariableNames {
public:
    VariableNames() = default;
    /// `word` is as `forEachOwner` takes it.
    explicit VariableNames(const Project& project, const char* word = nullptr);

    /// All that any `run` gives to that named event, in order.
    QStringList parametersOf(const QString& event) const { return m_parameters.value(event); }
    /// Those that any action gives a thing, in order.
    const QStringList& own() const { return m_own; }
    /// Those that an action gives a value, and that need backquotes. A text may have one in its braces with none.
    const QStringList& unusual() const { return m_unusual; }

    /// As the function of that name, but for a named event's parameters.
    void forEachName(Json& events, const EventOwner& owner, const std::function<void(const EventName&)>& visit) const;

    bool operator==(const VariableNames&) const = default;

private:
    void add(const VariableNames& more);
    void noteLines(const Json& lines);
    void noteTarget(const QString& target);

    QHash<QString, QStringList> m_parameters;
    QStringList m_own;
    QStringList m_unusual;
};

} // namespace tsumiki
