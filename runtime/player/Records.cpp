#include "player/Records.h"

namespace tsumiki::player {
namespace {

/// What `ours` and `theirs` have each made of `base`, as one. A number that both have changed is the one that has gone
/// further, as a best score or a best time has. Anything else that both have changed is ours.
Json joined(const Json& base, Json ours, const Json& theirs)
{
    if (ours == base)
        return theirs;
    if (theirs == base)
        return ours;
    if (ours.is_number() && theirs.is_number()) {
        const bool fall = base.is_number() && ours < base && theirs < base;
        return (ours < theirs) == fall ? ours : theirs;
    }
    if (!ours.is_object() || !theirs.is_object())
        return ours;
    for (const auto& member : theirs.items()) {
        const std::string& key = member.key();
        if (Json value = joined(memberOf(base, key), memberOf(ours, key), member.value()); !value.is_null())
            ours[key] = std::move(value);
    }
    return ours;
}

} // namespace

bool isWithinLimits(std::string_view json, std::size_t mostBytes)
{
    std::vector<int> keysOfOpenValues;
    bool isInString = false;
    for (std::size_t at = 0; at < json.size() && json.size() <= mostBytes; ++at) {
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
    return json.size() <= mostBytes && keysOfOpenValues.empty();
}

Choices Records::choices() const
{
    const std::string text = m_window.load(StorageKey::Choices);
    return isWithinLimits(text) ? Choices::fromText(text) : Choices();
}

void Records::keep(const Choices& choices)
{
    if (choices.text() == m_keptChoices)
        return;
    takeAsKept(choices);
    if (const std::string problem = m_window.store(StorageKey::Choices, m_keptChoices); !problem.empty())
        m_window.warn(problem);
}

std::string Records::saved() const
{
    const std::string text = m_unstored ? *m_unstored : m_window.load(StorageKey::Saved);
    return text.empty() ? "{}" : text;
}

std::string Records::keepSaved(const std::string& saved)
{
    if (!isWithinLimits(saved))
        return m_tr("g.saved was not kept. Keep it within 1 MiB, %1 levels deep, and %2 keys an object.",
                    {std::to_string(kSavedDepth), std::to_string(kSavedKeys)});
    if (saved.empty() || saved == m_lent)
        return {};

    std::string text = saved;
    if (const std::string theirs = this->saved();
        theirs != m_lent && isWithinLimits(theirs) && isWithinLimits(m_lent)) {
        if (const Json both = joined(parsed(m_lent), parsed(saved), parsed(theirs)); !both.is_discarded())
            text = printed(both);
    }
    std::string problem = m_window.store(StorageKey::Saved, text);
    m_lent = saved;
    m_unstored = problem.empty() ? std::nullopt : std::optional(text);
    return problem;
}

} // namespace tsumiki::player
