#pragma once

#include "Window.h"

namespace tsumiki::player {

/// The numbers of docs/limits.md.
inline constexpr std::size_t kSavedBytes = std::size_t{1} << 20;
inline constexpr std::size_t kSavedDepth = 64;
inline constexpr int kSavedKeys = 4096;

/// What lasts of a game between matches: its `g.saved`, its saved game, and the choices.
class Records {
public:
    Records(Window& window, Translator tr) : m_window(window), m_tr(std::move(tr)) {}

    Choices choices() const;
    /// Only what differs from these is worth keeping.
    void takeAsKept(const Choices& choices) { m_keptChoices = choices.text(); }
    void keep(const Choices& choices);

    /// As JSON.
    std::string saved() const;
    /// The same, for a match that will give it back to `keepSaved`.
    std::string lendSaved() { return m_lent = saved(); }
    /// Joins it with what another window has kept in the meantime. Returns why it was not kept, or nothing. One that
    /// is over a limit leaves the last one as it is.
    std::string keepSaved(const std::string& saved);

    /// Its facts, or null where there is none that can be read.
    Json savedGame() const;
    /// Returns why it was not kept, or nothing.
    std::string keepSavedGame(const std::string& facts);

private:
    Window& m_window;
    Translator m_tr;
    std::string m_keptChoices;
    std::string m_lent;
    /// What the window refused to store, which still lasts for this visit.
    std::optional<std::string> m_unstored;
    std::optional<std::string> m_unstoredGame;
};

} // namespace tsumiki::player
