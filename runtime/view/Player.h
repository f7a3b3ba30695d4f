#pragma once

#include "FrameClock.h"
#include "FrameStatistics.h"
#include "GameView.h"
#include "InputCapture.h"
#include "Lobby.h"
#include "Overlay.h"
#include "Recorder.h"
#include "Session.h"
#include "Speaker.h"

namespace tsumiki {

/// How the studio has a game shown, where not as its player would see it.
struct Viewpoint {
    std::optional<int> seat;
    bool isBeforeMatch = false;
    bool isMobile = false;
};

struct PlayOptions {
    /// Names the button that ends play.
    QString leaveText;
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
    void setPaused(bool isPaused);
    /// Runs one tick while paused.
    void step();
    void toggleStatistics();
    void setViewpoint(const Viewpoint& viewpoint);

    Session& session() { return *m_session; }
    /// The present match's input so far.
    const Replay& recording() const { return m_recorder.replay(); }

Q_SIGNALS:
    void stateChanged();
    void leaveRequested();
    void logged(tsumiki::Session::Level level, const QString& text);

private Q_SLOTS:
    void resume();
    void playAgain();
    void showStartScreen();
    void changeVolume(double volume, bool isMuted);

private:
    void adopt(std::unique_ptr<Session> session);
    void startMatch();
    void setState(State state);
    void askWhenDue();
    void ask(FrameClock::Step step);
    void onFrame();
    void onKey(core::Key key, bool isDown);
    void onMouseTurned(QPoint distance);
    void onFocusLost();
    void onFault(const Fault& fault);

    GameView& m_view;
    Speaker& m_speaker;
    Project m_project;
    Lobby m_lobby;
    Viewpoint m_viewpoint;
    std::unique_ptr<Session> m_session;
    Overlay m_overlay;
    InputCapture m_capture;
    Recorder m_recorder;
    FrameClock m_clock;
    FrameClock::Step m_step;
    FrameStatistics m_statistics;
    QElapsedTimer m_sinceAsked;
    QTimer m_dueTimer;
    State m_state = State::Playing;
    /// What the latest frame said of this match, once there is one.
    std::optional<Status> m_status;
    core::Look m_look;
    bool m_isFrameOnScreen = true;
    bool m_showsStatistics = false;
};

} // namespace tsumiki
