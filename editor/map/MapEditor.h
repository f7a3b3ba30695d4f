#pragma once

#include "editor/map/Footprints.h"
#include "editor/map/MapCommands.h"
#include "editor/map/MapTools.h"
#include "editor/map/ReachOverlay.h"
#include "editor/map/SelectionCommands.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QStackedWidget;

namespace tsumiki {

class HeightGrid;
class LayerBar;
class MapPreview;
class Notice;
class ViewCommands;
class Viewport;
class WalkOverlay;

/// Shows what the tools ask to have picked, while they do.
QLabel* createPromptLabel(const MapTools& tools);

/// The grid of one layer, the viewport or both, under the tools that they share.
class MapEditor : public QWidget {
    Q_OBJECT

public:
    /// Takes `viewport` into its layout.
    MapEditor(Document& document, Viewport& viewport, QWidget* parent = nullptr);
    ~MapEditor() override;

    MapCursor& cursor() { return m_cursor; }
    MapTools& tools() { return m_tools; }
    MapPreview& preview() { return *m_preview; }
    MapCommands& commands() { return m_commands; }
    QWidget* createInspector();

    /// Lets a running game have the viewport, and takes it back afterwards.
    void setPlaying(bool isPlaying);
    /// Puts the viewport first in another tab's `layout`, where it only answers picks. Null takes it back.
    void lendView(QBoxLayout* layout);

    /// It goes at the head of a right click's menu, and works on the current cell.
    void offerOnCells(QAction* action) { m_cellActions.prepend(action); }
    ReachOverlay& reach() { return m_reach; }
    WalkOverlay& walks() { return *m_walks; }
    /// Selects that cell of the map that is shown, and that thing, and brings them into both views.
    void reveal(core::Cell cell, std::optional<ThingId> thing);

    /// For the menus. A null action is a separator.
    QList<QAction*> editActions() const { return m_selection.actions(); }
    QList<QAction*> layerActions() const;
    QList<QAction*> eventActions() const { return m_eventActions; }
    QList<QAction*> toolActions() const { return m_tools.actions(); }
    QList<QAction*> viewActions() const;

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent*) override { updateState(); }
    void hideEvent(QHideEvent*) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createPanes();
    QAction* createGeneratorMenu();
    void createEventActions();
    std::optional<core::Cell> cellAt(QPointF position) const;
    /// Selects what was clicked on, unless that is selected already.
    void showMenu(const QPoint& place, core::Cell cell, const ThingSet& things);
    void showMenuInView(QPointF position);
    void updateState();
    void showLayout();
    void updateHints();
    void showProblem(const QString& text);
    void showNotes(const QStringList& notes);

    MapCursor m_cursor;
    MapTools m_tools{m_cursor};
    MapCommands m_commands{m_cursor, *this};
    SelectionCommands m_selection{m_tools, *this};
    ReachOverlay m_reach{m_cursor};
    Footprints m_footprints{m_cursor};
    Viewport& m_viewport;
    std::unique_ptr<MapPreview> m_preview;
    std::unique_ptr<WalkOverlay> m_walks;
    HeightGrid* m_grid;
    LayerBar* m_layerBar;
    std::unique_ptr<ViewCommands> m_views;
    QWidget* m_viewButtons = nullptr;
    QStackedWidget* m_panes;
    QWidget* m_viewPane = nullptr;
    Notice* m_problem;
    Notice* m_notes;
    Notice* m_noStart;
    QLabel* m_toolHint;
    QLabel* m_viewHint;
    QList<QAction*> m_eventActions;
    QAction* m_generators = nullptr;
    QList<QAction*> m_cellActions;
    QString m_shownMap;
    bool m_isPlaying = false;
    bool m_isViewLent = false;
};

} // namespace tsumiki
