#pragma once

#include "editor/edits/Things.h"

namespace tsumiki {

/// Adds an option for each sprite, model or image to a slot of `meta.looks`, as one undo step.
void addLookOptions(Document& document, const QString& slot, const std::vector<Placeable>& sources);

/// Changes a slot's `options`. Its default stays with its option through a change of id, and moves to the first when
/// that option goes.
void editLookOptions(Document& document, const QString& slot,
                     const std::function<void(std::vector<LookOption>& options)>& edit, const QString& undoText,
                     int gesture = 0);

/// `wanted`, with a number after it if one of the options has that id.
QString freeLookId(const std::vector<LookOption>& options, const QString& wanted);

} // namespace tsumiki
