#pragma once

#include "core/input/Keys.h"
#include "player/screens/Screen.h"

namespace tsumiki::player {

/// What a device asks of a menu. `Press` uses the button that has the focus, and `Accept` falls back on the default.
enum class Intent { Up, Down, Left, Right, Press, Accept, Back };

/// The screen that is open, and its focus. The screen is built again after every use, so it never goes stale.
class OpenMenu {
public:
    std::function<void()> onChanged;
    std::function<void()> onUsed;

    void open(std::function<Screen()> build);
    void close() { open({}); }
    void refresh();
    const Screen& screen() const { return m_screen; }
    bool isOpen() const { return m_screen.kind != ScreenKind::None; }
    /// How many places Up and Down go through.
    int lineCount() const { return static_cast<int>(lines().size()); }

    /// An id that is not on the screen, or is of a part that has no such use, does nothing.
    void press(const std::string& id);
    void type(const std::string& id, const std::string& text);
    void slide(const std::string& id, double value);
    /// Tab and the pointer move the focus in the window, which says so here.
    void focus(const std::string& id);
    /// In the view's pixels.
    void tap(const std::string& id, double x, double y) const;
    void noteHeight(const std::string& id, int height) const;

    /// Returns false for a key that it leaves to the window, such as a letter of a name.
    bool key(core::Key key, bool isRepeat);
    void follow(Intent intent);

private:
    /// The parts that Left and Right go through.
    using Line = std::vector<const Part*>;

    static void addLines(const Part& parent, std::vector<Line>& lines);
    void followArrow(int right, int down);
    bool isForWindow(Intent intent) const;
    const Part* find(const std::string& id) const { return m_screen.root.find(id); }
    const Part* usable(const std::string& id) const;
    const Part* defaultButton() const;
    std::vector<Line> lines() const;
    void moveFocus(int right, int down);
    template<typename Action, typename... Values> void use(Action action, const Values&... values);

    std::function<Screen()> m_build;
    Screen m_screen;
};

} // namespace tsumiki::player
