#pragma once

#include "player/Window.h"

#include <map>

namespace tsumiki::player {

/// Those that players save into, besides the autosave.
inline constexpr int kSlotCount = 12;
inline constexpr int kSavePictureWidth = 192;
inline constexpr int kSavePictureHeight = 108;

/// `number` is from 1.
constexpr StorageKey keyOfSlot(int number)
{
    return static_cast<StorageKey>(static_cast<int>(StorageKey::Slot1) + number - 1);
}
static_assert(keyOfSlot(kSlotCount) == StorageKey::Slot12);

/// What a list shows of a saved game.
struct SaveLabel {
    std::string place = {};
    /// A `data:` address, or empty.
    std::string picture = {};
    std::string date = {};
    /// A newer one's is higher. It is 0 for one from before there were slots.
    std::int64_t order = 0;
};

struct Save {
    /// Null for none.
    Json facts = {};
    SaveLabel label = {};

    /// Has no facts where `stored` is no saved game.
    static Save from(Json stored);
    /// The facts, with the label as one more.
    Json stored() const;
};

struct SaveSummary {
    enum class State { Empty, Sound, Damaged };

    State state = State::Empty;
    SaveLabel label = {};
    std::optional<int> secondsPlayed = {};
    /// Saves of the same moment have the same.
    std::size_t identity = 0;
    /// Of the stored text.
    std::size_t hash = 0;
    /// False for one that the window refused to store.
    bool isKept = true;

    bool isSound() const { return state == State::Sound; }
};

std::size_t identityOf(const Json& facts);

/// Where a game's saves are stored, each as a text of its own, so that a damaged one or another window's harms no
/// other. A text is parsed for its summary only when it has changed.
class SaveSlots {
public:
    explicit SaveSlots(Window& window) : m_window(window) {}

    /// As it was when it was last looked at.
    const SaveSummary& summaryOf(StorageKey storageKey) const;
    /// As it is now, since another window may have written it.
    const SaveSummary& lookAt(StorageKey storageKey) const;
    void lookAtAll() const;
    /// Of those that can be read, as last looked at.
    std::optional<StorageKey> newest() const;

    Save read(StorageKey storageKey) const;
    /// Returns why it was not kept, or nothing. A damaged one that it replaces is kept as the `DamagedGame`.
    std::string write(StorageKey storageKey, Save save);

private:
    std::string textOf(StorageKey storageKey) const;

    Window& m_window;
    mutable std::map<StorageKey, SaveSummary> m_summaries;
    /// What the window refused to store, which still lasts for this visit.
    std::map<StorageKey, std::string> m_unstored;
};

} // namespace tsumiki::player
