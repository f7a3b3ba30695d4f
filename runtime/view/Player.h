#pragma once

#include "FrameClock.h"
#include "FrameStatistics.h"
#include "InputCapture.h"
#include "Lobby.h"
#include "Overlay.h"
#include "Quality.h"
#include "TimeMachine.h"

#include <QElapsedTimer>

namespace tsumiki {

class GameView;
class Speaker;

/// How the studio has a game shown, where not as its player would see it.
struct Viewpoint {
    std::optional<int> seat;
    bool isBeforeMatch = false;
    bool isMobile = false;
};

struct PlayOptions {
    /// Names the button that ends play.
    QString leaveText;
    /// Where the run that led to a fault is saved.
    QString replayFolder;
    /// It is played instead of the first match.
    std::optional<Replay> replay = {};
    /// It then plays with the choices that were made last.
    bool skipsStartScreen = false;
    Viewpoint viewpoint = {};
};

/// Plays one game in a view, in real time, for as long as it exists: the studio's Play and `tsumiki-player` alike.
class Player : public QObject {
    Q_OBJECT

public:
    enum class State { Start, Playing, Paused, Over, Failed };

    /// `session` is one in `Mode::Play` that has not been used.
    Player(GameView& view, Speaker& speaker, Project project, std::unique_ptr<Session> session,
           const PlayOptions& options);
    ~Player() override;

    State state() const { return m_state; }
    /// Whether the keys and the mouse are the game's.
    bool takesInput() const;
    /// With no board over the picture. From the past, it resumes with the recorded input.
    void setPaused(bool isPaused);
    /// Shows the pause menu, if it is playing.
    void pauseWithBoard();
    /// Runs one tick while paused.
    void step();
    /// Pauses there.
    void seek(int tick);
    /// Plays on from here with live input, in place of what was recorded.
    void takeOver();
    void setSpeed(double times) { m_speed = times; }
    void toggleStatistics();
    void setViewpoint(const Viewpoint& viewpoint);
    void setGizmos(const Gizmos& gizmos);

    TimeMachine& timeMachine() { return m_machine; }
    Session& session() { return m_machine.session(); }

Q_SIGNALS:
    void stateChanged();
    void leaveRequested();
    void logged(tsumiki::Session::Level level, const QString& text, const tsumiki::Place& place = {});

private Q_SLOTS:
    void resume();
    void playAgain();
    void showStartScreen();
    void saveRun();
    void changeVolume(double volume, bool isMuted);

private:
    void connectInput();
    void connectMachine();
    void adoptProject();
    void startMatch(const std::optional<Replay>& replay = {});
    void setState(State state);

    void holdMouse();
    View viewFor(FrameClock::Step step);
    void redraw();
    void askWhenDue();
    void ask(FrameClock::Step step);
    void present();
    void onFrame(TimeMachine::Cause cause);
    void onKey(core::Key key, bool isDown);
    void onMouseTurned(QPoint distance);
    void onFocusLost();

    GameView& m_view;
    Speaker& m_speaker;
    TimeMachine m_machine;
    std::unique_ptr<Lobby> m_lobby;
    QString m_replayFolder;
    Viewpoint m_viewpoint;
    Gizmos m_gizmos;
    Overlay m_overlay;
    InputCapture m_capture;
    FrameClock m_clock;
    FrameClock::Step m_step;
    FrameStatistics m_statistics;
    Quality m_quality;
    QElapsedTimer m_sinceAsked;
    QTimer m_dueTimer;
    State m_state = State::Playing;
    double m_speed = 1;
    /// Steps that were asked for while the host was busy.
    int m_stepsOwed = 0;
    /// What the latest frame said of this match, once there is one.
    std::optional<Status> m_status;
    core::Look m_look;
    /// A match that began as someone's replay stores no `g.saved`.
    bool m_isReplay = false;
    bool m_needsRedraw = false;
    bool m_isFrameOnScreen = true;
    bool m_showsStatistics = false;
};

} // namespace tsumiki
