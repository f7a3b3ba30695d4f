#pragma once

#include <QAction>

namespace tsumiki {

/// An action whose tooltip gives its shortcut. `name` is its object name and, where there is one, its icon.
QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QKeySequence& shortcut = {});

/// For an action made elsewhere.
void decorate(QAction* action, const QString& name, const QKeySequence& shortcut);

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
