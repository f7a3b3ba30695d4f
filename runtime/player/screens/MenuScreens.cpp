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
    case Command::SaveMyRun:
        return {"saveMyRun", tr("Save my run")};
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

/// As a line of a menu.
Part asItem(Part button, bool isDefault = false)
{
    button.style = StyleName::MenuItem;
    button.across = Align::Fill;
    button.isLitByFocus = true;
    button.isDefault = isDefault;
    return button;
}

std::string titleOfResult(const Translator& tr, const Status& status, const Description& game)
{
    if (game.seats > 1)
        return status.winner ? tr("%1 wins!", {nameOfSeat(tr, status, *status.winner)}) : tr("Draw");
    const std::string& own = status.winner ? game.screens.endingTitle : game.screens.gameOverTitle;
    if (!own.empty())
        return own;
    return status.winner ? tr("Clear!") : tr("Game over");
}

} // namespace

MenuScreens::MenuScreens(Translator tr, std::vector<Command> offered, std::function<void(Command)> perform,
                         ViewShape view, std::string languageLink)
    : m_tr(std::move(tr)),
      m_offered(std::move(offered)),
      m_perform(std::move(perform)),
      m_view(view),
      m_languageLink(std::move(languageLink))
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
    Marquee marquee{.kind = ScreenKind::Start,
                    .title = game.title,
                    .logo = game.screens.logo,
                    .picture = game.titlePicture,
                    .detail = help,
                    .isDetailSmall = true,
                    .rows = lobby.settings(),
                    .links = links(StyleName::TitleLink)};
    marquee.isWide = !marquee.rows.empty();
    Part start = button(Command::Start);
    if (device && game.onlyFor && game.onlyFor != device) {
        marquee.warning = device == Device::Phone ? m_tr("This game is for a computer with a keyboard and a mouse.")
                                                  : m_tr("This game is for a phone or a tablet.");
        start.text = m_tr("Play anyway");
    }
    if (!savedGameProblem.empty())
        marquee.warning += (marquee.warning.empty() ? "" : "\n") + savedGameProblem;
    // Whoever has a saved game most likely wants it, and Enter must not start over by mistake.
    if (offers(Command::Continue))
        marquee.rows.push_back(asItem(button(Command::Continue), true));
    marquee.rows.push_back(asItem(std::move(start), !offers(Command::Continue)));
    if (!game.slots.empty())
        marquee.rows.push_back(asItem(buttonPart({}, "looks", m_tr("Looks"), [&lobby] { lobby.openTab(0); })));
    addItems(marquee.rows, {Command::SavedGames, Command::Options, Command::Stop, Command::Quit});

    Screen screen = screenOf(std::move(marquee), m_view);
    // Past the name, so that the arrows step a value at once.
    if (const Part* stepper = screen.root.findIf([](const Part& part) { return part.onStep != nullptr; }))
        screen.focus = stepper->id;
    return screen;
}

std::vector<Part> MenuScreens::pauseRows(const std::string& help, std::vector<Part> keys, Volume volume,
                                         const std::function<void(Volume)>& setVolume) const
{
    std::vector<Part> rows;
    addItems(rows, {Command::SkipScene});
    for (Part& key : keys)
        rows.push_back(asItem(std::move(key)));
    addItems(rows,
             {Command::Save, Command::SavedGames, Command::Log, Command::Options, Command::StartScreen, Command::Stop,
              Command::Quit});

    Part row = sliderRow("volume", m_tr("Volume"), volume.level, !volume.isMuted, [setVolume, volume](double level) {
        setVolume({level, false, volume.music});
    });
    const auto toggleMute = [setVolume, volume] { setVolume({volume.level, !volume.isMuted, volume.music}); };
    row.children.push_back(
        buttonPart(StyleName::SmallButton, "mute", volume.isMuted ? m_tr("Unmute") : m_tr("Mute"), toggleMute));
    row.style = StyleName::ListRow;
    rows.push_back(std::move(row));
    if (!help.empty())
        rows.push_back(rowPart(StyleName::ListRow, {textPart(StyleName::Help, "detail", help, Align::Fill)}));
    return rows;
}

