#pragma once

#include <QAction>

class QAbstractItemView;

namespace tsumiki {

/// An action whose tooltip gives its shortcut. `name` is its object name and, where there is one, its icon.
QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QKeySequence& shortcut = {});

/// For an action made elsewhere.
void decorate(QAction* action, const QString& name, const QKeySequence& shortcut);

/// Has its shortcut work in text fields too, which on X11 take some keys for themselves, such as Ctrl+E.
void outrankTextFields(QAction* action);

/// Shows `actions` as a menu at a point of the screen, and returns at once. A null action is a separator.
void popUp(QWidget* parent, const QPoint& place, const QList<QAction*>& actions);
/// Gives a list that menu, on a right click or the menu key.
void offerOnRightClick(QAbstractItemView* list, const QList<QAction*>& actions);
/// One that works on the current row of `list`, and is off in its menu while there is none.
QAction* makeRowAction(QAbstractItemView* list, const QString& name, const QString& text,
                       const std::function<void()>& act);
/// It copies the texts of that row.
QAction* makeCopyAction(QAbstractItemView* list);

/// `text` for a menu, tab or button, where `&` would mark a mnemonic.
QString escapeMnemonics(QString text);
/// The other way: such a text as it shows.
QString withoutMnemonic(QString text);

/// To a menu or a toolbar. A null action is a separator.
template<typename Bar> void addAll(Bar* bar, const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        if (action)
            bar->addAction(action);
        else
            bar->addSeparator();
    }
}

} // namespace tsumiki
