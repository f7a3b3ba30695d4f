#pragma once

#include "project/actions/Grammar.h"

#include <set>

namespace tsumiki {

/// Makes the core's events of a project's, and gathers the variables that they name. Blocks become a flat list of steps
/// with jumps, so an event that is under way is a few numbers.
class EventCompiler {
public:
    explicit EventCompiler(bool countsLives) : m_countsLives(countsLives) {}

    /// `events` have passed the check, and `owner` is as `keyOf` gives it. A named event's `parameters` are no
    /// variables.
    core::Events compile(const Json& events, const QString& owner, const QStringList& parameters = {});
    void noteVariable(const QString& name) { m_variables.insert(name.toStdU16String()); }
    std::vector<core::Name> variables() const { return {m_variables.begin(), m_variables.end()}; }

private:
    void addBlock(const Json& holder, const char* key, const std::string& path, std::vector<core::Step>& steps);
    void addAction(const Json& source, const std::string& path, std::vector<core::Step>& steps);
    /// Of the action that has just been added.
    void addBlocksOf(const Json& source, const ActionType& type, const std::string& path,
                     std::vector<core::Step>& steps);

    bool m_countsLives;
    std::set<core::Name> m_variables;
};

} // namespace tsumiki
