#pragma once

#include "editor/edits/TableEdits.h"
#include "editor/widgets/PictureIcons.h"

#include <QAbstractTableModel>

namespace tsumiki {

/// One of the document's tables. It writes straight to the document, and follows it when `refresh` is called.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int kIconSide = 32;

    RecordModel(Document& document, RecordTable table, QObject* parent);

    Document& document() const { return m_document; }
    const RecordTable& table() const { return m_table; }
    const TableRows& rows() const { return m_rows; }
    /// It has the same columns.
    void setTable(const RecordTable& table);
    /// Rows come and go only at the end, so a view keeps its cursor.
    void refresh();
    /// Returns whether it has been done.
    bool change(const TableRows& rows, const QString& undoText);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void refused(const QString& reason);

private:
    QString shownText(const TableRow& row, const TableColumn& column) const;

    Document& m_document;
    RecordTable m_table;
    QStringList m_languages;
    TableRows m_rows;
    mutable PictureIcons m_icons;
    bool m_hasOldIcons = true;
};

/// What the actions come to, a sentence each.
QStringList sentencesOfUse(const Settings& settings, const Json& actions);

} // namespace tsumiki
