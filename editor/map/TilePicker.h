#pragma once

#include "graphics/scenery/Tilesets.h"

#include <QScrollArea>

namespace tsumiki {

/// A tileset as its sheet has it, in which a click picks a tile and a drag picks a block of them.
class TilePicker : public QScrollArea {
    Q_OBJECT

public:
    explicit TilePicker(QWidget* parent = nullptr);

    /// What is picked stays, if it is the same sprite.
    void setTileset(const SpritePixels& pixels);
    /// Each cell's frame, counted from 1, or 0 where the sheet has none. Empty while nothing is picked.
    core::Grid block() const;
    void clearPick();
    /// The middle of a frame, in `widget()`.
    QPoint placeOf(int frame) const;

Q_SIGNALS:
    void picked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Frames that are no grid's cells are laid out in rows of their own.
    void arrange();
    void fitSheet();
    void paintSheet(const QRect& area);
    QRect rectOf(const core::CellRect& cells) const;

    SpritePixels m_pixels;
    /// As `block`, for the whole sheet.
    std::vector<int> m_frames;
    core::CellRect m_cells;
    int m_side = 1;
    core::Cell m_anchor;
    core::CellRect m_pick;
};

} // namespace tsumiki
