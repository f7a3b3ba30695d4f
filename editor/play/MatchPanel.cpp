#include "editor/play/MatchPanel.h"

#include "desktop/render/GameView.h"
#include "editor/play/PlayControls.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QTreeWidget>

namespace tsumiki {

namespace {

enum Branch { StateBranch, ChosenBranch, ThingsBranch };

constexpr std::chrono::milliseconds kRefreshInterval{150};
constexpr std::size_t kMostChildren = 500;
constexpr int kFinePickingRay = 1'000'000;

void keepChildren(QTreeWidgetItem& item, int count)
{
    while (item.childCount() > count)
        delete item.takeChild(item.childCount() - 1);
    while (item.childCount() < count)
        new QTreeWidgetItem(&item);
}

/// In place, so that what is open stays open. Only that is filled in.
void showValue(QTreeWidgetItem& item, const Json& value)
{
    const bool hasParts = value.is_structured();
    item.setText(1,
                 hasParts ? fill(value.is_array() ? "[%1]" : "{%1}", value.size())
                          : QString::fromUtf8(toBytes(value)).left(200));
    item.setChildIndicatorPolicy(hasParts && !value.empty() ? QTreeWidgetItem::ShowIndicator
                                                            : QTreeWidgetItem::DontShowIndicator);
    keepChildren(item, hasParts && item.isExpanded() ? static_cast<int>(std::min(value.size(), kMostChildren)) : 0);
    auto part = value.items().begin();
    for (int index = 0; index < item.childCount(); ++index, ++part) {
        item.child(index)->setText(0, QString::fromStdString(part.key()));
        showValue(*item.child(index), part.value());
    }
}

/// `thing` is one of an inspection's `listed`.
void showThing(QTreeWidgetItem& item, const Json& thing)
{
    item.setData(0, Qt::UserRole, thing["id"].get<QString>());
    item.setText(0, thing["name"].get<QString>());
    const QString kind = thing["kind"] == thing["name"] ? QString() : thing["kind"].get<QString>();
    item.setText(
        1, thing["maxHealth"] > 0 ? fill("♥ %1/%2", thing["health"].get<int>(), thing["maxHealth"].get<int>()) : kind);
    const Json& variables = thing["variables"];
    const bool hadNone = item.childCount() == 0;
    keepChildren(item, static_cast<int>(std::min(variables.size(), kMostChildren)));
    for (int row = 0; row < item.childCount(); ++row) {
        item.child(row)->setText(0, variables[row][0].get<QString>());
        item.child(row)->setText(1, shownValue(variables[row][1]));
    }
    if (hadNone && item.childCount() > 0)
        item.setExpanded(true);
}

} // namespace

MatchPanel::MatchPanel(PlayControls& controls, GameView& view)
    : m_controls(controls),
      m_view(view),
      m_shapes(makeAction(this, "shapes", tr("Show &collision shapes"))),
      m_freeCamera(makeAction(this, "free-camera", tr("&Free camera"), Qt::Key_F9)),
      m_variables(new VariableList(VariableList::Of::Match)),
      m_tree(new QTreeWidget),
      m_hint(hintLabel(tr("Press F5 to play. While paused, click a thing to see its fields and its path.")))
{
    m_tree->setObjectName("matchTree");
    m_tree->setAccessibleName(tr("Running game"));
    m_tree->setColumnCount(2);
    m_tree->setColumnWidth(0, 130);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_tree->header()->setStretchLastSection(false);
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setIndentation(14);
    for (const QString& title : {QString("g.state"), tr("Chosen"), tr("Things")})
        new QTreeWidgetItem(m_tree, {title});
    m_tree->expandAll();
    offerOnRightClick(m_tree, QList<QAction*>{makeCopyAction(m_tree), nullptr} + viewActions());
    fillWith(this,
             column({headingRow(tr("Running game"), viewActions()), filterOver(m_variables, "variables/filter"),
                     m_variables, m_tree, m_hint},
                    m_tree));
    static_cast<QBoxLayout*>(m_variables->parentWidget()->layout())->setStretchFactor(m_variables, 2);
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(kRefreshInterval);

    for (QAction* action : viewActions())
        action->setCheckable(true);
    connect(m_freeCamera, &QAction::triggered, this, &MatchPanel::frameField);
    connect(m_shapes, &QAction::triggered, this, &MatchPanel::apply);
    connect(&m_refreshTimer, &QTimer::timeout, this, &MatchPanel::refresh);
    connect(m_tree, &QTreeWidget::itemExpanded, this, &MatchPanel::refresh);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_tree, signal, this, [this](const QTreeWidgetItem* item) {
            if (item->parent() == m_tree->topLevelItem(ThingsBranch))
                choose(item->data(0, Qt::UserRole).toString());
        });
    }
    connect(m_variables, &VariableList::historyWanted, this, &MatchPanel::goToLastChangeOf);
    connect(m_variables, &VariableList::assigned, this, [this](const QString& name, const Json& value) {
        if (m_controls.player())
            m_controls.player()->setVariable(name, value);
    });
    connect(&controls, &PlayControls::playerChanged, this, &MatchPanel::adoptPlayer);
    adoptPlayer();
}

void MatchPanel::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    m_refreshTimer.start();
}

bool MatchPanel::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove)
        return onMouse(static_cast<const QMouseEvent&>(*event));
    if (event->type() != QEvent::Wheel || !m_freeCamera->isChecked())
        return false;
    m_camera.zoom(static_cast<QWheelEvent*>(event)->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}, {});
    apply();
    return true;
}

