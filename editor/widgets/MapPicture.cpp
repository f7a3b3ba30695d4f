#include "editor/widgets/MapPicture.h"

#include "editor/widgets/CellPictures.h"
#include "graphics/scenery/Tilesets.h"
#include "media/GltfJson.h"
#include "project/compile/SolidForms.h"

namespace tsumiki {
namespace {

/// In pixels.
constexpr int kLargestPicturedCell = 32;
constexpr int kSmallestTexturedCell = 6;

int surfaceOf(const core::Layers& layers, core::Cell cell)
{
    return layers.tallest(core::CellRect::spanning(cell, cell).intersected(layers.bounds()));
}

/// How many blocks a cell stands above the one that is `step` away. Beyond the map's edge it is level.
int riseOver(const core::Layers& layers, core::Cell cell, core::Cell step)
{
    return layers.bounds().contains(cell + step) ? surfaceOf(layers, cell) - surfaceOf(layers, cell + step) : 0;
}

/// The light is in the north-west. A rise is lit, and a drop is in shadow.
QColor shadeOfRise(int rise)
{
    const int steps = std::min(std::abs(rise), 3);
    return rise > 0 ? QColor(255, 255, 255, 25 + 15 * steps) : QColor(0, 0, 20, steps == 0 ? 0 : 40 + 25 * steps);
}

/// A pixel for every `stride` cells.
QImage shadedDotsOf(const core::Layers& layers, const CellPictures& cells, int stride)
{
    const core::CellRect bounds = layers.bounds();
    QImage dots((bounds.width + stride - 1) / stride, (bounds.depth + stride - 1) / stride, QImage::Format_RGB32);
    QImage shades(dots.size(), QImage::Format_ARGB32);
    core::forEachCell({0, 0, dots.width(), dots.height()}, [&](core::Cell dot) {
        const core::Cell cell{dot.column * stride, dot.row * stride};
        dots.setPixel(dot.column, dot.row, cells.colourOf(cell));
        shades.setPixel(dot.column, dot.row, shadeOfRise(riseOver(layers, cell, {-stride, -stride})).rgba());
    });
    QPainter(&dots).drawImage(0, 0, shades);
    return dots;
}

QImage shadedCellsOf(const core::Layers& layers, const CellPictures& cells, int cellSide)
{
    QImage picture(QSize(layers.bounds().width, layers.bounds().depth) * cellSide, QImage::Format_RGB32);
    QPainter painter(&picture);
    const auto shade = [&](QPoint corner, int rise, Qt::Orientation edge) {
        if (rise == 0)
            return;
        const int thickness = std::max(rise > 0 ? cellSide / 8 : cellSide * std::min(1 - rise, 4) / 8, 1);
        const QSize strip(cellSide, thickness);
        painter.fillRect(QRect(corner, edge == Qt::Horizontal ? strip : strip.transposed()), shadeOfRise(rise));
    };
    core::forEachCell(layers.bounds(), [&](core::Cell cell) {
        const QRect area(cell.column * cellSide, cell.row * cellSide, cellSide, cellSide);
        cells.paint(painter, area, cell);
        shade(area.topLeft(), riseOver(layers, cell, {0, -1}), Qt::Horizontal);
        shade(area.topLeft(), riseOver(layers, cell, {-1, 0}), Qt::Vertical);
    });
    return picture;
}

/// That of its first material that has no texture. Not valid where there is none.
QColor plainColourOfModel(const QByteArray& glb)
{
    try {
        const Json model = gltf::splitGlb(glb).json;
        for (const Json& material : gltf::listOf(model, "materials")) {
            const Json surface = material.value("pbrMetallicRoughness", Json::object());
            if (!surface.contains("baseColorFactor") || surface.contains("baseColorTexture"))
                continue;
            const auto part = [&](int index) {
                return std::pow(std::clamp(surface["baseColorFactor"].at(index).get<float>(), 0.F, 1.F), 1 / 2.2F);
            };
            return QColor::fromRgbF(part(0), part(1), part(2));
        }
    } catch (const std::exception&) {
        // The Problems panel reports a damaged model.
        return {};
    }
    return {};
}

/// What stands for a kind's things: its sprite, or else its outline in one colour.
struct KindMark {
    QImage sprite = {};
    QColor colour = {};
    /// In cells. It is empty for a kind that is not drawn.
    QSizeF size = {};
    bool isRound = false;
};

KindMark markOfKind(const Project& project, const Kind& kind)
{
    using enum Appearance::Shape;
    const Appearance drawn = defaultAppearanceOf(project, kind);
    if (!drawn.isDrawn() || drawn.opacity == 0)
        return {};
    const core::Vec3 size = drawnSizeOf(project, kind);
    if (!drawn.sprite.isEmpty())
        return {.sprite = pictureNamed(project, drawn.sprite), .size = QSizeF(size.x, size.y) / core::kBlock};
    const QColor colour = drawn.isModel()
        ? plainColourOfModel(project.file(kAssetFolder + drawn.model).value_or(QByteArray()))
        : QColor(drawn.color);
    const bool isBoxy = drawn.isModel() ? kind.isSolid() && std::min(size.x, size.z) > 2 * core::kBlock
                                        : drawn.shape == Box || drawn.shape == Cube || drawn.shape == Plane;
    return {.colour = colour.isValid() ? colour : QColor(0xc9b79c),
            .size = QSizeF(size.x, size.z) / core::kBlock,
            .isRound = !isBoxy};
}

/// Those that are hidden, or under a roof, are left out.
void paintThingMarks(QImage& picture, const Project& project, const Map& map)
{
    const core::Heightmap& heights = map.heights();
    const double cellSide = static_cast<double>(picture.width()) / heights.width();
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    std::map<QString, KindMark> marks;
    for (const Thing& thing : map.things()) {
        const std::optional<core::Cell> cell = heights.cellAt(qRound(thing.x), qRound(thing.z));
        if (thing.hidden || !cell
            || surfaceOf(map.layers(), *cell)
                > std::max<double>(heights.at(*cell), thing.y.value_or(0) / core::kBlock) + 1)
            continue;
        const auto [known, isNew] = marks.try_emplace(thing.kind);
        if (isNew)
            known->second = markOfKind(project, project.settings.kinds.value(thing.kind));
        const KindMark& mark = known->second;
        if (mark.size.isEmpty())
            continue;
        QRectF area({}, mark.size * cellSide * thing.scale / core::kFullScale);
        area.moveCenter({});
        painter.resetTransform();
        painter.translate(QPointF(thing.x - heights.minX(), thing.z - heights.minZ()) * cellSide / core::kBlock);
        if (!mark.colour.isValid()) {
            painter.drawImage(area, mark.sprite);
            continue;
        }
        painter.rotate(-thing.facing);
        painter.setBrush(mark.colour);
        painter.setPen(cellSide < kSmallestTexturedCell ? QPen(Qt::NoPen) : QPen(mark.colour.darker(220)));
        const double rounding = mark.isRound ? 100 : 0;
        painter.drawRoundedRect(area, rounding, rounding, Qt::RelativeSize);
    }
}

} // namespace

QImage pictureOfMap(const Project& project, const Map& map, int side)
{
    const core::Layers& layers = map.layers();
    const int longest = std::max(layers.bounds().width, layers.bounds().depth);
    if (longest == 0 || side <= 0)
        return {};
    const std::shared_ptr<const Scenery> scenery = sceneryOf(project, map);
    const CellPictures cells(layers, *scenery);
    const int cellSide = std::clamp(side / longest, 1, kLargestPicturedCell);
    QImage picture;
    if (cellSide >= kSmallestTexturedCell) {
        picture = shadedCellsOf(layers, cells, cellSide);
    } else {
        picture = shadedDotsOf(layers, cells, (longest + side - 1) / side);
        picture = picture.scaled(picture.size() * cellSide);
    }
    paintThingMarks(picture, project, map);
    return picture;
}

} // namespace tsumiki
