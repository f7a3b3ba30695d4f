#pragma once

#include <QStringList>

// Cells as spreadsheets put them on the clipboard: a line a row, with tabs between them. A cell that has a tab or a
// line break of its own is in quotes. With another separator, it is CSV.

namespace tsumiki {

using TextRows = QList<QStringList>;

QString tabbedText(const TextRows& rows);
/// A cell is in quotes if any spreadsheet could take a part of it for a separator.
QString csvText(const TextRows& rows);

struct SplitText {
    TextRows rows = {};
    /// The first row, from 0, with a cell that opens a quote and is not all in quotes. Such a cell is taken as it is.
    qsizetype badlyQuotedRow = -1;
};

SplitText splitText(QString text, QChar separator);
TextRows rowsOfTabbedText(const QString& text);

} // namespace tsumiki
