#include "editor/map/ThingVariables.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/VariableList.h"
#include "project/expressions/Syntax.h"

#include <QAction>

namespace tsumiki {

ThingVariables::ThingVariables(MapCursor& cursor)
    : m_cursor(cursor),
      m_list(new VariableList(VariableList::Of::Thing)),
      m_remove(makeAction(this, "remove", tr("Remove the variable")))
{
    m_list->setObjectName("ownVariables");
    m_list->setColumnWidth(0, 90);
    m_list->setHeaderHidden(true);
    QAction* addVariable = makeAction(this, "add", tr("Add a variable of its own…"));
    fillWith(this, column({headingRow(tr("Its own variables"), {addVariable, m_remove}), m_list}, m_list));

    connect(addVariable, &QAction::triggered, this, &ThingVariables::add);
    connect(m_remove, &QAction::triggered, this, [this] {
        if (const QTreeWidgetItem* row = m_list->currentItem())
            set(row->text(0), nullptr);
    });
    connect(m_list, &VariableList::assigned, this, &ThingVariables::set);
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* row) { m_remove->setEnabled(row); });
    connect(&cursor, &MapCursor::thingsChanged, this, &ThingVariables::refresh);
    hide();
}

const Thing* ThingVariables::thing() const
{
    const ThingSet& chosen = m_cursor.chosenThings();
    return chosen.size() == 1 ? m_cursor.map()->things().find(*chosen.begin()) : nullptr;
}

void ThingVariables::add()
{
    const auto check = [this](const QString& name) -> Result<> {
        if (bodyMembers().contains(name) || (thing() && thing()->variables.contains(name.toStdString())))
            return failure(Text::tr("\"%1\" is taken. Choose another name."), name);
        return checkName(name);
    };
    if (const QString name = askName(this, tr("Its own variables"), {}, check); !name.isEmpty())
        set(name, 0);
}

void ThingVariables::set(const QString& name, const Json& value)
{
    if (!thing())
        return;
    Thing changed = *thing();
    changed.variables[name.toStdString()] = value;
    if (value.is_null())
        changed.variables.erase(name.toStdString());
    if (changed.variables.empty())
        changed.variables = nullptr;
    m_cursor.document().changeThings(m_cursor.mapName(), putting({changed}), tr("Change its variables"));
}

void ThingVariables::refresh()
{
    const Json variables = thing() ? thing()->variables : Json();
    VariableValues values;
    for (const auto& [name, value] : variables.items())
        values[QString::fromStdString(name)] = value;
    m_list->showVariables(values);
    m_list->setVisible(!values.empty());
    m_list->setFixedHeight(std::min(static_cast<int>(values.size()), 8) * std::max(m_list->sizeHintForRow(0), 0) + 4);
    m_remove->setEnabled(m_list->currentItem());
    setHidden(!thing());
}

} // namespace tsumiki
