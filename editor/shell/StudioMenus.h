#pragma once

#include <QMenu>

class QMainWindow;

namespace tsumiki {

class Editors;

/// Opens the command palette on every action of `window`'s menus and of its editors.
QAction* createPaletteAction(QMainWindow& window, Editors& editors);

QAction* createThemeAction(QObject* parent);

/// `choose` gets a code for `chooseLanguage`, and says whether it went through.
QMenu* createLanguageMenu(QWidget* parent, const std::function<bool(const QString&)>& choose);

QList<QAction*> createHelpActions(QWidget* parent);

} // namespace tsumiki
