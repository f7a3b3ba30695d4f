#pragma once

#include <QString>

class QAbstractItemView;
class QComboBox;
class QEvent;
class QLineEdit;

// Typing to narrow a list of names. Each goes by `likenessOf`.

namespace tsumiki {

/// `name` is its object name.
QLineEdit* filterField(const QString& name);

/// For the event filter of a field over `list`: has the arrows and the page keys move in the list. Returns whether
/// `event` was one of those.
bool passMoveToList(QEvent& event, QAbstractItemView& list);

/// A field that hides the rows of a flat list or tree whose first column it does not find. It shows only while the list
/// is long.
QLineEdit* filterOver(QAbstractItemView* list, const QString& name);

/// Gives the box's list a filter, which a long one always opens with. Typing on the closed box opens it too, where a
/// plain one would change its value unseen.
void addChoiceFilter(QComboBox* box);

} // namespace tsumiki
