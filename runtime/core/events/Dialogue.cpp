#include "core/events/Dialogue.h"

#include "core/base/IntegerMath.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// Moves among the choices. Returns whether the seat has answered.
bool answers(const SeatInput& input, Dialogue::Message& message)
{
    if (message.isTyped || message.isShop)
        return false;
    static const KeySet up{"KeyW", "ArrowUp"};
    static const KeySet down{"KeyS", "ArrowDown"};
    static const KeySet jump{"Space"};
    static const KeySet digits{"Digit1", "Digit2", "Digit3", "Digit4", "Digit5",
                               "Digit6", "Digit7", "Digit8", "Digit9"};
    const auto count = static_cast<int>(std::min(message.speech.choices.size(), digits.keys.size()));
    for (int choice = 0; choice < count; ++choice) {
        if (input.wasPressed(digits.keys[choice])) {
            message.chosen = choice;
            return true;
        }
    }
    if (count > 0)
        message.chosen
            = wrap(message.chosen + (input.wasPressed(down) ? 1 : 0) - (input.wasPressed(up) ? 1 : 0), count);
    return pressesAction(input) || input.wasPressed(jump);
}

/// Never between the two halves of one character.
Name cutToFit(const Name& text)
{
    const bool splitsPair = text.size() > kMaxTypedLength && (text[kMaxTypedLength] & 0xfc00) == 0xdc00;
    return text.substr(0, kMaxTypedLength - (splitsPair ? 1 : 0));
}

/// Returns whether the command has answered.
bool answers(const ScreenCommand& command, Dialogue::Message& message)
{
    if (message.isTyped) {
        const auto* enter = std::get_if<Enter>(&command);
        message.typed = enter ? cutToFit(enter->text) : Name();
        return enter != nullptr;
    }
    const auto* choose = std::get_if<Choose>(&command);
    if (!choose || choose->choice < 0 || choose->choice >= std::ssize(message.speech.choices))
        return std::holds_alternative<Close>(command) && message.speech.choices.empty();
    message.chosen = choose->choice;
    return true;
}

} // namespace

bool pressesAction(const SeatInput& input)
{
    static const KeySet action{"KeyE", "Enter"};
    return input.wasPressed(action);
}

void Dialogue::add(Message message)
{
    const bool wasJustAnswered = message.run != 0 && message.run == m_answeredRun;
    m_messages.insert(wasJustAnswered ? m_messages.begin() : m_messages.end(), std::move(message));
}

void Dialogue::passTick()
{
    m_answeredRun = 0;
    if (!m_messages.empty())
        m_messages.front().age = std::min(m_messages.front().age + 1, kMaxCoordinate);
}

std::optional<Dialogue::Message> Dialogue::listenTo(const ScreenCommand& command)
{
    return shown() && answers(command, m_messages.front()) ? std::optional(close()) : std::nullopt;
}

std::optional<Dialogue::Message> Dialogue::listenTo(const InputQueue& input)
{
    const auto isAnsweredBy = [&](int seat) { return answers(input.seat(seat), m_messages.front()); };
    return shown() && (isAnsweredBy(0) || isAnsweredBy(1)) ? std::optional(close()) : std::nullopt;
}

std::optional<Dialogue::Message> Dialogue::skip()
{
    m_answeredRun = 0;
    const bool isPlain = shown() && !shown()->isTyped && !shown()->isShop && shown()->speech.choices.empty();
    return isPlain ? std::optional(close()) : std::nullopt;
}

Dialogue::Message Dialogue::close()
{
    Message closed = std::move(m_messages.front());
    m_messages.erase(m_messages.begin());
    m_answeredRun = closed.run;
    return closed;
}

void Dialogue::dropThoseOfRuns()
{
    std::erase_if(m_messages, [](const Message& message) { return message.run != 0; });
}

bool Dialogue::isValid() const
{
    return std::all_of(m_messages.begin(), m_messages.end(),
                       [](const Message& message) { return isCount(message.chosen) && isCount(message.age); });
}

} // namespace tsumiki::core
