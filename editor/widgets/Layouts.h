#pragma once

#include <QLabel>
#include <QToolBar>

namespace tsumiki {

/// Wraps, and shows its text as it is, never as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
/// Faint, with a margin.
QLabel* hintLabel(const QString& text = {});
/// A `Notice` of an error, hidden at first.
QLabel* problemLabel();

/// `widgets` one above the other with no gaps. `stretched` takes the room that is left.
QWidget* column(std::initializer_list<QWidget*> widgets, QWidget* stretched);
/// A heading with a small button for each action.
QWidget* headingRow(const QString& text, const QList<QAction*>& actions = {});
/// Small buttons in a row. A null action is a separator.
QToolBar* toolRow(const QList<QAction*>& actions);
/// What an empty panel shows: what to do next, and a button that does it.
QWidget* emptyPane(const QString& text, QWidget* button);
/// Two panes with a handle between them. `leftPercent` is the first one's share.
QWidget* sideBySide(QWidget* left, QWidget* right, int leftPercent);
QWidget* scrolling(QWidget* content);
/// Makes `content` fill `parent`.
void fillWith(QWidget* parent, QWidget* content);

} // namespace tsumiki
