#pragma once

#include "editor/items/RowCommands.h"

class QLabel;
class QLineEdit;

namespace tsumiki {

/// A table with its buttons and its filter. It follows the document only while it shows.
class TablePane : public QWidget {
    Q_OBJECT

public:
    struct Texts {
        /// The table's object name.
        QString name;
        QString title;
        QString add;
        /// What an empty table says.
        QString advice;
    };

    /// `extras` are further tools, which are in its context menu too.
    TablePane(Document& document, const RecordTable& table, const Texts& texts, const QList<QAction*>& extras = {});

    RecordView& view() const { return *m_view; }
    /// Empty with no current row.
    QString currentVariable() const;
    /// To the record of the current row.
    std::optional<Json::json_pointer> currentPointer() const;
    void select(const QString& variable);

Q_SIGNALS:
    /// Also when that row has only been edited.
    void currentChanged();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void refresh();

    RecordModel* m_records;
    RecordView* m_view;
    QLineEdit* m_filter;
    QLabel* m_problem;
    QWidget* m_advice = nullptr;
};

} // namespace tsumiki
