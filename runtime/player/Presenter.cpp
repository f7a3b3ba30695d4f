#include "player/Presenter.h"

#include <algorithm>
#include <utility>

namespace tsumiki::player {
namespace {

/// Long enough to notice that a match is over, and to stop jumping and shooting.
constexpr double kResultRestSeconds = 1;
constexpr double kDoubleClickSeconds = 0.5;
/// A best score may change at every tick, and storing it waits for the disk.
constexpr double kSecondsBetweenRecords = 5;
constexpr double kSaysSavedSeconds = 2;

} // namespace

Presenter::Presenter(Window& window, Surroundings surroundings, Description game)
    : m_window(window),
      m_surroundings(std::move(surroundings)),
      m_tr([&window](const std::string& english) { return window.translate(english); }),
      m_records(window, m_tr),
      m_savedGames(window, m_tr),
      m_lobby(m_tr, std::move(game), m_records.choices()),
      m_preferences(window, m_tr, m_lobby)
{
    m_records.takeAsKept(m_lobby.choices());
    m_menu.onUsed = [this] {
        m_records.keep(m_lobby.choices());
        updateHud();
        redraw();
    };
    m_savedGames.onChosen = [this](const Json& facts) { startMatch(facts); };
    m_preferences.onQualityChanged = [this] { judgeQualityAfresh(); };
    judgeQualityAfresh();
}

void Presenter::open()
{
    if (hasStartScreen())
        warmUp(true);
    else
        startMatch();
}

void Presenter::warmUp(bool hasMenu)
{
    const Json header = m_lobby.choices().header(m_lobby.game());
    m_source = hasMenu ? Source::WarmUpWithMenu : Source::WarmUp;
    reset(header);
    m_window.begin(Purpose::WarmUp, header, m_records.saved());
    setState(State::Start);
    if (hasMenu)
        openMenu([this] {
            return m_lobby.hasTabOpen() ? m_lobby.looksScreen(true)
                                        : boards().start(m_lobby, m_surroundings.device, m_savedGames.damageWarning());
        });
}

void Presenter::startMatch(const Json& savedGame)
{
    Json header = m_lobby.choices().header(m_lobby.game());
    if (!savedGame.is_null())
        header["progress"] = savedGame;
    m_source = Source::People;
    m_savedGames.noteMatch(savedGame);
    reset(header);
    m_window.begin(Purpose::Match, header, m_records.lendSaved());
    setState(State::Playing);
}

void Presenter::watch(const Json& header)
{
    m_source = Source::Replay;
    judgeQualityAfresh();
    reset(header);
    m_devices.restart(m_seating, true);
    setState(State::Playing);
}

void Presenter::setGame(Description game)
{
    const bool wasPolished = m_lobby.game().isPolished;
    m_lobby.setGame(std::move(game));
    if (wasPolished != m_lobby.game().isPolished)
        judgeQualityAfresh();
    m_menu.refresh();
}

void Presenter::takeSaveFile(const std::string& text)
{
    m_savedGames.takeFile(m_lobby.game(), text);
    m_menu.refresh();
}

void Presenter::keepRecords()
{
    if (m_unkeptRecords.empty())
        return;
    m_recordsKeptAt = m_window.seconds();
    if (const std::string problem = m_records.keepSaved(std::exchange(m_unkeptRecords, {})); !problem.empty())
        m_window.warn(problem);
}

void Presenter::setPaused(bool isPaused)
{
    if (m_state == (isPaused ? State::Playing : State::Paused))
        setState(isPaused ? State::Paused : State::Playing);
}

void Presenter::pauseWithMenu()
{
    if (m_state != State::Playing)
        return;
    setState(State::Paused);
    openMenu([this] {
        // On a phone the help is not over the game, where it would hide too much.
        const std::string help = m_surroundings.device == Device::Phone ? m_lobby.game().helpFor(Device::Phone) : "";
        return boards().pause(help, m_window.volume(), [this](Volume volume) { m_window.setVolume(volume); });
    });
}

void Presenter::standStill()
{
    stopSounds();
    setState(State::Paused);
}

void Presenter::step()
{
    if (m_state != State::Paused)
        return;
    // The menu would hide what the step changes.
    m_preferences.close();
    m_savedGames.close();
    m_menu.close();
    ++m_stepsOwed;
}

void Presenter::takeOver()
{
    const core::Look look = m_devices.recorder().look();
    m_devices.restart(m_seating, true);
    m_devices.recorder().adoptLook(look);
    setState(State::Playing);
}

void Presenter::setLeavesMouseFree(bool leavesFree)
{
    m_leavesMouseFree = leavesFree;
    updateDevices();
}

void Presenter::resize(double width, double height)
{
    m_devices.setViewSize(width, height);
    m_pager.setViewSize(width, height);
    redraw();
}

std::optional<double> Presenter::waitForFrame(double refreshRate) const
{
    if (m_state == State::Failed || (m_state == State::Paused && m_stepsOwed == 0 && !m_needsRedraw))
        return std::nullopt;
    if (m_state == State::Paused)
        return 0;
    return std::max(m_lastAsked + m_clock.secondsBetweenFrames(refreshRate) - m_window.seconds(), 0.0);
}

FramePlan Presenter::planFrame(const std::optional<Lens>& lens)
{
    const double now = m_window.seconds();
    const double passed = now - std::exchange(m_lastAsked, now);
    if (m_state == State::Playing && now - m_stateSince > kDoubleClickSeconds)
        m_devices.forgetMenuClick();
    FrameClock::Step step{0, m_lastAlpha, 0};
    if (const int ticks = std::exchange(m_stepsOwed, 0); ticks > 0)
        step = {ticks, 1, static_cast<double>(ticks) / core::kTicksPerSecond};
    else if (m_state != State::Paused && m_status)
        step = m_clock.advance(passed * m_speed);

    FramePlan plan = planStill();
    plan.ticks = step.ticks;
    plan.alpha = m_lastAlpha = step.alpha;
    plan.seconds = step.seconds;
    if (!m_status || m_window.isInThePast())
        return plan;

    Recorder& recorder = m_devices.recorder();
    plan.mouseLook = MouseLook{recorder.look().yaw, recorder.look().pitch, m_status->turns};
    if (m_status->countLeft > 0 || m_status->isInBreak) {
        m_devices.forgetTaps();
    } else if (step.ticks > 0 && m_state != State::Start && m_state != State::Over) {
        recorder.setTurn(m_status->turn == 0 ? 0 : 1);
        // Through a crosshair the core finds the ray by itself.
        plan.input = m_devices.take(m_status->step, m_status->usesMouseLook ? std::nullopt : lens);
    }
    return plan;
}

FramePlan Presenter::planStill()
{
    m_needsRedraw = false;
    m_lastAlpha = 1;
    return {.looks = m_lobby.choices().looksAsJson(), .preview = m_lobby.takePreview(), .talkKey = hints().talkKey()};
}

void Presenter::noteFrame(const Status& status, Cause cause)
{
    // Loading and seeking are not play: the match's time goes on from their frame.
    if (!m_status || cause == Cause::Seek)
        m_lastAsked = m_window.seconds();
    if (!m_status || status.turns != m_status->turns || cause != Cause::Live)
        m_devices.recorder().adoptLook({status.yaw, status.pitch});
    const bool hasOtherTexts = m_status
        && std::tie(m_status->resultText, m_status->first.name, m_status->second.name)
            != std::tie(status.resultText, status.first.name, status.second.name);
    m_status = status;
    if (cause == Cause::Live && m_source == Source::People)
        keep(status);
    // The language has changed.
    if (hasOtherTexts && m_state == State::Over)
        m_menu.refresh();
    updateDevices();
    updateHud();
    if (cause == Cause::Still)
        return;
    for (const std::string& effect : status.effects)
        m_window.playEffect(effect);
    if (cause == Cause::Seek)
        m_music.seek(status.eventOverlay.music,
                     static_cast<double>(status.eventOverlay.musicAge) / core::kTicksPerSecond, m_window.seconds());
    updateMusic();

    const bool isWarmUp = m_source == Source::WarmUp || m_source == Source::WarmUpWithMenu;
    if (status.isOver)
        finish(cause);
    else if (m_state == State::Failed && isWarmUp)
        warmUp(m_source == Source::WarmUpWithMenu);
    else if (m_state == State::Over || m_state == State::Failed)
        setState(State::Paused);
    else if (cause == Cause::Recording && !m_window.isInThePast())
        pauseWithMenu();
}

void Presenter::noteCost(double scriptMilliseconds, double drawMilliseconds)
{
    m_clock.noteCost(std::max(scriptMilliseconds, drawMilliseconds));
    if (m_state != State::Paused)
        m_quality.noteDraw(drawMilliseconds);
}

void Presenter::noteFault(const std::string& text)
{
    setState(State::Failed);
    openMenu([this, text] { return boards().fault(text); });
}

MenuScreens Presenter::boards()
{
    std::vector<Command> offered = m_surroundings.commands;
    offered.push_back(Command::Options);
    if (hasStartScreen())
        offered.push_back(Command::StartScreen);
    const bool hasSavedGame = !m_savedGames.newest().is_null();
    if (hasSavedGame)
        offered.push_back(Command::Continue);
    if (hasSavedGame || m_lobby.game().mayBeSaved)
        offered.push_back(Command::SavedGames);
    return {m_tr, offered, [this](Command command) { perform(command); }};
}

void Presenter::openMenu(std::function<Screen()> build)
{
    m_menu.open([this, build = std::move(build)] {
        if (m_savedGames.isOpen())
            return m_savedGames.screen(m_lobby.game());
        if (m_preferences.isOpen())
            return m_preferences.screen();
        Screen screen = build();
        if (screen.detail == m_lobby.game().helpFor(m_surroundings.device))
            screen.detail = hints().inHelp(screen.detail);
        return screen;
    });
}

void Presenter::judgeQualityAfresh()
{
    m_quality = Quality(m_preferences.quality(), m_lobby.game().isPolished);
    redraw();
}

void Presenter::perform(Command command)
{
    if (command == Command::Start || command == Command::Again)
        m_savedGames.startOver();
    else if (command == Command::Continue)
        startMatch(m_savedGames.newest());
    else if (command == Command::SavedGames)
        m_savedGames.openList();
    else if (command == Command::Resume)
        setPaused(false);
    else if (command == Command::StartScreen)
        warmUp(true);
    else if (command == Command::Options)
        m_preferences.open();
    else
        m_window.perform(command);
}

void Presenter::reset(const Json& header)
{
    keepRecords();
    m_saysSavedUntil = 0;
    m_seating = Seating::of(header);
    m_devices.restart(m_seating, false);
    m_status.reset();
    m_menu.close();
    m_lobby.closeTab();
    stopSounds();
    m_music = {};
}

bool Presenter::hasStartScreen() const
{
    const Description& game = m_lobby.game();
    return m_surroundings.hasStartScreen || game.hasChoices() || !game.titlePicture.empty()
        || !m_savedGames.newest().is_null() || !m_savedGames.damageWarning().empty();
}

void Presenter::updateMusic()
{
    const bool isHeard = m_state == State::Playing || m_state == State::Start;
    if (const auto tune = m_music.follow(m_status ? m_status->eventOverlay.music : "", isHeard, m_window.seconds()))
        m_window.playMusic(*tune);
}

void Presenter::stopSounds()
{
    m_music.noteSilence(m_window.seconds());
    m_window.stopSounds();
}

/// Closes the menu, so a state that has one opens it afterwards.
void Presenter::setState(State state)
{
    keepRecords();
    m_state = state;
    m_stepsOwed = 0;
    m_restsUntil.reset();
    m_stateSince = m_window.seconds();
    m_lastAsked = m_stateSince;
    m_preferences.close();
    m_savedGames.close();
    m_menu.close();
    updateDevices();
    updateHud();
    updateMusic();
    m_window.noteStateChange();
}

void Presenter::updateDevices()
{
    using Mode = Devices::Mode;
    const bool turnsCamera = m_status && m_status->usesMouseLook && !m_leavesMouseFree;
    Mode mode = turnsCamera ? Mode::Turns : Mode::Points;
    if (m_state != State::Playing || m_window.isInThePast())
        mode = Mode::Off;
    const bool wasHeld = m_devices.mode() == Mode::Turns;
    m_devices.setMode(mode);
    m_devices.setHighestPitch(m_lobby.game().highestPitch);
    if (wasHeld != (mode == Mode::Turns))
        m_window.holdMouse(!wasHeld);
}

void Presenter::updateHud()
{
    const Description& game = m_lobby.game();
    const Status shown = hints().appliedTo(m_status.value_or(Status()));
    followMessage(shown);
    Hud hud = hudOf(m_tr, shown, !game.hasVisual);
    hud.box = m_pager.box(m_state != State::Playing);
    if (m_devices.turnsByDrag())
        hud.hint = m_tr("Click or drag to look around");
    if (m_state == State::Playing && m_window.seconds() < m_saysSavedUntil)
        addLabel(hud, {m_tr("Saved"), kTopRight});
    hud.hasPauseButton = takesInput() && m_surroundings.device == Device::Phone;
    hud.hasStick = hud.hasPauseButton && game.hasTouchControls;
    if (hud.hasPauseButton)
        hud.keys = padKeysOf(m_tr, game, m_devices.mode() == Devices::Mode::Turns);
    if (std::exchange(m_hud, hud) != hud)
        m_window.showHud(hud);
}

void Presenter::keep(const Status& status)
{
    if (!status.savedGame.empty()) {
        const std::string problem = m_savedGames.keep(status.savedGame);
        m_saysSavedUntil = problem.empty() ? m_window.seconds() + kSaysSavedSeconds : 0;
        if (!problem.empty())
            m_window.warn(problem);
    }
    // `finish` keeps the last, and says on the result if it cannot.
    if (status.isOver || !status.saved.empty())
        m_unkeptRecords = status.isOver ? std::string() : status.saved;
    if (m_state != State::Playing || m_window.seconds() >= m_recordsKeptAt + kSecondsBetweenRecords)
        keepRecords();
}

void Presenter::finish(Cause cause)
{
    if (m_restsUntil && m_window.seconds() >= *m_restsUntil) {
        m_restsUntil.reset();
        m_menu.refresh();
    }
    if (!m_status || (m_state == State::Over && cause != Cause::Seek))
        return;
    const bool isPeoples = cause == Cause::Live && m_source == Source::People;
    const std::string problem = isPeoples ? m_records.keepSaved(m_status->saved) : std::string();
    if (m_state != State::Over)
        setState(State::Over);
    if (isPeoples)
        m_restsUntil = m_window.seconds() + kResultRestSeconds;
    openMenu([this, problem] {
        Screen screen = boards().result(hints().appliedTo(m_status.value_or(Status())), m_lobby.game().seats);
        screen.warning = problem;
        screen.isResting = m_restsUntil.has_value();
        return screen;
    });
}

} // namespace tsumiki::player
