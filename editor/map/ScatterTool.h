#pragma once

#include "editor/edits/Scatter.h"
#include "editor/map/ToolHandler.h"

namespace tsumiki {

/// Paints things by density, and thins them out.
class ScatterTool : public ToolHandler {
    Q_OBJECT

public:
    explicit ScatterTool(MapTools& tools) : m_tools(tools) {}

    QString hint() const override;
    core::CellRect hoverShape() const override { return m_brush.around({}); }
    QWidget* createOptions() override;
    Result<> press(const Drag& drag) override;
    Result<> drag(const Drag& drag) override { return m_stroke->moveTo(drag.cell); }
    void release() override { m_stroke.reset(); }

private:
    QWidget* createKindList();

    MapTools& m_tools;
    ScatterBrush m_brush;
    std::optional<ScatterStroke> m_stroke;
};

} // namespace tsumiki
