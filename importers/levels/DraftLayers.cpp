#include "importers/levels/DraftLayers.h"

#include "common/SizeLimits.h"
#include "core/base/IntegerMath.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

class LayerDrafter {
public:
    LayerDrafter(const Level& level, const Levels& levels, Pieces& pieces)
        : m_level(level), m_levels(levels), m_pieces(pieces), m_bounds{0, 0, level.cells.width(), level.cells.height()}
    {
    }

    std::optional<std::vector<DraftLayer>> run()
    {
        if (!isSmallEnough())
            return std::nullopt;
        // The layers past the last that a map can have are drawn into that one.
        const int count = std::min(static_cast<int>(m_level.layers.size()), core::kMaxTileLayers);
        m_firstAbove = std::min(firstLayerAbove(), count);
        m_blended = core::Grid(m_bounds.width, m_bounds.depth);
        for (int draft = 0; draft < count; ++draft) {
            m_drafts.push_back({blankLayer(m_level.layers[draft].name, draft >= m_firstAbove)});
            forEachEntry(draft, [&](const Pile::Entry& entry, core::Cell cell) {
                if (isBlended(entry))
                    m_blended.set(cell, draft + 1);
            });
        }
        for (int draft = 0; draft < count; ++draft)
            sortTiles(draft);
        if (!drawPiles())
            return std::nullopt;
        std::vector<DraftLayer> all;
        for (std::vector<DraftLayer>& parts : m_drafts)
            std::ranges::move(parts, std::back_inserter(all));
        return all.size() <= core::kMaxTileLayers ? std::optional(std::move(all)) : std::nullopt;
    }

private:
    struct PileEntry {
        int draft = 0;
        /// Counted row after row.
        int cell = 0;
        Pile::Entry entry = Pile::Entry();
    };

    static bool isBlended(const Pile::Entry& entry) { return entry.mode != QPainter::CompositionMode_SourceOver; }

    DraftLayer blankLayer(const QString& name, bool isAbove) const
    {
        return {name, isAbove, core::Grid(m_bounds.width, m_bounds.depth)};
    }

    core::CellRect cellsUnder(const QRect& pixels) const
    {
        const auto cellAt = [&](QPoint pixel) {
            return core::Cell{static_cast<int>(core::floorDiv(pixel.x(), m_level.tile.width())),
                              static_cast<int>(core::floorDiv(pixel.y(), m_level.tile.height()))};
        };
        return pixels.isEmpty()
            ? core::CellRect()
            : m_bounds.intersected(core::CellRect::spanning(cellAt(pixels.topLeft()), cellAt(pixels.bottomRight())));
    }

    QRect pixelsOf(core::Cell cell) const
    {
        return {QPoint(cell.column * m_level.tile.width(), cell.row * m_level.tile.height()), m_level.tile};
    }

    bool isSmallEnough() const
    {
        qint64 cells = 0;
        for (const LevelLayer& layer : m_level.layers) {
            for (const PlacedTile& tile : layer.tiles) {
                const core::CellRect area = cellsUnder(tile.target);
                cells += qint64{area.width} * area.depth;
            }
        }
        return cells <= limits::kLayerCells;
    }

    /// That whose name says so, or which hides a part of an object as a treetop does. Those after it are above too.
    int firstLayerAbove() const
    {
        static const QRegularExpression overhead("above|overhead|foreground",
                                                 QRegularExpression::CaseInsensitiveOption);
        // For each cell, 1 more than the first layer that is drawn after an object whose middle is there.
        core::Grid objects(m_bounds.width, m_bounds.depth);
        for (const LevelObject& object : m_level.objects) {
            const core::CellRect middle = cellsUnder({object.area.center().toPoint(), QSize(1, 1)});
            if (object.figure && !object.isHidden && !middle.isEmpty())
                objects.set({middle.column, middle.row}, std::min(object.layersUnder, core::kMaxTileLayers) + 1);
        }
        int index = 0;
        for (const LevelLayer& layer : m_level.layers) {
            qint64 cells = 0;
            bool hidesObject = false;
            for (const PlacedTile& tile : layer.tiles) {
                core::forEachCell(cellsUnder(tile.target), [&](core::Cell cell) {
                    ++cells;
                    hidesObject |= objects.at(cell) != 0 && objects.at(cell) <= index + 1;
                });
            }
            // One that covers most of the map is the ground, wherever its editor has it.
            if (layer.name.contains(overhead) || (hidesObject && 2 * cells < qint64{m_bounds.width} * m_bounds.depth))
                break;
            ++index;
        }
        return index;
    }

    /// For each cell that each tile of that draft reaches into, from the bottom up.
    template<typename Visit> void forEachEntry(int draft, Visit visit) const
    {
        const int end = draft + 1 < core::kMaxTileLayers ? draft + 1 : static_cast<int>(m_level.layers.size());
        for (int index = draft; index < end; ++index) {
            const LevelLayer& layer = m_level.layers[index];
            for (const PlacedTile& tile : layer.tiles)
                core::forEachCell(cellsUnder(tile.target), [&](core::Cell cell) { visit({&tile, layer.mode}, cell); });
        }
    }

