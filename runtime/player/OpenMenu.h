#pragma once

#include "core/input/Keys.h"
#include "player/Screen.h"

namespace tsumiki::player {

/// What a device asks of a menu. `Press` uses the control that has the focus, and `Accept` falls back on the lit one.
enum class Intent { Up, Down, Left, Right, Press, Accept, Back };

/// The screen that is open, and its focus. The screen is built again after every use, so it never goes stale.
class OpenMenu {
public:
    std::function<void(const Screen&)> onChanged;
    std::function<void()> onUsed;

    void open(std::function<Screen()> build);
    void close() { open({}); }
    void refresh();
    const Screen& screen() const { return m_screen; }
    bool isOpen() const { return m_screen.kind != ScreenKind::None; }

    /// An id that is not on the screen, or is of another kind of control, does nothing.
    void press(const std::string& id);
    void step(const std::string& id, int direction);
    void type(const std::string& id, const std::string& text);
    void slide(const std::string& id, double value);
    /// Tab and the pointer move the focus in the window, which says so here.
    void focus(const std::string& id);
    void tap(double x, double y) const;
    void cover(int height) const;

    /// Returns false for a key that it leaves to the window, such as a letter of a name.
    bool key(core::Key key, bool isRepeat);
    void follow(Intent intent);

private:
    /// The controls that Left and Right go through. Up and Down go from one stop to the next.
    using Stop = std::vector<const Control*>;

    bool isTyping(Intent intent) const;
    const Control* find(const std::string& id) const;
    const Control* litButton() const;
    std::vector<Stop> stops() const;
    void moveFocus(int right, int down);
    template<typename Action, typename... Values> void use(Action action, const Values&... values);

    std::function<Screen()> m_build;
    Screen m_screen;
};

} // namespace tsumiki::player
