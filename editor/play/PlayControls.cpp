#include "editor/play/PlayControls.h"

#include "desktop/render/GameView.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/DiskWaits.h"
#include "editor/widgets/Viewport.h"
#include "project/storage/Trust.h"

#include <QFileDialog>

namespace tsumiki {
namespace {

/// The editor's own host goes first.
constexpr std::chrono::milliseconds kWarmUpDelay{500};
/// Making a large game ready again takes too long to do at each letter.
constexpr std::chrono::milliseconds kLargeGameEditDelay{400};
/// Each leaves up to 700 kB in Quick 3D, and a sweep has every shader compiled again.
constexpr int kPlaysBetweenSweeps = 20;

} // namespace

PlayControls::PlayControls(Document& document, Viewport& viewport)
    : m_document(document),
      m_viewport(viewport),
      m_play(makeAction(this, "play", tr("&Play"), Qt::Key_F5)),
      m_pause(makeAction(this, "pause", tr("P&ause"), Qt::Key_F6)),
      m_stepBack(makeAction(this, "step-back", tr("Step &back"), Qt::SHIFT | Qt::Key_F7)),
      m_step(makeAction(this, "step", tr("S&tep forward"), Qt::Key_F7)),
      m_takeOver(makeAction(this, "take-over", tr("Take &over from here"), Qt::Key_F8)),
      m_stop(makeAction(this, "stop", tr("&Stop"), Qt::SHIFT | Qt::Key_F5)),
      m_saveRun(makeAction(this, "save-run", tr("Save this &run…"))),
      m_loadRun(makeAction(this, "load-run", tr("P&lay a saved run…"))),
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
    const auto offerLanguages = [this] {
        // A game that lists none may be in both of Tsumiki's, and then nothing says which is the author's.
        const QStringList languages = m_document.languages();
        const bool isListed = !m_document.project().settings.meta.languages.isEmpty();
        m_viewpoints.setLanguages(languages,
                                  isListed ? languages.front() : bestLanguageFor({studioLanguage()}, languages));
    };
    for (const auto signal : {&Document::opened, &Document::filesChanged})
        connect(&m_document, signal, this, offerLanguages);
    m_pause->setCheckable(true);
    connect(m_play, &QAction::triggered, this, &PlayControls::playOrResume);
    connect(m_pause, &QAction::triggered, this, [this](bool isPaused) {
        m_viewport.focusView();
        m_player->setPaused(isPaused);
    });
    connect(m_stepBack, &QAction::triggered, this, [this] { m_player->seek(m_player->timeMachine().position() - 1); });
    connect(m_step, &QAction::triggered, this, [this] {
        m_player->setPaused(true);
        m_player->step();
    });
    connect(m_takeOver, &QAction::triggered, this, [this] {
        m_viewport.focusView();
        m_player->takeOver();
    });
    connect(m_saveRun, &QAction::triggered, this, &PlayControls::saveRun);
    connect(m_loadRun, &QAction::triggered, this, &PlayControls::loadRun);
    // The edits of one event, such as the files of a save, go in together.
    m_editTimer.setSingleShot(true);
    connect(&m_editTimer, &QTimer::timeout, this, &PlayControls::passEdits);
    connect(&document, &Document::edited, this, [this] {
        const bool isLarge = m_document.project().settings.budget == Budget::Large;
        m_editTimer.start(isLarge ? kLargeGameEditDelay : std::chrono::milliseconds());
    });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, &m_editTimer, qOverload<>(&QTimer::start));
    connect(&document, &Document::diskChanged, &m_editTimer, qOverload<>(&QTimer::start));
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
    m_passed = {};
    if (++m_stops % kPlaysBetweenSweeps == 0)
        m_viewport.view().dropCaches();
    Q_EMIT playerChanged();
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

bool PlayControls::play(const Preparation& prepare, const std::optional<Replay>& replay, bool skipsStart,
                        const Json& variables)
{
    const QString failureTitle = tr("The game cannot start.");
    // With the scripts as they are on disk now.
    if (!reloadNow(m_document, &m_viewport, failureTitle))
        return false;
    Result<Project> game = m_document.disk()
                               .checkPlayable()
                               .and_then([this] { return m_document.project().checkStartMap(); })
                               .and_then([&] { return prepare(m_document.project()); });
    if (!succeeded(game, &m_viewport, failureTitle))
        return false;
    m_prepare = prepare;
    m_passed = m_document.project();
    begin(std::move(*game), replay, skipsStart, variables);
    return true;
}

void PlayControls::playAsItIs(Project game, const Replay& replay)
{
    m_prepare = nullptr;
    begin(std::move(game), replay, false, {});
}

