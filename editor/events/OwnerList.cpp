#include "editor/events/OwnerList.h"

#include "editor/events/OwnerRows.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/UsesAction.h"

#include <QTreeView>
#include <QtConcurrentRun>

namespace tsumiki {

OwnerList::OwnerList(Document& document)
    : m_document(document),
      m_tree(new NameTree("ownerTree", tr("Whose events"))),
      m_rename(makeAction(this, "rename", tr("Rename the named event or the variable…"))),
      m_delete(makeAction(this, "delete", tr("Delete the named event")))
{
    QAction* add = makeAction(this, "add", tr("Add a named event…"));
    setObjectName("owners");
    QTreeView& view = m_tree->view();
    view.setIndentation(12);
    view.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumWidth(fontMetrics().horizontalAdvance('M') * 12);
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    view.addActions({add, m_rename, m_delete, makeUsesAction(&view, [this] { return currentPart(); })});
    fillWith(this, column({headingRow(tr("Whose"), {add, m_rename, m_delete}), m_tree}, m_tree));

    connect(m_tree, &NameTree::currentChanged, this, [this] {
        // Queued, because rows may go in answer.
        if (const std::optional<EventOwner> owner = ownerAtPath(m_tree->currentPath()); owner && owner != m_shown)
            QMetaObject::invokeMethod(
                this, [this, wanted = *owner] { Q_EMIT chosen(wanted); }, Qt::QueuedConnection);
    });
    connect(view.selectionModel(), &QItemSelectionModel::currentChanged, this, &OwnerList::updateActions);
    connect(add, &QAction::triggered, this, &OwnerList::addNamedEvent);
    connect(m_rename, &QAction::triggered, this, &OwnerList::renameCurrent);
    connect(m_delete, &QAction::triggered, this, [this] {
        askAndRemove(this, m_document, Named::Event, currentName().value_or(std::pair<Named, QString>()).second);
    });
    connect(&m_variableSearch, &QFutureWatcherBase::finished, this, &OwnerList::takeVariables);
    connect(&document, &Document::edited, this, [this] { m_needsSearch = true; });
    connect(&document, &Document::opened, this, [this] {
        m_needsSearch = true;
        m_shown.reset();
        m_variables.reset();
        m_tree->clear();
    });
    updateActions();
}

void OwnerList::showOwners(const std::optional<EventOwner>& current)
{
    const bool isAnother = m_shown != current;
    m_shown = current;
    list();
    if (current && (isAnother || m_tree->currentPath().isEmpty()))
        m_tree->select(pathOfOwner(*current));
    findVariables();
}

void OwnerList::list()
{
    m_tree->setRows(ownerRowsOf(m_document.project(), m_shown, m_variables));
}

void OwnerList::findVariables()
{
    if (m_isSearching || !std::exchange(m_needsSearch, false))
        return;
    m_isSearching = true;
    // No variable is in the other files, and there may be thousands of those to copy.
    const Project& whole = m_document.project();
    Project searched{.settings = whole.settings, .maps = whole.maps, .files = {}, .memo = whole.memo};
    m_variableSearch.setFuture(QtConcurrent::run([project = std::move(searched)] { return variablesOf(project); }));
}

void OwnerList::takeVariables()
{
    m_isSearching = false;
    if (m_needsSearch) {
        if (isVisible())
            findVariables();
        return;
    }
    const QStringList names = m_variableSearch.result();
    if (m_variables && std::ranges::equal(names, *m_variables, {}, {}, &NameRow::text))
        return;
    m_variables = variableRowsOf(names);
    showOwners(m_shown);
}

std::optional<std::pair<Named, QString>> OwnerList::currentName() const
{
    const QStringList path = m_tree->currentPath();
    if (const std::optional<EventOwner> owner = ownerAtPath(path); owner && owner->sort == EventOwner::Sort::Named)
        return std::pair(Named::Event, owner->name);
    // The score and the lives are the runtime's own.
    if (const QString name = variableAtPath(path); !name.isEmpty() && name != "score" && name != "lives")
        return std::pair(Named::Variable, name);
    return std::nullopt;
}

std::optional<NamedPart> OwnerList::currentPart() const
{
    using Sort = EventOwner::Sort;
    static const std::map<Sort, Named> sorts{
        {Sort::Map, Named::Map}, {Sort::Kind, Named::Kind}, {Sort::Named, Named::Event}, {Sort::Item, Named::Item}};
    const std::optional<EventOwner> owner = ownerAtPath(m_tree->currentPath());
    if (!owner)
        return partNamed(Named::Variable, variableAtPath(m_tree->currentPath()));
    if (owner->sort == Sort::Thing && exists(m_document.project(), *owner))
        return partNamed(Named::Thing, m_document.map(owner->name)->things().at(owner->thing).idText(), owner->name);
    return sorts.contains(owner->sort) ? partNamed(sorts.at(owner->sort), owner->name) : std::nullopt;
}

void OwnerList::addNamedEvent()
{
    const QString name = askName(this, tr("Named event"), {}, [this](const QString& typed) {
        return checkFreeName(m_document, Named::Event, typed);
    });
    if (name.isEmpty())
        return;
    m_document.editSettings([&](Settings& settings) { settings.namedEvents[name].actions = Json::array(); }, tr("Add"));
    Q_EMIT chosen({EventOwner::Sort::Named, name});
}

void OwnerList::renameCurrent()
{
    const auto [what, name] = currentName().value_or(std::pair<Named, QString>());
    const QString renamed = askAndRename(this, m_document, what, name);
    if (renamed.isEmpty())
        return;
    if (what == Named::Event)
        Q_EMIT chosen({EventOwner::Sort::Named, renamed});
    else
        m_tree->select(pathOfVariable(renamed));
}

void OwnerList::updateActions()
{
    const auto name = currentName();
    m_rename->setEnabled(name.has_value());
    m_delete->setEnabled(name && name->first == Named::Event);
}

} // namespace tsumiki
