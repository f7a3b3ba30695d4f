#pragma once

#include <QLabel>

namespace tsumiki {

/// Wraps, and shows its text as it is, never as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
/// Faint, with a margin.
QLabel* hintLabel(const QString& text = {});

/// `widgets` one above the other with no gaps. `stretched` takes the room that is left.
QWidget* column(std::initializer_list<QWidget*> widgets, QWidget* stretched);
/// A heading with a small button for each action.
QWidget* headingRow(const QString& text, const QList<QAction*>& actions = {});
/// Two panes with a handle between them. `leftPercent` is the first one's share.
QWidget* sideBySide(QWidget* left, QWidget* right, int leftPercent);
QWidget* scrolling(QWidget* content);
/// Makes `content` fill `parent`.
void fillWith(QWidget* parent, QWidget* content);

} // namespace tsumiki
