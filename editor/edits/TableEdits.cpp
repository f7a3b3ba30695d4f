#include "editor/edits/TableEdits.h"

#include "editor/edits/ItemNames.h"
#include "editor/edits/Names.h"
#include "editor/edits/Stamps.h"
#include "project/model/References.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

constexpr std::size_t kMostTableRows = 5000;

QString nameInRow(const Json& record)
{
    return Wording::fromJson(record.value("name", Json())).leading();
}

/// Whether it is new, or has just been given its first name, and the author has not chosen its variable.
bool wantsVariable(const TableRow& row, const RecordTable& table, const Json& before)
{
    static const QRegularExpression number(R"(\d*\z)");
    return row.variable.isEmpty()
        || (row.variable == row.formerVariable && QString(row.variable).remove(number) == table.freshVariable
            && !nameInRow(row.record).isEmpty() && nameInRow(before.at(row.variable.toStdString())).isEmpty());
}

void nameNewRows(const Project& project, const RecordTable& table, TableRows& rows, const Json& before)
{
    QStringList taken;
    for (TableRow& row : rows) {
        if (!wantsVariable(row, table, before))
            continue;
        if (taken.isEmpty()) {
            taken = variablesOf(project);
            for (const TableRow& each : rows)
                taken << each.variable;
        }
        const QString name = nameInRow(row.record);
        row.variable = freeVariable(taken, variableForName(name).value_or(table.freshVariable));
        taken << row.variable;
        const bool hasIcons = table.columns.front().sort == TableColumn::Sort::Icon;
        if (const std::optional<QString> icon = iconForName(name); icon && hasIcons && !row.record.contains("icon"))
            row.record["icon"] = *icon;
    }
}

/// A row that nothing uses yet may take over a variable that the game has, which makes that an item or a quest.
Result<> checkVariablesOf(const Project& project, const TableRows& rows)
{
    const QStringList listed = project.settings.items.names() + project.settings.quests.names() << "score"
                                                                                                << "lives";
    QSet<QString> taken(listed.begin(), listed.end());
    for (const TableRow& row : rows) {
        if (row.variable == row.formerVariable)
            continue;
        const bool wouldMerge = !row.formerVariable.isEmpty() && exists(project, Named::Variable, row.variable)
            && !usesOf(project, Named::Variable, row.formerVariable).empty();
        if (wouldMerge || taken.contains(row.variable))
            return failure(Text::tr("\"%1\" is taken. Choose another name."), excerpt(row.variable));
        if (Result<> isLegal = checkName(row.variable); !isLegal)
            return isLegal;
        taken << row.variable;
    }
    return {};
}

/// Each row is still under its former variable.
Json listOfRows(const RecordTable& table, const TableRows& rows)
{
    Json list = table.hasVariables() ? Json::object() : Json::array();
    for (const TableRow& row : rows) {
        if (table.hasVariables())
            list[(row.formerVariable.isEmpty() ? row.variable : row.formerVariable).toStdString()] = row.record;
        else
            list.push_back(row.record);
    }
    return list;
}

void renameRows(Project& project, const TableRows& rows)
{
    for (const TableRow& row : rows) {
        if (row.formerVariable.isEmpty() || row.formerVariable == row.variable)
            continue;
        // No saved game has a variable that nothing uses, so that needs no note of its former name.
        if (usesOf(project, Named::Variable, row.formerVariable).empty()) {
            project.settings.items.rename(row.formerVariable, row.variable);
            project.settings.quests.rename(row.formerVariable, row.variable);
        } else {
            renameEverywhere(project, Named::Variable, row.formerVariable, row.variable);
        }
        renameInStamps(project, Named::Variable, row.formerVariable, row.variable);
    }
}

