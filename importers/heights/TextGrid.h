#pragma once

#include "common/Result.h"

#include <vector>

namespace tsumiki {

/// Cells as they stand in a text, without spaces or quotes around them. They point into that text.
using TextRow = std::vector<QStringView>;
using TextGrid = std::vector<TextRow>;

/// Turns comments and line ends into plain spaces and newlines, and full-width characters into ASCII.
QString plainText(const QString& text);

/// Splits plain text into rows and cells: by brackets if it holds an array, else by lines and their separator.
/// Empty rows are left out. Gives up on a grid much larger than any map.
Result<TextGrid> splitIntoCells(QStringView text);

/// The value of a cell such as `3`, `2.0` or `2,0`.
std::optional<double> numberIn(QStringView cell);

} // namespace tsumiki
