#include "editor/edits/RecordTable.h"

#include "common/JsonText.h"
#include "project/actions/Grammar.h"
#include "project/texts/GameLanguages.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

using CellSort = TableColumn::Sort;

TableColumn variableColumn()
{
    return {"variable", QT_TRANSLATE_NOOP("Text", "Variable"), CellSort::Variable, 10};
}

/// An input method gives full-width digits and signs.
QString withPlainSigns(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).replace(u'−', '-').trimmed();
}

Json wordingAfterTyping(const Json& present, const TableColumn& column, const QString& typed)
{
    return withTypedText(Wording::fromJson(present), column.language, typed, column.languages).toJson();
}

Result<Json> priceFrom(const QString& text)
{
    bool isNumber = false;
    const qint64 price = withPlainSigns(text).remove(',').toLongLong(&isNumber);
    if (isNumber && price >= 0 && price <= core::kMaxCoordinate)
        return Json(price);
    return failure(Text::tr("\"%1\" is no price. Type a whole number from 0 to %2, or nothing."), excerpt(text),
                   core::kMaxCoordinate);
}

Result<Json> bonusFrom(const QString& text)
{
    static const QRegularExpression comma("[,、;]");
    static const QRegularExpression pair(R"(\A(.*?[^\s:=+-])\s*(?:[:=\s]\s*([+-]?\d+)|([+-]\d+))\z)");
    Json bonus = Json::object();
    for (const QString& part : withPlainSigns(text).split(comma, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = pair.match(part.trimmed());
        bool isNumber = false;
        const qint64 amount = (match.captured(2) + match.captured(3)).toLongLong(&isNumber);
        if (!isNumber || amount < -kMostStat || amount > kMostStat)
            return failure(Text::tr("\"%1\" is no bonus. Type names and numbers, as in \"power +2, guard -1\"."),
                           excerpt(part.trimmed()));
        bonus[match.captured(1).toStdString()] = amount;
    }
    return bonus;
}

QString textOfBonus(const Json& bonus)
{
    QStringList parts;
    for (const auto& each : bonus.items())
        parts << QString::fromStdString(each.key()) + QString::asprintf(" %+d", each.value().get<int>());
    return parts.join(", ");
}

Result<Json> flagFrom(const QString& text)
{
    const QString word = withPlainSigns(text).toLower();
    if (QStringList{"true", "yes", "1", "x", "✓", "○", "はい"}.contains(word))
        return Json(true);
    if (QStringList{"false", "no", "0", "-", "×", "いいえ"}.contains(word))
        return Json();
    return failure(Text::tr("\"%1\" is neither TRUE nor FALSE."), excerpt(text));
}

Result<Json> actionsFrom(const QString& text)
{
    // In a file, they lie three levels down.
    const Result<Json> read = parseJsonWithEvents("[[[" + text.toUtf8() + "]]]");
    if (!read || read->at(0).at(0).size() != 1)
        return failure(Text::tr("\"%1\" is no list of actions. Copy one from this column, or from the Events tab."),
                       excerpt(text));
    const Json& actions = (*read)[0][0][0];
    return schema::actions()(actions, "use").map([&] { return actions; });
}

/// `text` is not empty.
Result<Json> valueFrom(CellSort sort, const QString& text)
{
    switch (sort) {
    case CellSort::Price:
        return priceFrom(text);
    case CellSort::Bonus:
        return bonusFrom(text);
    case CellSort::Flag:
        return flagFrom(text);
    case CellSort::Actions:
        return actionsFrom(text);
    default:
        return Json(text);
    }
}

void putCell(TableRow& row, const TableColumn& column, const Json& value)
{
    if (qstrlen(column.key) == 0)
        row.record = value;
    else if (value.empty() || (value.is_string() && value.get<QString>().isEmpty()))
        row.record.erase(column.key);
    else
        row.record[column.key] = value;
}

} // namespace

QString TableColumn::fullHeading() const
{
    return languages.size() > 1 ? fill("%1 (%2)", Text::tr(heading), language) : Text::tr(heading);
}

