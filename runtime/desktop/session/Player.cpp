#include "desktop/session/Player.h"

#include "common/JsonText.h"
#include "description/Describe.h"
#include "desktop/audio/Speaker.h"
#include "desktop/render/DataImages.h"
#include "desktop/render/GameView.h"
#include "desktop/session/GameStorage.h"
#include "media/Song.h"
#include "project/expressions/ExpressionCompiler.h"
#include "project/storage/FileNames.h"
#include "project/texts/GameLanguages.h"

#include <QDateTime>
#include <QDir>
#include <QFileDialog>
#include <QRandomGenerator>
#include <QScreen>
#include <QStandardPaths>

namespace tsumiki {

namespace {

player::Surroundings surroundingsOf(const PlayOptions& options)
{
    player::Surroundings surroundings{options.commands};
    if (!options.replayFolder.isEmpty())
        surroundings.commands.push_back(player::Command::SaveRun);
    return surroundings;
}

} // namespace

Player::Player(GameView& view, Speaker& speaker, Project project, std::unique_ptr<Session> session,
               const PlayOptions& options)
    : m_view(view),
      m_speaker(speaker),
      m_home(options.home),
      m_viewpoint(options.viewpoint),
      m_machine(std::move(project), std::move(session), [this] { return viewFor(m_presenter.planStill()); }),
      m_presenter(*this, surroundingsOf(options), describe()),
      m_overlayView(view, m_presenter.overlay()),
      m_capture(view, std::bind_front(&Player::onKey, this)),
      m_replayFolder(options.replayFolder),
      m_firstVariables(options.variables)
{
    m_age.start();
    connectView();
    connectMachine();
    connect(&speaker, &Speaker::warned, this,
            [this](const QString& text) { Q_EMIT logged(Session::Level::Warning, text); });
    m_dueTimer.setSingleShot(true);
    m_dueTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_dueTimer, &QTimer::timeout, this, &Player::askWhenDue);

    speaker.load(m_machine.project());
    view.usePicturesOf(m_machine.project());
    m_presenter.resize(view.width(), view.height());
    if (options.replay)
        watch(*options.replay);
    else if (m_viewpoint.isBeforeMatch)
        m_presenter.warmUp(false);
    else if (options.skipsStartScreen)
        m_presenter.startMatch();
    else
        m_presenter.open();
}

Player::~Player()
{
    m_presenter.keepRecords();
    m_speaker.stopAll();
    m_view.showNotice({});
    m_view.showStatistics({});
}

void Player::step()
{
    if (state() == State::Paused && m_machine.isInThePast()) {
        seek(m_machine.position() + 1);
    } else {
        m_presenter.step();
        askWhenDue();
    }
}

void Player::seek(int tick)
{
    if (state() == State::Start)
        return;
    m_presenter.standStill();
    m_machine.seek(tick);
}

void Player::takeOver()
{
    m_machine.takeOver();
    m_view.showNotice({});
    m_presenter.takeOver();
}

void Player::setVariable(const QString& name, const Json& value)
{
    if (state() != State::Playing && state() != State::Paused)
        return;
    const bool wasPaused = state() == State::Paused;
    if (m_machine.isInThePast())
        takeOver();
    m_presenter.setPaused(wasPaused);
    m_presenter.devices().recorder().assign({name.toStdU16String(), valueFrom(value)});
    step();
}

void Player::toggleStatistics()
{
    m_showsStatistics = !m_showsStatistics;
    m_view.showStatistics(m_showsStatistics ? m_statistics.text() : QString());
}

void Player::setViewpoint(const Viewpoint& viewpoint)
{
    const Viewpoint before = std::exchange(m_viewpoint, viewpoint);
    if (viewpoint.language != before.language)
        m_presenter.setGame(describe());
    if (viewpoint.isBeforeMatch == before.isBeforeMatch)
        redraw();
    else if (viewpoint.isBeforeMatch)
        m_presenter.warmUp(false);
    else
        m_presenter.startMatch();
}

