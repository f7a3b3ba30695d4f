#pragma once

#include "player/Choices.h"
#include "player/Translator.h"
#include "player/Window.h"

namespace tsumiki::player {

/// The numbers of docs/limits.md.
inline constexpr std::size_t kSavedBytes = std::size_t{1} << 20;
inline constexpr std::size_t kSavedDepth = 64;
inline constexpr int kSavedKeys = 4096;
/// A saved game's file has its game's id and title too.
inline constexpr std::size_t kSavedFileBytes = kSavedBytes + 4096;

/// It reads the text itself, because parsing what is too deep or too wide is the cost that the limits prevent.
bool isWithinLimits(std::string_view json, std::size_t mostBytes = kSavedBytes);

/// What lasts of a game between matches: its `g.saved` and the choices.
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

private:
    Window& m_window;
    Translator m_tr;
    std::string m_keptChoices;
    std::string m_lent;
    /// What the window refused to store, which still lasts for this visit.
    std::optional<std::string> m_unstored;
};

} // namespace tsumiki::player
