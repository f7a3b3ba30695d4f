#include "player/MenuScreens.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

/// A button's id and its label.
std::pair<const char*, std::string> wordsFor(const Translator& tr, Command command)
{
    switch (command) {
    case Command::Start:
        return {"start", tr("Start")};
    case Command::Continue:
        return {"continue", tr("Continue")};
    case Command::Again:
        return {"again", tr("Play again")};
    case Command::Resume:
        return {"resume", tr("Resume")};
    case Command::StartScreen:
        return {"startScreen", tr("Start screen")};
    case Command::Options:
        return {"options", tr("Options")};
    case Command::SavedGames:
        return {"savedGames", tr("Saved games")};
    case Command::SaveRun:
        return {"saveRun", tr("Save this run")};
    case Command::Stop:
        return {"stop", tr("Stop")};
    case Command::Quit:
        return {"quit", tr("Quit")};
    case Command::FullScreen:
        return {"fullScreen", tr("Full screen")};
    case Command::Open:
        return {"open", tr("Open a game…")};
    case Command::Language:
        // The other language, in itself, for those who cannot read the present one.
        return {"language", tr("日本語")};
    case Command::Licences:
        return {"showLicences", tr("Licences")};
    }
    return {};
}

} // namespace

MenuScreens::MenuScreens(Translator tr, std::vector<Command> offered, std::function<void(Command)> perform)
    : m_tr(std::move(tr)), m_offered(std::move(offered)), m_perform(std::move(perform))
{
}

Screen MenuScreens::welcome() const
{
    return finished({ScreenKind::Welcome, "Tsumiki Player", m_tr("Drop a .tsumiki file here to play it.")},
                    Command::Open, {});
}

Screen MenuScreens::start(Lobby& lobby, std::optional<Device> device, const std::string& savedGameProblem) const
{
    const Description& game = lobby.game();
    Screen screen{ScreenKind::Start, game.title, game.helpFor(device)};
    if (device && game.onlyFor && game.onlyFor != device)
        screen.warning = device == Device::Phone ? m_tr("This game is for a computer with a keyboard and a mouse.")
                                                 : m_tr("This game is for a phone or a tablet.");
    if (game.hasChoices())
        screen.rows = lobby.settings();
    // Past the name, so that the arrows step a value at once.
    const auto steps = [](const Row& row) { return row.controls.front().kind == ControlKind::Stepper; };
    if (const auto first = std::find_if(screen.rows.begin(), screen.rows.end(), steps); first != screen.rows.end())
        screen.focus = first->controls.front().id;

    std::optional<Control> looks;
    if (!game.slots.empty())
        looks = Control{.id = "looks", .label = m_tr("Looks"), .onPress = [&lobby] { lobby.openTab(0); }};
    screen.picture = game.titlePicture;
    screen = finished(std::move(screen), Command::Start, {}, looks);
    if (!savedGameProblem.empty())
        screen.warning += (screen.warning.empty() ? "" : "\n") + savedGameProblem;
    return screen;
}

Screen MenuScreens::pause(const std::string& help, Volume volume, const std::function<void(Volume)>& setVolume) const
{
    Control slider{.id = "volume",
                   .kind = ControlKind::Slider,
                   .label = m_tr("Volume"),
                   .value = volume.level,
                   .isLit = !volume.isMuted};
    slider.onSlide = [setVolume, volume](double level) { setVolume({level, false, volume.music}); };
    Control mute{.id = "mute", .label = volume.isMuted ? m_tr("Unmute") : m_tr("Mute")};
    mute.onPress = [setVolume, volume] { setVolume({volume.level, !volume.isMuted, volume.music}); };
    return finished({.kind = ScreenKind::Pause,
                     .title = m_tr("Paused"),
                     .detail = help,
                     .rows = {{RowKind::Volume, {slider, mute}}},
                     .onBack = button(Command::Resume).onPress},
                    Command::Resume, {Command::StartScreen});
}

Screen MenuScreens::result(const Status& status, int seats) const
{
    Screen screen{ScreenKind::Result};
    if (seats == 1)
        screen.title = status.winner ? m_tr("Clear!") : m_tr("Game over");
    else
        screen.title = status.winner ? m_tr("%1 wins!", {nameOfSeat(m_tr, status, *status.winner)}) : m_tr("Draw");

    const auto addLine = [&](const std::string& line) {
        if (!screen.detail.empty() && !line.empty())
            screen.detail += '\n';
        screen.detail += shortened(line, kLongestText);
    };
    if (seats > 1 && std::int64_t{status.first.wins} + status.second.wins > 1)
        addLine(standingOf(m_tr, status));
    addLine(status.resultText);
    if (!status.score.empty())
        addLine(m_tr("Score: %1", {status.score}));
    if (!status.winner)
        return finished(std::move(screen), Command::Again, {Command::StartScreen});
    // There is nothing to continue after a win. The start screen still offers the saved game.
    MenuScreens afterWin = *this;
    std::erase(afterWin.m_offered, Command::Continue);
    return afterWin.finished(std::move(screen), Command::Again, {Command::StartScreen});
}

Screen MenuScreens::fault(const std::string& text) const
{
    return finished({ScreenKind::Fault, m_tr("The game stopped"), shortened(text, kLongestText)}, Command::Again,
                    {Command::StartScreen, Command::SaveRun});
}

Control MenuScreens::button(Command command) const
{
    const auto [id, label] = wordsFor(m_tr, command);
    return {.id = id, .label = label, .onPress = [perform = m_perform, command] { perform(command); }};
}

bool MenuScreens::offers(Command command) const
{
    return std::find(m_offered.begin(), m_offered.end(), command) != m_offered.end();
}

void MenuScreens::addOffered(Row& row, std::initializer_list<Command> commands) const
{
    for (const Command command : commands) {
        if (offers(command))
            row.controls.push_back(button(command));
    }
}

Screen MenuScreens::finished(Screen screen, Command first, std::initializer_list<Command> more,
                             const std::optional<Control>& second) const
{
    Row buttons{RowKind::Buttons, {button(first)}};
    buttons.controls.front().isLit = true;
    if (!screen.warning.empty())
        buttons.controls.front().label = m_tr("Play anyway");
    // Whoever has a saved game most likely wants it, and Enter must not start over by mistake.
    if ((screen.kind == ScreenKind::Start || screen.kind == ScreenKind::Result) && offers(Command::Continue)) {
        buttons.controls.insert(buttons.controls.begin(), button(Command::Continue));
        std::swap(buttons.controls[0].isLit, buttons.controls[1].isLit);
    }
    if (second)
        buttons.controls.push_back(*second);
    addOffered(buttons, more);
    addOffered(buttons, {Command::Stop, Command::Quit});
    screen.rows.push_back(buttons);

    Row links{RowKind::Links};
    if (screen.kind == ScreenKind::Start || screen.kind == ScreenKind::Pause)
        addOffered(links, {Command::Options});
    if (screen.kind != ScreenKind::Welcome)
        addOffered(links, {Command::SavedGames});
    addOffered(links, {Command::FullScreen});
    if (first != Command::Open)
        addOffered(links, {Command::Open});
    addOffered(links, {Command::Language, Command::Licences});
    if (!links.controls.empty())
        screen.rows.push_back(links);
    return screen;
}

} // namespace tsumiki::player
