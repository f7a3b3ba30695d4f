#pragma once

#include "core/events/EventValues.h"
#include "core/input/Input.h"

namespace tsumiki::core {

inline constexpr int kMaxWaitingMessages = 1000;

/// Whether the key that talks, and goes on from a message, went down.
bool pressesAction(const SeatInput& input);

/// The message box, and the messages that wait for it.
class Dialogue {
public:
    struct Message {
        Speech speech;
        /// The voice of the run that waits for it, or 0.
        int run = 0;
        int chosen = 0;
        /// The ticks for which it has been shown.
        int age = 0;
        /// For each of a question's choices, its place among all that the question has.
        std::vector<int> offered = {};
        /// Whether it asks for a text, and the answer.
        bool isTyped = false;
        Name typed = {};
        /// It has no words, and only a `Close` answers it.
        bool isShop = false;
        bool isCredits = false;
    };

    /// Null while the box is closed.
    const Message* shown() const { return m_messages.empty() ? nullptr : &m_messages.front(); }
    /// That one, and then those that wait.
    const std::vector<Message>& messages() const { return m_messages; }
    int count() const { return static_cast<int>(m_messages.size()); }
    /// Whoever has just been answered goes on speaking, ahead of those who wait.
    void add(Message message);
    void passTick();
    /// These return the message, if the command or either seat's keys close it.
    std::optional<Message> listenTo(const ScreenCommand& command);
    std::optional<Message> listenTo(const InputQueue& input);
    /// Closes the message as an answer would, unless it asks something.
    std::optional<Message> skip();
    /// All but a script's, which nobody waits for.
    void dropThoseOfRuns();

    bool isValid() const;
    friend auto fieldsOf(Dialogue& dialogue) { return std::tie(dialogue.m_messages, dialogue.m_answeredRun); }

private:
    Message close();

    std::vector<Message> m_messages;
    /// In this tick.
    int m_answeredRun = 0;
};

} // namespace tsumiki::core
