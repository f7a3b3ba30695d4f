#include "editor/map/LevelColours.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"

#include <QColorDialog>
#include <QListWidget>
#include <QVBoxLayout>

namespace tsumiki {

LevelColours::LevelColours(MapCursor& cursor, QWidget* parent)
    : QWidget(parent),
      m_cursor(cursor),
      m_colours(new QListWidget),
      m_addLevel(makeAction(this, "add", tr("Add a colour for the next height"))),
      m_removeLevel(makeAction(this, "remove", tr("Remove the highest colour")))
{
    m_colours->setObjectName("colours");
    m_colours->setAccessibleName(tr("Colours by height"));
    m_colours->setToolTip(tr("Click a height to change its colour"));
    m_colours->setIconSize({20, 20});
    m_colours->setSpacing(1);
    m_colours->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingRow(tr("By height"), {m_addLevel, m_removeLevel}));
    layout->addWidget(m_colours, 1);

    connect(m_colours, &QListWidget::clicked, this, [this](const QModelIndex& index) { chooseColour(index.row()); });
    auto* choose = new QAction(tr("Change the colour…"), m_colours);
    choose->setShortcuts({Qt::Key_Return, Qt::Key_Space});
    choose->setShortcutContext(Qt::WidgetShortcut);
    m_colours->addAction(choose);
    offerOnRightClick(m_colours, {choose, m_addLevel, m_removeLevel});
    connect(choose, &QAction::triggered, this, [this] { chooseColour(std::max(m_colours->currentRow(), 0)); });
    connect(m_addLevel, &QAction::triggered, this, [this] {
        changeColours([](MapColours& colours) {
            colours.levels.push_back(QColor(colours.levels.back()).lighter(115).rgb() & 0xffffff);
        });
    });
    connect(m_removeLevel, &QAction::triggered, this,
            [this] { changeColours([](MapColours& colours) { colours.levels.pop_back(); }); });
    connect(&m_cursor, &MapCursor::mapChanged, this, &LevelColours::showMap);
    showMap();
}

void LevelColours::showMap()
{
    const Map* map = m_cursor.map();
    const auto levels = static_cast<int>(map ? map->colours().levels.size() : 0);
    m_addLevel->setEnabled(map && levels < core::kMaxHeight);
    m_removeLevel->setEnabled(levels > 1);
    m_colours->clear();
    for (int level = 0; map && level <= std::min(levels, core::kMaxHeight); ++level) {
        const QString name
            = level == 0 ? tr("Ground") : fill(level < levels ? tr("Height %1") : tr("Height %1 and up"), level);
        m_colours->addItem(new QListWidgetItem(swatch(map->colours().of(level)), name));
    }
}

void LevelColours::chooseColour(int level)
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

void LevelColours::changeColours(const std::function<void(MapColours&)>& change)
{
    Map map = *m_cursor.map();
    change(map.editColours());
    m_cursor.document().putMap(m_cursor.mapName(), std::move(map), tr("Change colours"));
}

} // namespace tsumiki
