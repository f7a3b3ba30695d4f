#pragma once

#include "MapCursor.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace tsumiki {

class HeightGrid;
class MapPreview;
class Viewport;

/// The grid of heights beside the viewport, and the commands that work on a map.
class MapEditor : public QWidget {
    Q_OBJECT

public:
    /// Takes `viewport` into its layout.
    MapEditor(Document& document, Viewport& viewport, QWidget* parent = nullptr);
    ~MapEditor() override;

    MapCursor& cursor() { return m_cursor; }
    MapPreview& preview() { return *m_preview; }
    QWidget* createInspector();
    /// Lends the viewport, and the grid's room, to a running game.
    void setPlaying(bool isPlaying);

    /// For the Edit, Map and View menus. A null action is a separator.
    QList<QAction*> editActions() const { return {m_cut, m_copy, m_paste, m_selectAll}; }
    QList<QAction*> mapActions() const { return {m_add, m_resize, nullptr, m_import, m_export}; }
    QList<QAction*> viewActions() const { return {m_zoomIn, m_zoomOut, m_frame}; }

protected:
    void showEvent(QShowEvent*) override { updateState(); }
    void hideEvent(QHideEvent*) override { updateState(); }

private:
    QWidget* createGridPane();
    QWidget* createEmptyPane();
    void connectActions();
    void updateState();
    void showProblem(const QString& text);

    void copy();
    void paste();
    void addMap();
    void resizeMap();
    void importHeights();
    void exportHeights();

    MapCursor m_cursor;
    std::unique_ptr<MapPreview> m_preview;
    HeightGrid* m_grid;
    QStackedWidget* m_panes;
    QLabel* m_problem;
    QLabel* m_hint;
    QString m_shownMap;
    bool m_isPlaying = false;

    QAction* m_cut;
    QAction* m_copy;
    QAction* m_paste;
    QAction* m_selectAll;
    QAction* m_add;
    QAction* m_resize;
    QAction* m_import;
    QAction* m_export;
    QAction* m_zoomIn;
    QAction* m_zoomOut;
    QAction* m_frame;
};

} // namespace tsumiki
