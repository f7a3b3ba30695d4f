#include "editor/events/EventsPanel.h"

#include "editor/edits/Doors.h"
#include "editor/events/LineCommands.h"
#include "editor/events/LineForm.h"
#include "editor/events/OwnerList.h"
#include "editor/widgets/EventControls.h"
#include "editor/widgets/Layouts.h"
#include "project/actions/Sentences.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPointer>
#include <QScrollArea>
#include <QToolButton>

namespace tsumiki {
namespace {

bool takesLetters(const QWidget& field)
{
    return field.testAttribute(Qt::WA_InputMethodEnabled) && !qobject_cast<const QAbstractSpinBox*>(&field);
}

} // namespace

EventsPanel::EventsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_owners(new OwnerList(document)),
      m_tree(new EventTree(document.project().settings)),
      m_commands(new LineCommands(document, *m_tree)),
      m_title(headingLabel()),
      m_inspector(new QScrollArea)
{
    const auto shownThing = [this] {
        const bool isThing
            = m_owner && m_owner->sort == EventOwner::Sort::Thing && exists(m_document.project(), *m_owner);
        return isThing ? std::optional(Pick{m_owner->name, {}, m_owner->thing}) : std::nullopt;
    };
    m_recipes = new RecipeMenu(document, shownThing, this);
    m_commands->setParent(this);
    m_title->setObjectName("eventOwner");
    m_inspector->setWidgetResizable(true);
    m_inspector->setFrameShape(QFrame::NoFrame);
    m_inspector->setFocusPolicy(Qt::NoFocus);
    m_inspector->installEventFilter(this);
    m_owners->setContentsMargins(6, 0, 0, 6);
    QToolBar* tools = toolRow(m_commands->toolActions() << nullptr << m_recipes->menuAction());
    qobject_cast<QToolButton*>(tools->widgetForAction(m_recipes->menuAction()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // Beside a game the tools may not all fit, and this one is then wanted most.
    auto* preview = new QToolButton;
    preview->setDefaultAction(m_commands->previewAction());
    preview->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    preview->setAutoRaise(true);
    auto* heading = new QWidget;
    auto* headingLayout = new QHBoxLayout(heading);
    headingLayout->setContentsMargins(6, 3, 3, 0);
    headingLayout->addWidget(m_title, 1);
    headingLayout->addWidget(preview);
    fillWith(this, sideBySide(m_owners, column({heading, tools, m_tree}, m_tree), 24));
    setFocusProxy(m_tree);

    const auto focusForm = [this] {
        if (m_form)
            m_form->focusFirstField();
    };
    connect(m_owners, &OwnerList::chosen, this, [this](const EventOwner& owner) { showOwner(owner); });
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &EventsPanel::showLine);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &EventsPanel::showLine);
    connect(m_commands, &LineCommands::added, this, focusForm);
    connect(m_commands, &LineCommands::previewWanted, this, &EventsPanel::previewWanted);
    connect(qApp, &QApplication::focusChanged, m_inspector, [panel = QPointer(this)](const QWidget*, QWidget* field) {
        if (panel && panel->m_inspector->isAncestorOf(field))
            field->installEventFilter(panel);
    });
    connect(m_tree, &EventTree::opened, this, [this, focusForm](const EventTree::Entry& entry) {
        if (entry.sort == EventTree::Entry::Sort::Line)
            focusForm();
        else
            m_commands->addAt(gapAtEnd(eventsOf(m_document.project(), m_owner.value_or(EventOwner())), entry.path));
    });
    connect(&document, &Document::edited, this, &EventsPanel::refresh);
    connect(&document, &Document::opened, this, [this] {
        m_owner.reset();
        refresh();
    });
}

QWidget* EventsPanel::inspector() const
{
    return m_inspector;
}

void EventsPanel::showOwner(const EventOwner& owner, const std::string& part)
{
    if (std::exchange(m_owner, owner) != owner)
        m_tree->showEvents({}, false, {});
    refresh();
    if (!part.empty())
        m_tree->select({EventTree::Entry::Sort::Line, EventPath(part)});
}

void EventsPanel::light(const Json& running)
{
    const bool isThere = m_owner && exists(m_document.project(), *m_owner);
    const QString key = isThere ? keyOf(m_document.project(), *m_owner) : QString();
    QStringList paths;
    for (const Json& each : running) {
        if (each[0] == key)
            paths << each[1].get<QString>();
    }
    m_tree->light(paths);
}

/// In the Inspector, the sentences' keys work too, wherever they cannot be meant as text.
bool EventsPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    if (watched == m_inspector && press.key() == Qt::Key_Escape) {
        m_tree->setFocus();
        return true;
    }
    QAction* command = m_commands->commandFor(press);
    const QWidget* field = QApplication::focusWidget();
    if (!command || watched != field || takesLetters(*field))
        return false;
    // This also finishes a number that is being typed.
    m_tree->setFocus();
    command->trigger();
    return true;
}