void PlayControls::begin(Project game, const std::optional<Replay>& replay, bool skipsStart, const Json& variables)
{
    m_player.reset();
    Q_EMIT playingChanged(true);
    m_viewport.setShape(m_viewpoints.shape());
    m_viewport.focusView();

    warmUp();
    m_player = std::make_unique<Player>(m_viewport.view(), m_speaker, std::move(game), std::move(m_warmSession),
                                        PlayOptions{{player::Command::Stop},
                                                    replayFolder(),
                                                    replay,
                                                    skipsStart || m_skipStart->isChecked(),
                                                    m_viewpoints.viewpoint(),
                                                    m_document.folder(),
                                                    variables});
    m_player->timeMachine().keepPast();
    connect(m_player.get(), &Player::stateChanged, this, &PlayControls::updateActions);
    connect(m_player.get(), &Player::logged, this, &PlayControls::logged);
    connect(m_player.get(), &Player::commanded, this, &PlayControls::stop, Qt::QueuedConnection);
    connect(&m_player->timeMachine(), &TimeMachine::moved, this, &PlayControls::updateActions);
    const auto askToTrust = [this, replay, skipsStart, variables](const Fault& fault) {
        if (!fault.needsTrust || !m_player || !m_player->session().fault())
            return;
        const Project refused = m_player->timeMachine().project();
        if (!stopAndAskToTrust(refused))
            return;
        if (const Preparation prepare = m_prepare)
            play(prepare, replay, skipsStart, variables);
        else
            begin(refused, replay, skipsStart, variables);
    };
    connect(&m_player->timeMachine(), &TimeMachine::failed, this, askToTrust, Qt::QueuedConnection);
    Q_EMIT playerChanged();
    updateActions();
}

bool PlayControls::stopAndAskToTrust(const Project& game)
{
    stop();
    const bool isTrusted = askWhich(&m_viewport, tr("Run this game's scripts?"), riskOfTrusting(game),
                                    tr("Trust it and play"), Text::tr("Cancel"));
    if (isTrusted)
        setTrusted(game);
    return isTrusted;
}

void PlayControls::passEdits()
{
    if (!m_player || !m_prepare)
        return;
    // A script that is being typed waits to be saved, since half a line may be a loop that never ends.
    Project project = m_document.project();
    for (const QString& path : {kRulesFile, kVisualFile}) {
        const FileSet& saved = m_document.onDisk().files;
        if (project.files.contains(path) && m_passed.files.contains(path)
            && (!saved.contains(path) || saved.at(path) != project.files[path]))
            project.files[path] = m_passed.files[path];
    }
    if (project == m_passed)
        return;
    m_passed = project;
    const Result<Project> game = project.checkStartMap().and_then([&] { return m_prepare(project); });
    if (game)
        m_player->timeMachine().revise(*game);
    else
        Q_EMIT logged(Session::Level::Warning, game.error(), {});
}

void PlayControls::saveRun()
{
    m_player->setPaused(true);
    const QByteArray bytes = writeReplay(m_player->timeMachine().recording());
    const QString path = askSavePath(&m_viewport, tr("Save this run"), m_document.folder() + "/run.jsonl",
                                     tr("Replay (*.jsonl)"), "jsonl");
    if (!path.isEmpty())
        succeeded(writeFile(path, bytes), &m_viewport, tr("The run was not saved."));
}

void PlayControls::loadRun()
{
    if (m_player)
        m_player->setPaused(true);
    const QString path = QFileDialog::getOpenFileName(&m_viewport, tr("Play a saved run"), m_document.folder(),
                                                      tr("Replay (*.jsonl)"));
    if (path.isEmpty())
        return;
    if (const Result<Replay> replay = loadReplay(path); succeeded(replay, &m_viewport, tr("The run cannot be played.")))
        play([](Project project) { return project; }, *replay);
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
    const bool hasMatch = m_player && !isIn(Player::State::Start);
    m_stepBack->setEnabled(hasMatch && m_player->timeMachine().position() > 0);
    m_step->setEnabled(m_pause->isEnabled());
    m_takeOver->setEnabled(m_pause->isEnabled() && m_player->timeMachine().isInThePast());
    m_saveRun->setEnabled(hasMatch);
    m_loadRun->setEnabled(m_document.isOpen());
    m_stop->setEnabled(m_player != nullptr);
    m_statistics->setEnabled(m_player != nullptr);
    Q_EMIT momentChanged(hasMatch && !isIn(Player::State::Failed));
}

} // namespace tsumiki
