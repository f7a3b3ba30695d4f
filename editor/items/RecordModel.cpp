#include "editor/items/RecordModel.h"

#include "project/actions/EventParts.h"
#include "project/actions/ItemSentences.h"
#include "project/expressions/Syntax.h"

#include <QGuiApplication>
#include <QPalette>

namespace tsumiki {
namespace {

/// Empty for a cell that has none.
QString mistakeInCell(const TableRow& row, const TableColumn& column)
{
    if (column.sort != TableColumn::Sort::Expression || cellText(row, column).isEmpty())
        return {};
    const auto tree = parseExpression(cellText(row, column));
    return tree ? QString() : tree.error().message;
}

} // namespace

RecordModel::RecordModel(Document& document, RecordTable table, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_table(std::move(table)), m_icons({}, kIconSide)
{
    const auto forgetIcons = [this] { m_hasOldIcons = true; };
    connect(&document, &Document::opened, this, forgetIcons);
    connect(&document, &Document::otherFilesChanged, this, forgetIcons);
}

void RecordModel::setTable(const RecordTable& table)
{
    m_table.place = table.place;
    refresh();
}

void RecordModel::refresh()
{
    if (const QStringList languages = m_document.languages(); languages != m_languages) {
        beginResetModel();
        m_languages = languages;
        m_table = inLanguages(m_table, languages);
        endResetModel();
    }
    // Only the parts that have tables, since this is done at each letter.
    const Settings& settings = m_document.project().settings;
    TableRows rows
        = rowsOf(toJson(Settings{.meta = settings.meta, .items = settings.items, .quests = settings.quests}), m_table);
    const int before = rowCount();
    const auto now = static_cast<int>(rows.size());
    if (now > before)
        beginInsertRows({}, before, now - 1);
    else if (now < before)
        beginRemoveRows({}, now, before - 1);
    m_rows = std::move(rows);
    if (std::exchange(m_hasOldIcons, false))
        m_icons = PictureIcons(m_document.project(), kIconSide);
    if (now > before)
        endInsertRows();
    else if (now < before)
        endRemoveRows();
    if (now > 0)
        Q_EMIT dataChanged(index(0, 0), index(now - 1, columnCount() - 1));
}

bool RecordModel::change(const TableRows& rows, const QString& undoText)
{
    const Result<> done = changeRows(m_document, m_table, rows, undoText);
    if (!done)
        Q_EMIT refused(done.error());
    return done.has_value();
}

int RecordModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RecordModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    using enum TableColumn::Sort;
    if (!index.isValid())
        return {};
    const TableRow& row = m_rows[index.row()];
    const TableColumn& column = m_table.columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return shownText(row, column);
    case Qt::EditRole:
        return cellText(row, column);
    case Qt::AccessibleTextRole:
        return column.sort == Icon ? cellText(row, column) : shownText(row, column);
    case Qt::ToolTipRole: {
        const QString tip = mistakeInCell(row, column).isEmpty() ? data(index, Qt::AccessibleTextRole).toString()
                                                                 : mistakeInCell(row, column);
        return tip.isEmpty() ? QVariant() : "<qt>" + tip.toHtmlEscaped();
    }
    case Qt::DecorationRole:
        return column.sort == Icon ? m_icons[cellText(row, column)] : QVariant();
    case Qt::CheckStateRole:
        return column.sort != Flag ? QVariant() : cellValue(row, column) == true ? Qt::Checked : Qt::Unchecked;
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (column.sort == Price ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case Qt::ForegroundRole:
        if (column.sort == TableColumn::Sort::Wording && cellText(row, column).isEmpty())
            return QGuiApplication::palette().placeholderText();
        return mistakeInCell(row, column).isEmpty() ? QVariant() : QColor(0xff4d40);
    default:
        return {};
    }
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
        return m_table.columns[section].fullHeading();
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags RecordModel::flags(const QModelIndex& index) const
{
    using enum TableColumn::Sort;
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    if (!index.isValid())
        return plain;
    const TableColumn::Sort sort = m_table.columns[index.column()].sort;
    return sort == Icon || sort == Actions ? plain
                                           : plain | (sort == Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool RecordModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid())
        return false;
    TableRows rows = m_rows;
    const QString text = role != Qt::CheckStateRole ? value.toString() : value.toInt() == Qt::Checked ? "TRUE" : "";
    if (const Result<> isSet = setCellText(rows[index.row()], m_table.columns[index.column()], text); !isSet) {
        Q_EMIT refused(isSet.error());
        return false;
    }
    return change(rows, tr("Change a cell"));
}

QString RecordModel::shownText(const TableRow& row, const TableColumn& column) const
{
    switch (column.sort) {
    case TableColumn::Sort::Icon:
    case TableColumn::Sort::Flag:
        return {};
    case TableColumn::Sort::Wording:
        // What players read in place of a translation shows faintly.
        return Wording::fromJson(cellValue(row, column)).in(column.language, column.languages.front()).simplified();
    case TableColumn::Sort::Actions:
        return sentencesOfUse(m_document.project().settings, cellValue(row, column)).join(" / ").simplified();
    default:
        return cellText(row, column).simplified();
    }
}

QStringList sentencesOfUse(const Settings& settings, const Json& actions)
{
    QStringList sentences;
    Json events = Json::array({Json{{"do", actions.is_null() ? Json::array() : actions}}});
    forEachPart(events, {}, [&](const EventPart& part) {
        const std::string path = part.path.to_string();
        // Each level takes two steps of a path, and the event's own list three.
        const qsizetype depth = (std::ranges::count(path, '/') - 3) / 2;
        if (part.type)
            sentences << QString(4 * depth, ' ') + sentenceOfAction(settings, part.value);
    });
    return sentences;
}

} // namespace tsumiki
