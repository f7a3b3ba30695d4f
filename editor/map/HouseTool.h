#pragma once

#include "editor/edits/Houses.h"
#include "editor/map/ToolHandler.h"

namespace tsumiki {

/// Selects the walls during the drag, and builds the house at the end.
class HouseTool : public ToolHandler {
    Q_OBJECT

public:
    explicit HouseTool(MapTools& tools) : m_tools(tools) {}

    QString hint() const override;
    QWidget* createOptions() override;
    Result<> press(const Drag& drag) override { return this->drag(drag); }
    Result<> drag(const Drag& drag) override;
    Result<> finish(const Drag& drag) override;

private:
    MapTools& m_tools;
    HouseStyle m_style;
};

} // namespace tsumiki