/// In the studio's language or in English. -1 for none.
int columnHeaded(const RecordTable& table, const QString& heading)
{
    const auto found = std::ranges::find_if(table.columns, [&](const TableColumn& column) {
        QStringList names;
        for (const QString& name : {Text::tr(column.heading), QString(column.heading)}) {
            if (column.sort == TableColumn::Sort::Wording)
                names << fill("%1 (%2)", name, column.language);
            if (!column.isTranslation())
                names << name;
        }
        return names.contains(heading.trimmed(), Qt::CaseInsensitive);
    });
    return found == table.columns.end() ? -1 : static_cast<int>(found - table.columns.begin());
}

/// Nothing unless the first line is headings. A row of -1 is a new one.
std::optional<PasteTarget> targetByHeadings(const TableRows& rows, const RecordTable& table, const TextRows& cells)
{
    PasteTarget target;
    for (const QString& heading : cells.front())
        target.columns << columnHeaded(table, heading);
    if (target.columns.size() - target.columns.count(-1) < 2)
        return std::nullopt;
    const qsizetype variables = table.hasVariables() ? target.columns.indexOf(std::ssize(table.columns) - 1) : -1;
    for (const QStringList& line : cells.mid(1)) {
        const auto same = std::ranges::find(rows, line.value(variables).trimmed(), &TableRow::variable);
        target.rows << (variables < 0 || same == rows.end() ? -1 : static_cast<int>(same - rows.begin()));
    }
    return target;
}

Result<> pasteLine(TableRow& row, const RecordTable& table, const QStringList& line, const QList<int>& columns)
{
    for (qsizetype at = 0; at < std::min(line.size(), columns.size()); ++at) {
        Result<> isSet = columns[at] < 0 ? Result<>() : setCellText(row, table.columns[columns[at]], line[at]);
        if (!isSet)
            return isSet;
    }
    return {};
}

Result<> checkRowCount(std::size_t count)
{
    return count <= kMostTableRows ? Result<>() : failure(Text::tr("A table can have up to %1 rows."), kMostTableRows);
}

} // namespace

Result<> changeRows(Document& document, const RecordTable& table, TableRows rows, const QString& undoText)
{
    const Project& project = document.project();
    Json json = *document.settingsJson();
    if (Result<> fits = checkRowCount(rows.size()); !fits)
        return fits;
    if (table.hasVariables())
        nameNewRows(project, table, rows, json[table.place]);
    json[table.place] = listOfRows(table, rows);
    if (rows.empty())
        json[table.place.parent_pointer()].erase(table.place.back());
    return checkVariablesOf(project, rows)
        .and_then([&] { return settingsFrom(json); })
        .map([&](const Settings& settings) {
            document.editProject(
                [&](Project& changed) {
                    changed.settings = settings;
                    renameRows(changed, rows);
                },
                undoText);
        });
}

TextRows wholeRowsAsText(const RecordTable& table, const TableRows& rows)
{
    TextRows cells(std::ssize(rows) + 1);
    for (const TableColumn& column : table.columns) {
        cells.front() << column.fullHeading();
        for (qsizetype row = 0; row < std::ssize(rows); ++row)
            cells[row + 1] << cellText(rows[row], column);
    }
    return cells;
}

Result<> pasteCells(TableRows& rows, const RecordTable& table, TextRows cells, PasteTarget target)
{
    if (cells.isEmpty())
        return failure(Text::tr("The clipboard holds no text. Copy some cells first."));
    if (Result<> fits = checkRowCount(cells.size() - 1); !fits)
        return fits;
    if (const std::optional<PasteTarget> headed = targetByHeadings(rows, table, cells)) {
        target = *headed;
        cells.removeFirst();
    }
    for (qsizetype line = 0; line < cells.size(); ++line) {
        const int place = target.rows.value(line, -1);
        if (place < 0 && cells[line].join(QString()).trimmed().isEmpty())
            continue;
        TableRow& row = place < 0 ? rows.emplace_back(TableRow{.record = table.freshRecord}) : rows[place];
        if (const Result<> isSet = pasteLine(row, table, cells[line], target.columns); !isSet)
            return failure(Text::tr("Nothing was pasted. Row %1: %2"), line + 1, isSet.error());
    }
    return {};
}

} // namespace tsumiki
