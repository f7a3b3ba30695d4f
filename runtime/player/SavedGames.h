#pragma once

#include "player/SaveSlots.h"
#include "player/Translator.h"
#include "player/screens/Screen.h"

namespace tsumiki::player {

/// A game's saved games: the slots, the autosave, the autosave before it, and one that was set aside when another game
/// took its place. Its screens, in `SavedGamesScreens.cpp`, refer to it, so it stays where it is.
class SavedGames {
public:
    SavedGames(Window& window, Translator tr) : m_window(window), m_tr(std::move(tr)), m_slots(window) {}
    SavedGames(const SavedGames&) = delete;
    SavedGames& operator=(const SavedGames&) = delete;

    /// Is to start a match from these facts or, with null, from the beginning.
    std::function<void(const Json& facts)> onChosen;

    /// Whether any can be read. It reads nothing again, so a screen may ask.
    bool hasAny() const { return m_slots.newest().has_value(); }
    /// Empty unless the autosave cannot be read.
    std::string damageWarning() const;
    /// Takes in what other windows have saved.
    void refresh() const { m_slots.lookAtAll(); }
    /// Goes on from the newest that can be read.
    void continueNewest();
    /// Starts from the beginning, after asking where there is a saved game.
    void startOver();
    /// Call as a match begins, with the facts that it goes on from.
    void noteMatch(const Json& facts);

    /// As the autosave. `place` may be empty. Returns why it was not kept, or nothing.
    std::string keep(const std::string& facts, const std::string& place);
    /// Whether a slot waits for the match as it is now.
    bool awaitsFacts() const { return m_awaitingSlot.has_value(); }
    /// The answer to that wait. They are empty where the match cannot be saved at this moment.
    void takeFacts(const std::string& facts, const std::string& place);
    /// The text of a file that the player has chosen. One that is no saved game of `game` changes nothing.
    void takeFile(const Description& game, const std::string& text);

    bool isOpen() const { return m_page != Page::None; }
    /// In the middle of a match, it asks before it loads one.
    void openList(bool isInMatch = false);
    void openSaving();
    /// One of `StartOver`, `Overwrite` and `LoadQuestion`. The last two are about the slot that was last chosen.
    void openQuestion(ScreenKind kind);
    void close();
    /// While it is open.
    Screen screen(const Description& game);

private:
    enum class Page { None, List, Saving, StartOver, Overwrite, LoadQuestion };

    /// With the time, and a place ahead of all others.
    Save stamped(Save save) const;
    Save saveOf(const std::string& facts, const std::string& place);
    std::string keepAsAutosave(const Save& save);
    /// Moves the autosave out of the way of the next.
    std::string makeRoom();
    void load(StorageKey storageKey);
    /// Asks first, unless the slot is empty or holds just what the player has agreed to replace.
    void saveInto(StorageKey storageKey, Saving saving);
    void keepInSlot(StorageKey storageKey, const Save& save);
    void offerFile(const Description& game);

    Screen listScreen(const Description& game);
    Screen savingScreen(const Description& game);
    Screen questionScreen(const Description& game);
    Part rowOf(StorageKey storageKey, std::function<void()> onPress) const;

    Window& m_window;
    Translator m_tr;
    SaveSlots m_slots;
    /// The saved game that this match goes on from, or its last autosave. It has no facts in a new game.
    Save m_own;
    std::optional<StorageKey> m_awaitingSlot;
    /// The latest picture, which serves again for a moment: an event may save at every tick.
    SaveLabel m_lastLabel;
    double m_lastPictureAt = 0;

    Page m_page = Page::None;
    bool m_isInMatch = false;
    /// The one that was last chosen, and its summary's hash when the player was asked about it.
    std::optional<StorageKey> m_chosen;
    std::size_t m_askedAbout = 0;
    /// What came of saving, or of loading a file. One of them is empty.
    std::string m_outcome;
    std::string m_problem;
};

} // namespace tsumiki::player
