#include "player/KeyMentions.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace tsumiki::player {
namespace {

using Phrases = std::initializer_list<std::string_view>;

/// What people write for a control, besides single letters and digits. Of two that begin alike, the longer is first.
constexpr auto kKeyWords = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Arrows or WASD", "move"},
    {"WASD or arrows", "move"},
    {"矢印キーか WASD", "move"},
    {"WASD か矢印キー", "move"},
    {"WASD", "move"},
    {"W/A/S/D", "move"},
    {"W, A, S, D", "move"},
    {"W A S D", "move"},
    {"Arrow keys", "arrows"},
    {"Arrows", "arrows"},
    {"矢印キー", "arrows"},
    {"Space bar", "Space"},
    {"Spacebar", "Space"},
    {"Space", "Space"},
    {"スペース", "Space"},
    {"Right Shift", "ShiftRight"},
    {"Left Shift", "ShiftLeft"},
    {"Shift", "ShiftLeft"},
    {"シフト", "ShiftLeft"},
    {"Enter", "Enter"},
    {"エンター", "Enter"},
    {"Escape", "Escape"},
    {"Esc", "Escape"},
    {"Tab", "Tab"},
    {"Right click", "Mouse2"},
    {"右クリック", "Mouse2"},
    {"Left click", "Mouse0"},
    {"左クリック", "Mouse0"},
    {"Click", "Mouse0"},
    {"クリック", "Mouse0"},
    {"Mouse", "look"},
    {"マウス", "look"},
});

bool isCapital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

char lowered(char letter)
{
    return isCapital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool isWordCharacter(char letter)
{
    return isDigit(letter) || (lowered(letter) >= 'a' && lowered(letter) <= 'z');
}

bool isSameInAnyCase(std::string_view first, std::string_view second)
{
    return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [](char a, char b) { return lowered(a) == lowered(b); });
}

/// Whether `at` is in the middle of an English word or a number.
bool splitsWord(std::string_view text, std::size_t at)
{
    return at > 0 && at < text.size() && isWordCharacter(text[at - 1]) && isWordCharacter(text[at]);
}

/// Without the spaces, quotes and brackets that people put around a key.
std::string_view bare(std::string_view text)
{
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        for (const std::string_view mark : {" ", "\u3000", "\"", "'", "“", "”", "[", "]", "「", "」"}) {
            text.remove_prefix(text.starts_with(mark) ? mark.size() : 0);
            text.remove_suffix(text.ends_with(mark) ? mark.size() : 0);
        }
    }
    return text;
}

bool startsWithAny(std::string_view text, Phrases phrases)
{
    return std::any_of(phrases.begin(), phrases.end(), [&](std::string_view phrase) {
        return text.starts_with(phrase) && !splitsWord(text, phrase.size());
    });
}

bool endsWithVerb(std::string_view text)
{
    const Phrases verbs{"press", "presses", "pressing", "press the", "hold down", "hold"};
    return std::any_of(verbs.begin(), verbs.end(), [&](std::string_view verb) {
        const std::size_t at = text.size() - std::min(verb.size(), text.size());
        return isSameInAnyCase(text.substr(at), verb) && !splitsWord(text, at);
    });
}

/// As in "Q or R".
bool isConjunction(std::string_view text)
{
    const Phrases conjunctions{"or", "and", "/", "か", "と"};
    return std::find(conjunctions.begin(), conjunctions.end(), text) != conjunctions.end();
}

/// As in any expression, there may be spaces between its parts.
std::optional<KeyMention> placeholderAt(std::string_view text, std::size_t at)
{
    std::size_t end = at;
    const auto passes = [&](Phrases parts) {
        return std::all_of(parts.begin(), parts.end(), [&](std::string_view part) {
            const std::size_t start = std::min(text.find_first_not_of(' ', end), text.size());
            end = start + part.size();
            return text.substr(start).starts_with(part);
        });
    };
    if (text[at] != '{' || !passes({"{", "key", "(", "\""}))
        return std::nullopt;
    const std::string_view control = text.substr(end, text.find('"', end) - end);
    end += control.size();
    if (!passes({"\"", ")", "}"}))
        return std::nullopt;
    return KeyMention{at, end - at, std::string(control), true};
}

/// A word that may be a key's name.
std::optional<KeyMention> keyWordAt(std::string_view text, std::size_t at)
{
    const std::string_view rest = text.substr(at);
    if (splitsWord(text, at))
        return std::nullopt;
    for (const auto& [word, control] : kKeyWords) {
        if (isSameInAnyCase(rest.substr(0, word.size()), word) && !splitsWord(rest, word.size()))
            return KeyMention{at, word.size(), std::string(control)};
    }
    constexpr std::string_view wideA = "Ａ";
    if (const std::string_view letter = rest.substr(0, wideA.size());
        letter.size() == wideA.size() && letter >= wideA && letter <= "Ｚ")
        return KeyMention{at, letter.size(),
                          std::string("Key") + static_cast<char>('A' + letter.back() - wideA.back())};
    if ((isCapital(rest[0]) || isDigit(rest[0])) && !splitsWord(rest, 1))
        return KeyMention{at, 1, std::string(isDigit(rest[0]) ? "Digit" : "Key") + rest[0]};
    return std::nullopt;
}

/// By the words around it. `lastEnd` is where the mention before it ends, or 0.
bool isMeantAsKey(std::string_view text, const KeyMention& word, std::size_t lastEnd, bool isHelp)
{
    const std::string_view before = bare(text.substr(lastEnd, word.at - lastEnd));
    const std::string_view after = bare(text.substr(word.at + word.length));
    if (endsWithVerb(before) || (lastEnd > 0 && isConjunction(before))
        || startsWithAny(after, {"キー", "を押", "をおす", "をおし", "をおそ", "かクリック"}))
        return true;
    // "Space to jump" names a key, and "the space to the left" does not.
    const bool isLowerCase = isWordCharacter(text[word.at]) && !isCapital(text[word.at]);
    return isHelp
        && (startsWithAny(after, {":", "："})
            || (!isLowerCase && startsWithAny(after, {"to", "or", "and", "/", "=", "で", "か", "と"})));
}

} // namespace

std::vector<KeyMention> keyMentionsIn(std::string_view text, bool isHelp)
{
    std::vector<KeyMention> mentions;
    std::size_t lastEnd = 0;
    for (std::size_t at = 0; at < text.size(); at = std::max(at + 1, lastEnd)) {
        std::optional<KeyMention> found = placeholderAt(text, at);
        if (!found)
            found = keyWordAt(text, at);
        if (found && (found->isPlaceholder || isMeantAsKey(text, *found, lastEnd, isHelp))) {
            lastEnd = at + found->length;
            mentions.push_back(std::move(*found));
        }
    }
    return mentions;
}

} // namespace tsumiki::player
