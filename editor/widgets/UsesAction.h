#pragma once

#include "editor/finding/NamedPart.h"

#include <QAction>

class QComboBox;

namespace tsumiki {

/// The window that answers "Where is it used?" for every widget inside it.
class UsesViewer {
public:
    virtual ~UsesViewer() = default;
    virtual void showUses(const NamedPart& part) = 0;
};

/// "Where is it used?", of whatever `current` gives when it is chosen. In the menu of a list, it is off while that is
/// nothing. The owner of any other widget sees to that.
QAction* makeUsesAction(QWidget* widget, const std::function<std::optional<NamedPart>()>& current);

/// Gives a picker of names a context menu with it, for the name that is picked.
void offerUsesOfChoice(QComboBox* box, Named what);

/// Nothing for an empty name.
std::optional<NamedPart> partNamed(Named what, const QString& name, const QString& map = {});

} // namespace tsumiki