void Player::setGizmos(const Gizmos& gizmos)
{
    m_gizmos = gizmos;
    m_machine.follow(gizmos.chosen);
    m_presenter.setLeavesMouseFree(gizmos.camera.has_value());
    redraw();
}

QString Player::title() const
{
    return m_machine.project().settings.title.in(m_language.codes().front(), m_language.codes().back());
}

std::string Player::translate(const std::string& english)
{
    return m_language.translate(english);
}

double Player::seconds()
{
    return static_cast<double>(m_age.nsecsElapsed()) / 1e9;
}

player::CalendarTime Player::calendarTime()
{
    const QDateTime now = QDateTime::currentDateTime();
    return {static_cast<double>(now.toMSecsSinceEpoch()), now.toString("yyyy-MM-dd HH:mm").toStdString()};
}

std::string Player::takePicture(int width, int height)
{
    return thumbnailOf(m_view.grabWithoutOverlay(), {width, height});
}

std::string Player::load(player::StorageKey storageKey)
{
    return GameStorage(m_machine.project().settings, m_home).load(storageKey).toStdString();
}

std::string Player::store(player::StorageKey storageKey, const std::string& text)
{
    const Result<> stored
        = GameStorage(m_machine.project().settings, m_home).store(storageKey, QByteArray::fromStdString(text));
    // Whoever plays must know that their progress is not kept, and sees no console.
    if (storageKey == player::StorageKey::SavedGame)
        m_view.showNotice(stored ? QString() : fill(tr("The game was not saved: %1"), stored.error()));
    if (!stored && storageKey >= player::StorageKey::Slot1)
        return fill(tr("The game was not saved: %1"), stored.error()).toStdString();
    return stored ? std::string() : stored.error().toStdString();
}

void Player::offerSaveFile(const std::string& text)
{
    chooseFile(tr("Saved game"), "json", portableNameOf(title() + ".save.json"), [this, text](const QString& path) {
        const Result<> written = writeFile(path, QByteArray::fromStdString(text));
        m_view.showNotice(written ? QString() : fill(tr("The game was not saved: %1"), written.error()));
    });
}

void Player::askForSaveFile()
{
    chooseFile(tr("Saved game"), "json", {}, [this](const QString& path) {
        const Result<QByteArray> bytes = readFile(path, player::kSavedFileBytes);
        m_view.showNotice(bytes ? QString() : bytes.error());
        if (bytes)
            m_presenter.takeSaveFile(bytes->toStdString());
    });
}

void Player::offerRunFile(const std::string& text)
{
    chooseFile(tr("My run"), "jsonl", portableNameOf(title() + ".run.jsonl"), [this, text](const QString& path) {
        const Result<> written = writeFile(path, QByteArray::fromStdString(text));
        m_presenter.noteRunFile({.name = QDir::toNativeSeparators(path).toStdString(),
                                 .problem = written ? std::string() : written.error().toStdString()});
    });
}

std::uint32_t Player::begin(player::Purpose purpose, const Json& header, const std::string& saved)
{
    const std::uint32_t seed = QRandomGenerator::global()->generate();
    Json whole = header;
    whole["saved"] = parseJson(QByteArray::fromStdString(saved)).value_or(Json::object());
    if (purpose == player::Purpose::Match) {
        whole["seed"] = seed;
        if (!m_firstVariables.empty() && !whole.contains("progress"))
            whole["vars"] = m_firstVariables;
        m_machine.start({whole});
    } else {
        m_machine.warmUp(whole);
    }
    m_statistics = {};
    ask(m_presenter.planStill());
    return seed;
}

void Player::noteStateChange()
{
    if (std::exchange(m_showsFault, state() == State::Failed))
        m_view.showNotice({});
    if (state() == State::Playing)
        askWhenDue();
    Q_EMIT stateChanged();
}

void Player::warn(const std::string& text)
{
    Q_EMIT logged(Session::Level::Warning, QString::fromStdString(text));
}

void Player::perform(player::Command command)
{
    if (command == player::Command::SaveRun)
        saveRun();
    else
        Q_EMIT commanded(command);
}

