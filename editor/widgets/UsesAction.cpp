#include "editor/widgets/UsesAction.h"

#include "common/Result.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"

#include <QAbstractItemView>
#include <QEvent>

namespace tsumiki {
namespace {

/// Calls a function just before a widget shows its context menu, whatever its policy.
class ContextMenuWatcher : public QObject {
public:
    ContextMenuWatcher(QWidget& widget, std::function<void()> prepare) : QObject(&widget), m_prepare(std::move(prepare))
    {
        widget.installEventFilter(this);
        if (const auto* list = qobject_cast<QAbstractItemView*>(&widget))
            list->viewport()->installEventFilter(this);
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
    if (qobject_cast<QAbstractItemView*>(widget) || qobject_cast<QComboBox*>(widget))
        new ContextMenuWatcher(*widget, [action, current] { action->setEnabled(current().has_value()); });
    return action;
}

void offerUsesOfChoice(QComboBox* box, Named what)
{
    box->setContextMenuPolicy(Qt::ActionsContextMenu);
    box->addAction(makeUsesAction(box, [box, what] {
        // Such choices as "None" and "The player" stand for something else than their labels.
        const QString name = box->currentText();
        return partNamed(resolved(what, name),
                         box->currentIndex() >= 0 && chosenIn(box) == Json(name) ? name : QString());
    }));
}

std::optional<NamedPart> partNamed(Named what, const QString& name, const QString& map)
{
    return name.isEmpty() ? std::nullopt : std::optional(NamedPart{what, name, map});
}

} // namespace tsumiki
