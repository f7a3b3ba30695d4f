#pragma once

#include "player/Status.h"
#include "player/Translator.h"
#include "player/screens/Screen.h"

namespace tsumiki::player {

/// The latest messages of a match, to be read again. It is no part of the match, or of a saved game.
class MessageLog {
public:
    /// A message that was opened at this step. It takes the place of those that a rewind has undone.
    void add(const Speech& speech, int openedAt);
    void clear() { m_entries.clear(); }
    bool isEmpty() const { return m_entries.empty(); }

    bool isOpen() const { return m_isOpen; }
    void open() { m_isOpen = true; }
    void close() { m_isOpen = false; }
    Screen screen(const Translator& tr, const std::function<void()>& onBack) const;

private:
    struct Entry {
        int openedAt = 0;
        std::string name = {};
        std::string text = {};
    };

    std::vector<Entry> m_entries;
    bool m_isOpen = false;
};

} // namespace tsumiki::player
