#include "editor/map/ReachOverlay.h"

#include "editor/edits/MapEntrances.h"

#include <QtConcurrent>

namespace tsumiki {

ReachOverlay::ReachOverlay(MapCursor& cursor) : m_cursor(cursor)
{
    connect(&cursor, &MapCursor::mapChanged, this, &ReachOverlay::search);
    connect(&cursor.document(), &Document::edited, this, &ReachOverlay::search);
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        if (m_isOn && !m_showsTrail)
            m_cursor.setReach(m_work.result());
        if (m_isStale)
            search();
    });
}

void ReachOverlay::setOn(bool isOn)
{
    m_isOn = isOn;
    search();
}

void ReachOverlay::setTrail(std::function<core::Grid(const QString& mapName)> trailOn)
{
    m_trailOn = std::move(trailOn);
    search();
}

bool ReachOverlay::lacksStart() const
{
    return m_isOn && m_cursor.map() && MapEntrances(m_cursor.document().project(), m_cursor.mapName()).isEmpty();
}

void ReachOverlay::search()
{
    core::Grid trail = m_trailOn ? m_trailOn(m_cursor.mapName()) : core::Grid();
    m_showsTrail = !trail.isEmpty();
    if (m_showsTrail)
        return m_cursor.setReach(std::move(trail));
    m_isStale = m_work.isRunning();
    const Map* map = m_cursor.map();
    if (!m_isOn || !map || lacksStart())
        return m_cursor.setReach({});
    if (m_isStale)
        return;
    m_work.setFuture(QtConcurrent::run(&MapEntrances::reachableCells,
                                       MapEntrances(m_cursor.document().project(), m_cursor.mapName())));
}

} // namespace tsumiki
