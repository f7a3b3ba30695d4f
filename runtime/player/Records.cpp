#include "Records.h"

namespace tsumiki::player {
namespace {

/// It reads the text itself, because parsing what is too deep or too wide is the cost that the limits prevent.
bool isWithinLimits(std::string_view json)
{
    std::vector<int> keysOfOpenValues;
    bool isInString = false;
    for (std::size_t at = 0; at < json.size() && json.size() <= kSavedBytes; ++at) {
        const char letter = json[at];
        if (isInString || letter == '"') {
            at += letter == '\\' ? 1 : 0;
            isInString ^= letter == '"';
        } else if (letter == '{' || letter == '[') {
            keysOfOpenValues.push_back(0);
        } else if (keysOfOpenValues.size() > kSavedDepth) {
            return false;
        } else if (!keysOfOpenValues.empty()) {
            if (letter == ':' && ++keysOfOpenValues.back() > kSavedKeys)
                return false;
            if (letter == '}' || letter == ']')
                keysOfOpenValues.pop_back();
        }
    }
    return json.size() <= kSavedBytes && keysOfOpenValues.empty();
}

} // namespace

Choices Records::choices() const
{
    const std::string text = m_window.load(Shelf::Choices);
    return isWithinLimits(text) ? Choices::fromText(text) : Choices();
}

void Records::keep(const Choices& choices)
{
    store(Shelf::Choices, choices.text());
}

std::string Records::saved() const
{
    const std::string text = m_window.load(Shelf::Saved);
    return text.empty() ? "{}" : text;
}

void Records::keepSaved(const std::string& saved)
{
    if (!isWithinLimits(saved))
        m_window.warn(m_tr("g.saved was not kept. Keep it within 1 MiB, %1 levels deep, and %2 keys an object.",
                           {std::to_string(kSavedDepth), std::to_string(kSavedKeys)}));
    else if (!saved.empty() && saved != this->saved())
        store(Shelf::Saved, saved);
}

void Records::store(Shelf shelf, const std::string& text)
{
    if (const std::string problem = m_window.store(shelf, text); !problem.empty())
        m_window.warn(problem);
}

} // namespace tsumiki::player
