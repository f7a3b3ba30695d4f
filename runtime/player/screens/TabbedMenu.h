#pragma once

#include "player/screens/Screen.h"
#include "player/screens/Theme.h"

#include <optional>

/// What the game's menu and a shop are made of: tabs, a page, the details of the page's chosen row, and a footer.
namespace tsumiki::player {

struct MenuTab {
    std::string id;
    std::string label;
};

/// A row of a page that can be chosen.
struct MenuRow {
    std::string id;
    std::string label;
    std::vector<Part> cells = {};
    /// What stands over it, such as a heading.
    std::vector<Part> above = {};
};

/// Builds one such screen. Its parts refer to `cursor`, and move it.
class TabbedMenu {
public:
    /// There is at least one tab. The cursor is put on the first, if its own is not among them.
    TabbedMenu(ScreenKind kind, std::vector<MenuTab> tabs, MenuCursor& cursor, const ViewShape& view);

    const std::string& tab() const { return m_cursor.tab; }
    /// Makes the page a list, with `rest` under its rows. Returns the place of the chosen row, if there are any.
    std::optional<int> setRows(std::vector<MenuRow> rows, std::vector<Part> rest = {});
    void setPage(Part page) { m_page = std::move(page); }
    /// `controls` stay in sight under the rest, which scrolls.
    void setDetails(std::vector<Part> details, std::vector<Part> controls = {});
    void setFooter(Part footer) { m_footer = std::move(footer); }

    /// Left and Right go through the tabs, and Up and Down through the rows. Back presses `closeButton`.
    Screen screen(const std::string& label, Part closeButton);

private:
    Part tabBar(Part closeButton) const;
    Part body();

    ScreenKind m_kind;
    std::vector<MenuTab> m_tabs;
    MenuCursor& m_cursor;
    ViewShape m_view;
    std::vector<std::string> m_rowIds;
    Part m_page;
    std::optional<Part> m_details;
    std::optional<Part> m_footer;
};

} // namespace tsumiki::player