void MatchPanel::adoptPlayer()
{
    Player* player = m_controls.player();
    m_chosen.reset();
    m_firstValues.reset();
    showVariables({});
    Q_EMIT running({});
    m_freeCamera->setChecked(false);
    for (QAction* action : viewActions())
        action->setEnabled(player != nullptr);
    for (const Branch branch : {StateBranch, ChosenBranch, ThingsBranch}) {
        keepChildren(*m_tree->topLevelItem(branch), 0);
        m_tree->topLevelItem(branch)->setText(1, {});
    }
    m_tree->topLevelItem(StateBranch)
        ->setHidden(!player || !player->timeMachine().project().files.contains(kRulesFile));
    if (!player)
        return m_view.removeEventFilter(this);
    // The filter that is installed last is asked first, so this comes before the game's input.
    m_view.installEventFilter(this);
    connect(&player->timeMachine(), &TimeMachine::inspected, this, &MatchPanel::showInspection);
    connect(&player->timeMachine(), &TimeMachine::revised, this, [this] { m_firstValues.reset(); });
    connect(&player->timeMachine(), &TimeMachine::frameReady, this, [this] {
        if (!m_refreshTimer.isActive())
            m_refreshTimer.start();
    });
    if (m_shapes->isChecked())
        apply();
}

void MatchPanel::frameField()
{
    const Bounds& field = m_controls.player()->timeMachine().project().settings.meta.field;
    const core::Heightmap& map = m_controls.player()->session().scene().terrain().heights();
    const auto side = [](std::optional<int> given, int cells) {
        return given.value_or(cells > 0 ? cells * core::kBlock : core::Field().width);
    };
    m_camera.setAngle(OrbitCamera::Angle::Free);
    m_camera.frame({},
                   QVector3D(side(field.width, map.width()), map.tallest(map.bounds()) * core::kBlock,
                             side(field.depth, map.depth()))
                       / core::kBlock,
                   m_view.size());
    apply();
}

bool MatchPanel::onMouse(const QMouseEvent& event)
{
    Player& player = *m_controls.player();
    const QPointF distance = event.position() - std::exchange(m_lastMouse, event.position());
    if (m_freeCamera->isChecked() && event.buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton)) {
        if (event.type() == QEvent::MouseMove
            && (event.buttons().testFlag(Qt::MiddleButton) || event.modifiers().testFlag(Qt::ShiftModifier)))
            m_camera.pan(distance, m_view.height());
        else if (event.type() == QEvent::MouseMove)
            m_camera.orbit(distance);
        apply();
        return true;
    }
    const bool isTheGames
        = player.takesInput() && !m_freeCamera->isChecked() && !event.modifiers().testFlag(Qt::AltModifier);
    if (event.button() != Qt::LeftButton || isTheGames || m_view.overlay().property("hasMenu").toBool())
        return false;
    const QPointF point(2 * event.position().x() / m_view.width() - 1, 1 - 2 * event.position().y() / m_view.height());
    player.session().inspect({}, player.session().scene().frame().camera.rayThrough(point, kFinePickingRay));
    return true;
}

void MatchPanel::choose(const QString& id)
{
    m_chosen = id.isEmpty() ? std::nullopt : std::optional(Followed{id, m_round});
    apply();
    refresh();
}

/// From that tick, it goes to the change before.
void MatchPanel::goToLastChangeOf(const QString& variable)
{
    Player& player = *m_controls.player();
    if (const auto tick = player.timeMachine().trace().lastChangeOf(variable, player.timeMachine().position() - 1))
        player.seek(*tick);
}

void MatchPanel::apply()
{
    m_controls.player()->setGizmos(
        {m_freeCamera->isChecked() ? std::optional(m_camera.pose()) : std::nullopt, m_chosen, m_shapes->isChecked()});
}

void MatchPanel::refresh()
{
    // A dock behind another's tab is visible, but off the screen.
    if (m_controls.player() && (m_isWatched || !visibleRegion().isEmpty()))
        m_controls.player()->session().inspect(m_chosen ? m_chosen->id : QString());
}

void MatchPanel::showInspection(const Json& inspection)
{
    m_round = inspection["round"];
    if (!m_firstValues)
        m_firstValues = firstValuesOf(m_controls.player()->timeMachine().project());
    VariableValues variables = *m_firstValues;
    for (const Json& variable : inspection["variables"])
        variables[variable[0].get<QString>()] = variable[1];
    showVariables(variables);
    Q_EMIT running(inspection["running"]);
    if (inspection["isPick"])
        choose(inspection["chosen"].get<QString>());
    showValue(*m_tree->topLevelItem(StateBranch), inspection["state"]);
    showValue(*m_tree->topLevelItem(ChosenBranch),
              inspection["fields"].is_null() ? Json::object() : inspection["fields"]);
    m_tree->topLevelItem(ChosenBranch)->setText(1, inspection["chosenName"].get<QString>());

    QTreeWidgetItem& things = *m_tree->topLevelItem(ThingsBranch);
    things.setText(1, QString::number(inspection["count"].get<int>()));
    keepChildren(things, static_cast<int>(std::min(inspection["listed"].size(), kMostChildren)));
    for (int row = 0; row < things.childCount(); ++row)
        showThing(*things.child(row), inspection["listed"][row]);
}

void MatchPanel::showVariables(const VariableValues& variables)
{
    m_variables->showVariables(variables);
    m_variables->setVisible(!variables.empty());
    m_variables->setMaximumHeight(m_variables->wholeHeight());
}

} // namespace tsumiki
