#pragma once

#include "editor/edits/MapEdits.h"
#include "editor/map/MapTools.h"

class QWidget;

namespace tsumiki {

/// The Edit menu, on the selected cells or, with a tool for things, on the chosen things.
class SelectionCommands : public QObject {
    Q_OBJECT

public:
    SelectionCommands(MapTools& tools, QWidget& panel);

    /// A null action is a separator.
    QList<QAction*> actions() const { return m_actions; }
    /// The one that works with no map too.
    QAction* pasteAction() const { return m_actions[2]; }

Q_SIGNALS:
    void refused(const QString& reason);
    /// What a paste passed over.
    void noted(const QStringList& notes);

private:
    void erase();
    void copy();
    void paste();
    void pasteCopy();
    void pasteNumbers();
    void selectAll();
    void duplicate();
    void turn(Turn turn);

    MapTools& m_tools;
    MapCursor& m_cursor;
    QWidget& m_panel;
    QList<QAction*> m_actions;
};

} // namespace tsumiki
