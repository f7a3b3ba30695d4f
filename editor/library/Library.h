#pragma once

#include "editor/library/ReadyMadeTexts.h"
#include "project/schema/Field.h"

namespace tsumiki {

/// The `adventure` template with our furniture and plants, whose kinds, sprites and assets any project may take.
const Project& library();

/// Copies one of those, or a ready-made item, into `project`, with all that it needs, unless it is there. Returns its
/// name there, which is another where its own is taken.
QString borrow(Project& project, Named what, const QString& name);
/// Likewise for a kind of another `name`, which is the library's `kind` with `changes` merged into its JSON.
QString borrowChanged(Project& project, const QString& kind, const QString& name, const Json& changes);
/// For a polished game that has no sound in any slot yet.
void borrowSoundSlots(Project& project);
/// Borrows all that `events` name of the library's, and has them use the names that it gets. Their texts are put as
/// `wordingFor` has them.
void borrowFor(Project& project, Json& events);

} // namespace tsumiki