void Player::chooseLanguage(const std::string& code)
{
    m_viewpoint.language = QString::fromStdString(code);
    rememberLanguage(m_viewpoint.language);
    m_presenter.setGame(describe());
    Q_EMIT languageChosen(m_viewpoint.language);
    session().sendTexts();
    redraw();
}

player::Description Player::describe()
{
    const Project& project = m_machine.project();
    const QString language = m_viewpoint.language.isEmpty()
        ? bestLanguageFor(usersLanguages(), languagesForPlayers(project))
        : m_viewpoint.language;
    player::Description game = describeGame(project, false, language);
    m_language = PlayedLanguage(game);
    return game;
}

void Player::playEffect(const std::string& name)
{
    m_speaker.play(QString::fromStdString(name));
}

void Player::playMusic(const player::MusicChange& change)
{
    m_speaker.playMusic(change);
}

double Player::secondsOf(const std::string& asset)
{
    const std::optional<QByteArray> file = m_machine.project().file(kAssetFolder + QString::fromStdString(asset));
    return file ? Song(*file).seconds() : 0;
}

void Player::stopSounds()
{
    m_speaker.stopAll();
}

player::Volume Player::volume()
{
    return Speaker::volume();
}

void Player::setVolume(player::Volume volume)
{
    Speaker::setVolume(volume);
}

void Player::connectView()
{
    player::Devices& devices = m_presenter.devices();
    connect(&m_capture, &InputCapture::mouseMoved, this, [&devices](QPointF at) { devices.moveMouse(at.x(), at.y()); });
    connect(&m_capture, &InputCapture::mouseTurned, this,
            [&devices](QPointF by) { devices.turnMouse(by.x(), by.y()); });
    connect(&m_capture, &InputCapture::wheelTurned, this, [&devices](double notches) { devices.turnWheel(notches); });
    connect(&m_capture, &InputCapture::focusLost, this, [this] { m_presenter.loseFocus(); });
    connect(&m_pads, &PadReader::read, this,
            [this](const std::vector<player::PadState>& pads) { m_presenter.notePads(pads); });
    // The next frame is asked for as this one starts to draw, so that the host and the renderer work side by side.
    connect(&m_view, &QQuickWindow::afterAnimating, this, [this] {
        m_isFrameOnScreen = true;
        askWhenDue();
    });
    connect(&m_view, &GameView::resized, this, [this] {
        m_presenter.resize(m_view.width(), m_view.height());
        askWhenDue();
    });
}

void Player::connectMachine()
{
    connect(&m_machine, &TimeMachine::frameReady, this, &Player::onFrame);
    connect(&m_machine, &TimeMachine::settled, this, &Player::askWhenDue);
    connect(&m_machine, &TimeMachine::logged, this, &Player::logged);
    connect(&m_machine, &TimeMachine::soundsDecoded, &m_speaker, &Speaker::keep);
    connect(&m_machine, &TimeMachine::moved, this, [this] {
        if (m_gizmos.chosen && !m_machine.isBusy())
            redraw();
    });
    connect(&m_machine, &TimeMachine::revised, this, [this](bool isWhole) {
        if (isWhole)
            m_view.showNotice({});
        m_presenter.setGame(describe());
        m_speaker.load(m_machine.project());
        m_view.usePicturesOf(m_machine.project());
    });
    connect(&m_machine, &TimeMachine::diverged, this, [this](const QString& message) {
        Q_EMIT logged(Session::Level::Warning, message);
        m_view.showNotice(message);
    });
    connect(&m_machine, &TimeMachine::refused, this, [this](const Fault& fault) {
        Q_EMIT logged(Session::Level::Error, fault.text(), fault.place());
        m_view.showNotice(fill(tr("The last good %1 is still running.\n%2"), fault.file, fault.text()));
    });
    connect(&m_machine, &TimeMachine::failed, this, [this](const Fault& fault) {
        Q_EMIT logged(Session::Level::Error, fault.text(), fault.place());
        m_presenter.noteFault(fault.text().toStdString());
    });
}

