#include "player/Presenter.h"

#include "player/screens/MenuScreens.h"

#include <utility>

// The state of play, and what is kept of a match.

namespace tsumiki::player {
namespace {

/// A best score may change at every tick, and storing it waits for the disk.
constexpr double kSecondsBetweenRecords = 5;
constexpr double kSaysSavedSeconds = 2;
/// Long enough to notice that a match is over, and to stop jumping and shooting.
constexpr double kResultRestSeconds = 1;

} // namespace

Presenter::Presenter(Window& window, Surroundings surroundings, Description game)
    : m_window(window),
      m_surroundings(std::move(surroundings)),
      m_tr([&window](const std::string& english) { return window.translate(english); }),
      m_records(window, m_tr),
      m_savedGames(window, m_tr),
      m_lobby(m_tr, std::move(game), m_records.choices()),
      m_preferences(window, m_tr, m_lobby, m_surroundings.device != Device::Phone),
      m_soundtrack(window),
      m_textEntry(m_tr),
      m_myRun(window, m_tr)
{
    m_overlay.setTouchScreen(m_surroundings.device == Device::Phone);
    m_pads.setLayout(padLayoutOf(m_lobby.game()));
    m_overlay.setTheme(m_lobby.game().theme);
    m_pager.setLetterSizes(m_lobby.game().theme.letters);
    m_records.takeAsKept(m_lobby.choices());
    m_menu.onUsed = [this] {
        m_records.keep(m_lobby.choices());
        updateHud();
        redraw();
    };
    m_savedGames.onChosen = [this](const Json& facts) { startMatch(facts); };
    m_textEntry.onEntered
        = [this](const std::string& text) { m_devices.recorder().command(m_seating.seat, core::Enter{utf16Of(text)}); };
    m_preferences.onQualityChanged = [this] { resetQuality(); };
    resetQuality();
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
    m_savedGames.refresh();
    m_source = hasMenu ? Source::WarmUpWithMenu : Source::WarmUp;
    reset(header);
    m_window.begin(Purpose::WarmUp, header, m_records.saved());
    setState(State::Start);
    if (hasMenu)
        openStartScreen();
}

void Presenter::startMatch(const Json& savedGame)
{
    Json header = m_lobby.choices().header(m_lobby.game());
    if (!savedGame.is_null())
        header["progress"] = savedGame;
    m_source = Source::People;
    m_savedGames.noteMatch(savedGame);
    reset(header);
    const std::string saved = m_records.lendSaved();
    const std::uint32_t seed = m_window.begin(Purpose::Match, header, saved);
    if (recordsRun()) {
        const Json records = isWithinLimits(saved) ? parsed(saved) : Json::object();
        header["saved"] = records.is_discarded() ? Json::object() : records;
        header["seed"] = seed;
        m_myRun.recording().beginMatch(header, m_lobby.game().hasRules);
    }
    setState(State::Playing);
}

void Presenter::watch(const Json& header)
{
    m_source = Source::Replay;
    resetQuality();
    reset(header);
    m_devices.restart(m_seating, true);
    setState(State::Playing);
}

void Presenter::setGame(Description game)
{
    const bool wasPolished = m_lobby.game().isPolished;
    m_lobby.setGame(std::move(game));
    m_pads.setLayout(padLayoutOf(m_lobby.game()));
    m_overlay.setTheme(m_lobby.game().theme);
    m_pager.setLetterSizes(m_lobby.game().theme.letters);
    if (wasPolished != m_lobby.game().isPolished)
        resetQuality();
    m_menu.refresh();
}

void Presenter::takeSaveFile(const std::string& text)
{
    m_savedGames.takeFile(m_lobby.game(), text);
    m_menu.refresh();
}

void Presenter::noteRunFile(const RunFileOutcome& outcome)
{
    m_myRun.noteFile(outcome);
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
    if (hasGameMenu())
        openMenu([this] { return gameMenuScreen(); });
    else
        openPauseScreen();
}

void Presenter::standStill()
{
    m_soundtrack.stopAll();
    setState(State::Paused);
}

void Presenter::step()
{
    if (m_state != State::Paused)
        return;
    // The menu would hide what the step changes.
    closeMenu();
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
    m_overlay.resize(width, height);
    redraw();
}

void Presenter::noteFault(const std::string& text)
{
    if (recordsRun())
        m_myRun.recording().noteFault();
    setState(State::Failed);
    openMenu([this, text] { return menuScreens().fault(text); });
}

void Presenter::resetQuality()
{
    m_quality = Quality(m_preferences.quality(), m_lobby.game().isPolished);
    redraw();
}

void Presenter::reset(const Json& header)
{
    keepRecords();
    m_saysSavedUntil = 0;
    m_seating = Seating::of(header);
    m_devices.restart(m_seating, false);
    m_status.reset();
    m_maps = Maps();
    m_diedAt.reset();
    m_messageLog.clear();
    m_menu.close();
    m_lobby.closeTab();
    m_gameMenuCursor = {};
    m_soundtrack.reset();
}

bool Presenter::hasStartScreen() const
{
    const Description& game = m_lobby.game();
    return m_surroundings.hasStartScreen || game.hasChoices() || !game.titlePicture.empty()
        || !game.screens.logo.empty() || !game.screens.titleMusic.empty() || m_savedGames.hasAny()
        || !m_savedGames.damageWarning().empty();
}

void Presenter::updateMusic()
{
    using Hearing = Soundtrack::Hearing;
    Hearing hearing = m_state == State::Over ? Hearing::OnlyJingle : Hearing::Nothing;
    if (m_state == State::Playing || m_state == State::Start)
        hearing = Hearing::All;
    const std::string& titleMusic = m_lobby.game().screens.titleMusic;
    if (m_status && m_source == Source::WarmUpWithMenu && !titleMusic.empty())
        m_soundtrack.follow({.music = titleMusic}, hearing);
    else if (m_status)
        m_soundtrack.follow(m_status->eventOverlay, hearing);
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
    // The menu's map comes with a still, and so does the end of a death.
    if (state == State::Paused && (hasMapPage() || m_diedAt))
        redraw();
    closeMenu();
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
    if (m_state != State::Playing || m_window.isInThePast() || awaitsScreen())
        mode = Mode::Off;
    const bool wasHeld = m_devices.mode() == Mode::Turns;
    m_devices.setMode(mode);
    m_devices.setHighestPitch(m_lobby.game().highestPitch);
    if (wasHeld != (mode == Mode::Turns))
        m_window.holdMouse(!wasHeld);
}

void Presenter::keep(const Status& status)
{
    if (recordsRun())
        m_myRun.recording().noteTicks(status.step);
    // What no slot waits for has come with a door.
    const bool savesAtDoor = status.askedSave && !m_savedGames.awaitsFacts() && status.savedGame.empty()
        && m_lobby.game().saving == Saving::Anywhere;
    if (const std::string& facts = savesAtDoor ? *status.askedSave : status.savedGame; !facts.empty()) {
        const std::string problem = m_savedGames.keep(facts, status.whereabouts.title);
        m_saysSavedUntil = problem.empty() ? m_window.seconds() + kSaysSavedSeconds : 0;
        if (!problem.empty())
            m_window.warn(problem);
    }
    if (status.askedSave && m_savedGames.awaitsFacts()) {
        m_savedGames.takeFacts(*status.askedSave, status.whereabouts.title);
        m_menu.refresh();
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
    openResultScreen(problem);
}

} // namespace tsumiki::player
