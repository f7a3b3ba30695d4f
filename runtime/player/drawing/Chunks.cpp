#include "player/drawing/Chunks.h"

#include "graphics/meshing/Coarsening.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace tsumiki::player {
namespace {

constexpr double kMostPixelsOut = 2;
constexpr int kChunksARow = core::kMaxMapSide / core::kChunkSide;

double squaredDistance(const Box& box, const Point& eye)
{
    double sum = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const double gap = (box.low[axis] + box.high[axis]) / 2 - eye[axis];
        sum += gap * gap;
    }
    return sum;
}

bool reaches(const std::vector<core::CutCell>& cuts, const core::CellRect& cells)
{
    return std::any_of(cuts.begin(), cuts.end(),
                       [near = cells.grown(1)](const core::CutCell& cut) { return near.contains(cut.cell); });
}

/// `ways` are as `Chunk::unseenWalls`. Each face has four vertices and six indices of its own.
void dropWalls(core::TerrainMesh& mesh, std::bitset<4> ways)
{
    std::erase_if(mesh.vertices, [ways](const core::TerrainVertex& vertex) {
        const auto& [x, y, z] = vertex.normal;
        return y == 0 && ways[(x == 0 ? 2 : 0) + (x + z > 0 ? 1 : 0)];
    });
    mesh.indices.resize(mesh.vertices.size() / 4 * 6);
}

void dropFacesUpTo(core::TerrainMesh& mesh, int level)
{
    const auto isAbove
        = [level](const core::TerrainVertex& vertex) { return vertex.position[1] > static_cast<float>(level); };
    std::vector<core::TerrainVertex> kept;
    for (auto face = mesh.vertices.begin(); face != mesh.vertices.end(); face += 4) {
        if (std::any_of(face, face + 4, isAbove))
            kept.insert(kept.end(), face, face + 4);
    }
    mesh.vertices = std::move(kept);
    mesh.indices.resize(mesh.vertices.size() / 4 * 6);
}

/// A camera mostly looks down, so what is higher hides what is lower, and a hidden pixel is not shaded.
void putHighestFirst(core::TerrainMesh& mesh)
{
    std::vector<std::span<const core::TerrainVertex>> faces;
    for (std::size_t first = 0; first < mesh.vertices.size(); first += 4)
        faces.push_back(std::span(mesh.vertices).subspan(first, 4));
    std::stable_sort(faces.begin(), faces.end(), [](const auto& a, const auto& b) {
        return a[0].position[1] + a[2].position[1] > b[0].position[1] + b[2].position[1];
    });
    std::vector<core::TerrainVertex> sorted;
    sorted.reserve(mesh.vertices.size());
    for (const auto& face : faces)
        sorted.insert(sorted.end(), face.begin(), face.end());
    mesh.vertices = std::move(sorted);
}

} // namespace

std::vector<PartStyle> partStyles(bool isTopCamera)
{
    return {{}, {true, true}, {true}, {true, true, isTopCamera}};
}

core::Grid Cutaway::over(core::Layer layer, core::Grid cells) const
{
    if (hidden[layer.index()])
        return {cells.width(), cells.depth()};
    if (ceiling < core::kMaxHeight && layer.holdsHeights())
        core::forEachCell(cells.bounds(), [&](core::Cell cell) { cells.set(cell, std::min(cells.at(cell), ceiling)); });
    return cells;
}

core::Layers Cutaway::over(core::Layers layers) const
{
    for (const core::Layer layer : *this == Cutaway() ? std::vector<core::Layer>() : layers.present())
        layers.edit(layer) = over(layer, *layers.find(layer));
    return layers;
}

void Chunks::reset(int width, int depth)
{
    m_land = core::Land(core::Layers(core::Grid(width, depth)), m_facePictures.substances);
    if (m_unveiled)
        m_unveiled = layers();
    m_chunks.clear();
    m_reshaping.cuts.clear();
    m_groundLevels = GroundLevels(width, depth);
}

void Chunks::setFacePictures(core::FacePictures facePictures)
{
    m_facePictures = std::move(facePictures);
    m_land = core::Land(layers(), m_facePictures.substances);
    renewAll();
}

