#pragma once

#include "editor/map/MapCursor.h"
#include "editor/map/ToolHandler.h"

namespace tsumiki {

/// Chooses a thing, and then adds points to its route or drags those that it has.
class RouteTool : public ToolHandler {
    Q_OBJECT

public:
    explicit RouteTool(MapCursor& cursor) : m_cursor(cursor) {}

    QString hint() const override;
    Result<> press(const Drag& drag) override;
    Result<> drag(const Drag& drag) override;
    void release() override { m_carriedWaypoint.reset(); }

private:
    MapCursor& m_cursor;
    std::optional<std::size_t> m_carriedWaypoint;
};

} // namespace tsumiki
