#pragma once

#include "project/model/Settings.h"

// A list of `project.json`, such as its items, as a table. Every cell is read and written as a text, so typing and
// pasting are one thing.

namespace tsumiki {

struct TableRow {
    /// Empty in a table whose rows have none, and in a new row, which is given one.
    QString variable = {};
    Json record = {};
    /// That which it has in the project, if it is there.
    QString formerVariable = {};
};
using TableRows = std::vector<TableRow>;

struct TableColumn {
    enum class Sort { Icon, Wording, Price, Slot, Bonus, Flag, Actions, Expression, Variable };

    /// Empty where the cell is the whole record.
    const char* key = "";
    /// English, marked for translation in the context `Text`.
    const char* heading = "";
    Sort sort = Sort::Wording;
    /// Its share of the table's width.
    int weight = 1;
    /// A wording has a column for each language, and one with none for the text that the studio would show.
    std::optional<Language> language = {};

    /// Of a wording's three columns, it has either the one or the two.
    bool isInView(bool hasBothLanguages) const
    {
        return sort != Sort::Wording || language.has_value() == hasBothLanguages;
    }
    /// With a wording's language.
    QString fullHeading() const;
};

struct RecordTable {
    Json::json_pointer place = Json::json_pointer();
    std::vector<TableColumn> columns = {};
    Json freshRecord = {};
    /// What a new row's variable is called until it has a name. Empty where the rows are a plain list.
    QString freshVariable = {};

    bool hasVariables() const { return !freshVariable.isEmpty(); }
};

RecordTable itemTable();
RecordTable questTable();
RecordTable stepTable(const QString& quest);
RecordTable numberTable();

TableRows rowsOf(const Json& settings, const RecordTable& table);

/// Null where it is absent.
Json cellValue(const TableRow& row, const TableColumn& column);
/// As it is typed and copied.
QString cellText(const TableRow& row, const TableColumn& column);
Result<> setCellText(TableRow& row, const TableColumn& column, const QString& text);

} // namespace tsumiki
