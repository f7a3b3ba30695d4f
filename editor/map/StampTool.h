#pragma once

#include "editor/map/StampList.h"
#include "editor/map/ToolHandler.h"

namespace tsumiki {

/// Puts the chosen stamp about the pointer, on ground as high as the cell that is clicked.
class StampTool : public ToolHandler {
    Q_OBJECT

public:
    explicit StampTool(MapTools& tools);

    const StampList& list() const { return m_list; }
    /// The first stands in for one that the list does not have. Null while it has none.
    const ListedStamp* chosen() const;
    void choose(const StampName& name);
    /// Asks for a name, makes a stamp of what is selected, and takes it up.
    void makeFromSelection(QWidget* parent);

    QString hint() const override;
    core::CellRect hoverShape() const override;
    QImage hoverPicture() const override { return m_picture; }
    QWidget* createOptions() override;
    bool turn(Turn turn) override;
    Result<> press(const Drag& drag) override;

private:
    /// Where it goes for a click on that cell: about it, but on the map.
    core::CellRect areaAt(core::Cell cell) const;
    /// Takes the chosen stamp from the list, and turns it.
    void takeUp();
    void applyTurn(Turn turn);

    MapTools& m_tools;
    StampList m_list;
    StampName m_name;
    /// All that it has been given since it was chosen.
    std::vector<Turn> m_turns;
    /// These have been turned so.
    std::optional<Region> m_region;
    QImage m_picture;
};

} // namespace tsumiki