void EventsPanel::refresh()
{
    // Unseen, its sentences fall behind the project, so nothing may act on them.
    if (!isVisible()) {
        m_commands->setOwner(std::nullopt);
        m_recipes->menuAction()->setEnabled(false);
        return;
    }
    const Project& project = m_document.project();
    if (!m_owner || !exists(project, *m_owner))
        m_owner = project.maps.empty() ? std::nullopt
                                       : std::optional(EventOwner{EventOwner::Sort::Map, project.startMap()});
    m_owners->showOwners(m_owner);
    m_title->setText(m_owner ? titleOf(project, *m_owner) : tr("Add a map or a kind first. Their events show here."));
    m_recipes->menuAction()->setEnabled(m_owner && m_owner->sort == EventOwner::Sort::Thing);
    m_tree->showEvents(m_owner ? eventsOf(project, *m_owner) : Json(), m_owner && m_owner->isOneList(),
                       m_owner ? keyOf(project, *m_owner) : QString());
    showLine();
}

void EventsPanel::showLine()
{
    m_commands->setOwner(m_owner);
    Q_EMIT lineChosen(m_owner.value_or(EventOwner()), m_tree->currentLine().value_or(EventPath()));
    const std::optional<EventTree::Entry> entry = m_tree->current();
    const bool hasFields = m_owner && entry && entry->sort == EventTree::Entry::Sort::Line
        && (!m_owner->isOneList() || sortOfLine(entry->path) != LineSort::Event);
    if (hasFields ? m_form && m_form->shows(*m_owner, entry->path, eventsOf(m_document.project(), *m_owner))
                  : !m_form && m_inspector->widget())
        return;
    if (hasFields && m_form && m_form->turnTo(*m_owner, entry->path))
        return;
    const bool hadFocus = m_inspector->isAncestorOf(QApplication::focusWidget());
    // It may be in the middle of the click that has changed the line.
    if (QWidget* old = m_inspector->takeWidget())
        old->deleteLater();
    m_form = hasFields ? new LineForm(m_document, *m_owner, entry->path) : nullptr;
    QWidget* hint = m_form
        ? nullptr
        : hintLabel(tr("An event says when, and its actions say what happens.\n\nE adds an event, and A an "
                       "action. Enter edits a line, and Esc comes back. Drag a line, or press Ctrl+Up and "
                       "Ctrl+Down, to move it.\n\nFor a thing's events, choose it on the map and press Ctrl+T."));
    m_inspector->setWidget(column({m_form ? m_form : hint}, nullptr));
    m_inspector->widget()->show();
    if (m_form)
        connect(m_form, &LineForm::pickWanted, this, [this](const QString& key, const QString& map, bool makesWayBack) {
            askForPick(m_form->path(), key, map, makesWayBack);
        });
    if (hadFocus && m_form)
        m_form->focusFirstField();
    else if (hadFocus)
        m_tree->setFocus();
}

void EventsPanel::askForPick(const EventPath& line, const QString& key, const QString& map, bool makesWayBack)
{
    const EventOwner owner = m_owner.value_or(EventOwner());
    const Json before = eventsOf(m_document.project(), owner);
    const auto picked = [=, this](const Pick& pick) {
        const auto edit = [&](Project& project) {
            EventPath event = line;
            while (sortOfLine(event) != LineSort::Event)
                event = event.parent_pointer().parent_pointer();
            const QString id = makesWayBack ? idForWayBack(project, pick, owner, before[event].value("on", Json()))
                                            : idFor(project, pick);
            Json events = eventsOf(project, owner);
            events[line][key.toStdString()] = id;
            setEvents(project, owner, events);
        };
        // An undo may have come in between.
        if (eventsOf(m_document.project(), owner) == before && (map.isEmpty() || pick.map == map))
            m_document.editProject(edit, tr("Pick a thing"));
        showOwner(owner, line.to_string());
    };
    Q_EMIT pickWanted(map,
                      makesWayBack ? tr("Click where the player arrives. A door back is put there. Esc cancels.")
                                   : tr("Click a thing, or a cell to put a mark on. Esc cancels."),
                      picked);
}

} // namespace tsumiki
