#pragma once

#include "player/Status.h"
#include "player/screens/Theme.h"

namespace tsumiki::player {

/// A page of the message box. What is `untyped` takes its room already, so that no word jumps to the next line.
struct MessageBox {
    std::string name = {};
    std::string face = {};
    std::string typed = {};
    std::string untyped = {};
    /// They can be picked once all is typed, and only the last page has them.
    std::vector<std::string> choices = {};
    int chosen = 0;
    BoxColours colours = {};
    bool operator==(const MessageBox&) const = default;
};

/// Shows the open message a page at a time, and types each page out. The rules know nothing of either, since a text's
/// length goes by its language and a page's by the window.
class Pager {
public:
    /// In pixels.
    void setViewSize(double width, double height);
    void setLetterSizes(const LetterSizes& letters);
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
    std::size_t typedBytes() const;

    double m_width = 0;
    double m_height = 0;
    LetterSizes m_letters;
    std::optional<Speech> m_speech;
    BoxColours m_colours;
    /// The step at which the message was opened, which tells it from any other.
    int m_openedAt = 0;
    /// Offsets in its text.
    std::vector<std::size_t> m_pageStarts;
    bool m_needsLayout = false;
    std::size_t m_page = 0;
    /// The message's age when this page came up.
    int m_turnedAt = 0;
    bool m_isTypedOut = false;
};

} // namespace tsumiki::player
