#include "editor/widgets/KeyList.h"

#include "common/JsonText.h"
#include "editor/edits/Things.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/UsesAction.h"
#include "editor/widgets/WhileShown.h"

#include <QLineEdit>
#include <QListWidget>

namespace tsumiki {

KeyList::KeyList(Document& document, const QString& title, const char* object, std::function<Result<Json>()> fresh,
                 std::optional<Named> named)
    : m_document(document), m_object(object), m_named(named), m_list(new QListWidget)
{
    QAction* adding = makeAction(this, "add", tr("Add…"));
    m_needCurrent = {makeAction(this, "rename", tr("Rename…")), makeAction(this, "duplicate", tr("Duplicate")),
                     makeAction(this, "delete", tr("Delete"))};
    setObjectName(QString::fromStdString(m_object.back()));
    m_list->setAccessibleName(title);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(64);
    m_uses = makeUsesAction(m_list, [this] { return partNamed(m_named.value_or(Named::Variable), current()); });
    m_uses->setVisible(named.has_value());
    offerOnRightClick(m_list, QList{adding} << m_needCurrent << nullptr << m_uses);
    m_filter = filterOver(m_list, objectName() + "/filter");
    fillWith(this, column({headingRow(title, QList{adding} + m_needCurrent), m_filter, m_list}, m_list));
    // The heading wraps, so a column asks for its height by its width, and would not count the list's minimum.
    setMinimumHeight(minimumSizeHint().height());

    connect(adding, &QAction::triggered, this, [this, title, fresh = std::move(fresh)] {
        if (const Result<Json> value = fresh(); succeeded(value, this, tr("Nothing was added.")))
            add(askKey(title, {}), *value);
    });
    connect(m_needCurrent[0], &QAction::triggered, this, &KeyList::rename);
    connect(m_needCurrent[1], &QAction::triggered, this,
            [this] { add(freeName(keys(), current()), this->object()[current().toStdString()]); });
    connect(m_needCurrent[2], &QAction::triggered, this, &KeyList::remove);
    connect(m_list, &QListWidget::currentRowChanged, this, &KeyList::currentChanged);
    const auto refresh = whileShown(this, [this] { list(); });
    connect(&document, &Document::opened, m_filter, &QLineEdit::clear);
    connect(&document, &Document::opened, this, refresh);
    connect(&document, &Document::filesChanged, this, refresh);
    list();
}

QString KeyList::current() const
{
    return m_list->currentItem() ? m_list->currentItem()->text() : QString();
}

std::optional<Json::json_pointer> KeyList::currentPointer() const
{
    const Json::json_pointer pointer = m_object / current().toStdString();
    return m_document.settingsJson()->contains(pointer) ? std::optional(pointer) : std::nullopt;
}

void KeyList::select(const QString& key)
{
    if (!isVisible())
        list();
    selectListed(key);
    if (m_list->currentItem() && m_list->currentItem()->isHidden())
        m_filter->clear();
}

void KeyList::holdVariables()
{
    offerKeys([this] { return variablesOf(m_document.project()); });
    m_uses->setVisible(true);
}

void KeyList::selectListed(const QString& key)
{
    for (QListWidgetItem* item : m_list->findItems(key, Qt::MatchExactly))
        m_list->setCurrentItem(item);
}

Json KeyList::object() const
{
    return m_document.settingsJson()->value(m_object, Json::object());
}

QStringList KeyList::keys() const
{
    QStringList keys;
    const std::shared_ptr<const Json> settings = m_document.settingsJson();
    if (!settings->contains(m_object))
        return {};
    for (const auto& member : settings->at(m_object).items())
        keys << QString::fromStdString(member.key());
    return keys;
}

void KeyList::edit(const std::function<void(Json&)>& change, const QString& undoText)
{
    Json json = *m_document.settingsJson();
    change(json[m_object]);
    m_document.editSettings([&](Settings& settings) { settings = fromJson<Settings>(json); }, undoText);
}

Result<> KeyList::checkKey(const QString& key) const
{
    return object().contains(key.toStdString()) ? failure(Text::tr("\"%1\" is taken. Choose another name."), key)
                                                : checkName(key);
}

QString KeyList::askKey(const QString& title, const QString& present)
{
    QStringList offered = m_offered ? m_offered() : QStringList();
    offered.removeIf([taken = keys()](const QString& key) { return taken.contains(key); });
    return askName(this, title, present, std::bind_front(&KeyList::checkKey, this), offered);
}

void KeyList::add(const QString& key, const Json& value)
{
    if (!key.isEmpty())
        edit([&](Json& members) { members[key.toStdString()] = value; }, tr("Add"));
    select(key);
}

void KeyList::rename()
{
    const QString from = current();
    if (m_named)
        return select(askAndRename(this, m_document, *m_named, from));
    const QString to = askKey(tr("Rename"), from);
    if (!to.isEmpty())
        edit([&](Json& members) { members = withKeyRenamed(members, from, to); }, tr("Rename"));
    select(to);
}

void KeyList::remove()
{
    if (m_named)
        askAndRemove(this, m_document, *m_named, current());
    else
        edit([this](Json& members) { members.erase(current().toStdString()); }, tr("Delete"));
}

void KeyList::list()
{
    QStringList listed;
    for (int row = 0; row < m_list->count(); ++row)
        listed << m_list->item(row)->text();
    if (const QStringList wanted = keys(); wanted != listed) {
        const QSignalBlocker blocker(m_list);
        const QString before = current();
        const int row = m_list->currentRow();
        m_list->clear();
        m_list->addItems(wanted);
        m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
        selectListed(before);
    }
    for (QAction* action : m_needCurrent)
        action->setEnabled(m_list->count() > 0);
    Q_EMIT currentChanged();
}

} // namespace tsumiki