    /// Puts each into its cell as it is, or else onto a pile.
    void sortTiles(int draft)
    {
        core::Grid depths(m_bounds.width, m_bounds.depth);
        forEachEntry(draft,
                     [&](const Pile::Entry&, core::Cell cell) { depths.set(cell, std::min(depths.at(cell) + 1, 2)); });
        DraftLayer& layer = m_drafts[draft].front();
        forEachEntry(draft, [&](const Pile::Entry& entry, core::Cell cell) {
            const PlacedTile& tile = *entry.tile;
            const auto pileOn = [&](int to) {
                m_piles.push_back({to, cell.row * m_bounds.width + cell.column, entry});
            };
            if (draft < m_blended.at(cell)) {
                // A blend mode is drawn together with all that is under it: once for the ground, and once for what
                // is over characters.
                if (draft >= m_firstAbove)
                    pileOn(m_firstAbove);
                if (draft < m_firstAbove || (isBlended(entry) && m_firstAbove > 0))
                    pileOn(0);
                return;
            }
            const bool isPlain = depths.at(cell) == 1 && tile.target == pixelsOf(cell) && tile.opacity >= 1
                && tile.animation == PlacedTile::kStill;
            if (const std::optional<int> number = isPlain ? numberOf(tile.part, layer) : std::nullopt)
                layer.cells.set(cell, *number + tile.flips);
            else
                pileOn(draft);
        });
    }

    /// Nothing where the layer's numbers have no room for `count` more.
    static std::optional<int> firstTileOf(const TileSource& source, int count, DraftLayer& layer)
    {
        if (!layer.firstTiles.contains(source) && layer.nextTile + count > core::kFlipAcross)
            return std::nullopt;
        if (layer.firstTiles.emplace(source, layer.nextTile).second)
            layer.nextTile += count;
        return layer.firstTiles[source];
    }

    /// That of the tile which `part` is, if it is one and the layer has room for its tileset.
    std::optional<int> numberOf(const ImagePart& part, DraftLayer& layer) const
    {
        const std::optional<SheetGrid>& grid = m_levels.images[part.image].grid;
        if (!grid)
            return std::nullopt;
        const QPoint offset = part.source.topLeft() - QPoint(grid->margin, grid->margin);
        const core::Cell cell{offset.x() / (grid->wholeCell().width() + grid->spacing),
                              offset.y() / (grid->wholeCell().height() + grid->spacing)};
        if (!core::CellRect{0, 0, grid->columns, grid->rows}.contains(cell)
            || grid->rectOf(cell.column, cell.row) != part.source)
            return std::nullopt;
        const std::optional<int> first = firstTileOf({false, part.image}, grid->columns * grid->rows, layer);
        return first ? std::optional(*first + cell.row * grid->columns + cell.column) : std::nullopt;
    }

    bool drawPiles()
    {
        const auto placeOf = [](const PileEntry& each) { return std::pair(each.draft, each.cell); };
        std::ranges::stable_sort(m_piles, {}, placeOf);
        for (auto next = m_piles.begin(); next != m_piles.end();) {
            const PileEntry first = *next;
            const core::Cell cell{first.cell % m_bounds.width, first.cell / m_bounds.width};
            const bool blends = first.draft < m_blended.at(cell);
            Pile pile{.cell = pixelsOf(cell),
                      .background = blends && first.draft == 0 ? m_level.background : std::nullopt,
                      .blendsInside = blends && first.draft > 0};
            for (; next != m_piles.end() && placeOf(*next) == placeOf(first); ++next)
                pile.entries.push_back(next->entry);
            const std::optional<Pieces::Place> piece = m_pieces.add(pile);
            if (m_pieces.isOverfull() || (piece && !putPiece(m_drafts[first.draft], cell, *piece)))
                return false;
        }
        return true;
    }

    /// A layer whose numbers run out goes on in another. Returns whether a map has enough of those.
    bool putPiece(std::vector<DraftLayer>& parts, core::Cell cell, const Pieces::Place& piece)
    {
        for (std::size_t part = 0; part < core::kMaxTileLayers; ++part) {
            if (part == parts.size())
                parts.push_back(blankLayer(fill("%1 %2", parts.front().name, part + 1), parts.front().isAbove));
            if (const std::optional<int> first = firstTileOf({true, piece.page}, Pieces::kMostOnPage, parts[part])) {
                parts[part].cells.set(cell, *first + piece.frame);
                return true;
            }
        }
        return false;
    }

    const Level& m_level;
    const Levels& m_levels;
    Pieces& m_pieces;
    core::CellRect m_bounds;
    /// For each of the level's layers, the one or more that it takes.
    std::vector<std::vector<DraftLayer>> m_drafts;
    int m_firstAbove = 0;
    /// For each cell, how many drafts there are up to the last that has a blend mode there.
    core::Grid m_blended;
    std::vector<PileEntry> m_piles;
};

} // namespace

std::optional<std::vector<DraftLayer>> draftLayersOf(const Level& level, const Levels& levels, Pieces& pieces)
{
    return LayerDrafter(level, levels, pieces).run();
}

} // namespace tsumiki
