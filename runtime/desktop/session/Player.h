#pragma once

#include "desktop/input/InputCapture.h"
#include "desktop/input/PadReader.h"
#include "desktop/render/FrameStatistics.h"
#include "desktop/render/OverlayView.h"
#include "desktop/rewind/TimeMachine.h"
#include "desktop/session/PlayerValues.h"
#include "player/Presenter.h"

#include <QElapsedTimer>

class QFileDialog;

namespace tsumiki {

class GameView;
class Speaker;

/// How the studio has a game shown, where not as its player would see it.
struct Viewpoint {
    std::optional<int> seat;
    bool isBeforeMatch = false;
    bool isMobile = false;
    /// One of the game's. With none, it is the one that the player has chosen, or that suits them.
    QString language = {};
};

struct PlayOptions {
    /// What the menus offer of the window's own. Each is asked for with `commanded`.
    std::vector<player::Command> commands;
    /// Where the run that led to a fault is saved. With none, that is not offered.
    QString replayFolder = {};
    /// It is played instead of the first match.
    std::optional<Replay> replay = {};
    /// It then plays with the choices that were made last.
    bool skipsStartScreen = false;
    Viewpoint viewpoint = {};
    /// The folder or the bundle that the game came from.
    QString home = {};
    /// What a new game begins with, by name.
    Json variables = {};
};

/// Plays one game in a view for as long as it exists: the studio's Play and `tsumiki-player` alike. It joins a
/// `player::Presenter`, which decides, to the view, the speaker and a time machine.
class Player final : public QObject, private player::Window {
    Q_OBJECT

public:
    using State = player::State;

    /// `session` is one in `Mode::Play` that has not been used.
    Player(GameView& view, Speaker& speaker, Project project, std::unique_ptr<Session> session,
           const PlayOptions& options);
    ~Player() override;

    State state() const { return m_presenter.state(); }
    /// Whether the keys and the mouse are the game's.
    bool takesInput() const { return m_presenter.takesInput(); }
    /// With no menu over the picture. From the past, it resumes with the recorded input.
    void setPaused(bool isPaused) { m_presenter.setPaused(isPaused); }
    /// If it is playing.
    void pauseWithMenu() { m_presenter.pauseWithMenu(); }
    /// Pauses where it is, and takes away any menu over the picture.
    void standStill() { m_presenter.standStill(); }
    /// Runs one tick while paused.
    void step();
    /// Pauses there.
    void seek(int tick);
    /// Plays on from here with live input, in place of what was recorded.
    void takeOver();
    /// For a try. It goes in as input at the next tick, which a paused match then runs.
    void setVariable(const QString& name, const Json& value);
    void setSpeed(double times) { m_presenter.setSpeed(times); }
    void toggleStatistics();
    void setViewpoint(const Viewpoint& viewpoint);
    void setGizmos(const Gizmos& gizmos);

    /// In the language that it is played in.
    QString title() const;
    TimeMachine& timeMachine() { return m_machine; }
    Session& session() { return m_machine.session(); }

Q_SIGNALS:
    void stateChanged();
    /// It comes in the middle of a click or a key, so a receiver that may end this player has to be queued.
    void commanded(tsumiki::player::Command command);
    /// The player has chosen another of the game's languages.
    void languageChosen(const QString& code);
    void logged(tsumiki::Session::Level level, const QString& text, const tsumiki::Place& place = {});

private:
    std::string translate(const std::string& english) override;
    double seconds() override;
    player::CalendarTime calendarTime() override;
    std::string takePicture(int width, int height) override;
    std::string load(player::StorageKey storageKey) override;
    std::string store(player::StorageKey storageKey, const std::string& text) override;
    void offerSaveFile(const std::string& text) override;
    void askForSaveFile() override;
    void offerRunFile(const std::string& text) override;
    std::uint32_t begin(player::Purpose purpose, const Json& header, const std::string& saved) override;
    bool isInThePast() override { return m_machine.isInThePast(); }
    void noteStateChange() override;
    void warn(const std::string& text) override;
    void holdMouse(bool holds) override { m_capture.setHoldsMouse(holds); }
    void perform(player::Command command) override;
    void chooseLanguage(const std::string& code) override;
    void playEffect(const std::string& name) override;
    void playMusic(const player::MusicChange& change) override;
    double secondsOf(const std::string& asset) override;
    void stopSounds() override;
    player::Volume volume() override;
    void setVolume(player::Volume volume) override;

    /// In the viewpoint's language, which it notes.
    player::Description describe();
    void connectView();
    void connectMachine();
    void watch(const Replay& replay);
    void saveRun();
    /// Opens a dialog for a file of that `sort` and `ending`, which is for saving where a `name` is offered. `use` is
    /// called later.
    void chooseFile(const QString& sort, const QString& ending, const QString& name,
                    const std::function<void(const QString& path)>& use);
    View viewFor(const player::FramePlan& plan);
    void redraw();
    void askWhenDue();
    void ask(const player::FramePlan& plan);
    void sweepAtDoor();
    void present();
    void onFrame(TimeMachine::Cause cause);
    bool onKey(core::Key key, bool isDown, bool isRepeat);

    GameView& m_view;
    Speaker& m_speaker;
    QString m_home;
    Viewpoint m_viewpoint;
    PlayedLanguage m_language;
    TimeMachine m_machine;
    player::Presenter m_presenter;
    OverlayView m_overlayView;
    InputCapture m_capture;
    PadReader m_pads;
    QString m_replayFolder;
    Json m_firstVariables;
    Gizmos m_gizmos;
    FrameStatistics m_statistics;
    /// Of the frame that was last asked for.
    FrameStatistics::Sample m_sample;
    QElapsedTimer m_age;
    QTimer m_dueTimer;
    std::unique_ptr<QFileDialog> m_fileDialog;
    QString m_presentedMap;
    /// The scene's `textureCount` when the view's caches were last dropped.
    int m_sweptAt = 0;
    bool m_isFrameOnScreen = true;
    bool m_showsFault = false;
    bool m_showsStatistics = false;
};

} // namespace tsumiki
