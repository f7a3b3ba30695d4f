#pragma once

#include "editor/map/MapCursor.h"

#include <QFutureWatcher>

namespace tsumiki {

/// While it is on, keeps the cursor's `reach` up to date, in the background.
class ReachOverlay : public QObject {
    Q_OBJECT

public:
    explicit ReachOverlay(MapCursor& cursor);

    void setOn(bool isOn);
    /// Where a playtest has been on a map. That is shown instead, whenever it is not empty. Call again when it changes.
    void setTrail(std::function<core::Grid(const QString& mapName)> trailOn);
    /// Whether it is on, and the map has neither a start nor a door to search from.
    bool lacksStart() const;

private:
    void search();

    MapCursor& m_cursor;
    QFutureWatcher<core::Heightmap> m_work;
    std::function<core::Grid(const QString&)> m_trailOn;
    bool m_showsTrail = false;
    bool m_isOn = false;
    bool m_isStale = false;
};

} // namespace tsumiki
