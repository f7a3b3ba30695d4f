#pragma once

#include "editor/map/MapTools.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tsumiki {

class TilePicker;

/// The edited tile layer, and the tiles to paint it with.
class TilePalette : public QWidget {
    Q_OBJECT

public:
    explicit TilePalette(MapTools& tools, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    /// Null unless one is edited.
    const TileLayer* layer() const;
    void chooseTileset();
    void takePick();
    void drawTile();
    void refresh();

    MapTools& m_tools;
    MapCursor& m_cursor;
    QLineEdit* m_name;
    QCheckBox* m_isAbove;
    QComboBox* m_tileset;
    TilePicker* m_picker;
    QPushButton* m_draw;
    QLabel* m_hint;
    QString m_sprite;
    /// The layer that the pick was made for.
    std::optional<MapLayer> m_brushFor;
};

} // namespace tsumiki
