#pragma once

#include "editor/edits/EventEdits.h"
#include "editor/edits/Region.h"
#include "editor/edits/Stroke.h"
#include "editor/map/MapCursor.h"
#include "editor/map/ToolHandler.h"

class QAction;
class QKeyEvent;

namespace tsumiki {

/// The one set of tools that the grid and the viewport share. They report the pointer here, in cells.
class MapTools : public QObject {
    Q_OBJECT

public:
    explicit MapTools(MapCursor& cursor);

    MapCursor& cursor() const { return m_cursor; }
    struct Group {
        QString name;
        QList<QAction*> actions;
    };
    /// Each tool is in one.
    std::vector<Group> groups() const;
    /// Those of the groups, with a null one between two groups.
    QList<QAction*> actions() const;
    QAction* action(Tool tool) const { return m_actions[static_cast<int>(tool)]; }
    /// For the tools that have a class of their own.
    const std::map<Tool, std::unique_ptr<ToolHandler>>& handlers() const { return m_handlers; }
    /// That of the tool in hand, or null.
    ToolHandler* handler() const;
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    bool worksOnThings() const { return m_tool >= Tool::Things; }
    bool usesBrush() const;
    /// A line on how to use the tool.
    QString hint() const;

    /// Whether the selected cells stand for every layer and the things on them, or for the one that is edited.
    bool takesEveryLayer() const { return m_takesEveryLayer; }
    void setTakesEveryLayer(bool takes);
    /// The chosen things with a tool for things, and otherwise the selected cells.
    std::optional<Region> selectedRegion() const;
    void eraseSelectedCells();

    const Brush& brush() const { return m_brush; }
    void setBrush(const Brush& brush);
    /// The same, and takes up a tool that paints if the present one does not.
    void paintWith(const Brush& brush);
    /// What `Tool::Place` places.
    QString kind() const;
    void setKind(const QString& kind);

    /// What the pointer is on, where a view can tell better than by the cell.
    struct Target {
        std::optional<ThingId> thing = {};
        /// That of the top which a thing would be put on.
        std::optional<int> level = {};
    };
    void press(core::Cell cell, Qt::KeyboardModifiers modifiers, const Target& target);
    void drag(core::Cell cell);
    /// Ends the drag where it has got to.
    void finish();
    /// Ends it, and drops what it has not done yet.
    void release();
    /// While a drag lasts, the layers that it began on. Picking in those keeps the pointer from chasing its own work.
    const core::Layers* layersBeforeStroke() const { return m_layersAtPress ? &*m_layersAtPress : nullptr; }
    /// Delete, and arrows for chosen things. Returns whether the key was one of them.
    bool handleKey(const QKeyEvent& event);

    /// Adds a thing, and chooses it.
    void drop(const Placeable& what, core::Cell cell, std::optional<int> level = {});

    /// The next click, or Enter, goes to `answer` in place of the tool. Escape gives it nothing.
    void askForPick(const QString& prompt, std::function<void(const std::optional<Pick>&)> answer);
    /// Empty while no pick is asked for.
    const QString& prompt() const { return m_prompt; }
    /// Forgets the question, with no answer.
    void dropPick();
    /// The one chosen thing, or else the current cell.
    std::optional<Pick> currentPick() const;

Q_SIGNALS:
    void changed();
    void refused(const QString& reason);
    void eventsWanted(const tsumiki::EventOwner& owner);
    /// A palette asks for a tile to be opened in the pixel editor.
    void pixelsWanted(const QString& sprite, int frame);

private:
    void callHandler(Result<> (ToolHandler::*step)(const ToolHandler::Drag&));
    void answerPick(const std::optional<core::Cell>& cell, std::optional<ThingId> thing);
    void pressOnThings(core::Cell cell, Qt::KeyboardModifiers modifiers, std::optional<ThingId> thing);
    void placeAt(core::Cell cell);
    /// Where the grid puts a thing: with Shift on those in the cell, and on a floor while that is edited.
    std::optional<int> levelInGrid(core::Cell cell, Qt::KeyboardModifiers modifiers) const;
    void writeThings(ThingChanges changes, const QString& undoText, int gesture);

    MapCursor& m_cursor;
    QList<QAction*> m_actions;
    std::map<Tool, std::unique_ptr<ToolHandler>> m_handlers;
    Tool m_tool = Tool::Select;
    bool m_takesEveryLayer = true;
    Brush m_brush;
    QString m_kind;
    QString m_prompt;
    std::function<void(const std::optional<Pick>&)> m_answer;

    /// Of the drag that is going on.
    std::optional<core::Cell> m_start;
    core::Cell m_last;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<ThingId> m_pressedThing;
    std::optional<core::Layers> m_layersAtPress;
    std::unique_ptr<Stroke> m_stroke;
    std::optional<std::vector<Thing>> m_carriedThings;
    std::optional<int> m_placingLevel;
    int m_gesture = 0;
    bool m_isWriting = false;
};

} // namespace tsumiki
