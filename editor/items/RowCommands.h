#pragma once

#include "editor/items/RecordView.h"

namespace tsumiki {

/// What can be done to the rows and cells of a `RecordView`, by its buttons, its context menu and its keys.
class RowCommands : public QObject {
    Q_OBJECT

public:
    /// `addText` says what a row is, as in "Add an item".
    RowCommands(RecordView& view, const QString& addText);

    QAction* addAction() const { return m_add; }
    /// A null action is a separator.
    QList<QAction*> toolActions() const { return m_tools; }
    QList<QAction*> menuActions() const { return m_menu; }

Q_SIGNALS:
    /// A row is about to be made or moved, which a filter might hide.
    void allRowsWanted();

private:
    QAction* offer(const char* name, const QString& text, const QKeySequence& keys, const std::function<void()>& act);
    void enableActions();
    void add();
    void duplicate();
    void rename();
    void remove();
    /// Whole rows are deleted, and cells emptied.
    void clear();
    void fillSelection(const QString& text, const QString& undoText);
    void shift(int by);
    void move(int from, int to);
    void copy();
    void paste();

    RecordView& m_view;
    RecordModel& m_records;
    QAction* m_add;
    QList<QAction*> m_needRows;
    QList<QAction*> m_tools;
    QList<QAction*> m_menu;
};

} // namespace tsumiki
