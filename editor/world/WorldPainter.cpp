#include "editor/world/WorldPainter.h"

#include "editor/widgets/Notice.h"

#include <QtMath>

namespace tsumiki {
namespace {

const QColor kChosenColour(255, 199, 51);
const QColor kDoorColour(255, 255, 255);
const QColor kJoinColour(84, 224, 255);
const QColor kStartColour(0x1e6fe0);
const QColor kOutlineColour(16, 18, 24, 210);
/// In pixels.
constexpr double kNarrowestNamedMap = 34;
constexpr double kRoomForName = 96;
/// How far a name, a sign or an arrow's head may reach past what it belongs to.
constexpr int kOverhang = 100;

class WorldPainter {
public:
    WorldPainter(QPainter& painter, const QRect& area, const WorldModel& world, const WorldCamera& camera,
                 const WorldGesture& gesture)
        : m_painter(painter), m_area(area), m_world(world), m_camera(camera), m_gesture(gesture)
    {
        if (!gesture.move)
            return;
        m_moved = world.layout();
        for (const QString& map : gesture.move->maps)
            m_moved.areas[map] = shifted(m_moved.areas[map], gesture.move->shift);
        const QSet<QString> moving(gesture.move->maps.begin(), gesture.move->maps.end());
        std::erase_if(m_moved.joins, [&](const Join& join) {
            return moving.contains(join.map) != moving.contains(join.neighbour.map);
        });
    }

    void paint(MapPictures& pictures, const QPalette& palette)
    {
        for (const auto& [name, cells] : layout().areas) {
            if (const QRectF frame = m_camera.toWidget(cells); frame.adjusted(-1, -1, 1, 1).intersects(m_area))
                paintMap(name, frame, pictures, palette);
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (const auto start = layout().areas.find(m_world.project().startMap()); start != layout().areas.end())
            outline(m_camera.toWidget(start->second), QPen(kStartColour, 2.5));
        if (const QString* chosen = m_world.chosen<QString>())
            outline(m_camera.toWidget(layout().areas.at(*chosen)), QPen(kChosenColour, 2.5));
        paintJoins();
        paintNames();
        paintDoors();
    }

private:
    const WorldLayout& layout() const { return m_gesture.move ? m_moved : m_world.layout(); }

    bool isNearArea(const QRectF& bounds) const
    {
        return bounds.normalized().adjusted(-kOverhang, -kOverhang, kOverhang, kOverhang).intersects(m_area);
    }

    void outline(const QRectF& frame, const QPen& pen)
    {
        m_painter.setPen(pen);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(frame);
    }

    void paintMap(const QString& name, const QRectF& frame, MapPictures& pictures, const QPalette& palette)
    {
        const double pixels = m_painter.device()->devicePixelRatio();
        const QImage picture = pictures.of(name, qCeil(std::max(frame.width(), frame.height()) * pixels));
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.width() > frame.width() * pixels);
        if (picture.isNull())
            m_painter.fillRect(frame, palette.button());
        else
            m_painter.drawImage(frame, picture);
        outline(frame, QPen(kOutlineColour, 0));
    }

    /// With a dark edge, so that it shows on any ground.
    void paintLine(const QPolygonF& line, const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine)
    {
        m_painter.setPen(QPen(kOutlineColour, width + 2, Qt::SolidLine, Qt::FlatCap));
        m_painter.drawPolyline(line);
        m_painter.setPen(QPen(colour, width, style, Qt::FlatCap));
        m_painter.drawPolyline(line);
    }

    void paintJoin(const Join& join, const QColor& colour, double width)
    {
        const auto [own, other] = seamsOf(layout(), join);
        const QLineF here = m_camera.toWidget(own);
        const QLineF there = m_camera.toWidget(other);
        if (isNearArea({here.p1(), here.p2()}))
            paintLine(QPolygonF({here.p1(), here.p2()}), colour, width, join.isBothWays ? Qt::SolidLine : Qt::DotLine);
        if (layout().isFlush(join))
            return;
        paintLine(QPolygonF({there.p1(), there.p2()}), colour, width);
        m_painter.setPen(QPen(colour, 1, Qt::DashLine));
        m_painter.drawLine(here.center(), there.center());
    }

    void paintJoins()
    {
        const Join* chosen = m_world.chosen<Join>();
        for (const Join& join : layout().joins) {
            const bool isChosen = chosen && *chosen == join;
            paintJoin(join, isChosen ? kChosenColour : kJoinColour, isChosen ? 4 : 2);
        }
        for (const Join& join : m_gesture.move ? m_gesture.move->joins : std::vector<Join>())
            paintJoin(join, kJoinColour, 6);
    }