void Chunks::setCutaway(const Cutaway& cutaway)
{
    if (cutaway == m_cutaway)
        return;
    const core::Layers whole = m_unveiled.value_or(layers());
    m_cutaway = cutaway;
    m_land.layers() = cutaway.over(whole);
    m_unveiled = cutaway == Cutaway() ? std::nullopt : std::optional(whole);
    renewAll();
}

void Chunks::setView(const Lens& lens, const std::vector<Watched>& watched)
{
    setCuts(cutsToSee(m_land, lens, watched));
}

void Chunks::setCarriedSides(core::Sides sides)
{
    if (std::exchange(m_reshaping.carriedSides, sides) != sides)
        renewAll();
}

void Chunks::setLandBeside(std::vector<core::LandBeside> beside)
{
    if (beside == m_reshaping.beside)
        return;
    m_reshaping.beside = std::move(beside);
    ++m_revision;
    for (const auto& [number, chunk] : m_chunks) {
        if (const core::CellRect around = chunk.cells.grown(1); layers().bounds().intersected(around) != around)
            renew({number % kChunksARow, number / kChunksARow});
    }
}

void Chunks::setCuts(std::vector<core::CutCell> cuts)
{
    if (cuts == m_reshaping.cuts)
        return;
    std::swap(cuts, m_reshaping.cuts);
    ++m_revision;
    for (const auto& [number, chunk] : m_chunks) {
        if (reaches(cuts, chunk.cells) || reaches(m_reshaping.cuts, chunk.cells))
            renew({number % kChunksARow, number / kChunksARow});
    }
}

void Chunks::paste(core::Layer layer, core::Cell corner, const core::Grid& patch)
{
    const core::CellRect area{corner.column, corner.row, patch.width(), patch.depth()};
    const core::Grid old = layers().copy(layer, area);
    if (m_unveiled)
        m_unveiled->edit(layer).paste(corner, patch);
    m_land.layers().edit(layer).paste(corner, m_cutaway.over(layer, patch));
    ++m_revision;
    core::forEachCell(core::chunksAffectedBy(layers().heights(), area), [&](core::Cell chunk) {
        // A mirrored stroke or a long line spans many chunks that it leaves as they were.
        const core::CellRect near
            = area.intersected(core::cellsOfChunk(layers().heights(), chunk).grown(core::kMeshReach));
        if (!m_chunks.contains(chunk.row * kChunksARow + chunk.column)
            || old.copy({near.column - area.column, near.row - area.row, near.width, near.depth})
                != layers().copy(layer, near))
            renew(chunk);
    });
}

void Chunks::renew(core::Cell chunk)
{
    const core::Heightmap& heights = layers().heights();
    const auto pointAt = [&](int column, int level, int row) {
        return Point{core::stretchedBeyond(heights.width(), static_cast<float>(column)) - heights.width() / 2.0,
                     static_cast<double>(level),
                     core::stretchedBeyond(heights.depth(), static_cast<float>(row)) - heights.depth() / 2.0};
    };
    const core::CellRect cells = core::cellsOfChunk(heights, chunk);
    const int tallest = layers().tallest(cells);
    int lowest = tallest;
    core::forEachCell(cells, [&](core::Cell cell) { lowest = std::min(lowest, heights.at(cell)); });
    const core::CellRect drawn = core::withCellsBeyondEdge(cells, heights.bounds(), m_reshaping.carriedSides);
    const Box box{pointAt(drawn.column, -1, drawn.row), pointAt(drawn.endColumn(), tallest, drawn.endRow())};
    const bool isReshaped = drawn != cells || reaches(m_reshaping.cuts, cells);
    m_chunks[chunk.row * kChunksARow + chunk.column]
        = {cells, box, m_revision, isReshaped, {(lowest + tallest) / 2, (lowest + 3 * tallest) / 4}};
    m_groundLevels.forget(cells);
}

void Chunks::renewAll()
{
    ++m_revision;
    for (const auto& known : m_chunks)
        renew({known.first % kChunksARow, known.first / kChunksARow});
}

