#pragma once

#include "core/match/Blueprint.h"
#include "project/model/Project.h"

namespace tsumiki {

/// What the core's rules need of `project`. A map is converted when a match first gets to it.
std::shared_ptr<const core::Blueprint> blueprintOf(const Project& project, const QString& startMap);
/// For a host, which has the maps that it needs: a map is converted each time that it is asked for, and none is kept.
std::shared_ptr<const core::Blueprint> blueprintForHost(const Project& project, const QString& startMap);
/// For an editor: with no script, and no map but that one.
std::shared_ptr<const core::Blueprint> blueprintForEditing(const Project& project, const QString& mapName);

/// But for its form.
core::Kind kindForRules(const QString& name, const Kind& kind);
std::vector<core::Substance> substancesOf(const Settings& settings);
/// But for its events.
core::Thing placedThing(const Thing& thing);

} // namespace tsumiki
