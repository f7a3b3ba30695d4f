#include "editor/widgets/UsesAction.h"

#include "common/Result.h"
#include "editor/widgets/Actions.h"

#include <QAbstractItemView>
#include <QEvent>

namespace tsumiki {
namespace {

/// Calls a function just before a list shows its context menu, whatever its policy.
class ContextMenuWatcher : public QObject {
public:
    ContextMenuWatcher(QAbstractItemView& list, std::function<void()> prepare)
        : QObject(&list), m_prepare(std::move(prepare))
    {
        list.installEventFilter(this);
        list.viewport()->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::ContextMenu)
            m_prepare();
        return false;
    }

private:
    std::function<void()> m_prepare;
};

UsesViewer* usesViewerAround(QWidget* widget)
{
    while (widget && !dynamic_cast<UsesViewer*>(widget))
        widget = widget->parentWidget();
    return dynamic_cast<UsesViewer*>(widget);
}

} // namespace

QAction* makeUsesAction(QWidget* widget, const std::function<std::optional<NamedPart>()>& current)
{
    QAction* action = makeAction(widget, "uses", Text::tr("&Where is it used?"));
    QObject::connect(action, &QAction::triggered, widget, [widget, current] {
        const std::optional<NamedPart> part = current();
        if (UsesViewer* viewer = usesViewerAround(widget); viewer && part)
            viewer->showUses(*part);
    });
    if (auto* list = qobject_cast<QAbstractItemView*>(widget))
        new ContextMenuWatcher(*list, [action, current] { action->setEnabled(current().has_value()); });
    return action;
}

std::optional<NamedPart> partNamed(Named what, const QString& name, const QString& map)
{
    return name.isEmpty() ? std::nullopt : std::optional(NamedPart{what, name, map});
}

} // namespace tsumiki
