#pragma once

#include "graphics/scenery/Scenery.h"
#include "player/drawing/Chunks.h"

#include <QPainter>

namespace tsumiki {

/// How the cells of a map look from above: the ground with its tiles, and over that the floors. It is for one painting.
class CellPictures {
public:
    /// While a layer is `edited`, every floor but its own is faint.
    CellPictures(const core::Layers& layers, const Scenery& scenery, const player::Cutaway& cutaway = {},
                 std::optional<core::Layer> edited = {});

    /// Whether `colourOf` says all that there is.
    bool isPlain() const { return m_layers.isPlain(); }
    QRgb colourOf(core::Cell cell) const;
    void paint(QPainter& painter, const QRect& area, core::Cell cell) const;

private:
    bool isFloorEdited() const { return m_edited && m_edited->isOfFloor(); }
    int valueOf(core::Layer layer, core::Cell cell) const;
    /// Bottom up, each with its opacity.
    template<typename Visitor> void forEachPicture(core::Cell cell, Visitor visit) const;
    const QImage& topOf(core::Layer paint, core::Cell cell, int level) const;

    const core::Layers& m_layers;
    player::Cutaway m_cutaway;
    const Scenery& m_scenery;
    std::optional<core::Layer> m_edited;
    /// By an image's key.
    mutable QHash<qint64, QRgb> m_averages;
    mutable std::map<std::pair<int, int>, QImage> m_flipped;
};

} // namespace tsumiki
