#include "player/MessageLog.h"

#include "player/Hud.h"
#include "player/screens/Card.h"

namespace tsumiki::player {

void MessageLog::add(const Speech& speech, int openedAt)
{
    constexpr std::size_t mostEntries = 50;
    constexpr std::size_t longestName = 200;
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.openedAt >= openedAt; });
    if (speech.text.empty() || speech.isCredits)
        return;
    if (m_entries.size() == mostEntries)
        m_entries.erase(m_entries.begin());
    m_entries.push_back({openedAt, shortened(speech.name, longestName), shortened(speech.text, kLongestText)});
}

Screen MessageLog::screen(const Translator& tr, const std::function<void()>& onBack) const
{
    Part list = listPart(StyleName::LogList, "logList", {});
    for (const Entry& entry : m_entries) {
        // Each takes the focus, which is how the arrows and a gamepad scroll.
        Part shown = columnPart(StyleName::LogEntry, {});
        shown.id = "said" + std::to_string(list.children.size() + 1);
        shown.takesFocus = true;
        shown.role = AccessibleRole::Group;
        if (!entry.name.empty())
            shown.children.push_back(markedPart(StyleName::LogName, shown.id + "Name", runsOf(entry.name)));
        shown.children.push_back(markedPart(StyleName::LogText, shown.id + "Text", runsOf(entry.text)));
        list.children.push_back(std::move(shown));
    }
    const std::string latest = list.children.empty() ? std::string() : list.children.back().id;
    Card card{.kind = ScreenKind::MessageLog, .title = tr("Message log"), .style = StyleName::ListCard};
    if (isEmpty())
        card.detail = tr("Nothing has been said yet.");
    else
        card.rows.push_back(std::move(list));
    Screen screen = screenWithBack(tr, std::move(card), {}, onBack);
    screen.focus = latest;
    return screen;
}

} // namespace tsumiki::player
