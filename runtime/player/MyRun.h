#pragma once

#include "player/RunRecording.h"
#include "player/Translator.h"
#include "player/Window.h"
#include "player/screens/Screen.h"

namespace tsumiki::player {

/// "Save my run": what has been played, the player's note, and the screen that makes a file of them.
class MyRun {
public:
    static constexpr auto kNoteField = "runNote";

    MyRun(Window& window, Translator tr) : m_window(window), m_tr(std::move(tr)) {}

    RunRecording& recording() { return m_recording; }

    bool isOpen() const { return m_isOpen; }
    void open();
    void close() { m_isOpen = false; }
    /// It refers to this object and to `game`.
    Screen screen(const Description& game);
    void noteFile(const RunFileOutcome& outcome);

private:
    void copy(const Description& game);
    void forgetOutcome();

    Window& m_window;
    Translator m_tr;
    RunRecording m_recording;
    std::string m_note;
    bool m_isOpen = false;
    /// What has come of the latest try, of which one is empty.
    std::string m_outcome;
    std::string m_problem;
    /// A browser may drop a download and not say so, as one in a frame or in a chat app does.
    bool m_offersCopy = false;
};

} // namespace tsumiki::player
