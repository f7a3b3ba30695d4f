#include "editor/runs/RunOverlay.h"

#include "desktop/render/Marks.h"

#include <QPainterPath>
#include <QtMath>

namespace tsumiki {
namespace {

/// In pixels.
constexpr double kPinRadius = 9;
constexpr double kPinHeight = 18;
/// The radius of one in the 3D view of a small map.
constexpr float kPinBlocks = 0.5F;

QColor lingeringColour(std::size_t shade)
{
    return {255, 170 - 55 * static_cast<int>(shade), 0, 110 + 45 * static_cast<int>(shade)};
}

/// In cells. Each path runs a little to the side of the others, so that none hides another.
double sideOfPath(std::size_t index, std::size_t count)
{
    return 0.6 * ((static_cast<double>(index) + 1) / (static_cast<double>(count) + 1) - 0.5);
}

QPointF middleOfCell(core::Cell cell)
{
    return {cell.column + 0.5, cell.row + 0.5};
}

void paintRunPaths(QPainter& painter, const RunMarks& marks, const QTransform& toWidget)
{
    const double width = std::clamp(toWidget.m11() / 7, 1.5, 4.0);
    const QRectF shown = QRectF(painter.viewport()).marginsAdded(QMarginsF(2, 2, 2, 2) * toWidget.m11());
    for (std::size_t index = 0; index < marks.paths.size(); ++index) {
        const double side = sideOfPath(index, marks.paths.size());
        QList<QLineF> lines;
        for (const auto& [from, to] : marks.paths[index].steps) {
            const QLineF line = toWidget.map(QLineF(middleOfCell(from), middleOfCell(to)).translated(side, side));
            if (shown.contains(line.p1()))
                lines << line;
        }
        painter.setPen(QPen(Qt::black, width + 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines);
        painter.setPen(QPen(marks.paths[index].colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines);
    }
}

void paintRunPin(QPainter& painter, const RunMarks::Pin& pin, const QTransform& toWidget)
{
    const QPointF head = RunOverlay::headOf(pin, toWidget);
    const QPointF halfNeck(kPinRadius / 2, 0);
    QPainterPath point;
    point.addPolygon({{head - halfNeck, toWidget.map(middleOfCell(pin.cell)), head + halfNeck}});
    QPainterPath disc;
    disc.addEllipse(head, kPinRadius, kPinRadius);
    const QPainterPath shape = disc.united(point);
    // The double rim tells it from a thing, which has much the same shape.
    painter.strokePath(shape, QPen(Qt::black, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(shape, QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shape, pin.colour);

    constexpr std::size_t mostCounted = 99;
    const QString sign = !pin.ending           ? QString::number(std::min(pin.sightings.size(), mostCounted))
        : pin.ending == RunTrack::Ending::Won  ? "★"
        : pin.ending == RunTrack::Ending::Lost ? "×"
                                               : "?";
    painter.setPen(pin.ending ? Qt::black : Qt::white);
    painter.drawText(QRectF(head, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, sign);
}

QVector4D inLinearLight(const QColor& colour)
{
    constexpr float gamma = 2.2F;
    return {std::pow(colour.redF(), gamma), std::pow(colour.greenF(), gamma), std::pow(colour.blueF(), gamma),
            colour.alphaF()};
}

/// In blocks. The cell may lie off a map that has been made smaller since.
QVector3D groundOfCell(const core::Heightmap& heights, core::Cell cell)
{
    const core::Vec3 top = heights.topOf(
        {std::clamp(cell.column, 0, heights.width() - 1), std::clamp(cell.row, 0, heights.depth() - 1)});
    return QVector3D(static_cast<float>(top.x), static_cast<float>(top.y), static_cast<float>(top.z)) / core::kBlock;
}

/// So that marks show when the whole of a large map does.
float scaleOfMarks(const core::Heightmap& heights)
{
    constexpr float plainSide = 28;
    return std::clamp(static_cast<float>(std::max(heights.width(), heights.depth())) / plainSide, 1.0F, 4.0F);
}

} // namespace

RunOverlay::RunOverlay(std::vector<ShownRun> runs, std::map<QString, QString> presentNames,
                       std::function<void(const RunSightings&)> choose)
    : m_runs(std::move(runs)), m_presentNames(std::move(presentNames)), m_choose(std::move(choose))
{
}

const RunMarks& RunOverlay::marksOn(const QString& mapName) const
{
    return m_marks.try_emplace(mapName, m_runs, isMapCalled(mapName)).first->second;
}

RunSightings RunOverlay::arrivalsOn(const QString& mapName, core::Cell cell) const
{
    return arrivalsAt(cell, m_runs, isMapCalled(mapName));
}

QPointF RunOverlay::headOf(const RunMarks::Pin& pin, const QTransform& toWidget)
{
    // In the first row it hangs down, or the columns' numbers would hide it.
    const bool hasRoomAbove = (pin.cell.row + 0.5) * toWidget.m22() >= kPinHeight + kPinRadius;
    return toWidget.map(middleOfCell(pin.cell))
        + QPointF(2 * kPinRadius * pin.shift, hasRoomAbove ? -kPinHeight : kPinHeight);
}

QVector3D RunOverlay::headOf(const RunMarks::Pin& pin, const core::Heightmap& heights)
{
    const QVector3D offset(2.4F * static_cast<float>(pin.shift), 2.5F, 0);
    return groundOfCell(heights, pin.cell) + offset * kPinBlocks * scaleOfMarks(heights);
}

void RunOverlay::paint(QPainter& painter, const QString& mapName, const QTransform& toWidget) const
{
    const RunMarks& marks = marksOn(mapName);
    for (std::size_t shade = 0; shade < marks.lingerings.size(); ++shade) {
        for (const core::Cell cell : marks.lingerings[shade])
            painter.fillRect(toWidget.mapRect(QRectF(cell.column, cell.row, 1, 1)), lingeringColour(shade));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintRunPaths(painter, marks, toWidget);

    QFont font = painter.font();
    font.setPixelSize(qRound(1.3 * kPinRadius));
    font.setBold(true);
    painter.setFont(font);
    for (const RunMarks::Pin& pin : marks.pins)
        paintRunPin(painter, pin, toWidget);
}

bool RunOverlay::press(QPointF position, const QString& mapName, const QTransform& toWidget)
{
    const RunMarks::Pin* pin = pinAt(position, mapName, [&](const auto& each) { return headOf(each, toWidget); });
    if (pin)
        m_choose(pin->sightings);
    return pin != nullptr;
}

QString RunOverlay::toolTipAt(QPointF position, const QString& mapName, const QTransform& toWidget) const
{
    const RunMarks::Pin* pin = pinAt(position, mapName, [&](const auto& each) { return headOf(each, toWidget); });
    if (!pin)
        return {};
    const auto count = static_cast<int>(pin->sightings.size());
    const QString text = count == 1 ? pin->sightings.front().text : Text::tr("%n death(s) here", nullptr, count);
    return text + '\n' + Text::tr("Click to watch.");
}

std::vector<Batch> RunOverlay::batchesOn(const QString& mapName, const core::Heightmap& heights) const
{
    const RunMarks& marks = marksOn(mapName);
    const float scale = scaleOfMarks(heights);
    std::vector<Batch> batches;
    const auto addBands = [&](const std::vector<QVector3D>& ends, float width, const QColor& colour) {
        if (!ends.empty())
            batches.push_back(batchOfBands(ends, {width, inLinearLight(colour), true}));
    };
    for (std::size_t shade = 0; shade < marks.lingerings.size(); ++shade) {
        std::vector<QVector3D> ends;
        // A band reaches half its width past its ends, so one of next to no length is a square.
        for (const core::Cell cell : marks.lingerings[shade])
            ends.insert(ends.end(),
                        {groundOfCell(heights, cell), groundOfCell(heights, cell) + QVector3D(0.01F, 0, 0)});
        addBands(ends, 1, lingeringColour(shade));
    }
    for (std::size_t index = 0; index < marks.paths.size(); ++index) {
        const QVector3D side = QVector3D(1, 0, 1) * static_cast<float>(sideOfPath(index, marks.paths.size()));
        std::vector<QVector3D> ends;
        for (const auto& [from, to] : marks.paths[index].steps)
            ends.insert(ends.end(), {groundOfCell(heights, from) + side, groundOfCell(heights, to) + side});
        addBands(ends, 0.16F * scale, marks.paths[index].colour);
    }
    std::vector<Knob> knobs;
    std::ranges::transform(marks.pins, std::back_inserter(knobs), [&](const RunMarks::Pin& pin) {
        return Knob{headOf(pin, heights), kPinBlocks * scale, inLinearLight(pin.colour).toVector3D()};
    });
    if (!knobs.empty())
        batches.push_back(batchOfKnobs(knobs));
    return batches;
}

bool RunOverlay::pressInView(QPointF position, const QString& mapName, const core::Heightmap& heights,
                             const std::function<QPointF(const QVector3D&)>& toView)
{
    const RunMarks::Pin* pin
        = pinAt(position, mapName, [&](const auto& each) { return toView(headOf(each, heights)); });
    if (pin)
        m_choose(pin->sightings);
    return pin != nullptr;
}

std::function<bool(const QString&)> RunOverlay::isMapCalled(const QString& mapName) const
{
    return [this, mapName](const QString& name) {
        return (m_presentNames.contains(name) ? m_presentNames.at(name) : name) == mapName;
    };
}

const RunMarks::Pin* RunOverlay::pinAt(QPointF position, const QString& mapName,
                                       const std::function<QPointF(const RunMarks::Pin&)>& placeOf) const
{
    const auto distanceTo = [&](const RunMarks::Pin& pin) { return QLineF(position, placeOf(pin)).length(); };
    const std::vector<RunMarks::Pin>& pins = marksOn(mapName).pins;
    const auto nearest = std::ranges::min_element(pins, {}, distanceTo);
    return nearest != pins.end() && distanceTo(*nearest) <= kPinRadius ? &*nearest : nullptr;
}

} // namespace tsumiki
