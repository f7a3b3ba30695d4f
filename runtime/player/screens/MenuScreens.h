#pragma once

#include "player/Hud.h"
#include "player/Lobby.h"
#include "player/Window.h"
#include "player/screens/Card.h"
#include "player/screens/Marquee.h"

namespace tsumiki::player {

/// Makes the screens that are a list of commands. Besides its first, each has those that are `offered`.
class MenuScreens {
public:
    /// With no `languageLink`, that link names the other one of Tsumiki's own languages.
    MenuScreens(Translator tr, std::vector<Command> offered, std::function<void(Command)> perform, ViewShape view = {},
                std::string languageLink = {});

    /// Asks for a game.
    Screen welcome() const;
    /// It warns if the game is not made for `device`, and of what is wrong with the saved game.
    Screen start(Lobby& lobby, const std::string& help, std::optional<Device> device,
                 const std::string& savedGameProblem) const;
    /// All of the pause but Resume. `keys` are buttons for those of the game's keys that the device in hand lacks.
    std::vector<Part> pauseRows(const std::string& help, std::vector<Part> keys, Volume volume,
                                const std::function<void(Volume)>& setVolume) const;
    /// `numbers` stand over Resume, and `rows` under it.
    Screen pause(std::optional<Part> numbers, std::vector<Part> rows) const;
    /// Full screen, the language and the like, in small letters.
    std::vector<Part> links(StyleName style) const;
    /// While it `isResting`, nothing on it can be used.
    Screen result(const Status& status, const Description& game, const std::string& warning, bool isResting) const;
    Screen fault(const std::string& text) const;
    Screen licences(const std::string& text, const std::function<void()>& onBack) const;

private:
    Part button(Command command, StyleName style = StyleName::Button) const;
    bool offers(Command command) const;
    void addOffered(std::vector<Part>& buttons, std::initializer_list<Command> commands, StyleName style) const;
    /// A line of a menu for each of `commands` that is offered.
    void addItems(std::vector<Part>& rows, std::initializer_list<Command> commands) const;
    /// Adds `buttons`, of which the first is the default, those of `more` that are offered, and the links.
    void addButtons(Card& card, std::vector<Part> buttons, std::initializer_list<Command> more) const;

    Translator m_tr;
    std::vector<Command> m_offered;
    std::function<void(Command)> m_perform;
    ViewShape m_view;
    std::string m_languageLink;
};

} // namespace tsumiki::player
