#include "MapInspector.h"

#include "Actions.h"
#include "Fields.h"
#include "Layouts.h"
#include "ToolOptions.h"

#include <QColorDialog>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace tsumiki {
MapInspector::MapInspector(MapTools& tools, QAction* resize, QWidget* parent)
    : QWidget(parent),
      m_cursor(tools.cursor()),
      m_size(new QLabel),
      m_selection(new QLabel),
      m_colours(new QListWidget),
      m_addLevel(makeAction(this, "add", tr("Add a level's colour"))),
      m_removeLevel(makeAction(this, "remove", tr("Remove the last level's colour")))
{
    m_selection->setWordWrap(true);
    m_colours->setObjectName("colours");
    m_colours->setAccessibleName(tr("Level colours"));
    m_colours->setToolTip(tr("Click a level to change its colour"));
    m_colours->setIconSize({20, 20});
    m_colours->setSpacing(1);
    m_colours->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new ToolOptions(tools, this));
    layout->addWidget(headingRow(tr("Size"), {resize}));
    layout->addWidget(m_size);
    layout->addSpacing(8);
    layout->addWidget(headingRow(tr("Selection")));
    layout->addWidget(m_selection);
    layout->addSpacing(8);
    layout->addWidget(headingRow(tr("Level colours"), {m_addLevel, m_removeLevel}));
    layout->addWidget(m_colours, 1);

    connect(m_colours, &QListWidget::clicked, this, [this](const QModelIndex& index) { chooseColour(index.row()); });
    auto* choose = new QAction(m_colours);
    choose->setShortcuts({Qt::Key_Return, Qt::Key_Space});
    choose->setShortcutContext(Qt::WidgetShortcut);
    m_colours->addAction(choose);
    connect(choose, &QAction::triggered, this, [this] { chooseColour(std::max(m_colours->currentRow(), 0)); });
    connect(m_addLevel, &QAction::triggered, this, [this] {
        changeColours([](MapColours& colours) {
            colours.levels.push_back(QColor(colours.levels.back()).lighter(115).rgb() & 0xffffff);
        });
    });
    connect(m_removeLevel, &QAction::triggered, this,
            [this] { changeColours([](MapColours& colours) { colours.levels.pop_back(); }); });
    connect(&m_cursor, &MapCursor::mapChanged, this, &MapInspector::showMap);
    connect(&m_cursor, &MapCursor::selectionChanged, this, &MapInspector::showSelection);
    connect(&m_cursor, &MapCursor::cellsChanged, this, &MapInspector::showSelection);
    showMap();
}

void MapInspector::showMap()
{
    const Map* map = m_cursor.map();
    const auto levels = static_cast<int>(map ? map->colours().levels.size() : 0);
    m_size->setText(map ? fill(tr("%1 × %2 cells"), map->heights().width(), map->heights().depth()) : tr("No map yet"));
    m_addLevel->setEnabled(map && levels < core::kMaxHeight);
    m_removeLevel->setEnabled(levels > 1);
    m_colours->clear();
    for (int level = 0; map && level <= std::min(levels, core::kMaxHeight); ++level) {
        const QString name
            = level == 0 ? tr("Ground") : fill(level < levels ? tr("Level %1") : tr("Level %1 and up"), level);
        m_colours->addItem(new QListWidgetItem(swatch(map->colours().of(level)), name));
    }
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

void MapInspector::chooseColour(int level)
{
    if (!m_cursor.map())
        return;
    const QColor chosen
        = QColorDialog::getColor(m_cursor.map()->colours().of(level), this, m_colours->item(level)->text());
    if (chosen.isValid())
        changeColours([&](MapColours& colours) {
            (level == 0 ? colours.ground : colours.levels[level - 1]) = chosen.rgb() & 0xffffff;
        });
}

void MapInspector::changeColours(const std::function<void(MapColours&)>& change)
{
    Map map = *m_cursor.map();
    change(map.editColours());
    m_cursor.document().putMap(m_cursor.mapName(), std::move(map), tr("Change colours"));
}

} // namespace tsumiki
