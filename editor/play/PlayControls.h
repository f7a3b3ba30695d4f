#pragma once

#include "desktop/audio/Speaker.h"
#include "desktop/session/Player.h"
#include "editor/document/Document.h"
#include "editor/play/ViewpointMenu.h"

class QAction;

namespace tsumiki {

class Viewport;

/// Runs the open project, saved or not, in the viewport, and passes edits on to it while it runs.
class PlayControls : public QObject {
    Q_OBJECT

public:
    using Preparation = std::function<Result<Project>(Project)>;

    PlayControls(Document& document, Viewport& viewport);

    QList<QAction*> transportActions() const { return {m_play, m_pause, m_stop}; }
    QList<QAction*> timeActions() const { return {m_stepBack, m_step, m_takeOver}; }
    /// A null action is a separator.
    QList<QAction*> otherActions() const
    {
        return {m_saveRun, m_loadRun, nullptr, m_skipStart, m_viewpoints.menuAction(), m_statistics};
    }
    /// Null while nothing is playing.
    Player* player() const { return m_player.get(); }
    void stop();
    /// Plays the project, and each later version of it, as `prepare` makes it. Returns whether it has begun.
    bool play(const Preparation& prepare, const std::optional<Replay>& replay = {}, bool skipsStart = false,
              const Json& variables = {});
    /// Plays a replay in a game that is not the project, and that no edit reaches.
    void playAsItIs(Project game, const Replay& replay);

Q_SIGNALS:
    /// Comes before the game takes the viewport, and after it has let go.
    void playingChanged(bool isPlaying);
    /// Comes once there is another player, or none.
    void playerChanged();
    /// Whether there is a moment of a match to look into.
    void momentChanged(bool hasMoment);
    void logged(tsumiki::Session::Level level, const QString& text, const tsumiki::Place& place);

private:
    void begin(Project game, const std::optional<Replay>& replay, bool skipsStart, const Json& variables);
    void playOrResume();
    bool stopAndAskToTrust(const Project& game);
    void passEdits();
    void saveRun();
    void loadRun();
    QString replayFolder() const { return m_document.folder() + "/replays"; }
    void warmUp();
    void updateActions();

    Document& m_document;
    Viewport& m_viewport;
    Speaker m_speaker;
    /// Started ahead of time, so that Play is instant.
    std::unique_ptr<Session> m_warmSession;
    std::unique_ptr<Player> m_player;
    /// Null where the game is not the project.
    Preparation m_prepare;
    /// The document as the game last had it.
    Project m_passed;
    QTimer m_editTimer;
    int m_stops = 0;
    QAction* m_play;
    QAction* m_pause;
    QAction* m_stepBack;
    QAction* m_step;
    QAction* m_takeOver;
    QAction* m_stop;
    QAction* m_saveRun;
    QAction* m_loadRun;
    QAction* m_statistics;
    QAction* m_skipStart;
    ViewpointMenu m_viewpoints;
};

} // namespace tsumiki
