#pragma once

#include "Document.h"
#include "Player.h"

#include "ViewpointMenu.h"
#include <QAction>

namespace tsumiki {

class Viewport;

/// Play, Pause, Step and Stop: runs the open project, saved or not, in the viewport.
class PlayControls : public QObject {
    Q_OBJECT

public:
    PlayControls(Document& document, Viewport& viewport);

    QList<QAction*> transportActions() const { return {m_play, m_pause, m_step, m_stop}; }
    QList<QAction*> otherActions() const { return {m_skipStart, m_viewpoints.menuAction(), m_statistics}; }
    /// Null while nothing is playing.
    Player* player() const { return m_player.get(); }
    void stop();
    /// Plays the project as `prepare` makes it.
    void play(const std::function<Result<Project>(Project)>& prepare);

Q_SIGNALS:
    /// Comes before the game takes the viewport, and after it has let go.
    void playingChanged(bool isPlaying);
    void logged(tsumiki::Session::Level level, const QString& text);

private:
    void playOrResume();
    void warmUp();
    void updateActions();

    Document& m_document;
    Viewport& m_viewport;
    Speaker m_speaker;
    /// Started ahead of time, so that Play is instant.
    std::unique_ptr<Session> m_warmSession;
    std::unique_ptr<Player> m_player;
    QAction* m_play;
    QAction* m_pause;
    QAction* m_step;
    QAction* m_stop;
    QAction* m_statistics;
    QAction* m_skipStart;
    ViewpointMenu m_viewpoints;
};

} // namespace tsumiki
