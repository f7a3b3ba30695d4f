#include "Player.h"

#include "GameView.h"
#include "SavedData.h"
#include "Speaker.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QScreen>

namespace tsumiki {

namespace {

constexpr int kMilliDegreesAPixel = 140;

bool isNamed(core::Key key, const Json& names)
{
    return std::any_of(names.begin(), names.end(),
                       [&](const Json& name) { return core::keyNamed(name.get<std::string>()) == key; });
}

} // namespace

Player::Player(GameView& view, Speaker& speaker, Project project, std::unique_ptr<Session> session,
               const PlayOptions& options)
    : m_view(view),
      m_speaker(speaker),
      m_machine(std::move(project), std::move(session), [this] { return viewFor({}); }),
      m_replayFolder(options.replayFolder),
      m_viewpoint(options.viewpoint),
      m_overlay(view.overlay()),
      m_capture(view)
{
    view.overlay().setProperty("leaveText", options.leaveText);
    changeVolume(Speaker::volume(), Speaker::isMuted());
    connectInput();
    connectMachine();
    connect(&speaker, &Speaker::warned, this,
            [this](const QString& text) { Q_EMIT logged(Session::Level::Warning, text); });
    // The next frame is asked for as this one starts to draw, so that the host and the renderer work side by side.
    connect(&view, &QQuickWindow::afterAnimating, this, [this] {
        m_isFrameOnScreen = true;
        askWhenDue();
    });
    connect(&view, &GameView::resized, this, &Player::redraw);
    m_dueTimer.setSingleShot(true);
    m_dueTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_dueTimer, &QTimer::timeout, this, &Player::askWhenDue);

    adoptProject();
    const bool offersChoices = Choices::areOffered(m_machine.project()) && !options.skipsStartScreen;
    if (!options.replay && (m_viewpoint.isBeforeMatch || offersChoices))
        showStartScreen();
    else
        startMatch(options.replay);
}

Player::~Player()
{
    m_speaker.stopAll();
    m_overlay.clear();
}

void Player::setPaused(bool isPaused)
{
    if (m_state == (isPaused ? State::Playing : State::Paused))
        setState(isPaused ? State::Paused : State::Playing);
}

void Player::step()
{
    if (m_state != State::Paused)
        return;
    // The board would hide what the step changes.
    m_overlay.hideBoard();
    if (m_machine.isInThePast())
        m_machine.seek(m_machine.position() + 1);
    else
        ++m_stepsOwed;
    askWhenDue();
}

void Player::seek(int tick)
{
    if (m_state == State::Start)
        return;
    m_speaker.stopAll();
    m_overlay.hideBoard();
    setState(State::Paused);
    m_machine.seek(tick);
}

void Player::takeOver()
{
    m_machine.takeOver();
    m_overlay.showNotice({});
    setState(State::Playing);
}

void Player::toggleStatistics()
{
    m_showsStatistics = !m_showsStatistics;
    m_view.overlay().setProperty("statistics", m_showsStatistics ? m_statistics.text() : QString());
}

void Player::setViewpoint(const Viewpoint& viewpoint)
{
    const bool wasBeforeMatch = std::exchange(m_viewpoint, viewpoint).isBeforeMatch;
    if (viewpoint.isBeforeMatch == wasBeforeMatch)
        redraw();
    else if (viewpoint.isBeforeMatch)
        showStartScreen();
    else
        startMatch();
}

void Player::setGizmos(const Gizmos& gizmos)
{
    m_gizmos = gizmos;
    m_machine.follow(gizmos.chosen);
    holdMouse();
    redraw();
}

void Player::resume()
{
    setPaused(false);
}

void Player::playAgain()
{
    if (const Result<> stored = m_state == State::Start ? m_lobby->choices().store(m_machine.project()) : Result<>();
        !stored)
        Q_EMIT logged(Session::Level::Warning, stored.error());
    startMatch();
}

void Player::showStartScreen()
{
    Json header = m_lobby->choices().header(m_machine.project().meta());
    header["saved"] = loadSavedData(m_machine.project());
    m_status.reset();
    m_speaker.stopAll();
    m_machine.warmUp(header);
    setState(State::Start);
    ask({});
    if (m_viewpoint.isBeforeMatch)
        m_overlay.hideBoard();
    else
        m_overlay.showLobby(*m_lobby);
}

void Player::saveRun()
{
    const QString path = m_replayFolder + QDateTime::currentDateTime().toString("'/run-'yyyyMMdd-HHmmss'.jsonl'");
    QDir().mkpath(m_replayFolder);
    const Result<> saved = writeFile(path, writeReplay(m_machine.recording()));
    m_overlay.showNotice(saved ? fill(tr("The run is saved as %1"), path) : saved.error());
}

void Player::changeVolume(double volume, bool isMuted)
{
    m_speaker.setVolume(volume, isMuted);
    m_view.overlay().setProperty("volume", volume);
    m_view.overlay().setProperty("isMuted", isMuted);
}