void Player::watch(const Replay& replay)
{
    m_machine.start(replay);
    m_presenter.watch(replay.header);
    ask(m_presenter.planStill());
}

void Player::saveRun()
{
    const QString path = m_replayFolder + QDateTime::currentDateTime().toString("'/run-'yyyyMMdd-HHmmss'.jsonl'");
    QDir().mkpath(m_replayFolder);
    const Result<> saved = writeFile(path, writeReplay(m_machine.recording()));
    m_view.showNotice(saved ? fill(tr("The run is saved as %1"), path) : saved.error());
}

void Player::chooseFile(const QString& sort, const QString& ending, const QString& name,
                        const std::function<void(const QString& path)>& use)
{
    m_fileDialog = std::make_unique<QFileDialog>(nullptr, sort,
                                                 QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                                                 fill("%1 (*.%2)", sort, ending));
    m_fileDialog->setDefaultSuffix(name.isEmpty() ? QString() : ending);
    m_fileDialog->setAcceptMode(name.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    m_fileDialog->setFileMode(name.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    m_fileDialog->selectFile(name);
    m_fileDialog->setModal(true);
    connect(m_fileDialog.get(), &QFileDialog::fileSelected, this, use);
    m_fileDialog->show();
}

View Player::viewFor(const player::FramePlan& plan)
{
    m_sample = {plan.seconds, plan.ticks};
    View view = viewOf(plan, m_view.size());
    view.seat = m_viewpoint.seat;
    view.isMobile = m_viewpoint.isMobile;
    view.languages = m_language.codes();
    view.gizmos = m_gizmos;
    return view;
}

void Player::redraw()
{
    m_presenter.redraw();
    askWhenDue();
}

void Player::askWhenDue()
{
    if (m_machine.isBusy() || session().fault() || !m_isFrameOnScreen)
        return;
    const std::optional<double> wait = m_presenter.waitForFrame(m_view.screen()->refreshRate());
    if (wait == 0.0)
        ask(m_presenter.planFrame(session().scene().frame().camera.lens()));
    else if (wait)
        m_dueTimer.start(static_cast<int>(std::ceil(*wait * 1000)));
}

void Player::ask(const player::FramePlan& plan)
{
    m_machine.record(plan.input);
    m_machine.advance(plan.ticks, viewFor(plan));
    session().host().flush();
}

/// Each texture leaves some 10 kB in Quick 3D. A sweep has every shader compiled again, so it waits for a door's fade.
void Player::sweepAtDoor()
{
    constexpr int texturesBetweenSweeps = 2000;
    const int count = session().scene().textureCount();
    const bool isDoor = std::exchange(m_presentedMap, session().shownMap()) != session().shownMap();
    if (isDoor && count - m_sweptAt >= texturesBetweenSweeps) {
        m_view.dropCaches();
        m_sweptAt = count;
        m_presenter.noteWait();
    }
}

void Player::present()
{
    sweepAtDoor();
    Highlight highlight;
    highlight.lines = batchesOfPath(m_machine.trace().path, m_machine.position());
    const DrawCounts counts = m_view.present(session().scene(), highlight, m_presenter.detail());
    m_isFrameOnScreen = false;

    const double rules = session().rulesMilliseconds();
    const double script = session().sceneMilliseconds();
    m_presenter.noteCost(rules + script, m_view.drawMilliseconds());
    m_statistics.add({m_sample.seconds, m_sample.ticks, m_sample.ticks > 0 ? rules : 0, script,
                      m_view.drawMilliseconds(), counts.calls, counts.triangles, session().scene().uploads()});
    if (m_showsStatistics)
        m_view.showStatistics(m_statistics.text());
}

void Player::onFrame(TimeMachine::Cause cause)
{
    present();
    m_presenter.noteFrame(session().status(), cause);
}

bool Player::onKey(core::Key key, bool isDown, bool isRepeat)
{
    if (key == core::keyNamed("F3") && isDown && !isRepeat)
        toggleStatistics();
    return m_presenter.key(key, isDown, isRepeat) == player::Taker::Menu;
}

} // namespace tsumiki
