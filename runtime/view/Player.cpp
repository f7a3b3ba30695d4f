#include "Player.h"

#include "SavedData.h"

#include <QRandomGenerator>
#include <QScreen>

#include <cmath>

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
      m_project(std::move(project)),
      m_lobby(m_project, Choices::load(m_project)),
      m_viewpoint(options.viewpoint),
      m_overlay(view.overlay()),
      m_capture(view)
{
    QObject& overlay = view.overlay();
    overlay.setProperty("leaveText", options.leaveText);
    overlay.setProperty("lobby", QVariant::fromValue<QObject*>(Choices::areOffered(m_project) ? &m_lobby : nullptr));
    changeVolume(Speaker::volume(), Speaker::isMuted());
    // Queued, so that the overlay has finished with its click before this object may go.
    connect(&overlay, SIGNAL(leaveClicked()), this, SIGNAL(leaveRequested()), Qt::QueuedConnection);
    connect(&overlay, SIGNAL(resumeClicked()), this, SLOT(resume()));
    connect(&overlay, SIGNAL(againClicked()), this, SLOT(playAgain()));
    connect(&overlay, SIGNAL(startScreenClicked()), this, SLOT(showStartScreen()));
    connect(&overlay, SIGNAL(volumeChosen(double, bool)), this, SLOT(changeVolume(double, bool)));

    connect(&m_capture, &InputCapture::keyChanged, this, &Player::onKey);
    connect(&m_capture, &InputCapture::mouseTurned, this, &Player::onMouseTurned);
    connect(&m_capture, &InputCapture::focusLost, this, &Player::onFocusLost);
    connect(&m_capture, &InputCapture::wheelTurned, this, [this](int notches) {
        if (m_state == State::Playing)
            m_recorder.turnWheel(notches);
    });
    connect(&speaker, &Speaker::warned, this,
            [this](const QString& text) { Q_EMIT logged(Session::Level::Warning, text); });

    // The next frame is asked for as this one starts to draw, so that the host and the renderer work side by side.
    connect(&view, &QQuickWindow::afterAnimating, this, [this] {
        m_isFrameOnScreen = true;
        askWhenDue();
    });
    connect(&view, &GameView::resized, this, [this] {
        if (m_state == State::Paused)
            ask({0, m_step.alpha, 0});
    });
    m_dueTimer.setSingleShot(true);
    m_dueTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_dueTimer, &QTimer::timeout, this, &Player::askWhenDue);

    speaker.load(m_project);
    adopt(std::move(session));
    if (m_viewpoint.isBeforeMatch || (Choices::areOffered(m_project) && !options.skipsStartScreen))
        showStartScreen();
    else
        startMatch();
}

Player::~Player()
{
    m_speaker.stopAll();
    m_overlay.clear();
}

void Player::setPaused(bool isPaused)
{
    if (m_state != (isPaused ? State::Playing : State::Paused))
        return;
    setState(isPaused ? State::Paused : State::Playing);
    if (isPaused)
        m_overlay.showPause();
}

void Player::step()
{
    if (m_state != State::Paused || m_session->isBusy())
        return;
    // The board would hide what the step changes.
    m_overlay.hideBoard();
    ask({1, 1, 1.0 / core::kTicksPerSecond});
}

void Player::toggleStatistics()
{
    m_showsStatistics = !m_showsStatistics;
    m_view.overlay().setProperty("statistics", m_showsStatistics ? m_statistics.text() : QString());
}

void Player::setViewpoint(const Viewpoint& viewpoint)
{
    const bool wasBeforeMatch = std::exchange(m_viewpoint, viewpoint).isBeforeMatch;
    if (m_state == State::Failed)
        return;
    if (viewpoint.isBeforeMatch && !wasBeforeMatch)
        showStartScreen();
    else if (wasBeforeMatch && !viewpoint.isBeforeMatch)
        startMatch();
    else if (m_state == State::Paused)
        ask({0, m_step.alpha, 0});
}

void Player::resume()
{
    setPaused(false);
}

void Player::playAgain()
{
    if (m_session->fault())
        adopt(std::make_unique<Session>(Session::Mode::Play));
    if (const Result<> stored = m_state == State::Start ? m_lobby.choices().store(m_project) : Result<>(); !stored)
        Q_EMIT logged(Session::Level::Warning, stored.error());
    startMatch();
}

void Player::showStartScreen()
{
    Json header = m_lobby.choices().header(m_project.meta());
    header["saved"] = loadSavedData(m_project);
    m_status.reset();
    m_speaker.stopAll();
    m_session->warmUp(m_project, header);
    setState(State::Start);
    ask({});
    if (m_viewpoint.isBeforeMatch)
        m_overlay.hideBoard();
    else
        m_overlay.showLobby(m_lobby);
}

void Player::changeVolume(double volume, bool isMuted)
{
    m_speaker.setVolume(volume, isMuted);
    m_view.overlay().setProperty("volume", volume);
    m_view.overlay().setProperty("isMuted", isMuted);
}

void Player::adopt(std::unique_ptr<Session> session)
{
    m_session = std::move(session);
    connect(m_session.get(), &Session::frameReady, this, &Player::onFrame);
    connect(m_session.get(), &Session::settled, this, &Player::askWhenDue);
    connect(m_session.get(), &Session::failed, this, &Player::onFault);
    connect(m_session.get(), &Session::logged, this, &Player::logged);
    m_session->load(m_project);
}