std::vector<ChunkUse> Chunks::plan(const Lens& lens, double pixelsHigh, const std::vector<Lens>& lamps) const
{
    std::multimap<double, ChunkUse> byDistance;
    Horizon horizon(m_land, m_groundLevels, lens);
    for (const auto& [number, chunk] : m_chunks) {
        const Box& box = chunk.box;
        const bool castsShadow
            = std::any_of(lamps.begin(), lamps.end(), [&](const Lens& lamp) { return lamp.sees(box); });
        // Ground that has been cut away hides nothing.
        const double hiddenBelow = !lens.sees(box) ? HUGE_VAL
            : m_reshaping.cuts.empty()             ? horizon.levelOver(box)
                                                   : -HUGE_VAL;
        // Tiles lie a little above the highest top.
        const bool isInView = hiddenBelow < box.high[1] + 0.1;
        const int flags = (isInView ? batch::InView : 0) | (castsShadow ? batch::CastsShadow : 0);
        if (flags == 0)
            continue;
        if (castsShadow || lens.isFlat())
            chunk.unseenWalls.reset();
        else
            judgeWalls(chunk, lens.eye);
        const int revision
            = chunk.revision << chunk.unseenWalls.size() | static_cast<int>(chunk.unseenWalls.to_ulong());
        const double pixelsABlock = lens.largestScale(box) * pixelsHigh;
        const auto cuts = std::count_if(chunk.cuts.begin(), chunk.cuts.end(),
                                        [&](int cut) { return !castsShadow && cut < hiddenBelow; });
        const int variant = static_cast<int>(cuts) * kLevels + levelOf(chunk, pixelsABlock);
        byDistance.emplace(squaredDistance(box, lens.eye),
                           ChunkUse{number, variant, revision, flags, shadingAt(pixelsABlock)});
    }
    std::vector<ChunkUse> uses;
    uses.reserve(byDistance.size());
    for (const auto& [distance, use] : byDistance)
        uses.push_back(use);
    return uses;
}

core::TerrainMeshes Chunks::mesh(int chunk, int variant) const
{
    const Chunk& known = m_chunks.at(chunk);
    const int level = variant % kLevels;
    core::TerrainMeshes meshes = level == 0 ? core::meshTerrain(m_land, m_facePictures, known.cells, m_reshaping)
                                            : core::meshCoarsely(m_land, m_facePictures, known.cells, 1 << level);
    for (core::TerrainMesh& mesh : meshes) {
        dropWalls(mesh, known.unseenWalls);
        if (variant >= kLevels)
            dropFacesUpTo(mesh, known.cuts.at(variant / kLevels - 1));
    }
    putHighestFirst(meshes.front());
    return meshes;
}

void Chunks::judgeWalls(const Chunk& chunk, const Point& eye)
{
    // A change takes a new mesh, so a camera that wavers at a chunk's side must not make one each time.
    constexpr double leeway = 8;
    const auto& [low, high] = chunk.box;
    const std::array behind{eye[0] - high[0], low[0] - eye[0], eye[2] - high[2], low[2] - eye[2]};
    for (std::size_t way = 0; way < behind.size(); ++way)
        chunk.unseenWalls[way] = behind[way] > (chunk.unseenWalls[way] ? 0 : leeway);
}

Shading Chunks::shadingAt(double pixelsABlock) const
{
    // Any smaller, a picture is little more than its average colour, which costs much less to draw.
    constexpr double fewestPixels = 4;
    if (layers().isPlain())
        return Shading::Terrain;
    return pixelsABlock < fewestPixels ? Shading::FarTerrain : Shading::PaintedTerrain;
}

int Chunks::levelOf(const Chunk& chunk, double pixelsABlock) const
{
    const auto passes = [&](int level) {
        // A side moves by up to a column's width, and by half of that on average.
        if ((1 << level) * pixelsABlock / 2 > kMostPixelsOut)
            return false;
        std::optional<int>& error = chunk.errors[level];
        if (!error)
            error = core::coarseError(layers().heights(), chunk.cells, 1 << level);
        return *error * pixelsABlock <= kMostPixelsOut;
    };
    int level = chunk.isReshaped ? 0 : kLevels - 1;
    while (level > 0 && !passes(level))
        --level;
    return level;
}

} // namespace tsumiki::player
