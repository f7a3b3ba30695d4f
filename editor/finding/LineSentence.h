#pragma once

#include "project/actions/EventParts.h"

namespace tsumiki {

/// As the Events tab has it, but on one line and without the colon that leads to a block.
QString sentenceOfLine(const EventPart& line);

/// `text` on one line, and cut so that `word` comes early enough to be seen.
QString shortLine(const QString& text, const QString& word);

} // namespace tsumiki
