#pragma once

#include "player/Hud.h"
#include "player/Lobby.h"

namespace tsumiki::player {

/// What a board's buttons do. The first seven are the presenter's own, and the rest are a window's.
TSUMIKI_ENUM(Command, Start, Continue, Again, Resume, StartScreen, Options, SavedGames, SaveRun, Stop, Quit, FullScreen,
             Open, Language, Licences)

struct Volume {
    /// From 0 to 1.
    double level = 1;
    bool isMuted = false;
    /// The music's, as a share of that.
    double music = 1;
    TSUMIKI_FIELDS(Volume, level, isMuted, music)
};

/// Makes the cards in the middle of the screen. Besides its first button, a card has those that are `offered`.
class MenuScreens {
public:
    MenuScreens(Translator tr, std::vector<Command> offered, std::function<void(Command)> perform);

    /// Asks for a game.
    Screen welcome() const;
    /// It warns if the game is not made for `device`, and of what is wrong with the saved game.
    Screen start(Lobby& lobby, std::optional<Device> device, const std::string& savedGameProblem) const;
    Screen pause(const std::string& help, Volume volume, const std::function<void(Volume)>& setVolume) const;
    Screen result(const Status& status, int seats) const;
    Screen fault(const std::string& text) const;

private:
    Control button(Command command) const;
    bool offers(Command command) const;
    void addOffered(Row& row, std::initializer_list<Command> commands) const;
    /// Adds the buttons, which are `first` and those of `more` that are offered, and the links.
    Screen finished(Screen screen, Command first, std::initializer_list<Command> more,
                    const std::optional<Control>& second = {}) const;

    Translator m_tr;
    std::vector<Command> m_offered;
    std::function<void(Command)> m_perform;
};

} // namespace tsumiki::player
