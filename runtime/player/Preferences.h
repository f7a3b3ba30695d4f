#pragma once

#include "player/Lobby.h"
#include "player/Pager.h"
#include "player/Window.h"
#include "player/drawing/Quality.h"

namespace tsumiki::player {

/// The two screens of options, and the quality and the messages' speed, which are kept for every game. The keys are
/// among one game's choices. The screens refer to it, so it stays where it is.
class Preferences {
public:
    Preferences(Window& window, Translator tr, Lobby& lobby, bool hasKeyboard);
    Preferences(const Preferences&) = delete;
    Preferences& operator=(const Preferences&) = delete;

    std::function<void()> onQualityChanged;

    QualityChoice quality() const { return m_quality; }
    MessageSpeed messageSpeed() const { return m_messageSpeed; }

    bool isOpen() const { return m_page != Page::None; }
    void open() { m_page = Page::Main; }
    void openKeys() { m_page = Page::Keys; }
    void close();
    /// While it is open.
    Screen screen();
    bool awaitsKey() const { return m_awaited.has_value(); }
    /// The answer to that wait. Escape ends it, and a key that is taken for something else is refused.
    void takeKey(core::Key pressed);

private:
    enum class Page { None, Main, Keys };

    Screen mainScreen();
    Screen keysScreen();
    void goBack();
    void await(std::optional<core::Key> meaning);
    void keep();

    Window& m_window;
    Translator m_tr;
    Lobby& m_lobby;
    bool m_hasKeyboard;
    QualityChoice m_quality = QualityChoice::Automatic;
    MessageSpeed m_messageSpeed = MessageSpeed::Normal;
    Page m_page = Page::None;
    /// The meaning that the next key is to have.
    std::optional<core::Key> m_awaited;
    std::optional<core::Key> m_refused;
};

} // namespace tsumiki::player