void Player::startMatch()
{
    Json header = m_lobby.choices().header(m_project.meta());
    header.update({{"seed", QRandomGenerator::global()->generate()}, {"saved", loadSavedData(m_project)}});
    m_recorder = Recorder(header);
    m_lobby.openTab(-1);
    m_status.reset();
    m_statistics = {};
    m_session->startMatch(m_project, m_project.startMap(), m_recorder.replay().header);
    ask({});
    setState(State::Playing);
}

void Player::setState(State state)
{
    m_state = state;
    m_recorder.releaseAll();
    m_capture.setHoldsMouse(state == State::Playing && m_status && m_status->usesMouseLook);
    if (state == State::Playing) {
        m_overlay.hideBoard();
        m_sinceAsked.start();
        askWhenDue();
    }
    Q_EMIT stateChanged();
}

void Player::askWhenDue()
{
    if (m_state == State::Paused || m_state == State::Failed || m_session->isBusy() || !m_isFrameOnScreen)
        return;
    const double seconds = static_cast<double>(m_sinceAsked.nsecsElapsed()) / 1e9;
    const double early = m_clock.secondsBetweenFrames(m_view.screen()->refreshRate()) - seconds;
    if (early > 0)
        m_dueTimer.start(static_cast<int>(std::ceil(early * 1000)));
    else
        ask(m_clock.advance(seconds));
}

void Player::ask(FrameClock::Step step)
{
    View view{m_view.size(), step.seconds, step.alpha};
    view.seat = m_viewpoint.seat;
    view.isMobile = m_viewpoint.isMobile;
    m_lobby.fill(view);
    Json lines = Json::array();
    if (m_status) {
        view.look = m_look;
        view.turns = m_status->turns;
    }
    if (m_status && step.ticks > 0 && m_state != State::Start && m_state != State::Over) {
        m_recorder.setTurn(m_status->turn);
        const QPointF pointer = m_capture.pointer();
        const double scale = 1000.0 / std::max(std::min(m_view.width(), m_view.height()), 1);
        m_recorder.setPointer(
            {qRound(pointer.x() * m_view.width() * scale), qRound(pointer.y() * m_view.height() * scale)});
        // Through a crosshair the core finds the ray by itself.
        const core::Ray ray = m_session->scene().frame().camera.rayThrough(pointer);
        lines = m_recorder.take(m_status->step, m_status->usesMouseLook ? std::nullopt : std::optional(ray));
    }
    m_step = step;
    m_sinceAsked.start();
    m_session->advance(step.ticks, lines, view);
    m_session->host().flush();
}

void Player::onFrame()
{
    const Status& status = m_session->status();
    // Loading is not play: the match's time starts with its first frame.
    if (!m_status)
        m_sinceAsked.start();
    if (!m_status || status.turns != m_status->turns)
        m_look = status.look;
    m_status = status;

    const DrawCounts counts = m_view.present(m_session->scene());
    m_isFrameOnScreen = false;
    m_overlay.showStatus(status, !m_project.files.contains(kVisualFile));
    m_capture.setHoldsMouse(m_state == State::Playing && status.usesMouseLook);
    for (const QString& effect : status.effects)
        m_speaker.play(effect);

    const double rules = m_session->rulesMilliseconds();
    const double script = m_session->stageMilliseconds();
    m_clock.noteCost(std::max(rules + script, m_view.drawMilliseconds()));
    m_statistics.add({m_step.seconds, m_step.ticks, m_step.ticks > 0 ? rules : 0, script, m_view.drawMilliseconds(),
                      counts.calls, counts.triangles, m_session->scene().uploads()});
    if (m_showsStatistics)
        m_view.overlay().setProperty("statistics", m_statistics.text());

    if (status.phase == core::Phase::Over && m_state != State::Over) {
        if (const Result<> stored = storeSavedData(m_project, status.saved); !stored)
            Q_EMIT logged(Session::Level::Warning, stored.error());
        setState(State::Over);
        m_overlay.showResult(status, m_project.meta().value("seats", 1));
    }
}

void Player::onKey(core::Key key, bool isDown)
{
    // Escape always frees a held mouse, whatever else the game pauses with.
    const bool pauses = isNamed(key, m_project.meta().value("pauseKeys", Json::array({"Escape"})))
        || (key == core::keyNamed("Escape") && (m_capture.holdsMouse() || m_state == State::Paused));
    if (key == core::keyNamed("F3")) {
        if (isDown)
            toggleStatistics();
    } else if (pauses) {
        if (isDown)
            setPaused(m_state == State::Playing);
    } else if (m_state == State::Playing) {
        m_recorder.setKey(key, isDown);
    }
}

void Player::onMouseTurned(QPoint distance)
{
    m_look
        = core::Look{m_look.yaw - distance.x() * kMilliDegreesAPixel, m_look.pitch - distance.y() * kMilliDegreesAPixel}
              .normalised();
    m_recorder.setLook(m_look);
}

void Player::onFocusLost()
{
    m_recorder.releaseAll();
    if (m_capture.holdsMouse())
        setPaused(true);
}

void Player::onFault(const Fault& fault)
{
    Q_EMIT logged(Session::Level::Error, fault.text());
    setState(State::Failed);
    m_overlay.showFault(fault);
}

} // namespace tsumiki
