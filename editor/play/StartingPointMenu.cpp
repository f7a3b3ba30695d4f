#include "editor/play/StartingPointMenu.h"

#include "editor/play/PlayControls.h"
#include "editor/play/StartingPointsDialog.h"
#include "editor/widgets/Actions.h"

#include <QActionGroup>

namespace tsumiki {

StartingPointMenu::StartingPointMenu(Document& document, PlayControls& controls, QWidget* parent)
    : QMenu(tr("Starting po&int"), parent),
      m_document(document),
      m_controls(controls),
      m_points(new QActionGroup(this)),
      m_separator(addSeparator()),
      m_keepMoment(makeAction(this, "keep-moment", tr("&Keep this moment as a starting point…")))
{
    QAction* edit = makeAction(this, "edit-starting-points", tr("&Edit starting points…"));
    addActions({m_keepMoment, edit});
    m_keepMoment->setEnabled(false);
    connect(m_keepMoment, &QAction::triggered, this, &StartingPointMenu::keepMoment);
    connect(edit, &QAction::triggered, this, &StartingPointMenu::editPoints);
    connect(m_points, &QActionGroup::triggered, this,
            [this](const QAction* point) { choose(point->data().toString()); });
    connect(&document, &Document::opened, this, [this] { choose({}); });
    connect(&document, &Document::filesChanged, this, &StartingPointMenu::listPoints);
    connect(&controls, &PlayControls::momentChanged, m_keepMoment, &QAction::setEnabled);
    listPoints();
}

QString StartingPointMenu::chosenName() const
{
    return m_document.project().settings.startingPoints.contains(m_chosen) ? m_chosen : QString();
}

void StartingPointMenu::choose(const QString& name)
{
    m_chosen = name;
    listPoints();
}

void StartingPointMenu::listPoints()
{
    const QStringList names = QStringList{QString()} + m_document.project().settings.startingPoints.names();
    while (m_points->actions().size() > names.size())
        delete m_points->actions().last();
    while (m_points->actions().size() < names.size())
        insertAction(m_separator, m_points->addAction(QString()));
    for (qsizetype index = 0; index < names.size(); ++index) {
        QAction* point = m_points->actions().at(index);
        point->setText(index == 0 ? tr("A new game") : escapeMnemonics(names[index]));
        point->setData(names[index]);
        point->setCheckable(true);
        point->setChecked(names[index] == chosenName());
    }
    menuAction()->setEnabled(m_document.isOpen());
    Q_EMIT changed();
}

void StartingPointMenu::keepMoment()
{
    m_controls.player()->setPaused(true);
    const QString name = askNameOfStartingPoint(parentWidget(), m_document, tr("Keep this moment"));
    if (name.isEmpty() || !m_controls.player())
        return;
    // It lasts until the answer comes, or the match goes. A seek may still be on its way to the moment.
    TimeMachine& machine = m_controls.player()->timeMachine();
    auto* request = new QObject(&machine);
    const auto ask = [&machine] {
        if (!machine.isBusy() && !machine.session().fault())
            machine.session().inspect({});
    };
    connect(&machine, &TimeMachine::settled, request, ask);
    connect(&machine, &TimeMachine::inspected, request, [this, &machine, request, name](const Json& inspection) {
        if (machine.seekingAt())
            return;
        machine.disconnect(request);
        request->deleteLater();
        keep(name, inspection);
    });
    ask();
}

void StartingPointMenu::keep(const QString& name, const Json& inspection)
{
    StartingPoint point;
    for (const Json& variable : inspection["variables"])
        setVariableOf(point, variable[0].get<QString>(), variable[1]);
    if (const Json& place = inspection["playerPlace"]; place.size() == 2) {
        point.map = inspection["map"].get<QString>();
        point.x = std::clamp(place[0].get<int>(), -core::kMaxCoordinate, core::kMaxCoordinate);
        point.z = std::clamp(place[1].get<int>(), -core::kMaxCoordinate, core::kMaxCoordinate);
    }
    m_chosen = name;
    m_document.editSettings([&](Settings& settings) { settings.startingPoints[name] = point; }, tr("Keep this moment"));
}

void StartingPointMenu::editPoints()
{
    if (m_controls.player())
        m_controls.player()->setPaused(true);
    StartingPointsDialog dialog(m_document, chosenName(), parentWidget());
    dialog.exec();
    choose(dialog.currentName());
}

} // namespace tsumiki
