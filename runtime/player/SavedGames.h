#pragma once

#include "player/Translator.h"
#include "player/Window.h"
#include "player/screens/Screen.h"

namespace tsumiki::player {

/// A game's saved games: the latest, the one before it, and one that was set aside when another game took its place.
/// It has the screens that show them, which refer to it, so it stays where it is.
class SavedGames {
public:
    SavedGames(Window& window, Translator tr) : m_window(window), m_tr(std::move(tr)) {}
    SavedGames(const SavedGames&) = delete;
    SavedGames& operator=(const SavedGames&) = delete;

    /// Is to start a match from these facts or, with null, from the beginning.
    std::function<void(const Json& facts)> onChosen;

    /// The facts of the newest that can be read, or null.
    Json newest() const;
    /// Empty unless the latest cannot be read.
    std::string damageWarning() const;
    /// Call as a match begins, with the facts that it goes on from.
    void noteMatch(const Json& facts);
    /// Returns why it was not kept, or nothing.
    std::string keep(const std::string& facts);
    /// The text of a file that the player has chosen. One that is no saved game of `game` changes nothing.
    void takeFile(const Description& game, const std::string& text);

    bool isOpen() const { return m_page != Page::None; }
    void openList() { m_page = Page::List; }
    void openQuestion() { m_page = Page::Question; }
    /// Starts from the beginning, after asking where there is a saved game.
    void startOver();
    void close();
    /// While it is open.
    Screen screen(const Description& game);

private:
    enum class Page { None, List, Question };

    std::string storedText(StorageKey storageKey) const;
    std::string put(StorageKey storageKey, const std::string& text);
    /// Moves the latest out of the way of the next.
    std::string makeRoom();
    Screen questionScreen();
    Screen listScreen(const Description& game);

    Window& m_window;
    Translator m_tr;
    /// What the window refused to store, which still lasts for this visit.
    std::map<StorageKey, std::string> m_unstored;
    /// The saved game that this match goes on from or has last made. Null in a new game.
    Json m_own;
    Page m_page = Page::None;
    /// What came of loading a file.
    std::string m_outcome;
};

} // namespace tsumiki::player
