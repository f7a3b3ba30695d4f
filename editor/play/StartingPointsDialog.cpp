#include "editor/play/StartingPointsDialog.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/VariableList.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace tsumiki {

QString askNameOfStartingPoint(QWidget* parent, const Document& document, const QString& title, const QString& present)
{
    return askName(parent, title, present, [&](const QString& name) {
        return document.project().settings.startingPoints.contains(name)
            ? failure(Text::tr("\"%1\" is taken. Choose another name."), name)
            : checkName(name);
    });
}

StartingPointsDialog::StartingPointsDialog(Document& document, QString current, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_current(std::move(current)),
      m_names(new QListWidget),
      m_variables(new VariableList(VariableList::Of::StartingPoint)),
      m_note(hintLabel()),
      m_rename(makeAction(this, "rename", tr("Rename…"))),
      m_delete(makeAction(this, "delete", tr("Delete")))
{
    setWindowTitle(tr("Starting points"));
    m_names->setObjectName("startingPoints");
    m_names->setAccessibleName(windowTitle());
    m_names->setFrameShape(QFrame::NoFrame);
    QAction* addPoint = makeAction(this, "add", tr("Add a starting point…"));
    offerOnRightClick(m_names, {addPoint, m_rename, m_delete});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->setContentsMargins(8, 8, 8, 8);
    // Enter ends the typing of a value, and not the dialog too.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QWidget* panes = sideBySide(column({headingRow(windowTitle(), {addPoint, m_rename, m_delete}), m_names}, m_names),
                                column({filterOver(m_variables, "variables/filter"), m_variables}, m_variables), 45);
    fillWith(this, column({panes, m_note, buttons}, panes));
    resize(560, 400);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(addPoint, &QAction::triggered, this, &StartingPointsDialog::add);
    connect(m_rename, &QAction::triggered, this, &StartingPointsDialog::rename);
    connect(m_delete, &QAction::triggered, this,
            [this] { edit(tr("Delete"), [this](auto& points) { points.erase(m_current); }); });
    connect(m_names, &QListWidget::currentTextChanged, this, [this](const QString& name) {
        m_current = name;
        showPoint();
    });
    connect(m_variables, &VariableList::assigned, this, [this](const QString& name, const Json& value) {
        edit(tr("Change a starting point"), [&](auto& points) { setVariableOf(points[m_current], name, value); });
    });
    connect(&document, &Document::filesChanged, this, &StartingPointsDialog::listPoints);
    listPoints();
}

void StartingPointsDialog::add()
{
    const QString name = askNameOfStartingPoint(this, m_document, tr("Add a starting point"));
    if (name.isEmpty())
        return;
    m_current = name;
    edit(tr("Add a starting point"), [&](auto& points) { points[name]; });
}

void StartingPointsDialog::rename()
{
    const QString name = askNameOfStartingPoint(this, m_document, Text::tr("Rename"), m_current);
    if (!name.isEmpty())
        edit(Text::tr("Rename"), [&](auto& points) { points.rename(std::exchange(m_current, name), name); });
}

void StartingPointsDialog::edit(const QString& undoText, const std::function<void(Dictionary<StartingPoint>&)>& change)
{
    m_document.editSettings([&](Settings& settings) { change(settings.startingPoints); }, undoText);
}

void StartingPointsDialog::listPoints()
{
    const QStringList names = m_document.project().settings.startingPoints.names();
    if (!names.contains(m_current))
        m_current = names.value(0);
    const QSignalBlocker blocker(m_names);
    m_names->clear();
    m_names->addItems(names);
    m_names->setCurrentRow(static_cast<int>(names.indexOf(m_current)));
    showPoint();
}

void StartingPointsDialog::showPoint()
{
    const Project& project = m_document.project();
    const StartingPoint* point = project.settings.startingPoints.find(m_current);
    m_rename->setEnabled(point != nullptr);
    m_delete->setEnabled(point != nullptr);
    if (!point) {
        m_variables->showVariables({});
        m_note->setText(tr("A starting point is a set of variables to try the game with. Add one here, or right-click "
                           "the timeline while you play."));
        return;
    }
    VariableValues values = firstValuesOf(project);
    for (const auto& variable : point->variables.items())
        values[QString::fromStdString(variable.key())] = variable.value();
    m_variables->showVariables(values);
    m_note->setText(tr("Click a value to change it. Play from here and Preview begin with these variables."));
}

} // namespace tsumiki
