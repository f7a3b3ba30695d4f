#pragma once

#include "editor/importing/LevelLinks.h"
#include "editor/map/MapCursor.h"

class QAction;
class QWidget;

namespace tsumiki {

/// The Map menu: what works on a whole map, with its questions and its errors.
class MapCommands : public QObject {
    Q_OBJECT

public:
    MapCommands(MapCursor& cursor, QWidget& panel);

    /// A null action is a separator.
    QList<QAction*> actions() const { return m_actions; }
    QAction* action(const QString& name) const;

    /// Into the edited layer.
    void importHeights(const QString& path);
    void importLevel(const QString& path);

Q_SIGNALS:
    /// It has made or replaced a map, which may be on a tab that is not showing.
    void attentionWanted();
    /// What an import passed over.
    void noted(const QStringList& notes);

private:
    void addMap();
    void resizeMap();
    void exportHeights();

    MapCursor& m_cursor;
    QWidget& m_panel;
    LevelLinks m_levels;
    QList<QAction*> m_actions;
};

} // namespace tsumiki
