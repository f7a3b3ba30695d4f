#pragma once

#include "editor/map/MapCursor.h"

#include <QWidget>

namespace tsumiki {

class VariableList;

/// What the own variables of the one chosen thing begin as.
class ThingVariables : public QWidget {
    Q_OBJECT

public:
    explicit ThingVariables(MapCursor& cursor);

private:
    /// Null unless just one is chosen.
    const Thing* thing() const;
    void add();
    /// Null removes it.
    void set(const QString& name, const Json& value);
    void refresh();

    MapCursor& m_cursor;
    VariableList* m_list;
    QAction* m_remove;
};

} // namespace tsumiki
