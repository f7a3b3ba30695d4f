#include "PlayControls.h"

#include "Actions.h"
#include "Dialogs.h"
#include "Viewport.h"

namespace tsumiki {
namespace {

/// The editor's own host goes first.
constexpr std::chrono::milliseconds kWarmUpDelay{500};

} // namespace

PlayControls::PlayControls(Document& document, Viewport& viewport)
    : m_document(document),
      m_viewport(viewport),
      m_play(makeAction(this, "play", tr("&Play"), Qt::Key_F5)),
      m_pause(makeAction(this, "pause", tr("P&ause"), Qt::Key_F6)),
      m_step(makeAction(this, "step", tr("Step one &tick"), Qt::Key_F7)),
      m_stop(makeAction(this, "stop", tr("&Stop"), Qt::SHIFT | Qt::Key_F5)),
      m_statistics(makeAction(this, "statistics", tr("&Developer overlay"), Qt::Key_F3)),
      m_skipStart(makeAction(this, "skip-start", tr("S&kip the start screen")))
{
    m_skipStart->setCheckable(true);
    connect(&m_viewpoints, &ViewpointMenu::changed, this, [this] {
        if (!m_player)
            return m_play->trigger();
        m_viewport.setShape(m_viewpoints.shape());
        m_player->setViewpoint(m_viewpoints.viewpoint());
    });
    m_pause->setCheckable(true);
    connect(m_play, &QAction::triggered, this, &PlayControls::playOrResume);
    connect(m_pause, &QAction::triggered, this, [this](bool isPaused) {
        m_viewport.focusView();
        m_player->setPaused(isPaused);
    });
    connect(m_step, &QAction::triggered, this, [this] { m_player->step(); });
    connect(m_stop, &QAction::triggered, this, &PlayControls::stop);
    connect(m_statistics, &QAction::triggered, this, [this] { m_player->toggleStatistics(); });
    connect(&document, &Document::opened, this, [this] {
        stop();
        updateActions();
        QTimer::singleShot(kWarmUpDelay, this, &PlayControls::warmUp);
    });
    updateActions();
}

void PlayControls::stop()
{
    if (!m_player)
        return;
    m_player.reset();
    updateActions();
    m_viewport.setShape(0);
    Q_EMIT playingChanged(false);
    warmUp();
}

void PlayControls::playOrResume()
{
    if (m_player && m_player->state() == Player::State::Paused)
        m_pause->trigger();
    else
        play([](Project project) { return project; });
}

void PlayControls::play(const std::function<Result<Project>(Project)>& prepare)
{
    // With the scripts as they are on disk now.
    Result<Project> game
        = m_document.refresh().and_then([this] { return m_document.project().checkStartMap(); }).and_then([&] {
              return prepare(m_document.project());
          });
    if (!succeeded(game, &m_viewport, tr("The game cannot start.")))
        return;
    m_player.reset();
    Q_EMIT playingChanged(true);
    m_viewport.setShape(m_viewpoints.shape());
    m_viewport.focusView();

    warmUp();
    m_player = std::make_unique<Player>(m_viewport.view(), m_speaker, std::move(*game), std::move(m_warmSession),
                                        PlayOptions{tr("Stop"), m_skipStart->isChecked(), m_viewpoints.viewpoint()});
    connect(m_player.get(), &Player::stateChanged, this, &PlayControls::updateActions);
    connect(m_player.get(), &Player::logged, this, &PlayControls::logged);
    connect(m_player.get(), &Player::leaveRequested, this, &PlayControls::stop, Qt::QueuedConnection);
    updateActions();
}

void PlayControls::warmUp()
{
    if (!m_warmSession || m_warmSession->fault())
        m_warmSession = std::make_unique<Session>(Session::Mode::Play);
}

void PlayControls::updateActions()
{
    const auto isIn = [this](Player::State state) { return m_player && m_player->state() == state; };
    m_play->setEnabled(m_document.isOpen() && !isIn(Player::State::Playing));
    m_pause->setEnabled(isIn(Player::State::Playing) || isIn(Player::State::Paused));
    m_pause->setChecked(isIn(Player::State::Paused));
    m_step->setEnabled(isIn(Player::State::Paused));
    m_stop->setEnabled(m_player != nullptr);
    m_statistics->setEnabled(m_player != nullptr);
}

} // namespace tsumiki
