#pragma once

#include "editor/document/Document.h"
#include "editor/edits/RecordTable.h"
#include "editor/edits/TabbedText.h"

namespace tsumiki {

/// Makes `rows` all of the table, in one undo step or not at all. A row that has been given another variable is renamed
/// everywhere. One that gets its first name gets a variable and an icon to match.
Result<> changeRows(Document& document, const RecordTable& table, TableRows rows, const QString& undoText);

/// All that those rows hold, under a line of headings.
TextRows wholeRowsAsText(const RecordTable& table, const TableRows& rows);

/// The rows and the columns that pasted cells go into, in order. Past the last of the rows, new ones are added.
struct PasteTarget {
    QList<int> rows = {};
    QList<int> columns = {};
};

/// Cells under a line of the table's headings go by those instead, each row to the one that has its variable, or to a
/// new one.
Result<> pasteCells(TableRows& rows, const RecordTable& table, TextRows cells, PasteTarget target);

} // namespace tsumiki
