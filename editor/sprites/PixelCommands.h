#pragma once

#include "editor/sprites/SpriteCursor.h"

#include <QAction>

namespace tsumiki {

/// The pixel editor's tools and commands, as actions. They are off unless a frame is being drawn.
class PixelCommands : public QObject {
    Q_OBJECT

public:
    /// Its questions open over `window`.
    PixelCommands(SpriteCursor& cursor, QWidget* window);

    /// For a column of named buttons. A null action is a separator.
    const QList<QAction*>& toolActions() const { return m_toolActions; }
    /// The same without separators, for the widgets in which their keys work.
    QList<QAction*> keyedActions() const;
    /// Those that work on the selection.
    const QList<QAction*>& editActions() const { return m_editActions; }
    QAction* onionSkinAction() const { return m_onionSkin; }
    QAction* tiledAction() const { return m_tiled; }
    QAction* addFrameAction() const { return m_addFrame; }

    /// Whether the image can be changed with no question.
    bool isDrawable() const;
    /// Asks first where it has an animation file behind it or is no PNG, and makes it an ordinary one.
    bool mayDraw();

private:
    void createTools();
    void createEdits();
    void copy();
    void addFrame();
    void updateActions();

    SpriteCursor& m_cursor;
    PixelTools& m_tools;
    QWidget* m_window;
    QList<QAction*> m_toolActions;
    QList<QAction*> m_editActions;
    QAction* m_onionSkin;
    QAction* m_tiled;
    QAction* m_addFrame;
    /// Where the last copy came from, so that it is pasted at the same place in another frame.
    QPoint m_copiedAt;
};

/// Whether the author agrees to what changing that image would mean, if it means anything.
bool agreesToChange(QWidget* window, const Project& project, const QString& image);

} // namespace tsumiki
