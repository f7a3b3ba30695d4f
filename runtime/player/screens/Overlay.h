#pragma once

#include "player/screens/OpenMenu.h"
#include "player/screens/Theme.h"

#include <list>
#include <map>

namespace tsumiki::player {

/// What the pointer can do with a part, besides using a slider or a field.
TSUMIKI_ENUM(Gesture, None, Press, Tap, Hold)

/// A part as a window has it. Its key, kind, style and parent stay the same for as long as it is shown.
struct ShownPart {
    int key = 0;
    /// Only the fields that cross.
    Part part = {};
    std::vector<int> children = {};
    Gesture gesture = Gesture::None;
    bool hasFocus = false;
    bool wantsHeight = false;
    TSUMIKI_FIELDS(ShownPart, key, part, children, gesture, hasFocus, wantsHeight)
};

struct NamedStyle {
    StyleName name = StyleName::Plain;
    Style style = {};
    TSUMIKI_FIELDS(NamedStyle, name, style)
};

/// The key of the panel that is as large as the view.
inline constexpr int kRootKey = 0;

/// What a window has to do to be up to date, in this order.
struct OverlayChange {
    std::vector<int> removed = {};
    /// Those that are new or changed.
    std::vector<NamedStyle> styles = {};
    /// Likewise, each after its children.
    std::vector<ShownPart> parts = {};
    bool hasMenu = false;
    TSUMIKI_FIELDS(OverlayChange, removed, styles, parts, hasMenu)
};

/// The HUD and the open menu as one tree. It tells a window only what has changed, so that a part which stays keeps
/// its focus, its scrolling and whatever is being typed. Its menu refers to it, so it stays where it is.
class Overlay {
public:
    Overlay();
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    /// It is told of everything at once, and then of each change.
    void setListener(std::function<void(const OverlayChange&)> listener);
    void resize(double width, double height);
    void setTouchScreen(bool isTouchScreen);
    void setTheme(const Theme& theme);
    /// `tint` is 0xRRGGBB.
    void showHud(Part hud, const BoxColours& box, int tint, int padKeys);
    const ViewShape& view() const { return m_view; }
    OpenMenu& menu() { return m_menu; }

    /// A part of the HUD or of the menu.
    void press(const std::string& id);
    /// A part of the HUD. One that is no longer enabled can still be let go of.
    void hold(const std::string& id, bool isDown);

private:
    struct Node {
        ShownPart shown = {};
        std::list<Node> children = {};
        bool isNew = true;
    };

    void publish();
    void update(Node& node, const Part& part, const std::vector<const Part*>& children, OverlayChange& change);
    static void remove(const Node& node, OverlayChange& change);

    OpenMenu m_menu;
    Part m_hud;
    BoxColours m_box;
    Theme m_theme = themeWith({});
    ViewShape m_view;
    std::function<void(const OverlayChange&)> m_listener;
    /// What the listener has been told.
    Node m_root;
    std::map<StyleName, Style> m_styles;
    std::pair<Theme, ViewShape> m_styledFor;
    int m_lastKey = kRootKey;
};

} // namespace tsumiki::player
