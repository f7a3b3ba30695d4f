#pragma once

#include "core/match/Blueprint.h"
#include "project/schema/Field.h"

// `formerly` in `project.json`: what has been renamed, so that players' saved games can follow.

namespace tsumiki {

struct Project;

schema::Check formerlySchema();

/// Call for every renaming. Only those of maps, variables, kinds and things are noted. `map` is a thing's.
void noteRenaming(Settings& settings, Named what, const QString& from, const QString& to, const QString& map = {});
/// Each leads straight to the present name.
std::vector<core::Renaming> renamingsOf(const Project& project);

} // namespace tsumiki
