#pragma once

#include "editor/map/MapCursor.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace tsumiki {

/// The switch above the views: which layer is edited, which are hidden, and where the view is cut away.
class LayerBar : public QWidget {
    Q_OBJECT

public:
    explicit LayerBar(MapCursor& cursor, QWidget* parent = nullptr);

    /// For the menus.
    QList<QAction*> layerActions() const { return m_actions; }
    /// Its keys mean something else on another tab.
    void setActive(bool isActive);

private:
    QString nameOf(core::Layer layer) const;
    void step(int by);
    void setShown(bool isShown);
    void refresh();

    MapCursor& m_cursor;
    QComboBox* m_layers;
    QSpinBox* m_ceiling;
    QAction* m_show = nullptr;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QList<QAction*> m_actions;
    bool m_isActive = false;
};

} // namespace tsumiki
