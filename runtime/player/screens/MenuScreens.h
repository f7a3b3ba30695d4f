#pragma once

#include "player/Hud.h"
#include "player/Lobby.h"
#include "player/Window.h"
#include "player/screens/Card.h"

namespace tsumiki::player {

/// Makes the cards in the middle of the screen. Besides its first button, a card has those that are `offered`.
class MenuScreens {
public:
    MenuScreens(Translator tr, std::vector<Command> offered, std::function<void(Command)> perform);

    /// Asks for a game.
    Screen welcome() const;
    /// It warns if the game is not made for `device`, and of what is wrong with the saved game.
    Screen start(Lobby& lobby, const std::string& help, std::optional<Device> device,
                 const std::string& savedGameProblem) const;
    /// `keys` are buttons for those of the game's keys that the device in hand lacks.
    Screen pause(const std::string& help, std::vector<Part> keys, Volume volume,
                 const std::function<void(Volume)>& setVolume) const;
    /// While it `isResting`, nothing on it can be used.
    Screen result(const Status& status, int seats, const std::string& warning, bool isResting) const;
    Screen fault(const std::string& text) const;
    Screen licences(const std::string& text, const std::function<void()>& onBack) const;

private:
    Part button(Command command, StyleName style = StyleName::Button) const;
    bool offers(Command command) const;
    void addOffered(std::vector<Part>& buttons, std::initializer_list<Command> commands, StyleName style) const;
    /// Adds `buttons`, of which the first is the default, those of `more` that are offered, and the links.
    void addButtons(Card& card, std::vector<Part> buttons, std::initializer_list<Command> more) const;

    Translator m_tr;
    std::vector<Command> m_offered;
    std::function<void(Command)> m_perform;
};

} // namespace tsumiki::player
