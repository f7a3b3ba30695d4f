#pragma once

#include "editor/document/Document.h"

class QPushButton;

namespace tsumiki {

/// What is offered wherever a small game meets one of its totals. The caller connects it.
QPushButton* makeLargeButton();
/// One undo step.
void makeGameLarge(Document& document);

} // namespace tsumiki
