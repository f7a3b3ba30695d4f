#include "editor/map/MapInspector.h"

#include "editor/map/LevelColours.h"
#include "editor/map/MapEventsForm.h"
#include "editor/map/MaterialPalette.h"
#include "editor/map/TilePalette.h"
#include "editor/map/ToolOptions.h"
#include "editor/map/WeatherForm.h"
#include "editor/widgets/Layouts.h"

#include <QLabel>
#include <QVBoxLayout>

namespace tsumiki {

MapInspector::MapInspector(MapTools& tools, QAction* resize, QWidget* parent)
    : QWidget(parent), m_cursor(tools.cursor()), m_size(new QLabel), m_selection(new QLabel)
{
    m_selection->setWordWrap(true);
    auto* colours = new LevelColours(m_cursor);
    auto* materials = new MaterialPalette(tools);
    auto* tiles = new TilePalette(tools);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new ToolOptions(tools, this));
    layout->addWidget(materials, 1);
    layout->addWidget(tiles, 1);
    layout->addWidget(headingRow(tr("Size"), {resize}));
    layout->addWidget(m_size);
    layout->addSpacing(8);
    layout->addWidget(headingRow(tr("Selection")));
    layout->addWidget(m_selection);
    layout->addSpacing(8);
    layout->addWidget(colours, 1);
    layout->addWidget(createMapEventsForm(tools));
    layout->addWidget(new WeatherForm(m_cursor));

    const auto showPalette = [=, &tools] {
        const core::Layer layer = tools.cursor().layer();
        const bool needsMaterial = tools.tool() == Tool::Bridge || (layer.holdsMaterials() && !tools.worksOnThings());
        const bool needsTiles = !needsMaterial && layer.sort == core::Layer::Tiles && !tools.worksOnThings();
        materials->setVisible(needsMaterial);
        tiles->setVisible(needsTiles);
        colours->setVisible(!needsMaterial && !needsTiles);
    };
    connect(&tools, &MapTools::changed, this, showPalette);
    connect(&m_cursor, &MapCursor::mapChanged, this, &MapInspector::showMap);
    connect(&m_cursor, &MapCursor::selectionChanged, this, &MapInspector::showSelection);
    connect(&m_cursor, &MapCursor::cellsChanged, this, &MapInspector::showSelection);
    showMap();
    showPalette();
}

void MapInspector::showMap()
{
    const Map* map = m_cursor.map();
    m_size->setText(map ? fill(tr("%1 × %2 cells"), map->heights().width(), map->heights().depth()) : tr("No map yet"));
}

void MapInspector::showSelection()
{
    const core::CellRect area = m_cursor.selection();
    if (area.isEmpty()) {
        m_selection->setText(tr("Nothing"));
    } else if (area.width * area.depth > 1) {
        m_selection->setText(
            fill(tr("%1 × %2 cells\nfrom row %3, column %4"), area.width, area.depth, area.row + 1, area.column + 1));
    } else {
        const core::Vec3 top = m_cursor.map()->heights().topOf(m_cursor.current());
        m_selection->setText(
            fill(tr("Row %1, column %2\nx %3, y %4, z %5"), area.row + 1, area.column + 1, top.x, top.y, top.z));
    }
}

} // namespace tsumiki
