#pragma once

#include "Input.h"
#include "Quality.h"
#include "Window.h"

namespace tsumiki::player {

/// What a person has set for every game: the quality and the keys. It has the two screens that change them, which refer
/// to it, so it stays where it is.
class Preferences {
public:
    Preferences(Window& window, Translator tr);
    Preferences(const Preferences&) = delete;
    Preferences& operator=(const Preferences&) = delete;

    std::function<void()> onQualityChanged;

    QualityChoice quality() const { return m_quality; }
    /// The key that a game is told of, for one that is pressed. Keys only trade places, so none is ever out of reach.
    core::Key meaningOf(core::Key pressed) const { return m_meanings[pressed]; }

    bool isOpen() const { return m_page != Page::None; }
    void open() { m_page = Page::Main; }
    void close();
    /// While it is open.
    Screen screen();
    bool awaitsKey() const { return m_awaited.has_value(); }
    /// The answer to that wait. With none, the keys stay as they are.
    void takeKey(std::optional<core::Key> pressed);

private:
    enum class Page { None, Main, Keys };

    Screen mainScreen();
    Screen keysScreen();
    core::Key keyMeaning(core::Key meaning) const;
    void bind(core::Key pressed, core::Key meaning);
    void resetKeys();
    void keep();

    Window& m_window;
    Translator m_tr;
    QualityChoice m_quality = QualityChoice::Automatic;
    std::array<core::Key, core::kMaxKeys> m_meanings{};
    Page m_page = Page::None;
    /// The meaning that the next key is to have.
    std::optional<core::Key> m_awaited;
};

} // namespace tsumiki::player
