#pragma once

#include "project/model/Project.h"

/// Whose scripts may run in a host that is not confined. This is kept in the user's settings and never in a game,
/// which could then vouch for itself. All of it goes by `Project::home`.
namespace tsumiki {

/// The `home` of a project whose scripts are Tsumiki's own.
inline const QString kBuiltInHome = ":/";

/// A folder stays trusted through any edit, for as long as it holds the same game. A bundle does for as long as it
/// holds the same scripts. With TSUMIKI_TRUST=all, every game is.
bool isTrusted(const Project& game);
void setTrusted(const Project& game, bool isTrusted = true);

/// Call once `copy` has been written to `path`, as a folder or a bundle. It is then as trusted as `original`.
void passTrustOn(const Project& original, Project copy, const QString& path);

/// What to tell the user before asking whether they trust `game`.
QString riskOfTrusting(const Project& game);
/// Why its scripts were not run, and how to go on.
QString adviceOnUntrusted(const Project& game);

} // namespace tsumiki
