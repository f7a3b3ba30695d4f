#pragma once

#include "player/Markup.h"
#include "player/Status.h"
#include "player/screens/Theme.h"

namespace tsumiki::player {

TSUMIKI_ENUM(MessageSpeed, Slow, Normal, Fast, Instant)

/// In place of a choice, for a press on the button that opens the log.
inline constexpr int kPressOnLog = -1;

/// A page of the message box. Its name and its choices have their marks still. What is `untyped` takes its room
/// already, so that no word jumps to the next line.
struct MessageBox {
    std::string name = {};
    std::string face = {};
    std::string typed = {};
    std::string untyped = {};
    /// Of those two together.
    TextRuns runs = {};
    /// They can be picked once all is typed, and only the last page has them.
    std::vector<std::string> choices = {};
    int chosen = 0;
    BoxColours colours = {};
    /// Of the button that opens the log. With none, there is no button.
    std::string logLabel = {};
    bool operator==(const MessageBox&) const = default;
};

/// Shows the open message a page at a time, and types each page out. The rules know nothing of either, since a text's
/// length goes by its language and a page's by the window.
class Pager {
public:
    /// In pixels.
    void setViewSize(double width, double height);
    void setLetterSizes(const LetterSizes& letters);
    void setSpeed(MessageSpeed speed) { m_speed = speed; }
    /// With each frame, which is at the match's `step`. Returns whether another message has opened.
    bool follow(const EventOverlay& eventOverlay, int step);
    /// Nothing while no message is open.
    std::optional<MessageBox> box(bool isTypedOut) const;

    /// Finishes typing the page, or else turns it. Returns false at the end, where a press is for the rules.
    bool readOn();
    /// For a recording, where nobody presses: turns a page that has been typed out for a while.
    void turnWhenRead();
    bool hasMorePages() const { return m_page + 1 < m_pageStarts.size(); }

private:
    int ticksOnPage() const;
    std::string_view pageText() const;
    TextRuns pageRuns() const;
    /// How much of the page is typed once it has been up for so long.
    std::size_t bytesTypedIn(int ticks) const;
    std::size_t typedBytes() const;

    double m_width = 0;
    double m_height = 0;
    LetterSizes m_letters;
    std::optional<Speech> m_speech;
    /// Its text, and that with no marks.
    TextRuns m_runs;
    std::string m_text;
    MessageSpeed m_speed = MessageSpeed::Normal;
    BoxColours m_colours;
    /// The step at which the message was opened, which tells it from any other.
    int m_openedAt = 0;
    /// Offsets in `m_text`.
    std::vector<std::size_t> m_pageStarts;
    bool m_needsLayout = false;
    std::size_t m_page = 0;
    /// The message's age when this page came up.
    int m_turnedAt = 0;
    bool m_isTypedOut = false;
};

} // namespace tsumiki::player
