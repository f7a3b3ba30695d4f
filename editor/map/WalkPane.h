#pragma once

#include <QWidget>

class QVBoxLayout;

namespace tsumiki {

class MapEditor;

/// Has the map's viewport beside the Events tab, where walks are seen and their places picked.
class WalkPane : public QWidget {
    Q_OBJECT

public:
    explicit WalkPane(MapEditor& editor);

    /// While it is open, it has the viewport, which shows the map of the walks.
    void setOpen(bool isOpen);

private:
    MapEditor& m_editor;
    QVBoxLayout* m_layout;
};

} // namespace tsumiki
