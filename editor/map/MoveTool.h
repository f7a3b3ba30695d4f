#pragma once

#include "editor/edits/Stroke.h"
#include "editor/map/ToolHandler.h"

namespace tsumiki {

/// Drags the selected cells: every layer with the things, or the one layer that is being edited.
class MoveTool : public ToolHandler {
    Q_OBJECT

public:
    explicit MoveTool(MapTools& tools) : m_tools(tools) {}

    QString hint() const override;
    Result<> press(const Drag& drag) override;
    Result<> drag(const Drag& drag) override;
    void release() override;

private:
    MapTools& m_tools;
    /// The selection at the press.
    core::CellRect m_area;
    /// A drag has one of these: the map as it was at the press, or a stroke on one layer.
    std::optional<Map> m_before;
    std::unique_ptr<Stroke> m_stroke;
};

} // namespace tsumiki
