#pragma once

#include "importers/levels/PictureSheet.h"

namespace tsumiki {

/// What is drawn in one cell, from the bottom up.
struct Pile {
    struct Entry {
        const PlacedTile* tile = nullptr;
        QPainter::CompositionMode mode = QPainter::CompositionMode_SourceOver;
    };

    /// In the level's pixels.
    QRect cell;
    std::vector<Entry> entries = {};
    /// What a blend mode mixes with where nothing else is.
    std::optional<Rgb> background = {};
    /// Whether what has a blend mode only changes the pixels that are there, and adds none.
    bool blendsInside = false;
};

/// Tiles that are drawn for the cells that no tile of a tileset shows by itself.
class Pieces {
public:
    /// Four pages fit a tile layer's numbers.
    static constexpr int kMostOnPage = core::kFlipAcross / 4 - 1;

    /// One sprite. Its tiles are all of one size.
    struct Page {
        QSize tile;
        PictureSheet sheet = PictureSheet();
        std::vector<Clip> clips = {};
    };
    struct Place {
        int page = 0;
        int frame = 0;
    };

    explicit Pieces(const Levels& levels) : m_levels(levels) {}

    /// Nothing for one that shows nothing.
    std::optional<Place> add(const Pile& pile);
    const std::vector<Page>& pages() const { return m_pages; }
    /// Whether there are more than a game can hold, or than can be drawn in a reasonable time.
    bool isOverfull() const;

private:
    Figure figureOf(const Pile& pile);
    QImage pictureOf(const Pile& pile, int milliseconds) const;
    Place put(const Figure& figure);

    const Levels& m_levels;
    std::vector<Page> m_pages;
    /// By all that a pile's picture goes by.
    QHash<QList<int>, std::optional<Place>> m_known;
    qint64 m_pixelsKept = 0;
    qint64 m_pixelsDrawn = 0;
};

} // namespace tsumiki
