#include "editor/world/WorldGeometry.h"

#include <QtMath>

namespace tsumiki {
namespace {

constexpr double kLeastWorldZoom = 0.002;
constexpr double kMostWorldZoom = 48;
/// A world of one small map is not blown up to fill the window.
constexpr double kMostFramingZoom = 14;

double distanceTo(const QLineF& line, QPointF point)
{
    const QPointF along = line.p2() - line.p1();
    const double share
        = QPointF::dotProduct(point - line.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return QLineF(point, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

core::Cell cellUnder(QPointF point)
{
    const auto whole
        = [](double cells) { return qFloor(std::clamp<double>(cells, -kFarthestWorldPlace, kFarthestWorldPlace)); };
    return {whole(point.x()), whole(point.y())};
}

} // namespace

QRectF WorldCamera::toWidget(const core::CellRect& area) const
{
    return {toWidget(QPointF(area.column, area.row)), QSizeF(area.width, area.depth) * zoom};
}

core::Cell WorldCamera::cellAt(QPointF position) const
{
    return cellUnder(toWorld(position));
}

void WorldCamera::zoomAbout(QPointF position, double factor)
{
    const QPointF point = toWorld(position);
    zoom = std::clamp(zoom * factor, kLeastWorldZoom, kMostWorldZoom);
    origin = position - point * zoom;
}

void WorldCamera::frame(const core::CellRect& area, const QRectF& room)
{
    zoom = std::clamp(std::min(room.width() / std::max(area.width, 1), room.height() / std::max(area.depth, 1)),
                      kLeastWorldZoom, kMostFramingZoom);
    origin = room.center() - middleOf(area) * zoom;
}

QPointF middleOf(const core::CellRect& area)
{
    return {area.column + area.width / 2.0, area.row + area.depth / 2.0};
}

QPointF middleOf(const core::CellRect& area, core::Cell cell)
{
    return {area.column + cell.column + 0.5, area.row + cell.row + 0.5};
}

QLineF seamOf(const core::CellRect& area, core::Side side, int offset, const core::CellRect& other)
{
    const core::CellRect past = core::lineBeside(area, side).intersected(core::cellsBeside(area, side, offset, other));
    const int x = side == core::Side::West ? past.endColumn() : past.column;
    const int y = side == core::Side::North ? past.endRow() : past.row;
    return core::runsAlongX(side) ? QLineF(x, y, past.endColumn(), y) : QLineF(x, y, x, past.endRow());
}

QLineF lineOf(const WorldLayout& layout, const DoorArrow& arrow)
{
    return {middleOf(layout.areas.at(arrow.there.from), arrow.there.fromCell),
            middleOf(layout.areas.at(arrow.there.to), arrow.endCell())};
}

QPolygonF bowOf(const QLineF& line)
{
    constexpr int pieces = 8;
    constexpr double bulge = 0.4;
    const QPointF aside = QPointF(line.dy(), -line.dx()) * (line.dx() + line.dy() > 0 ? bulge : -bulge);
    QPolygonF bow;
    for (int point = 0; point <= pieces; ++point) {
        const double share = static_cast<double>(point) / pieces;
        bow << line.pointAt(share) + aside * share * (1 - share);
    }
    return bow;
}

std::array<QLineF, 2> seamsOf(const WorldLayout& layout, const Join& join)
{
    const core::CellRect& own = layout.areas.at(join.map);
    const core::CellRect& other = layout.areas.at(join.neighbour.map);
    return {seamOf(own, join.side, join.neighbour.offset, other),
            seamOf(other, core::opposite(join.side), -join.neighbour.offset, own)};
}

WorldChoice choiceAt(const WorldModel& world, QPointF point, double reach)
{
    const WorldLayout& layout = world.layout();
    WorldChoice nearest = layout.mapAt(cellUnder(point));
    const auto consider = [&](const QLineF& line, const auto& choice) {
        if (const double distance = distanceTo(line, point); distance < reach) {
            reach = distance;
            nearest = choice;
        }
    };
    for (const DoorArrow& arrow : world.arrows()) {
        const QPolygonF bow = bowOf(lineOf(layout, arrow));
        for (qsizetype point = 1; point < bow.size(); ++point)
            consider({bow[point - 1], bow[point]}, arrow);
    }
    for (const Join& join : layout.joins) {
        for (const QLineF& seam : seamsOf(layout, join))
            consider(seam, join);
    }
    return nearest;
}

QString mapToward(const WorldLayout& layout, const QString& map, core::Side side)
{
    const QPointF from = middleOf(layout.areas.at(map));
    const core::Cell step = core::stepTo(side);
    std::pair best(std::numeric_limits<double>::infinity(), map);
    for (const auto& [name, area] : layout.areas) {
        const QPointF apart = middleOf(area) - from;
        const double ahead = apart.x() * step.column + apart.y() * step.row;
        const double aside = std::abs(apart.x() * step.row + apart.y() * step.column);
        if (ahead > 0)
            best = std::min(best, {ahead + 3 * aside, name});
    }
    return best.second;
}

} // namespace tsumiki
