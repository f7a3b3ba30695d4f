#pragma once

#include <QStringList>

// Cells as spreadsheets put them on the clipboard: a line a row, with tabs between them. A cell that has a tab or a
// line break of its own is in quotes.

namespace tsumiki {

using TextRows = QList<QStringList>;

QString tabbedText(const TextRows& rows);
TextRows rowsOfTabbedText(QString text);

} // namespace tsumiki
