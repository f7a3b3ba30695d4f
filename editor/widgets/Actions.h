#pragma once

#include <QAction>

namespace tsumiki {

/// An action whose tooltip gives its shortcut. `name` is its object name and, where there is one, its icon.
QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QKeySequence& shortcut = {});

/// For an action made elsewhere.
void decorate(QAction* action, const QString& name, const QKeySequence& shortcut);

/// `text` for a menu, tab or button, where `&` would mark a mnemonic.
QString withoutMnemonics(QString text);

} // namespace tsumiki
