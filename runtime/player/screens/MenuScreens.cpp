#include "player/screens/MenuScreens.h"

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
    case Command::SkipScene:
        return {"skipScene", tr("Skip the scene")};
    case Command::StartScreen:
        return {"startScreen", tr("Start screen")};
    case Command::Options:
        return {"options", tr("Options")};
    case Command::SavedGames:
        return {"savedGames", tr("Saved games")};
    case Command::Save:
        return {"save", tr("Save")};
    case Command::Log:
        return {"log", tr("Message log")};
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
    Card card{ScreenKind::Welcome, "Tsumiki Player", m_tr("Drop a .tsumiki file here to play it.")};
    addButtons(card, {button(Command::Open)}, {});
    return screenOf(std::move(card));
}

Screen MenuScreens::start(Lobby& lobby, const std::string& help, std::optional<Device> device,
                          const std::string& savedGameProblem) const
{
    const Description& game = lobby.game();
    Card card{.kind = ScreenKind::Start,
              .title = game.title,
              .detail = help,
              .detailStyle = StyleName::Help,
              .rows = lobby.settings(),
              .picture = game.titlePicture};
    std::vector<Part> buttons{button(Command::Start)};
    if (device && game.onlyFor && game.onlyFor != device) {
        card.warning = device == Device::Phone ? m_tr("This game is for a computer with a keyboard and a mouse.")
                                               : m_tr("This game is for a phone or a tablet.");
        buttons.front().text = m_tr("Play anyway");
    }
    if (!savedGameProblem.empty())
        card.warning += (card.warning.empty() ? "" : "\n") + savedGameProblem;
    // Whoever has a saved game most likely wants it, and Enter must not start over by mistake.
    if (offers(Command::Continue))
        buttons.insert(buttons.begin(), button(Command::Continue));
    if (!game.slots.empty())
        buttons.push_back(buttonPart(StyleName::Button, "looks", m_tr("Looks"), [&lobby] { lobby.openTab(0); }));
    addButtons(card, std::move(buttons), {});

    Screen screen = screenOf(std::move(card));
    // Past the name, so that the arrows step a value at once.
    if (const Part* stepper = screen.root.findIf([](const Part& part) { return part.onStep != nullptr; }))
        screen.focus = stepper->id;
    return screen;
}

Screen MenuScreens::pause(const std::string& help, std::vector<Part> keys, Volume volume,
                          const std::function<void(Volume)>& setVolume) const
{
    Part row = sliderRow("volume", m_tr("Volume"), volume.level, !volume.isMuted, [setVolume, volume](double level) {
        setVolume({level, false, volume.music});
    });
    const auto toggleMute = [setVolume, volume] { setVolume({volume.level, !volume.isMuted, volume.music}); };
    row.children.push_back(
        buttonPart(StyleName::SmallButton, "mute", volume.isMuted ? m_tr("Unmute") : m_tr("Mute"), toggleMute));
    Card card{.kind = ScreenKind::Pause, .title = m_tr("Paused"), .detail = help, .detailStyle = StyleName::Help};
    card.rows.push_back(std::move(row));
    if (!keys.empty())
        card.rows.push_back(buttonRow(std::move(keys)));
    addButtons(card, {button(Command::Resume)}, {Command::SkipScene, Command::StartScreen});
    Screen screen = screenOf(std::move(card));
    screen.onBack = button(Command::Resume).onPress;
    return screen;
}

Screen MenuScreens::result(const Status& status, int seats, const std::string& warning, bool isResting) const
{
    constexpr double restingOpacity = 0.3;
    Card card{.kind = ScreenKind::Result, .warning = warning};
    if (seats == 1)
        card.title = status.winner ? m_tr("Clear!") : m_tr("Game over");
    else
        card.title = status.winner ? m_tr("%1 wins!", {nameOfSeat(m_tr, status, *status.winner)}) : m_tr("Draw");

    const auto addLine = [&](const std::string& line) {
        if (!card.detail.empty() && !line.empty())
            card.detail += '\n';
        card.detail += shortened(line, kLongestText);
    };
    if (seats > 1 && std::int64_t{status.first.wins} + status.second.wins > 1)
        addLine(standingOf(m_tr, status));
    addLine(status.resultText);
    if (!status.score.empty())
        addLine(m_tr("Score: %1", {status.score}));

    std::vector<Part> buttons{button(Command::Again)};
    // There is nothing to continue after a win. The start screen still offers the saved game.
    if (!status.winner && offers(Command::Continue))
        buttons.insert(buttons.begin(), button(Command::Continue));
    addButtons(card, std::move(buttons), {Command::StartScreen});
    if (isResting) {
        for (Part& row : card.rows)
            row = disabled(row, restingOpacity);
    }
    return screenOf(std::move(card));
}

Screen MenuScreens::fault(const std::string& text) const
{
    Card card = faultCard(m_tr("The game stopped"), shortened(text, kLongestText));
    addButtons(card, {button(Command::Again)}, {Command::StartScreen, Command::SaveRun});
    return screenOf(std::move(card));
}

Screen MenuScreens::licences(const std::string& text, const std::function<void()>& onBack) const
{
    Part list = listPart(StyleName::LongText, "licenceList",
                         {textPart(StyleName::SmallPrint, "licenceText", text, Align::Fill)});
    list.takesFocus = true;
    list.label = m_tr("Licences");
    Screen screen = screenWithBack(
        m_tr, {.kind = ScreenKind::Licences, .title = list.label, .rows = {list}, .style = StyleName::WideCard}, {},
        onBack);
    screen.focus = list.id;
    return screen;
}

Part MenuScreens::button(Command command, StyleName style) const
{
    const auto [id, label] = wordsFor(m_tr, command);
    return buttonPart(style, id, label, [perform = m_perform, command] { perform(command); });
}

bool MenuScreens::offers(Command command) const
{
    return std::find(m_offered.begin(), m_offered.end(), command) != m_offered.end();
}

void MenuScreens::addOffered(std::vector<Part>& buttons, std::initializer_list<Command> commands, StyleName style) const
{
    for (const Command command : commands) {
        if (offers(command))
            buttons.push_back(button(command, style));
    }
}

void MenuScreens::addButtons(Card& card, std::vector<Part> buttons, std::initializer_list<Command> more) const
{
    buttons.front() = asDefault(buttons.front());
    addOffered(buttons, more, StyleName::Button);
    addOffered(buttons, {Command::Stop, Command::Quit}, StyleName::Button);
    card.rows.push_back(buttonRow(std::move(buttons)));

    std::vector<Part> links;
    if (card.kind == ScreenKind::Start || card.kind == ScreenKind::Pause)
        addOffered(links, {Command::Options}, StyleName::Link);
    if (card.kind == ScreenKind::Welcome)
        addOffered(links, {Command::FullScreen}, StyleName::Link);
    else
        addOffered(links, {Command::SavedGames, Command::FullScreen, Command::Open}, StyleName::Link);
    addOffered(links, {Command::Language, Command::Licences}, StyleName::Link);
    if (!links.empty())
        card.rows.push_back(buttonRow(std::move(links)));
}

} // namespace tsumiki::player
