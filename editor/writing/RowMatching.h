#pragma once

#include "editor/writing/TranslationFile.h"

#include <optional>

// Finds the lines that a translator's rows were made from, in a game that has been edited since. A row's id is
// `HOLDER:PATH~MARK`, and its mark is a hash of what stood around the line. So a line is known by its text and its
// neighbours wherever it has moved, and what cannot be told for sure is left unmatched.

namespace tsumiki {

/// `lead` is what comes before the line, and who says it.
QString markedId(const QString& id, const QStringList& lead, const QString& next);

struct RowMatch {
    enum class Sort { Found, FoundWithOtherSource, Ambiguous, Gone };

    Sort sort = Sort::Gone;
    /// Its index. None unless it is found, and none for a row that only repeats another.
    std::optional<std::size_t> line = {};
};

/// One for each of `rows`. `lines` are the rows that the game would give now, and each gets one row at most.
std::vector<RowMatch> matchRows(const std::vector<TranslationRow>& rows, const std::vector<TranslationRow>& lines);

} // namespace tsumiki
