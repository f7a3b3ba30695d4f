#include "player/screens/TabbedMenu.h"

#include "core/base/IntegerMath.h"
#include "player/screens/ViewShapes.h"

#include <algorithm>
#include <utility>

namespace tsumiki::player {
namespace {

int placeOfTab(const std::vector<MenuTab>& tabs, const std::string& id)
{
    const auto found = std::find_if(tabs.begin(), tabs.end(), [&](const MenuTab& tab) { return tab.id == id; });
    return found == tabs.end() ? 0 : static_cast<int>(found - tabs.begin());
}

void chooseRow(MenuCursor& cursor, int row)
{
    if (row != cursor.row)
        cursor = {.tab = cursor.tab, .row = row};
}

} // namespace

TabbedMenu::TabbedMenu(ScreenKind kind, std::vector<MenuTab> tabs, MenuCursor& cursor, const ViewShape& view)
    : m_kind(kind), m_tabs(std::move(tabs)), m_cursor(cursor), m_view(view)
{
    m_cursor.tab = m_tabs[placeOfTab(m_tabs, m_cursor.tab)].id;
}

std::optional<int> TabbedMenu::setRows(std::vector<MenuRow> rows, std::vector<Part> rest)
{
    chooseRow(m_cursor, std::max(std::min(m_cursor.row, static_cast<int>(rows.size()) - 1), 0));
    // With another id, a page does not take over how far the last one was scrolled.
    m_page = placed(Align::Fill, Align::Fill, listPart(StyleName::Rows, "page-" + tab(), {}));
    for (MenuRow& row : rows) {
        const auto place = static_cast<int>(m_rowIds.size());
        Part part = rowPart(StyleName::ListRow, std::move(row.cells));
        part.id = m_rowIds.emplace_back(row.id);
        part.role = AccessibleRole::Button;
        part.label = row.label;
        part.takesFocus = true;
        part.isLit = place == m_cursor.row;
        part.onPress = [&cursor = m_cursor, place] { chooseRow(cursor, place); };
        if (!row.above.empty()) {
            // A list keeps its lit child in sight, and so the heading too.
            row.above.push_back(std::move(part));
            part = columnPart(StyleName::Plain, std::move(row.above));
            part.isLit = place == m_cursor.row;
        }
        m_page.children.push_back(std::move(part));
    }
    std::move(rest.begin(), rest.end(), std::back_inserter(m_page.children));
    return rows.empty() ? std::nullopt : std::optional(m_cursor.row);
}

void TabbedMenu::setDetails(std::vector<Part> details, std::vector<Part> controls)
{
    controls.insert(controls.begin(),
                    placed(Align::Fill, Align::Fill, listPart(StyleName::MenuLine, "details", std::move(details))));
    m_details = columnPart(StyleName::DetailWindow, std::move(controls));
    m_details->id = "detailWindow";
}

Screen TabbedMenu::screen(const std::string& label, Part closeButton)
{
    Screen screen{m_kind};
    screen.onBack = closeButton.onPress;
    screen.onSideways = [&cursor = m_cursor, tabs = m_tabs](int right) {
        cursor = {tabs[core::wrap(placeOfTab(tabs, cursor.tab) + right, static_cast<int>(tabs.size()))].id};
    };
    if (!m_rowIds.empty()) {
        screen.focus = m_rowIds[m_cursor.row];
        screen.onFocus = [&cursor = m_cursor, ids = m_rowIds](const std::string& id) {
            if (const auto found = std::find(ids.begin(), ids.end(), id); found != ids.end())
                chooseRow(cursor, static_cast<int>(found - ids.begin()));
        };
        screen.onArrow = [&cursor = m_cursor, count = static_cast<int>(m_rowIds.size()),
                          onSideways = screen.onSideways](int right, int down) {
            if (right != 0)
                onSideways(right);
            else
                chooseRow(cursor, core::wrap(cursor.row + down, count));
        };
    }

    Part frame
        = placed(Align::Centre, Align::Centre, columnPart(StyleName::MenuFrame, {tabBar(std::move(closeButton))}));
    frame.children.push_back(body());
    if (m_footer)
        frame.children.push_back(std::move(*m_footer));
    screen.root = panelPart(StyleName::MenuScrim, {panelPart(StyleName::SafeArea)});
    screen.root.children.front().children.push_back(std::move(frame));
    screen.root.role = AccessibleRole::Dialog;
    screen.root.label = label;
    return screen;
}

Part TabbedMenu::tabBar(Part closeButton) const
{
    Part tabs{.kind = PartKind::Grid,
              .style = StyleName::TabBar,
              .across = Align::Fill,
              .columns = static_cast<int>(m_tabs.size())};
    for (const MenuTab& each : m_tabs) {
        Part button = buttonPart(StyleName::Tab, "tab-" + each.id, each.label, [&cursor = m_cursor, id = each.id] {
            if (cursor.tab != id)
                cursor = {id};
        });
        button.takesFocus = false;
        button.isLit = each.id == tab();
        tabs.children.push_back(placed(Align::Fill, Align::Fill, std::move(button)));
    }
    closeButton.label = std::exchange(closeButton.text, "×");
    closeButton.style = StyleName::ArrowButton;
    closeButton.takesFocus = false;
    return rowPart(StyleName::TabBar, {std::move(tabs), std::move(closeButton)});
}

Part TabbedMenu::body()
{
    Part body = placed(Align::Fill, Align::Fill, (isUpright(m_view) ? columnPart : rowPart)(StyleName::MenuBody, {}));
    Part& page = body.children.emplace_back(panelPart(StyleName::PageWindow));
    page.id = "pageWindow";
    page.children.push_back(std::move(m_page));
    if (m_details && isUpright(m_view))
        body.children.push_back(std::move(*m_details));
    else if (m_details)
        body.children.push_back(placed(Align::End, Align::Fill, std::move(*m_details)));
    return body;
}

} // namespace tsumiki::player