void Player::connectInput()
{
    const QObject* overlay = &m_view.overlay();
    // Queued, so that the overlay has finished with its click before this object may go.
    connect(overlay, SIGNAL(leaveClicked()), this, SIGNAL(leaveRequested()), Qt::QueuedConnection);
    connect(overlay, SIGNAL(resumeClicked()), this, SLOT(resume()));
    connect(overlay, SIGNAL(againClicked()), this, SLOT(playAgain()));
    connect(overlay, SIGNAL(startScreenClicked()), this, SLOT(showStartScreen()));
    connect(overlay, SIGNAL(saveRunClicked()), this, SLOT(saveRun()));
    connect(overlay, SIGNAL(volumeChosen(double, bool)), this, SLOT(changeVolume(double, bool)));
    connect(&m_capture, &InputCapture::keyChanged, this, &Player::onKey);
    connect(&m_capture, &InputCapture::mouseTurned, this, &Player::onMouseTurned);
    connect(&m_capture, &InputCapture::focusLost, this, &Player::onFocusLost);
    connect(&m_capture, &InputCapture::wheelTurned, this, [this](int notches) {
        if (takesInput())
            m_machine.recorder().turnWheel(notches);
    });
}

void Player::connectMachine()
{
    connect(&m_machine, &TimeMachine::frameReady, this, &Player::onFrame);
    connect(&m_machine, &TimeMachine::settled, this, &Player::askWhenDue);
    connect(&m_machine, &TimeMachine::logged, this, &Player::logged);
    connect(&m_machine, &TimeMachine::moved, this, [this] {
        if (m_gizmos.chosen && !m_machine.isBusy())
            redraw();
    });
    connect(&m_machine, &TimeMachine::revised, this, [this](bool isWhole) {
        if (isWhole)
            m_overlay.showNotice({});
        adoptProject();
    });
    connect(&m_machine, &TimeMachine::diverged, this, [this](const QString& message) {
        Q_EMIT logged(Session::Level::Warning, message);
        m_overlay.showNotice(message);
    });
    connect(&m_machine, &TimeMachine::refused, this, [this](const Fault& fault) {
        Q_EMIT logged(Session::Level::Error, fault.text(), {fault.file, fault.line});
        m_overlay.showNotice(fill(tr("The last good %1 is still running.\n%2"), fault.file, fault.text()));
    });
    connect(&m_machine, &TimeMachine::failed, this, [this](const Fault& fault) {
        Q_EMIT logged(Session::Level::Error, fault.text(), {fault.file, fault.line});
        setState(State::Failed);
        m_overlay.showFault(fault);
    });
}

void Player::adoptProject()
{
    const Project& project = m_machine.project();
    auto lobby = std::make_unique<Lobby>(
        project, m_lobby ? m_lobby->choices().fittedTo(project.meta()) : Choices::load(project));
    lobby->openTab(m_lobby ? m_lobby->tab() : -1);
    const bool isOffered = Choices::areOffered(project) || m_state == State::Start;
    m_view.overlay().setProperty("lobby", QVariant::fromValue<QObject*>(isOffered ? lobby.get() : nullptr));
    m_lobby = std::move(lobby);
    m_speaker.load(project);
}

void Player::startMatch(const std::optional<Replay>& replay)
{
    Json header = m_lobby->choices().header(m_machine.project().meta());
    header.update({{"seed", QRandomGenerator::global()->generate()}, {"saved", loadSavedData(m_machine.project())}});
    m_isReplay = replay.has_value();
    m_lobby->openTab(-1);
    m_status.reset();
    m_statistics = {};
    m_machine.start(replay.value_or(Replay{header}));
    ask({});
    setState(State::Playing);
}

void Player::setState(State state)
{
    if (m_state == State::Failed)
        m_overlay.showNotice({});
    m_state = state;
    m_stepsOwed = 0;
    m_machine.recorder().releaseAll();
    holdMouse();
    if (state == State::Playing) {
        m_overlay.hideBoard();
        m_sinceAsked.start();
        askWhenDue();
    }
    Q_EMIT stateChanged();
}

void Player::pauseWithBoard()
{
    if (m_state != State::Playing)
        return;
    setState(State::Paused);
    m_overlay.showPause();
}

bool Player::takesInput() const
{
    return m_state == State::Playing && !m_machine.isInThePast();
}

void Player::holdMouse()
{
    m_capture.setHoldsMouse(takesInput() && m_status && m_status->usesMouseLook && !m_gizmos.camera);
}

View Player::viewFor(FrameClock::Step step)
{
    View view{m_view.size(), step.seconds, step.alpha};
    view.seat = m_viewpoint.seat;
    view.isMobile = m_viewpoint.isMobile;
    view.gizmos = m_gizmos;
    m_lobby->fill(view);
    m_step = step;
    m_needsRedraw = false;
    return view;
}

/// For a picture that would otherwise stand still.
void Player::redraw()
{
    m_needsRedraw = true;
    askWhenDue();
}

