#include "graphics/meshing/Mesher.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tsumiki::core {
namespace {

using Corner = std::array<float, 3>;

/// In blocks: how far each tile layer is above the one before.
constexpr float kTileLift = 0.001F;
constexpr int kRimLevel = -1;

Corner pointOf(auto x, auto y, auto z)
{
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

/// What is on a face.
struct Finish {
    TerrainPart part = TerrainPart::Solid;
    int picture = kLevelsPicture;
    /// As in a cell of a tile layer.
    int flips = 0;
    /// As `TerrainVertex` has it.
    int shade = 0;
    bool operator==(const Finish&) const = default;
};

/// A face that looks up or down, one cell large.
struct Lid {
    float level = 0;
    Finish finish;
    Cell rise = {};
    bool looksDown = false;
    bool operator==(const Lid&) const = default;
};

struct Wall {
    int bottom = 0;
    float top = 0;
    Finish finish;
    bool operator==(const Wall&) const = default;
};

class MeshBuilder {
public:
    MeshBuilder(const Land& land, const FacePictures& facePictures, const CellRect& area, const Reshaping& reshaping)
        : m_land(land),
          m_facePictures(facePictures),
          m_area(withCellsBeyondEdge(area, land.layers().bounds(), reshaping.carriedSides)),
          m_known(m_area.grown(1))
    {
        Grid ceilings(m_known.width, m_known.depth, kMaxHeight);
        for (const CutCell& cut : reshaping.cuts) {
            if (const Cell cell = cut.cell - m_known.corner(); m_known.contains(cut.cell))
                ceilings.set(cell, std::min(ceilings.at(cell), cut.ceiling));
        }
        m_starts.reserve(static_cast<std::size_t>(m_known.width) * m_known.depth + 1);
        forEachCell(m_known, [&](Cell cell) {
            m_starts.push_back(m_spans.size());
            if (isOwn(cell, reshaping.carriedSides))
                noteSpans(cell, ceilings.at(cell - m_known.corner()));
            else
                noteSpansBeside(cell, reshaping.beside);
            m_storeys = std::max(m_storeys, m_spans.size() - m_starts.back());
        });
        m_starts.push_back(m_spans.size());
    }

    TerrainMeshes build()
    {
        for (std::size_t storey = 0; storey < m_storeys; ++storey) {
            addLids([&](Cell cell) { return topOf(cell, storey); });
            if (m_land.layers().isPlain())
                break;
            addLids([&](Cell cell) { return undersideOf(cell, storey); });
            addLids([&](Cell cell) { return surfaceOf(cell, storey); });
        }
        for (int layer = 0; layer < std::ssize(m_facePictures.sheets); ++layer) {
            if (m_land.layers().find({Layer::Tiles, layer}))
                addLids([&](Cell cell) { return tileOf(cell, layer); });
        }
        for (const Cell out : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            addWalls(out);
        return std::move(m_meshes);
    }

private:
    Cell nearestOnMap(Cell cell) const
    {
        const Heightmap& map = m_land.heights();
        return {std::clamp(cell.column, 0, map.width() - 1), std::clamp(cell.row, 0, map.depth() - 1)};
    }

    /// Whether it is on the map, or where its edge is carried on.
    bool isOwn(Cell cell, Sides carried) const
    {
        const Cell out = cell - nearestOnMap(cell);
        return out == Cell{} || std::all_of(kSides.begin(), kSides.end(), [&](Side side) {
                   return carried[static_cast<std::size_t>(side)]
                       || out.column * stepTo(side).column + out.row * stepTo(side).row <= 0;
               });
    }

    void noteSpansBeside(Cell cell, const std::vector<LandBeside>& beside)
    {
        const auto other = std::find_if(beside.begin(), beside.end(), [&](const LandBeside& each) {
            return each.land.layers().bounds().contains(cell - each.corner);
        });
        for (Span span : other == beside.end() ? Spans() : other->land.spansAt(cell - other->corner)) {
            span.bottom = std::max(span.bottom, kRimLevel);
            m_spans.push_back(span);
        }
    }

    /// Beyond the edge, a cell is as the nearest one of the map, but that no ramp goes on rising.
    void noteSpans(Cell cell, int ceiling)
    {
        const Cell source = nearestOnMap(cell);
        const Cell out = cell - source;
        for (Span span : m_land.spansAt(source)) {
            if (span.bottom >= ceiling)
                return;
            if (span.top > ceiling)
                span = {span.bottom, ceiling, span.material, {}, false};
            if (span.rise.column * out.column + span.rise.row * out.row != 0)
                span.rise = {};
            span.bottom = std::max(span.bottom, kRimLevel);
            m_spans.push_back(span);
        }
    }

    /// `cell` is in the area or beside it.
    std::span<const Span> spansAt(Cell cell) const
    {
        const std::size_t index
            = static_cast<std::size_t>(cell.row - m_known.row) * m_known.width + cell.column - m_known.column;
        return std::span(m_spans).subspan(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

    /// An autotile joins its own material at its own level or one off, as on a ramp, and the edge of the map.
    int topPictureOf(Cell cell, const Span& span) const
    {
        const std::vector<int>& tops = m_facePictures.facesOf(span.material).tops;
        const auto isAlike = [&](const Span& other) {
            return other.material == span.material
                && std::abs(other.top - span.top) <= (other.isRamp() || span.isRamp() ? 1 : 0);
        };
        const auto joins = [&](Cell next) {
            const std::span<const Span> beside = spansAt(next);
            return !m_land.layers().bounds().contains(next) || std::any_of(beside.begin(), beside.end(), isAlike);
        };
        return tops[tops.size() > 1 ? maskAround(cell, joins) : 0];
    }

    /// Whether `cell` has a whole block from `level` up.
    bool hasBlockAt(Cell cell, int level) const
    {
        const std::span<const Span> spans = spansAt(cell);
        return std::any_of(spans.begin(), spans.end(), [level](const Span& span) {
            return span.bottom <= level && level < span.top - (span.isRamp() ? 1 : 0);
        });
    }

    int shadeOfTop(Cell cell, const Span& span) const
    {
        if (!m_facePictures.shadesCorners || span.isRamp())
            return 0;
        return static_cast<int>(maskAround(cell, [&](Cell next) { return hasBlockAt(next, span.top); }));
    }

    int shadeOfWall(Cell cell, Cell out, int bottom, int top) const
    {
        if (!m_facePictures.shadesCorners)
            return 0;
        int foot = -1;
        for (const Span& other : spansAt(cell + out))
            foot = other.top <= bottom && !other.isRamp() ? other.top : foot;
        const Cell along{std::abs(out.row), std::abs(out.column)};
        const bool startsInCorner = hasBlockAt(cell + out + Cell{-along.column, -along.row}, top - 1);
        const bool endsInCorner = hasBlockAt(cell + out + along, top - 1);
        return (startsInCorner ? 1 : 0) + (endsInCorner ? 2 : 0) + 4 * (foot + 1);
    }

    std::optional<Lid> topOf(Cell cell, std::size_t storey) const
    {
        const std::span<const Span> spans = spansAt(cell);
        if (storey >= spans.size())
            return std::nullopt;
        const Span& span = spans[storey];
        const bool isCovered
            = storey + 1 < spans.size() && spans[storey + 1].bottom == span.top && spans[storey + 1].top > span.top;
        if (isCovered || (span.top == span.bottom && span.bottom > kRimLevel))
            return std::nullopt;
        const bool isBed = m_land.substanceOf(span.material).isLiquid;
        return Lid{static_cast<float>(span.top),
                   {TerrainPart::Solid, isBed ? m_facePictures.facesOf(span.material).under : topPictureOf(cell, span),
                    0, shadeOfTop(cell, span)},
                   span.rise};
    }

    std::optional<Lid> undersideOf(Cell cell, std::size_t storey) const
    {
        const std::span<const Span> spans = spansAt(cell);
        if (storey >= spans.size())
            return std::nullopt;
        const Span& span = spans[storey];
        if (span.bottom == kRimLevel || span.top == span.bottom || (storey > 0 && spans[storey - 1].top == span.bottom))
            return std::nullopt;
        return Lid{static_cast<float>(span.bottom),
                   {TerrainPart::Solid, m_facePictures.facesOf(span.material).under},
                   {},
                   true};
    }

    static float surfaceLevel(const Span& span)
    {
        return static_cast<float>(span.top) + (span.hasLiquid ? float{kLiquidDepth} / kBlock : 0);
    }

    std::optional<Lid> surfaceOf(Cell cell, std::size_t storey) const
    {
        const std::span<const Span> spans = spansAt(cell);
        if (storey >= spans.size() || !spans[storey].hasLiquid)
            return std::nullopt;
        return Lid{surfaceLevel(spans[storey]), {TerrainPart::Liquid, topPictureOf(cell, spans[storey])}};
    }

    std::optional<Lid> tileOf(Cell cell, int layer) const
    {
        const TileSheet& sheet = m_facePictures.sheets[layer];
        const int value = m_land.layers().at({Layer::Tiles, layer}, nearestOnMap(cell));
        const int tile = tileIn(value);
        const std::span<const Span> spans = spansAt(cell);
        if (tile >= std::ssize(sheet.pictures) || sheet.pictures[tile] == 0 || spans.empty()
            || spans[0].bottom > kRimLevel)
            return std::nullopt;
        return Lid{surfaceLevel(spans[0]) + kTileLift * static_cast<float>(layer + 1),
                   {sheet.isAbove ? TerrainPart::TilesAbove : TerrainPart::Tiles, sheet.pictures[tile], value - tile,
                    sheet.isAbove ? 0 : shadeOfTop(cell, spans[0])},
                   spans[0].rise};
    }

    /// Joins equal neighbours into rectangles, each as wide and then as deep as it can be.
    template<typename Source> void addLids(const Source& lidOf)
    {
        m_lids.clear();
        forEachCell(m_area, [&](Cell cell) { m_lids.push_back(lidOf(cell)); });
        const auto at = [&](Cell cell) -> std::optional<Lid>& {
            return m_lids[static_cast<std::size_t>(cell.row - m_area.row) * m_area.width + cell.column - m_area.column];
        };
        forEachCell(m_area, [&](Cell first) {
            const std::optional<Lid> lid = at(first);
            if (!lid)
                return;
            CellRect face{first.column, first.row, 1, 1};
            const auto isRowAlike = [&] {
                const auto* row = &at({face.column, face.endRow()});
                return std::all_of(row, row + face.width, [&](const auto& each) { return each == lid; });
            };
            while (lid->rise.column == 0 && face.endColumn() < m_area.endColumn()
                   && at({face.endColumn(), face.row}) == lid)
                ++face.width;
            while (lid->rise.row == 0 && face.endRow() < m_area.endRow() && isRowAlike())
                ++face.depth;
            forEachCell(face, [&](Cell cell) { at(cell).reset(); });
            addLid(face, *lid);
        });
    }

    /// How far below its top a ramp is at one of the corners of its cell, each 0 or 1.
    static int dropAt(Cell rise, int across, int down)
    {
        return rise == Cell{} || rise.column * (2 * across - 1) + rise.row * (2 * down - 1) > 0 ? 0 : 1;
    }

    void addLid(const CellRect& face, const Lid& lid)
    {
        const auto corner = [&](int across, int down) {
            return pointOf(face.column + across * face.width,
                           lid.level - static_cast<float>(dropAt(lid.rise, across, down)),
                           face.row + down * face.depth);
        };
        const float lean = lid.rise == Cell{} ? 1 : std::sqrt(0.5F);
        const Corner normal = pointOf(-lean * static_cast<float>(lid.rise.column), lid.looksDown ? -1 : lean,
                                      -lean * static_cast<float>(lid.rise.row));
        if (lid.looksDown)
            addQuad({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, normal, lid.finish);
        else
            addQuad({corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)}, normal, lid.finish);
    }

    /// The square faces of `cell` that show toward `out`. The side of a ramp is added at once.
    void findWalls(Cell cell, Cell out, std::vector<Wall>& walls)
    {
        walls.clear();
        const std::span<const Span> beside = spansAt(cell + out);
        const auto addBare = [&](int bottom, int top, int picture) {
            const auto addUpTo = [&](int end) {
                if (end > bottom)
                    walls.push_back({bottom,
                                     static_cast<float>(end),
                                     {TerrainPart::Solid, picture, 0, shadeOfWall(cell, out, bottom, end)}});
            };
            for (const Span& other : beside) {
                addUpTo(std::min(top, other.bottom));
                // A ramp hides only what is behind its high edge.
                bottom = std::max(bottom, other.top - (other.isRamp() && other.rise + out != Cell{} ? 1 : 0));
            }
            addUpTo(top);
        };
        for (const Span& span : spansAt(cell)) {
            const MaterialFaces& coat = m_facePictures.facesOf(span.material);
            const bool hasOwnTopBlock = !span.hasLiquid && (coat.side != coat.under || span.isRamp());
            addBare(span.bottom, span.top - (hasOwnTopBlock ? 1 : 0), coat.under);
            if (hasOwnTopBlock && (!span.isRamp() || span.rise == out))
                addBare(span.top - 1, span.top, coat.side);

            const auto hides = [&](int level, auto isAlike) {
                return std::any_of(beside.begin(), beside.end(), [&](const Span& other) {
                    return isAlike(other) || (other.bottom <= level && other.top - (other.isRamp() ? 1 : 0) > level);
                });
            };
            const bool isAlongRamp = span.isRamp() && span.rise != out && span.rise + out != Cell{};
            if (isAlongRamp && !hides(span.top - 1, [&](const Span& other) {
                    return other.top == span.top && other.rise == span.rise;
                }))
                addWall(cell, 1, out, {span.top - 1, static_cast<float>(span.top), {TerrainPart::Solid, coat.under}},
                        span.rise);
            if (span.hasLiquid
                && !hides(span.top, [&](const Span& other) { return other.hasLiquid && other.top == span.top; }))
                walls.push_back({span.top, surfaceLevel(span), {TerrainPart::Liquid, coat.side}});
        }
    }

    /// Joins the cells of a line whose walls are all alike.
    void addWalls(Cell out)
    {
        const bool alongX = out.row != 0;
        const int length = alongX ? m_area.width : m_area.depth;
        std::vector<Wall> run;
        std::vector<Wall> next;
        for (int line = 0; line < (alongX ? m_area.depth : m_area.width); ++line) {
            const auto cellAt = [&](int step) {
                return m_area.corner() + (alongX ? Cell{step, line} : Cell{line, step});
            };
            for (int start = 0, step = 0; step <= length; ++step) {
                if (step < length)
                    findWalls(cellAt(step), out, next);
                else
                    next.clear();
                if (next == run)
                    continue;
                for (const Wall& wall : run)
                    addWall(cellAt(start), step - start, out, wall);
                std::swap(run, next);
                start = step;
            }
        }
    }

    void addWall(Cell first, int length, Cell out, const Wall& wall, Cell rise = {})
    {
        const auto corner = [&](int end, bool isTop) {
            const int across = out.row != 0 ? end : std::max(out.column, 0);
            const int down = out.row != 0 ? std::max(out.row, 0) : end;
            return pointOf(first.column + across * (out.row != 0 ? length : 1),
                           isTop ? wall.top - static_cast<float>(dropAt(rise, across, down))
                                 : static_cast<float>(wall.bottom),
                           first.row + down * (out.row != 0 ? 1 : length));
        };
        const int left = out.row > 0 || out.column < 0 ? 0 : 1;
        addQuad({corner(left, false), corner(1 - left, false), corner(1 - left, true), corner(left, true)},
                pointOf(out.column, 0, out.row), wall.finish);
    }

    /// The corners are in cells, and go anticlockwise.
    void addQuad(const std::array<Corner, 4>& corners, const Corner& normal, const Finish& finish)
    {
        TerrainMesh& mesh = m_meshes[static_cast<std::size_t>(finish.part)];
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const Heightmap& map = m_land.heights();
        for (const Corner& corner : corners) {
            const Corner stretched{stretchedBeyond(map.width(), corner[0]), corner[1],
                                   stretchedBeyond(map.depth(), corner[2])};
            const auto& [x, y, z] = stretched;
            std::array<float, 2> uv{x, z};
            if (normal[1] == 0)
                uv = {x * normal[2] - z * normal[0], -y};
            uv = {(finish.flips & kFlipAcross) != 0 ? -uv[0] : uv[0], (finish.flips & kFlipDown) != 0 ? -uv[1] : uv[1]};
            if ((finish.flips & kFlipDiagonal) != 0)
                std::swap(uv[0], uv[1]);
            mesh.vertices.push_back(
                {{x - static_cast<float>(map.width()) / 2, y, z - static_cast<float>(map.depth()) / 2},
                 normal,
                 uv,
                 static_cast<float>(finish.picture),
                 finish.part == TerrainPart::Liquid ? 1.0F : static_cast<float>(2 * finish.shade)});
        }
        mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }

    const Land& m_land;
    const FacePictures& m_facePictures;
    CellRect m_area;
    /// The area and the cells around it: their spans, cell after cell, and where each cell's start.
    CellRect m_known;
    std::vector<Span> m_spans;
    std::vector<std::size_t> m_starts;
    /// The most spans that any has.
    std::size_t m_storeys = 0;
    std::vector<std::optional<Lid>> m_lids;
    TerrainMeshes m_meshes;
};

} // namespace

TerrainMeshes meshTerrain(const Land& land, const FacePictures& facePictures, const CellRect& area,
                          const Reshaping& reshaping)
{
    return MeshBuilder(land, facePictures, area, reshaping).build();
}

CellRect withCellsBeyondEdge(const CellRect& area, const CellRect& map, Sides sides)
{
    CellRect cells = area;
    for (const Side side : kSides) {
        const CellRect line = lineBeside(area, side);
        if (sides[static_cast<std::size_t>(side)] && map.intersected(line).isEmpty())
            cells = cells.united(line);
    }
    return cells;
}

float stretchedBeyond(int side, float place)
{
    return place < 0 ? -kEdgeReach : place > static_cast<float>(side) ? static_cast<float>(side + kEdgeReach) : place;
}

CellRect chunksAffectedBy(const Heightmap& map, const CellRect& changed)
{
    const CellRect cells = map.bounds().intersected(changed.grown(kMeshReach));
    if (cells.isEmpty())
        return {};
    return CellRect::spanning({cells.column / kChunkSide, cells.row / kChunkSide},
                              {(cells.endColumn() - 1) / kChunkSide, (cells.endRow() - 1) / kChunkSide});
}

CellRect cellsOfChunk(const Heightmap& map, Cell chunk)
{
    return map.bounds().intersected({chunk.column * kChunkSide, chunk.row * kChunkSide, kChunkSide, kChunkSide});
}

} // namespace tsumiki::core
