#pragma once

#include "editor/edits/EventWalks.h"

#include <QFutureWatcher>

namespace tsumiki {

class MapCursor;
class MapPreview;

/// Draws the walks of the chosen event in the viewport, as dots in a colour for each walker. They are found off the UI
/// thread, and again after each edit.
class WalkOverlay : public QObject {
    Q_OBJECT

public:
    WalkOverlay(MapCursor& cursor, MapPreview& preview);

    /// With an empty `line`, the event is the first that has a walk.
    void showLine(const EventOwner& owner, const EventPath& line);
    /// That of the line, or empty while none of its owner's events has a walk.
    const QString& mapName() const { return m_mapName; }
    /// Those that are drawn.
    const std::vector<EventWalk>& walks() const { return m_walks; }

Q_SIGNALS:
    void mapNameChanged();
    /// Those of another event than before have been found, and lie in these cells.
    void found(const tsumiki::core::CellRect& area);

private:
    void search();
    void adopt();
    void draw();

    MapCursor& m_cursor;
    MapPreview& m_preview;
    EventOwner m_owner;
    EventPath m_line;
    QString m_mapName;
    std::vector<EventWalk> m_walks;
    QFutureWatcher<std::vector<EventWalk>> m_work;
    bool m_isStale = false;
    bool m_isAnotherEvent = false;
};

} // namespace tsumiki
