#pragma once

#include "editor/document/Document.h"
#include "project/texts/GameTexts.h"

// Each is one undo step. The texts have been listed from the document as it is now.

namespace tsumiki {

/// Gives it its `wording`, and costs what its file does.
void changeText(Document& document, const GameText& text, const QString& undoText, int gesture = 0);
void changeTexts(Document& document, const std::vector<GameText>& texts, const QString& undoText);

/// Puts actions after the action of `line`, which is in events, or first under its choice. Returns the path of the
/// last.
Result<std::string> addActionsAfter(Document& document, const GameText& line, const Json& actions,
                                    const QString& undoText);

/// Whether it is the text of a `say`, which holds no other action.
bool isPlainMessage(const GameText& text);
Result<> removeMessage(Document& document, const GameText& message, const QString& undoText);

} // namespace tsumiki
