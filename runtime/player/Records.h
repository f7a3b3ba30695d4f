#pragma once

#include "Window.h"

namespace tsumiki::player {

/// The numbers of docs/limits.md.
inline constexpr std::size_t kSavedBytes = std::size_t{1} << 20;
inline constexpr std::size_t kSavedDepth = 64;
inline constexpr int kSavedKeys = 4096;

/// What lasts of a game between matches: its `g.saved`, and the choices. What cannot be kept is warned of.
class Records {
public:
    Records(Window& window, Translator tr) : m_window(window), m_tr(std::move(tr)) {}

    Choices choices() const;
    void keep(const Choices& choices);
    /// As JSON.
    std::string saved() const;
    /// One that is over a limit leaves the last one as it is.
    void keepSaved(const std::string& saved);

private:
    void store(Shelf shelf, const std::string& text);

    Window& m_window;
    Translator m_tr;
};

} // namespace tsumiki::player
