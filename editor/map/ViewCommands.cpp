#include "editor/map/ViewCommands.h"

#include "editor/map/HeightGrid.h"
#include "editor/map/MapPreview.h"
#include "editor/map/ReachOverlay.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace tsumiki {
namespace {

constexpr auto kMapLayoutSetting = "map/layout";
constexpr auto kSmoothEdgesSetting = "map/smoothEdges";

} // namespace

ViewCommands::ViewCommands(MapCursor& cursor, HeightGrid& grid, MapPreview& preview, ReachOverlay& reach)
    : m_grid(grid), m_preview(preview), m_layouts(new QActionGroup(this))
{
    addLayouts();
    using enum OrbitCamera::Angle;
    for (const auto& [name, text, key, angle] : {std::tuple("view-free", tr("&Perspective view"), Qt::Key_1, Free),
                                                 {"view-top", tr("&Top view"), Qt::Key_2, Top},
                                                 {"view-front", tr("&Front view"), Qt::Key_3, Front}})
        add(name, text, Qt::CTRL | key, [&preview, angle = angle](bool) { preview.setAngle(angle); });
    m_cameraActions << nullptr;
    add("zoom-in", tr("Zoom &in"), QKeySequence::ZoomIn, [this](bool) { zoom(1); });
    add("zoom-out", tr("Zoom &out"), QKeySequence::ZoomOut, [this](bool) { zoom(-1); });
    add("frame", tr("Show the &whole map"), Qt::CTRL | Qt::Key_0, [&](bool) {
        grid.frame(cursor.map()->heights().bounds());
        preview.frameMap();
    });
    add("frame-selection", tr("Show the &selection"), Qt::Key_Period, [&](bool) {
        grid.frame(cursor.areaOfInterest());
        preview.frame(cursor.areaOfInterest());
    });
    m_cameraActions << nullptr;
    add("reach", tr("Shade what the player cannot &reach"), Qt::Key_K, [this, &reach](bool isOn) {
        reach.setOn(isOn);
        Q_EMIT changed();
    })->setCheckable(true);
    QAction* smooth = add("smooth-edges", tr("Smooth &edges"), {}, [&preview](bool isOn) {
        QSettings().setValue(kSmoothEdgesSetting, isOn);
        preview.setSmoothsEdges(isOn);
    });
    smooth->setCheckable(true);
    smooth->setChecked(QSettings().value(kSmoothEdgesSetting, true).toBool());
    preview.setSmoothsEdges(smooth->isChecked());
}

ViewCommands::Layout ViewCommands::layout() const
{
    return static_cast<Layout>(m_layouts->actions().indexOf(m_layouts->checkedAction()));
}

QList<QAction*> ViewCommands::actions() const
{
    return m_layouts->actions() << nullptr << m_cameraActions;
}

QWidget* ViewCommands::createButtons()
{
    auto* menu = new QMenu(tr("View"), &m_grid);
    decorate(menu->menuAction(), "camera", {});
    addAll(menu, m_cameraActions);
    QToolBar* buttons = toolRow(QList<QAction*>{menu->menuAction(), nullptr} << m_layouts->actions());
    buttons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return buttons;
}

QAction* ViewCommands::add(const char* name, const QString& text, const QKeySequence& shortcut,
                           const std::function<void(bool)>& act)
{
    m_cameraActions << makeAction(this, name, text, shortcut);
    connect(m_cameraActions.last(), &QAction::triggered, this, act);
    return m_cameraActions.last();
}

void ViewCommands::addLayouts()
{
    const QString remembered = QSettings().value(kMapLayoutSetting).toString();
    for (const auto& [name, text, label, key] :
         {std::tuple("layout-grid", tr("The &grid alone"), tr("Grid"), Qt::Key_4),
          {"layout-both", tr("&Both views"), tr("Both"), Qt::Key_5},
          {"layout-3d", tr("The 3&D view alone"), tr("3D"), Qt::Key_6}}) {
        QAction* action = m_layouts->addAction(makeAction(this, name, text, Qt::CTRL | key));
        action->setIconText(label);
        action->setCheckable(true);
        action->setChecked(remembered == name);
    }
    if (!m_layouts->checkedAction())
        m_layouts->actions().at(static_cast<int>(Layout::Both))->setChecked(true);
    connect(m_layouts, &QActionGroup::triggered, this, [this](const QAction* action) {
        QSettings().setValue(kMapLayoutSetting, action->objectName());
        Q_EMIT changed();
    });
}

/// Whichever view is being worked in.
void ViewCommands::zoom(int steps)
{
    if (m_grid.isVisible() && !m_preview.hasFocus())
        m_grid.zoom(steps);
    else
        m_preview.zoom(steps);
}

} // namespace tsumiki
