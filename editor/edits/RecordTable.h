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
    /// A wording has a column for each of the game's `languages`.
    QString language = "en";
    QStringList languages = {"en"};

    bool isTranslation() const { return language != languages.front(); }
    /// With a wording's language, where there are several.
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

/// These are in English, until `inLanguages` gives them a game's.
RecordTable itemTable();
RecordTable questTable();
RecordTable stepTable(const QString& quest);
RecordTable numberTable();
RecordTable inLanguages(RecordTable table, const QStringList& languages);

TableRows rowsOf(const Json& settings, const RecordTable& table);

/// Null where it is absent.
Json cellValue(const TableRow& row, const TableColumn& column);
/// As it is typed and copied.
QString cellText(const TableRow& row, const TableColumn& column);
Result<> setCellText(TableRow& row, const TableColumn& column, const QString& text);

} // namespace tsumiki