void Player::askWhenDue()
{
    if (m_machine.isBusy() || m_machine.session().fault() || !m_isFrameOnScreen)
        return;
    if (m_state == State::Paused) {
        if (const int ticks = std::exchange(m_stepsOwed, 0); ticks > 0)
            ask({ticks, 1, static_cast<double>(ticks) / core::kTicksPerSecond});
        else if (m_needsRedraw)
            ask({0, m_step.alpha, 0});
        return;
    }
    const double seconds = static_cast<double>(m_sinceAsked.nsecsElapsed()) / 1e9;
    const double early = m_clock.secondsBetweenFrames(m_view.screen()->refreshRate()) - seconds;
    if (early > 0)
        m_dueTimer.start(static_cast<int>(std::ceil(early * 1000)));
    else
        ask(m_clock.advance(seconds * m_speed));
}

void Player::ask(FrameClock::Step step)
{
    View view = viewFor(step);
    if (m_status && !m_machine.isInThePast()) {
        view.look = m_look;
        view.turns = m_status->turns;
    }
    if (m_status && view.look && step.ticks > 0 && m_state != State::Start && m_state != State::Over) {
        Recorder& recorder = m_machine.recorder();
        recorder.setTurn(m_status->turn);
        const QPointF pointer = m_capture.pointer();
        const double scale = 1000.0 / std::max(std::min(m_view.width(), m_view.height()), 1);
        recorder.setPointer(
            {qRound(pointer.x() * m_view.width() * scale), qRound(pointer.y() * m_view.height() * scale)});
        // Through a crosshair the core finds the ray by itself.
        const core::Ray ray = session().scene().frame().camera.rayThrough(pointer);
        m_machine.record(
            recorder.take(m_machine.position(), m_status->usesMouseLook ? std::nullopt : std::optional(ray)));
    }
    m_sinceAsked.start();
    m_machine.advance(step.ticks, view);
    session().host().flush();
}

void Player::present()
{
    Highlight highlight;
    highlight.lines = batchesOfPath(m_machine.trace().path, m_machine.position());
    const DrawCounts counts = m_view.present(session().scene(), highlight, m_quality.resolution());
    m_isFrameOnScreen = false;

    const double rules = session().rulesMilliseconds();
    const double script = session().stageMilliseconds();
    m_clock.noteCost(std::max(rules + script, m_view.drawMilliseconds()));
    if (m_state != State::Paused)
        m_quality.noteDraw(m_view.drawMilliseconds());
    m_statistics.add({m_step.seconds, m_step.ticks, m_step.ticks > 0 ? rules : 0, script, m_view.drawMilliseconds(),
                      counts.calls, counts.triangles, session().scene().uploads()});
    if (m_showsStatistics)
        m_view.overlay().setProperty("statistics", m_statistics.text());
}

void Player::onFrame(TimeMachine::Cause cause)
{
    using enum TimeMachine::Cause;
    const Status& status = session().status();
    const Project& project = m_machine.project();
    // Loading and seeking are not play: the match's time goes on from their frame.
    if (!m_status || cause == Seek)
        m_sinceAsked.start();
    if (!m_status || status.turns != m_status->turns || cause != Live) {
        m_look = status.look;
        m_machine.recorder().forgetLook();
    }
    m_status = status;
    present();
    m_overlay.showStatus(status, !project.files.contains(kVisualFile));
    holdMouse();
    for (const QString& effect : status.effects)
        m_speaker.play(effect);

    if (status.phase == core::Phase::Over) {
        if (const Result<> stored = m_state != State::Over && cause == Live && !m_isReplay
                ? storeSavedData(project, status.saved)
                : Result<>();
            !stored)
            Q_EMIT logged(Session::Level::Warning, stored.error());
        if (m_state != State::Over)
            setState(State::Over);
        m_overlay.showResult(status, project.meta().value("seats", 1));
    } else if (m_state == State::Failed && m_machine.isWarmUp()) {
        showStartScreen();
    } else if (m_state == State::Over || m_state == State::Failed) {
        m_overlay.hideBoard();
        setState(State::Paused);
    } else if (cause == Recording && !m_machine.isInThePast()) {
        pauseWithBoard();
    }
}

void Player::onKey(core::Key key, bool isDown)
{
    // Escape always frees a held mouse, whatever else the game pauses with.
    const bool pauses = isNamed(key, m_machine.project().meta().value("pauseKeys", Json::array({"Escape"})))
        || (key == core::keyNamed("Escape") && (m_capture.holdsMouse() || m_state == State::Paused));
    if (key == core::keyNamed("F3")) {
        if (isDown)
            toggleStatistics();
    } else if (pauses) {
        if (isDown && m_state == State::Paused)
            resume();
        else if (isDown)
            pauseWithBoard();
    } else if (takesInput()) {
        m_machine.recorder().setKey(key, isDown);
    }
}

void Player::onMouseTurned(QPoint distance)
{
    m_look
        = core::Look{m_look.yaw - distance.x() * kMilliDegreesAPixel, m_look.pitch - distance.y() * kMilliDegreesAPixel}
              .normalised();
    m_machine.recorder().setLook(m_look);
}

void Player::onFocusLost()
{
    m_machine.recorder().releaseAll();
    if (m_capture.holdsMouse())
        pauseWithBoard();
}

} // namespace tsumiki
