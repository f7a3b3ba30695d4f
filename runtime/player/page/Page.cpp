#include "player/page/Page.h"

namespace tsumiki::player {
namespace {

template<typename Item> std::span<const Item> itemsIn(Span span)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): to JavaScript, an address is a number
    return {reinterpret_cast<const Item*>(std::uintptr_t{span.address}), span.size / sizeof(Item)};
}

template<typename Item> Span spanOf(const std::vector<Item>& items)
{
    return {static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(items.data())),
            static_cast<std::uint32_t>(items.size() * sizeof(Item))};
}

} // namespace

void Page::create(const Surroundings& surroundings, const Description& game)
{
    m_presenter = std::make_unique<Presenter>(m_window, surroundings, game);
    m_presenter->overlay().setListener([this](const OverlayChange& change) { m_window.showOverlay(change); });
}

Taker Page::key(const std::string& code, bool isDown, bool isRepeat)
{
    const std::optional<core::Key> named = core::keyNamed(code);
    return named ? m_presenter->key(*named, isDown, isRepeat) : Taker::Window;
}

std::optional<Advance> Page::takeFrame(const std::optional<Lens>& lens)
{
    // The browser calls once for each picture that the display shows, so any rate is allowed.
    if (m_presenter->waitForFrame(std::numeric_limits<double>::infinity()) != 0.0)
        return std::nullopt;
    const FramePlan plan = m_presenter->planFrame(lens);
    m_input = core::packInput(plan.input);
    return Advance{plan, spanOf(m_input)};
}

void Page::setFacePictures(int map, Span facePictures)
{
    core::FacePictures read;
    core::Reader(itemsIn<std::uint8_t>(facePictures)).read(read);
    m_maps.setFacePictures(map, std::move(read));
}

void Page::pasteCells(int map, int layer, int column, int row, int width, int depth, Span cells)
{
    m_maps.paste(map, core::Layer::at(layer), {column, row},
                 core::Grid::fromBytes(width, depth, itemsIn<std::uint8_t>(cells)));
}

std::vector<PartStyle> Page::partStyles(bool isTopCamera)
{
    return player::partStyles(isTopCamera);
}

Span Page::planChunks(int map, const Lens& lens, double pixelsHigh, const std::vector<Lens>& lamps)
{
    m_uses = m_maps.plan(map, lens, pixelsHigh, lamps);
    return spanOf(m_uses);
}

std::vector<MeshSpans> Page::meshChunk(int map, int chunk, int variant)
{
    m_meshes = m_maps.mesh(map, chunk, variant);
    std::vector<MeshSpans> spans;
    for (const core::TerrainMesh& mesh : m_meshes)
        spans.push_back({spanOf(mesh.vertices), spanOf(mesh.indices)});
    return spans;
}

std::string Page::defines(const BatchFeatures& batch, const SceneFeatures& scene)
{
    return definesFor(batch, scene);
}

double Page::scaleFor(const Detail& detail, bool isPolished, double pixels)
{
    return player::scaleFor(detail, isPolished, pixels);
}

bool Page::hasFacets(Span vertices, int stride, Span indices)
{
    return isFaceted(itemsIn<float>(vertices), stride, itemsIn<std::uint32_t>(indices));
}

} // namespace tsumiki::player
