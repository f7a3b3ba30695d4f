#pragma once

#include "editor/map/MapCursor.h"

#include <QPainter>

namespace tsumiki {

/// How the cells of the edited map look from above, as the grid shows them: the ground with its tiles, and over that
/// the floors. While a layer of the ground is edited, those are faint. It is for one painting.
class CellPictures {
public:
    explicit CellPictures(const MapCursor& cursor);

    /// Whether `colourOf` says all that there is.
    bool isPlain() const { return m_layers.isPlain(); }
    QRgb colourOf(core::Cell cell) const;
    void paint(QPainter& painter, const QRect& area, core::Cell cell) const;

private:
    int valueOf(core::Layer layer, core::Cell cell) const;
    /// Bottom up, each with its opacity.
    template<typename Visitor> void forEachPicture(core::Cell cell, Visitor visit) const;
    const QImage& topOf(core::Layer paint, core::Cell cell, int level) const;

    const core::Layers& m_layers;
    const player::Cutaway& m_cutaway;
    const Scenery& m_scenery;
    core::Layer m_edited;
    /// By an image's key.
    mutable QHash<qint64, QRgb> m_averages;
    mutable std::map<std::pair<int, int>, QImage> m_flipped;
};

} // namespace tsumiki
