#pragma once

#include "player/Choices.h"
#include "player/Translator.h"
#include "player/screens/Screen.h"

namespace tsumiki::player {

/// In pixels.
struct Tap {
    double x = 0;
    double y = 0;
    TSUMIKI_FIELDS(Tap, x, y)
};

/// What the looks screen has open.
struct Preview {
    std::string slot;
    int seat = 0;
    std::vector<Tap> taps = {};
    /// How many pixels of the view's bottom the screen hides.
    int covered = 0;
    TSUMIKI_FIELDS(Preview, slot, seat, taps, covered)
};

/// The choices for a game, and the controls that change them. Those refer to the lobby, so it stays where it is.
class Lobby {
public:
    explicit Lobby(Translator tr, Description game = {}, const Choices& choices = {});
    Lobby(const Lobby&) = delete;
    Lobby& operator=(const Lobby&) = delete;

    /// Keeps the choices and the open tab, as far as the game still has them.
    void setGame(Description game);
    const Description& game() const { return m_game; }
    const Choices& choices() const { return m_choices; }
    KeyBindings& keys() { return m_choices.keys; }

    /// The start screen's rows.
    std::vector<Part> settings();

    /// The looks screen has a tab for each slot and each seat that has it.
    bool hasTabOpen() const { return m_tab >= 0; }
    void openTab(int tab);
    void openSlot(const std::string& slot);
    void closeTab() { openTab(-1); }
    /// These two need an open tab.
    void wear(int option);
    Screen looksScreen(bool canGoBack);
    /// While a tab is open. Each tap is given once.
    std::optional<Preview> takePreview();

private:
    struct Tab {
        std::size_t slot;
        int seat;
    };

    Part opponentStepper();
    Part optionStepper(const Option& option);
    std::vector<Part> tabButtons();

    Translator m_tr;
    Description m_game;
    Choices m_choices;
    std::vector<Tab> m_tabs;
    int m_tab = -1;
    int m_covered = 0;
    std::vector<Tap> m_taps;
};

} // namespace tsumiki::player