    /// At the line's end.
    void paintHead(const QLineF& line, double length)
    {
        const QPointF back = (line.p1() - line.p2()) * length / line.length();
        const QPointF aside(back.y() * 0.45, -back.x() * 0.45);
        m_painter.drawConvexPolygon(QPolygonF({line.p2(), line.p2() + back + aside, line.p2() + back - aside}));
    }

    void paintArrow(const QLineF& cells, bool isBothWays, const QColor& colour)
    {
        const QLineF line = m_camera.toWidget(cells);
        QPolygonF bow = bowOf(line);
        if (line.length() < 1 || !isNearArea(bow.boundingRect()))
            return;
        const double head = std::min(line.length() / 3, 12.0);
        const QLineF start(bow[1], bow.first());
        const QLineF end(bow[bow.size() - 2], bow.last());
        // The line stops short of a head's point.
        const double kept = std::max(1 - head / 2 / end.length(), 0.0);
        bow.first() = start.pointAt(isBothWays ? kept : 1);
        bow.last() = end.pointAt(kept);
        paintLine(bow, colour, std::max(head / 6, 1.0));
        m_painter.setPen(QPen(kOutlineColour, 1));
        m_painter.setBrush(colour);
        paintHead(end, head);
        if (isBothWays)
            paintHead(start, head);
        else
            m_painter.drawEllipse(line.p1(), head / 3, head / 3);
    }

    void paintDoors()
    {
        for (const DoorArrow& arrow : m_world.arrows())
            paintArrow(lineOf(layout(), arrow), arrow.back.has_value(), kDoorColour);
        if (const DoorArrow* chosen = m_world.chosen<DoorArrow>())
            paintArrow(lineOf(layout(), *chosen), chosen->back.has_value(), kChosenColour);
        if (m_gesture.cell)
            outline(m_camera.toWidget(core::CellRect::spanning(*m_gesture.cell, *m_gesture.cell)),
                    QPen(kChosenColour, 2));
        if (m_gesture.door)
            paintArrow(*m_gesture.door, m_gesture.isBothWays, kChosenColour);
    }

    /// Above its map, or inside it where another map is there.
    void paintName(const QString& name, const core::CellRect& cells, bool isStart)
    {
        const QRectF frame = m_camera.toWidget(cells);
        const QFontMetrics metrics = m_painter.fontMetrics();
        const int rows = qCeil((metrics.height() + 3) / m_camera.zoom);
        const core::CellRect above{cells.column, cells.row - rows, cells.width, rows};
        const bool isInside
            = std::ranges::any_of(layout().areas, [&](const auto& each) { return overlap(each.second, above); });
        const double room = isInside ? frame.width() - 6 : std::max(frame.width(), kRoomForName);
        const int width = qFloor(std::min<double>(room, m_painter.device()->width())) - 8;
        const QString ofStart = fill(Text::tr("%1 (start)"), name);
        const QString shown = isStart && metrics.horizontalAdvance(ofStart) <= width
            ? ofStart
            : metrics.elidedText(name, Qt::ElideRight, width);
        const QRectF plate(frame.topLeft() + (isInside ? QPointF(3, 3) : QPointF(0, -metrics.height() - 3)),
                           QSizeF(metrics.horizontalAdvance(shown) + 8, metrics.height()));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(isStart ? kStartColour : kOutlineColour);
        m_painter.drawRoundedRect(plate, 3, 3);
        m_painter.setPen(Qt::white);
        m_painter.drawText(plate, Qt::AlignCenter, shown);
    }

    void paintNames()
    {
        const QString start = m_world.project().startMap();
        for (const auto& [name, cells] : layout().areas) {
            if (const QRectF frame = m_camera.toWidget(cells); frame.width() >= kNarrowestNamedMap && isNearArea(frame))
                paintName(name, cells, name == start);
        }
        const QIcon sign = iconOf(Severity::Warning);
        for (const QString& name : m_world.unreached()) {
            const QRectF frame = m_camera.toWidget(layout().areas.at(name));
            const double side = std::clamp(frame.width() / 2, 12.0, 22.0);
            if (isNearArea(frame))
                sign.paint(&m_painter,
                           QRectF(frame.bottomRight() - QPointF(side + 2, side + 2), QSizeF(side, side)).toRect());
        }
    }

    QPainter& m_painter;
    QRectF m_area;
    const WorldModel& m_world;
    const WorldCamera& m_camera;
    const WorldGesture& m_gesture;
    /// The layout as it would be if the maps that are being dragged were put down.
    WorldLayout m_moved;
};

} // namespace

void paintWorld(QPainter& painter, const QRect& area, const WorldModel& world, const WorldCamera& camera,
                const WorldGesture& gesture, MapPictures& pictures, const QPalette& palette)
{
    painter.fillRect(area, palette.base());
    WorldPainter(painter, area, world, camera, gesture).paint(pictures, palette);
}

} // namespace tsumiki
