#pragma once

#include "editor/map/ToolHandler.h"

namespace tsumiki {

/// Selects the deck during the drag, and builds it at the end, as wide as the brush and of its material.
class BridgeTool : public ToolHandler {
    Q_OBJECT

public:
    explicit BridgeTool(MapTools& tools) : m_tools(tools) {}

    QString hint() const override;
    core::CellRect hoverShape() const override;
    Result<> press(const Drag& drag) override { return this->drag(drag); }
    Result<> drag(const Drag& drag) override;
    Result<> finish(const Drag& drag) override;

private:
    MapTools& m_tools;
};

} // namespace tsumiki
