#include "editor/widgets/Actions.h"

#include "common/Result.h"
#include "editor/widgets/Icons.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>

namespace tsumiki {
namespace {

/// Keeps every widget from hearing the question whether it wants an action's keys.
class ShortcutGuard : public QObject {
public:
    explicit ShortcutGuard(QAction* action) : QObject(action), m_action(action) {}

    bool eventFilter(QObject*, QEvent* event) override
    {
        return event->type() == QEvent::ShortcutOverride
            && m_action->shortcut() == QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination());
    }

private:
    QAction* m_action;
};

} // namespace

QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QKeySequence& shortcut)
{
    auto* action = new QAction(text, parent);
    decorate(action, name, shortcut);
    return action;
}

void decorate(QAction* action, const QString& name, const QKeySequence& shortcut)
{

    action->setObjectName(name);
    action->setIconText(withoutMnemonic(action->text()));
    action->setToolTip(action->iconText());
    action->setShortcut(shortcut);
    if (QFile::exists(":/icons/" + name + ".svg"))
        action->setIcon(icon(name));
    if (!shortcut.isEmpty())
        action->setToolTip(fill("%1 (%2)", action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
}

void outrankTextFields(QAction* action)
{
    QCoreApplication::instance()->installEventFilter(new ShortcutGuard(action));
}

void popUp(QWidget* parent, const QPoint& place, const QList<QAction*>& actions)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addAll(menu, actions);
    menu->popup(place);
}

void offerOnRightClick(QAbstractItemView* list, const QList<QAction*>& actions)
{
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(list, &QWidget::customContextMenuRequested, list, [list, actions](const QPoint& place) {
        popUp(list, list->viewport()->mapToGlobal(place), actions);
    });
}

QAction* makeRowAction(QAbstractItemView* list, const QString& name, const QString& text,
                       const std::function<void()>& act)
{
    QAction* action = makeAction(list, name, text);
    QObject::connect(list, &QWidget::customContextMenuRequested, action,
                     [=] { action->setEnabled(list->currentIndex().isValid()); });
    // The list may have been emptied while the menu was open.
    QObject::connect(action, &QAction::triggered, list, [list, act] {
        if (list->currentIndex().isValid())
            act();
    });
    return action;
}

QAction* makeCopyAction(QAbstractItemView* list)
{
    return makeRowAction(list, "copy-row", Text::tr("&Copy"), [list] {
        QStringList texts;
        for (QModelIndex cell = list->currentIndex().siblingAtColumn(0); cell.isValid();
             cell = cell.siblingAtColumn(cell.column() + 1))
            texts << cell.data().toString();
        QGuiApplication::clipboard()->setText(texts.join('\t'));
    });
}

QString withoutMnemonic(QString text)
{
    // Japanese puts it in brackets after the words.
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

QString escapeMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace tsumiki
