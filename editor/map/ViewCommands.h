#pragma once

#include "editor/map/MapCursor.h"

class QAction;
class QActionGroup;
class QWidget;

namespace tsumiki {

class HeightGrid;
class MapPreview;
class ReachOverlay;

/// How the map is looked at: which of its two views show, and from where. The layout and the smoothing are remembered.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    enum class Layout { Grid, Both, View3d };

    ViewCommands(MapCursor& cursor, HeightGrid& grid, MapPreview& preview, ReachOverlay& reach);

    Layout layout() const;
    /// A null action is a separator.
    QList<QAction*> actions() const;
    /// Those that mean something to the 3D view.
    QList<QAction*> cameraActions() const { return m_cameraActions; }
    /// A menu of those, and a named button for each layout.
    QWidget* createButtons();

Q_SIGNALS:
    /// The layout, or whether the reach is shaded.
    void changed();

private:
    QAction* add(const char* name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void(bool)>& act);
    void addLayouts();
    void zoom(int steps);

    HeightGrid& m_grid;
    MapPreview& m_preview;
    QActionGroup* m_layouts;
    QList<QAction*> m_cameraActions;
};

} // namespace tsumiki