Screen MenuScreens::pause(std::optional<Part> numbers, std::vector<Part> rows) const
{
    rows.insert(rows.begin(), asItem(button(Command::Resume), true));
    if (numbers)
        rows.insert(rows.begin(), std::move(*numbers));
    Screen screen = screenOf(Marquee{.kind = ScreenKind::Pause,
                                     .title = m_tr("Paused"),
                                     .rows = std::move(rows),
                                     .links = links(StyleName::TitleLink)},
                             m_view);
    screen.onBack = button(Command::Resume).onPress;
    return screen;
}

std::vector<Part> MenuScreens::links(StyleName style) const
{
    std::vector<Part> links;
    addOffered(links, {Command::SaveMyRun, Command::FullScreen, Command::Open, Command::Language, Command::Licences},
               style);
    return links;
}

Screen MenuScreens::result(const Status& status, const Description& game, const std::string& warning,
                           bool isResting) const
{
    constexpr double restingOpacity = 0.3;
    Marquee marquee{.kind = ScreenKind::Result,
                    .title = titleOfResult(m_tr, status, game),
                    .picture = status.winner ? game.screens.endingPicture : std::string(),
                    .warning = warning,
                    .links = links(StyleName::TitleLink)};
    const auto addLine = [&](const std::string& line) {
        if (!marquee.detail.empty() && !line.empty())
            marquee.detail += '\n';
        marquee.detail += shortened(line, kLongestText);
    };
    if (game.seats > 1 && std::int64_t{status.first.wins} + status.second.wins > 1)
        addLine(standingOf(m_tr, status));
    addLine(status.resultText);
    if (!status.score.empty())
        addLine(m_tr("Score: %1", {status.score}));

    // There is nothing to continue after a win. The start screen still offers the saved game.
    if (!status.winner && offers(Command::Continue))
        marquee.rows.push_back(asItem(button(Command::Continue), true));
    marquee.rows.push_back(asItem(button(Command::Again), marquee.rows.empty()));
    addItems(marquee.rows, {Command::SavedGames, Command::StartScreen, Command::Stop, Command::Quit});
    for (std::vector<Part>* parts : {&marquee.rows, &marquee.links}) {
        for (Part& part : *parts)
            part = isResting ? disabled(part, restingOpacity) : part;
    }
    return screenOf(std::move(marquee), m_view);
}

Screen MenuScreens::fault(const std::string& text) const
{
    Card card = faultCard(m_tr("The game stopped"), shortened(text, kLongestText));
    addButtons(card, {button(Command::Again)}, {Command::StartScreen, Command::SaveRun, Command::SaveMyRun});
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
    const bool hasOwnLabel = command == Command::Language && !m_languageLink.empty();
    return buttonPart(style, id, hasOwnLabel ? m_languageLink : label,
                      [perform = m_perform, command] { perform(command); });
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

void MenuScreens::addItems(std::vector<Part>& rows, std::initializer_list<Command> commands) const
{
    for (const Command command : commands) {
        if (offers(command))
            rows.push_back(asItem(button(command)));
    }
}

void MenuScreens::addButtons(Card& card, std::vector<Part> buttons, std::initializer_list<Command> more) const
{
    buttons.front() = asDefault(buttons.front());
    addOffered(buttons, more, StyleName::Button);
    addOffered(buttons, {Command::Stop, Command::Quit}, StyleName::Button);
    card.rows.push_back(buttonRow(std::move(buttons)));

    std::vector<Part> links;
    if (card.kind == ScreenKind::Welcome)
        addOffered(links, {Command::FullScreen}, StyleName::Link);
    else
        addOffered(links, {Command::SavedGames, Command::FullScreen, Command::Open}, StyleName::Link);
    addOffered(links, {Command::Language, Command::Licences}, StyleName::Link);
    if (!links.empty())
        card.rows.push_back(buttonRow(std::move(links)));
}

} // namespace tsumiki::player
