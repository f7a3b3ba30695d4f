#include "player/Presenter.h"

#include "player/screens/ItemParts.h"
#include "player/screens/LanguageScreen.h"
#include "player/screens/MenuScreens.h"

// Which screen is open, and what its buttons do.

namespace tsumiki::player {
namespace {

/// The assets' credits come first, since a game need not roll them and their licences may ask that they be shown.
std::string licencesOf(const Description& game, const Surroundings& surroundings)
{
    std::string text;
    for (const std::string& credit : game.screens.credits)
        text += credit + "\n\n";
    return text + surroundings.licences;
}

} // namespace

void Presenter::showScreen(ScreenKind kind, const std::string& slot)
{
    closeMenu();
    // Nobody sees these before they have played, and so before there is a run to save.
    const bool followsPlay = kind == ScreenKind::Pause || kind == ScreenKind::GameMenu || kind == ScreenKind::Result
        || kind == ScreenKind::Fault;
    if (followsPlay && m_myRun.recording().isEmpty())
        m_myRun.recording().beginMatch(Json::object(), false);
    switch (kind) {
    case ScreenKind::None:
    case ScreenKind::Shop:
    case ScreenKind::Credits:
        return followMessageScreen();
    case ScreenKind::Welcome:
        return openMenu([this] { return menuScreens().welcome(); });
    case ScreenKind::Pause:
        return openPauseScreen();
    case ScreenKind::GameMenu:
        m_gameMenuCursor = {slot};
        return openMenu([this] { return gameMenuScreen(); });
    case ScreenKind::Result:
        return openResultScreen({});
    case ScreenKind::TextEntry:
        openTextEntry();
        return updateHud();
    case ScreenKind::Fault:
        return noteFault("game.js:1: Error");
    case ScreenKind::Start:
        break;
    case ScreenKind::Looks:
        m_lobby.openSlot(slot);
        break;
    case ScreenKind::Options:
        m_preferences.open();
        break;
    case ScreenKind::Keys:
        m_preferences.openKeys();
        break;
    case ScreenKind::SavedGames:
        m_savedGames.openList();
        break;
    case ScreenKind::SaveGame:
        m_savedGames.openSaving();
        break;
    case ScreenKind::StartOver:
    case ScreenKind::Overwrite:
    case ScreenKind::LoadQuestion:
        m_savedGames.openQuestion(kind);
        break;
    case ScreenKind::MessageLog:
        m_messageLog.open();
        break;
    case ScreenKind::Licences:
        m_showsLicences = true;
        break;
    case ScreenKind::Languages:
        m_showsLanguages = true;
        break;
    case ScreenKind::SaveMyRun:
        m_myRun.open();
        break;
    }
    openStartScreen();
}

MenuScreens Presenter::menuScreens()
{
    std::vector<Command> offered = m_surroundings.commands;
    offered.push_back(Command::Options);
    if (canSkipScene())
        offered.push_back(Command::SkipScene);
    if (hasStartScreen())
        offered.push_back(Command::StartScreen);
    offerSavesAndLog(offered);
    if (m_myRun.recording().isEmpty())
        std::erase(offered, Command::SaveMyRun);
    if (!m_lobby.game().screens.credits.empty())
        offered.push_back(Command::Licences);
    const std::string languageLink = languageLinkOf(m_tr, m_lobby.game());
    if (languageLink.empty())
        std::erase(offered, Command::Language);
    return {m_tr, offered, [this](Command command) { perform(command); }, m_overlay.view(), languageLink};
}

void Presenter::openMenu(std::function<Screen()> build)
{
    m_menu.open([this, build = std::move(build)] {
        if (m_showsLicences)
            return menuScreens().licences(licencesOf(m_lobby.game(), m_surroundings),
                                          [this] { m_showsLicences = false; });
        if (m_showsLanguages)
            return languageScreen(
                m_tr, m_lobby.game(), [this](const std::string& code) { chooseLanguage(code); },
                [this] { m_showsLanguages = false; });
        if (m_myRun.isOpen())
            return myRunScreen();
        if (m_messageLog.isOpen())
            return m_messageLog.screen(m_tr, [this] { m_messageLog.close(); });
        if (m_savedGames.isOpen())
            return m_savedGames.screen(m_lobby.game());
        return m_preferences.isOpen() ? m_preferences.screen() : build();
    });
}

void Presenter::openStartScreen()
{
    openMenu([this] {
        if (m_lobby.hasTabOpen())
            return m_lobby.looksScreen(true);
        const std::string help = hints().inHelp(m_lobby.game().helpFor(m_surroundings.device));
        return menuScreens().start(m_lobby, help, m_surroundings.device, m_savedGames.damageWarning());
    });
}

void Presenter::openPauseScreen()
{
    openMenu([this] {
        const bool hasNumbers = m_status && !m_status->belongings.numbers.empty();
        return menuScreens().pause(hasNumbers ? std::optional(numbersOf(m_status->belongings)) : std::nullopt,
                                   pauseRows());
    });
}

std::vector<Part> Presenter::pauseRows()
{
    // On a phone the help is not over the game, where it would hide too much.
    const std::string help = m_surroundings.device == Device::Phone ? m_lobby.game().helpFor(Device::Phone) : "";
    std::vector<Part> keys;
    for (const PadKey& key : m_devices.isPadInHand() ? keysLeftOffPad(m_tr, m_lobby.game()) : std::vector<PadKey>())
        keys.push_back(buttonPart({}, "press-" + key.code, key.label, [this, code = key.code] { resumeWith(code); }));
    return menuScreens().pauseRows(hints().inHelp(help), std::move(keys), m_window.volume(),
                                   [this](Volume volume) { m_window.setVolume(volume); });
}

void Presenter::openResultScreen(const std::string& warning)
{
    openMenu([this, warning] {
        return menuScreens().result(hints().appliedTo(m_status.value_or(Status())), m_lobby.game(), warning,
                                    m_restsUntil.has_value());
    });
}

void Presenter::openTextEntry()
{
    m_menu.open([this] {
        const Speech speech = hints().appliedTo(m_status.value_or(Status())).eventOverlay.speech.value_or(Speech());
        Screen screen = m_textEntry.screen(shortened(speech.text, kLongestText));
        // On a phone, the field would bring up a keyboard over the letters.
        if (m_devices.isPadInHand())
            screen.focus = TextEntry::kFirstLetter;
        else if (m_surroundings.device != Device::Phone)
            screen.focus = TextEntry::kField;
        return screen;
    });
}

Screen Presenter::myRunScreen()
{
    Screen screen = m_myRun.screen(m_lobby.game());
    if (!m_devices.isPadInHand() && m_surroundings.device != Device::Phone)
        screen.focus = MyRun::kNoteField;
    return screen;
}

bool Presenter::isInSubmenu() const
{
    return m_preferences.isOpen() || m_savedGames.isOpen() || m_messageLog.isOpen() || m_myRun.isOpen();
}

bool Presenter::awaitsText() const
{
    return m_state == State::Playing && !m_window.isInThePast() && m_status && m_status->eventOverlay.speech
        && m_status->eventOverlay.speech->isTyped;
}

bool Presenter::canSkipScene() const
{
    if (!m_status || m_window.isInThePast())
        return false;
    // Skipping stops at a question.
    const std::optional<Speech>& speech = m_status->eventOverlay.speech;
    return m_status->eventOverlay.isInScene && !(speech && (speech->isTyped || !speech->choices.empty()));
}

void Presenter::skipScene()
{
    setPaused(false);
    m_devices.recorder().command(m_seating.seat, core::Skip());
}

void Presenter::closeMenu()
{
    m_showsLicences = false;
    m_showsLanguages = false;
    m_preferences.close();
    m_savedGames.close();
    m_messageLog.close();
    m_myRun.close();
    m_menu.close();
}

void Presenter::perform(Command command)
{
    if (command == Command::Start || command == Command::Again)
        m_savedGames.startOver();
    else if (command == Command::Continue)
        m_savedGames.continueNewest();
    else if (command == Command::SavedGames)
        m_savedGames.openList(isInMatch());
    else if (command == Command::Save)
        m_savedGames.openSaving();
    else if (command == Command::Log)
        m_messageLog.open();
    else if (command == Command::SaveMyRun)
        m_myRun.open();
    else if (command == Command::Resume)
        setPaused(false);
    else if (command == Command::SkipScene)
        skipScene();
    else if (command == Command::StartScreen)
        warmUp(true);
    else if (command == Command::Options)
        m_preferences.open();
    else if (command == Command::Licences)
        m_showsLicences = true;
    else if (command == Command::Language)
        changeLanguage();
    else
        m_window.perform(command);
}

void Presenter::changeLanguage()
{
    if (const OfferedLanguage* other = onlyOtherLanguageOf(m_lobby.game()))
        chooseLanguage(std::string(other->code));
    else
        m_showsLanguages = true;
}

void Presenter::chooseLanguage(const std::string& code)
{
    m_showsLanguages = false;
    m_window.chooseLanguage(code);
}

} // namespace tsumiki::player
