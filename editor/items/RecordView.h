#pragma once

#include "editor/items/RecordModel.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace tsumiki {

/// Shows a `RecordModel` through a filter, and edits its cells as a spreadsheet does. Its rows are numbered as the
/// model's are, whatever the filter hides.
class RecordView : public QTableView {
    Q_OBJECT

public:
    explicit RecordView(RecordModel& records);

    RecordModel& records() const { return m_records; }
    void setFilter(const QString& words);
    void showTranslations(bool shows);

    /// -1 for none.
    int currentRow() const;
    /// In order, and with any cell selected.
    QList<int> selectedRows() const;
    QList<int> selectedColumns() const;
    /// Those that show and are selected.
    QModelIndexList selectedCells() const;
    bool hasWholeRowsSelected() const;
    /// The rows and the columns that show, from the top left of the selection on.
    PasteTarget cellsFromCursor() const;

    /// With no column, it stays in its own.
    void goTo(int row, int column = -1);
    void selectWholeRows(const QList<int>& rows);
    /// The first of that sort that shows.
    int columnOf(TableColumn::Sort sort) const;
    /// As Enter does.
    void open(const QModelIndex& cell);

Q_SIGNALS:
    /// Of a cell whose actions have an editor elsewhere.
    void actionsWanted(int row);
    void rowDragged(int from, int to);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void fitColumns();
    void pickIcon(const QModelIndex& cell);

    RecordModel& m_records;
    QSortFilterProxyModel* m_filter;
    bool m_showsTranslations = false;
};

} // namespace tsumiki
