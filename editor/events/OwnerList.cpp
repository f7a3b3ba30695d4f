#include "editor/events/OwnerList.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"

#include <QScrollBar>
#include <QTreeWidget>

namespace tsumiki {

OwnerList::OwnerList(Document& document)
    : m_document(document),
      m_tree(new QTreeWidget),
      m_rename(makeAction(this, "rename", tr("Rename the named event or the variable…"))),
      m_delete(makeAction(this, "delete", tr("Delete the named event")))
{
    QAction* add = makeAction(this, "add", tr("Add a named event…"));
    setObjectName("owners");
    m_tree->setObjectName("ownerTree");
    m_tree->setAccessibleName(tr("Whose events"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setUniformRowHeights(true);
    m_tree->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tree->setMinimumWidth(18 * fontMetrics().averageCharWidth());
    setMinimumWidth(fontMetrics().horizontalAdvance('M') * 12);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions({add, m_rename, m_delete});
    fillWith(this, column({headingRow(tr("Whose"), {add, m_rename, m_delete}), m_tree}, m_tree));

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &OwnerList::onCurrentChanged);
    connect(add, &QAction::triggered, this, &OwnerList::addNamedEvent);
    connect(m_rename, &QAction::triggered, this, [this] {
        const auto [what, name] = currentName().value_or(std::pair<Named, QString>());
        if (const QString renamed = askAndRename(this, m_document, what, name);
            what == Named::Event && !renamed.isEmpty())
            Q_EMIT chosen({EventOwner::Sort::Named, renamed});
    });
    connect(m_delete, &QAction::triggered, this, [this] {
        askAndRemove(this, m_document, Named::Event, currentName().value_or(std::pair<Named, QString>()).second);
    });
}

void OwnerList::showOwners(const std::optional<EventOwner>& current)
{
    std::vector<Item> items = itemsWith(current);
    if (items == m_items && current == m_shown)
        return;
    const QSignalBlocker blocker(m_tree);
    const int scrolled = m_tree->verticalScrollBar()->value();
    if (items != m_items) {
        m_items = std::move(items);
        m_tree->clear();
        std::array<QTreeWidgetItem*, 4> parents{m_tree->invisibleRootItem()};
        for (int index = 0; index < std::ssize(m_items); ++index) {
            const Item& item = m_items[index];
            QTreeWidgetItem* row = parents.at(item.depth + 1)
                = new QTreeWidgetItem(parents.at(item.depth), {item.text});
            row->setData(0, Qt::UserRole, index);
            if (!item.hasEvents)
                row->setForeground(0, palette().placeholderText());
            QFont font = m_tree->font();
            font.setBold(item.depth == 0);
            row->setFont(0, font);
        }
        m_tree->expandAll();
        m_tree->verticalScrollBar()->setValue(scrolled);
    }
    m_shown = current;
    for (QTreeWidgetItemIterator row(m_tree); *row && current; ++row) {
        if (m_items[(*row)->data(0, Qt::UserRole).toInt()].owner == current)
            m_tree->setCurrentItem(*row);
    }
    onCurrentChanged();
}

std::vector<OwnerList::Item> OwnerList::itemsWith(const std::optional<EventOwner>& current) const
{
    using Sort = EventOwner::Sort;
    const Project& project = m_document.project();
    std::vector<Item> items{{Text::tr("The whole game"), 0, EventOwner{Sort::Game}, !project.settings.events.empty()},
                            {tr("Maps and things")}};
    for (const auto& [name, map] : project.maps) {
        items.push_back({name, 1, EventOwner{Sort::Map, name}});
        for (qsizetype index = 0; index < map.things().size(); ++index) {
            const Thing& thing = map.things().begin()[index];
            if (const EventOwner owner{Sort::Thing, name, thing.id}; !thing.events.empty() || owner == current)
                items.push_back({keyOfThing(name, thing, index).section('/', 2), 2, owner, !thing.events.empty()});
        }
    }
    items.push_back({tr("Kinds")});
    for (const auto& [name, kind] : project.settings.kinds)
        items.push_back({name, 1, EventOwner{Sort::Kind, name}, !kind.events.empty()});
    items.push_back({tr("Named events")});
    for (const QString& name : project.settings.namedEvents.names())
        items.push_back({name, 1, EventOwner{Sort::Named, name}});
    // An item with no use is listed only while it is the current one.
    const std::size_t beforeUses = items.size();
    for (const auto& [name, item] : project.settings.items) {
        if (const EventOwner owner{Sort::Item, name}; !item.use.empty() || owner == current)
            items.push_back({name, 1, owner, !item.use.empty()});
    }
    if (items.size() > beforeUses)
        items.insert(items.begin() + static_cast<std::ptrdiff_t>(beforeUses), {tr("Uses of items")});
    items.push_back({tr("Variables")});
    for (const QString& name : variablesOf(project))
        items.push_back({name, 1});
    items.push_back({tr("Materials")});
    for (int index = 0; index < std::ssize(project.settings.materials); ++index) {
        const Material& material = project.settings.materials[index];
        items.push_back(
            {material.name, 1, EventOwner{.sort = Sort::Material, .material = index}, !material.events.empty()});
    }
    return items;
}

std::optional<std::pair<Named, QString>> OwnerList::currentName() const
{
    if (!m_tree->currentItem())
        return std::nullopt;
    const Item& item = m_items[m_tree->currentItem()->data(0, Qt::UserRole).toInt()];
    if (item.owner && item.owner->sort == EventOwner::Sort::Named)
        return std::pair(Named::Event, item.text);
    // The score and the lives are the runtime's own.
    if (item.depth == 1 && !item.owner && item.text != "score" && item.text != "lives")
        return std::pair(Named::Variable, item.text);
    return std::nullopt;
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

void OwnerList::onCurrentChanged()
{
    const auto name = currentName();
    m_rename->setEnabled(name.has_value());
    m_delete->setEnabled(name && name->first == Named::Event);
    const QTreeWidgetItem* row = m_tree->currentItem();
    const std::optional<EventOwner> owner = row ? m_items[row->data(0, Qt::UserRole).toInt()].owner : std::nullopt;
    // Queued, because the list may be made anew in answer.
    if (owner && owner != m_shown)
        QMetaObject::invokeMethod(
            this, [this, wanted = *owner] { Q_EMIT chosen(wanted); }, Qt::QueuedConnection);
}

} // namespace tsumiki
