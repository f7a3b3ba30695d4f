#include "editor/map/WalkOverlay.h"

#include "editor/edits/EventLines.h"
#include "editor/edits/Things.h"
#include "editor/map/MapPreview.h"

#include <QtConcurrent>

namespace tsumiki {
namespace {

/// In blocks.
constexpr float kDotSpacing = 0.7F;
constexpr float kDotRadius = 0.17F;
constexpr float kEndRadius = 0.32F;
constexpr std::size_t kMostDots = 20'000;

/// In linear light. Red is kept for a walk that has no way.
QVector3D colourOfWalk(const EventWalk& walk)
{
    constexpr std::array<QVector3D, 4> colours{{{0.05F, 0.75F, 1}, {1, 0.75F, 0.05F}, {0.7F, 0.3F, 1}, {1, 1, 1}}};
    return walk.isFound ? colours.at(walk.walker % colours.size()) : QVector3D(1, 0.02F, 0.02F);
}

void addDots(const EventWalk& walk, float scale, std::vector<Knob>& dots)
{
    float along = kDotSpacing;
    for (std::size_t leg = 1; leg < walk.places.size(); ++leg) {
        const QVector3D from = inBlocks(walk.places[leg - 1]);
        const QVector3D step = inBlocks(walk.places[leg]) - from;
        for (; along < step.length() && dots.size() < kMostDots; along += kDotSpacing)
            dots.push_back({from + along * step.normalized(), scale * kDotRadius, colourOfWalk(walk)});
        along -= step.length();
    }
    dots.push_back({inBlocks(walk.places.back()), scale * kEndRadius, colourOfWalk(walk)});
}

} // namespace

WalkOverlay::WalkOverlay(MapCursor& cursor, MapPreview& preview) : m_cursor(cursor), m_preview(preview)
{
    connect(&cursor, &MapCursor::mapChanged, this, &WalkOverlay::draw);
    connect(&cursor.document(), &Document::edited, this, &WalkOverlay::search);
    connect(&cursor.document(), &Document::opened, this, [this] { showLine({}, EventPath()); });
    connect(&m_work, &QFutureWatcherBase::finished, this, &WalkOverlay::adopt);
}

void WalkOverlay::showLine(const EventOwner& owner, const EventPath& line)
{
    if (owner == m_owner && line == m_line)
        return;
    m_isAnotherEvent = m_isAnotherEvent || owner != m_owner || eventOfLine(line) != eventOfLine(m_line);
    m_owner = owner;
    m_line = line;
    search();
}

void WalkOverlay::search()
{
    const Project& project = m_cursor.document().project();
    const Json events = eventsOf(project, m_owner);
    const std::vector<EventPath> lines = walkLinesIn(events);
    const bool hasLine = !m_line.empty() && events.contains(m_line);
    const EventPath line = hasLine || lines.empty() ? m_line : eventOfLine(lines.front());
    const QString map = lines.empty() ? QString() : mapOfLine(project, m_owner, line, m_cursor.mapName());

    m_isStale = m_work.isRunning();
    if (map.isEmpty() || map != m_mapName) {
        m_walks.clear();
        draw();
    }
    if (!map.isEmpty() && !m_isStale)
        m_work.setFuture(QtConcurrent::run(walksOf, project, m_owner, eventOfLine(line), map));
    if (std::exchange(m_mapName, map) != map)
        Q_EMIT mapNameChanged();
}

void WalkOverlay::adopt()
{
    if (m_isStale)
        return search();
    const Map* map = m_cursor.document().map(m_mapName);
    if (!map)
        return;
    m_walks = m_work.result();
    draw();
    core::CellRect area;
    for (const EventWalk& walk : m_walks) {
        for (const core::Vec3& place : walk.places) {
            const core::Cell cell
                = nearestCell(*map, {.x = static_cast<double>(place.x), .z = static_cast<double>(place.z)});
            area = area.united(core::CellRect::spanning(cell, cell));
        }
    }
    if (std::exchange(m_isAnotherEvent, false) && !m_walks.empty())
        Q_EMIT found(area);
}

void WalkOverlay::draw()
{
    constexpr float chosenScale = 1.3F;
    std::vector<Knob> dots;
    for (auto walk = m_walks.begin(); m_mapName == m_cursor.mapName() && walk != m_walks.end(); ++walk)
        addDots(*walk, walk->line == m_line ? chosenScale : 1, dots);
    m_preview.setDots(dots);
}

} // namespace tsumiki
