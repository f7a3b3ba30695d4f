#include "editor/map/MapInspector.h"

#include "editor/map/LevelColours.h"
#include "editor/map/MapEventsForm.h"
#include "editor/map/MaterialPalette.h"
#include "editor/map/SelectionFields.h"
#include "editor/map/TilePalette.h"
#include "editor/map/ToolOptions.h"
#include "editor/map/WeatherForm.h"
#include "editor/widgets/Fold.h"
#include "editor/widgets/Layouts.h"

#include <QBoxLayout>
#include <QToolButton>

namespace tsumiki {

MapInspector::MapInspector(MapTools& tools, QAction* resize, const QList<QAction*>& editActions, QWidget* parent)
    : QWidget(parent),
      m_tools(tools),
      m_cursor(tools.cursor()),
      m_selection(new SelectionFields(m_cursor, editActions)),
      m_options(new ToolOptions(tools)),
      m_materials(new MaterialPalette(tools)),
      m_tiles(new TilePalette(tools))
{
    m_map = new Fold("mapFold", {}, createMapForm(resize));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addWidget(m_selection);
    layout->addWidget(m_options);
    for (QWidget* palette : {createHandlerOptions(tools), m_materials, m_tiles})
        layout->addWidget(palette, 1);
    layout->addWidget(m_map);
    layout->addStretch();

    connect(&tools, &MapTools::changed, this, &MapInspector::showChosen);
    connect(&m_cursor, &MapCursor::selectionChanged, this, &MapInspector::showChosen);
    connect(&m_cursor, &MapCursor::thingsChanged, this, &MapInspector::showChosen);
    connect(&m_cursor, &MapCursor::mapChanged, this, &MapInspector::showMap);
    showMap();
    showChosen();
}

QWidget* MapInspector::createMapForm(QAction* resize)
{
    m_size = plainLabel();
    auto* button = new QToolButton;
    button->setDefaultAction(resize);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* size = new QWidget;
    auto* layout = new QHBoxLayout(size);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->addWidget(m_size, 1);
    layout->addWidget(button);
    return column({size, createMapEventsForm(m_tools), new WeatherForm(m_cursor),
                   new Fold("coloursFold", tr("Unpainted colours"), new LevelColours(m_cursor))},
                  nullptr);
}

void MapInspector::showMap()
{
    const Map* map = m_cursor.map();
    m_map->setTitle(map ? fill(Text::tr("The map %1"), m_cursor.mapName()) : tr("No map yet"));
    m_size->setText(map ? fill(tr("%1 × %2 cells"), map->heights().width(), map->heights().depth()) : QString());
}

void MapInspector::showChosen()
{
    const Tool tool = m_tools.tool();
    const core::Layer layer = m_cursor.layer();
    const core::CellRect area = m_cursor.selection();
    const bool selects = tool == Tool::Select || tool == Tool::Shift;
    const bool paints = !m_tools.worksOnThings() && (selects || !m_tools.handlers().contains(tool));
    const bool hasNoThing = tool == Tool::Things && m_cursor.chosenThings().empty();
    m_selection->setVisible(selects && !area.isEmpty());
    m_options->setVisible(!selects && !hasNoThing);
    m_materials->setVisible(tool == Tool::Bridge || (paints && layer.holdsMaterials()));
    m_tiles->setVisible(paints && layer.sort == core::Layer::Tiles);

    // In between, it stays as the user has left it.
    const bool isMapChosen
        = hasNoThing || (tool == Tool::Select && area.width * area.depth <= 1 && layer.holdsHeights());
    if (std::exchange(m_isMapChosen, isMapChosen) != isMapChosen)
        m_map->setOpen(isMapChosen);
}

} // namespace tsumiki
