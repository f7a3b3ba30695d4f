#pragma once

#include "editor/edits/MapEdits.h"

#include <QImage>

class QWidget;

namespace tsumiki {

class MapTools;

/// What one tool does with the pointer. `MapTools` calls it only while there is a map, with cells that are on it.
/// A failure is shown as the reason why nothing was changed, and ends the drag.
class ToolHandler : public QObject {
    Q_OBJECT

public:
    struct Drag {
        core::Cell start;
        /// Where it has got to.
        core::Cell cell;
        Qt::KeyboardModifiers modifiers;
        /// Edits that are given it undo as one.
        int gesture = 0;
        /// The one that was pressed on, where the view can tell better than by the cell.
        std::optional<ThingId> thing = {};
    };

    /// A line on how to use the tool.
    virtual QString hint() const = 0;
    /// The cells that it would work on, from the one under the pointer.
    virtual core::CellRect hoverShape() const { return {0, 0, 1, 1}; }
    /// What a click would put there, seen from above, or null.
    virtual QImage hoverPicture() const { return {}; }
    /// What the Inspector shows while the tool is in hand, or null. The caller owns it.
    virtual QWidget* createOptions() { return nullptr; }
    /// Returns whether it holds something that it has turned, in place of the selection.
    virtual bool turn(Turn) { return false; }

    virtual Result<> press(const Drag&) { return {}; }
    /// Comes once for each cell that the pointer moves to.
    virtual Result<> drag(const Drag&) { return {}; }
    /// The button has been let go.
    virtual Result<> finish(const Drag&) { return {}; }
    /// The drag is over, finished or not. An edit from elsewhere, such as an undo, ends it.
    virtual void release() {}

Q_SIGNALS:
    /// Its hint, its shape or its picture is different.
    void changed();
};

/// The options of whichever handler is in hand. It is hidden while there are none.
QWidget* createHandlerOptions(MapTools& tools);

} // namespace tsumiki