RecordTable itemTable()
{
    RecordTable table{Json::json_pointer("/items"), {}, Json::object(), "item"};
    table.columns.push_back({"icon", QT_TRANSLATE_NOOP("Text", "Icon"), CellSort::Icon, 0});
    table.columns.push_back({"name", QT_TRANSLATE_NOOP("Text", "Name"), CellSort::Wording, 12});
    table.columns.push_back({"description", QT_TRANSLATE_NOOP("Text", "Description"), CellSort::Wording, 18});
    table.columns.insert(table.columns.end(),
                         {{"price", QT_TRANSLATE_NOOP("Text", "Price"), CellSort::Price, 6},
                          {"slot", QT_TRANSLATE_NOOP("Text", "Equipped as"), CellSort::Slot, 2},
                          {"bonus", QT_TRANSLATE_NOOP("Text", "Bonus"), CellSort::Bonus, 11},
                          {"use", QT_TRANSLATE_NOOP("Text", "When used"), CellSort::Actions, 15},
                          {"keeps", QT_TRANSLATE_NOOP("Text", "Kept"), CellSort::Flag, 0},
                          variableColumn()});
    return table;
}

RecordTable questTable()
{
    RecordTable table{Json::json_pointer("/quests"), {}, Json{{"steps", Json::array()}}, "quest"};
    table.columns.push_back({"name", QT_TRANSLATE_NOOP("Text", "Name"), CellSort::Wording, 30});
    table.columns.push_back(variableColumn());
    return table;
}

RecordTable stepTable(const QString& quest)
{
    RecordTable table{Json::json_pointer("/quests") / quest.toStdString() / "steps", {}, ""};
    table.columns.push_back({"", QT_TRANSLATE_NOOP("Text", "What the player reads"), CellSort::Wording, 30});
    return table;
}

RecordTable numberTable()
{
    RecordTable table{Json::json_pointer("/meta/numbers"), {}, Json::object()};
    table.columns.push_back({"label", QT_TRANSLATE_NOOP("Text", "Label"), CellSort::Wording, 20});
    table.columns.push_back({"value", QT_TRANSLATE_NOOP("Text", "Value"), CellSort::Expression, 30});
    return table;
}

RecordTable inLanguages(RecordTable table, const QStringList& languages)
{
    for (TableColumn column : std::exchange(table.columns, {})) {
        if (column.sort != CellSort::Wording) {
            table.columns.push_back(column);
        } else if (!column.isTranslation()) {
            column.languages = languages;
            for (const QString& language : languages) {
                column.language = language;
                table.columns.push_back(column);
            }
        }
    }
    return table;
}

TableRows rowsOf(const Json& settings, const RecordTable& table)
{
    TableRows rows;
    if (!settings.contains(table.place))
        return rows;
    for (const auto& each : settings[table.place].items()) {
        const QString variable = table.hasVariables() ? QString::fromStdString(each.key()) : QString();
        rows.push_back({variable, each.value(), variable});
    }
    return rows;
}

Json cellValue(const TableRow& row, const TableColumn& column)
{
    if (column.sort == CellSort::Variable)
        return row.variable;
    return qstrlen(column.key) == 0 ? row.record : row.record.value(column.key, Json());
}

QString cellText(const TableRow& row, const TableColumn& column)
{
    const Json value = cellValue(row, column);
    if (column.sort == CellSort::Wording)
        return Wording::fromJson(value).only(column.language, column.languages.front());
    if (value.empty() || value == false)
        return {};
    if (column.sort == CellSort::Bonus)
        return textOfBonus(value);
    return value.is_string() ? value.get<QString>() : value == true ? "TRUE" : QString::fromUtf8(toBytes(value));
}

Result<> setCellText(TableRow& row, const TableColumn& column, const QString& text)
{
    const QString typed = text.trimmed();
    if (typed == cellText(row, column).trimmed())
        return {};
    if (column.sort == CellSort::Variable)
        row.variable = typed.isEmpty() ? row.variable : typed;
    else if (column.sort == CellSort::Wording)
        putCell(row, column, wordingAfterTyping(cellValue(row, column), column, typed));
    else if (typed.isEmpty())
        putCell(row, column, nullptr);
    else
        return valueFrom(column.sort, typed).map([&](const Json& value) { putCell(row, column, value); });
    return {};
}

} // namespace tsumiki
