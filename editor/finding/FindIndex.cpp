#include "editor/finding/FindIndex.h"

#include "editor/finding/FindEntries.h"
#include "editor/finding/LineSentence.h"
#include "editor/writing/TextSearch.h"

#include <array>

namespace tsumiki {
namespace {

enum FindRank { SameName, NameBegins, InName, PhraseInText, WordsInText, kFindRankCount };

FindRank findRankOf(const FindIndex::Entry& entry, const QString& folded, const QString& phrase)
{
    if (!entry.found.part)
        return folded.contains(phrase) ? PhraseInText : WordsInText;
    return folded == phrase ? SameName : folded.startsWith(phrase) ? NameBegins : InName;
}

} // namespace

FindIndex::FindIndex(const Project& project)
    : m_parts{std::make_shared<const Entries>(entriesOfNames(project)), entriesOfSettings(project)}
{
    for (const auto& [name, map] : project.maps)
        m_parts.push_back(entriesOfMap(project, name));
    for (const QString& script : {kRulesFile, kVisualFile})
        m_parts.push_back(std::make_shared<const Entries>(entriesOfScript(project, script)));
}

FindIndex::Results FindIndex::find(const QString& typed, qsizetype most) const
{
    const QString phrase = foldedForSearch(typed);
    const QStringList words = phrase.split(' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return {};
    const auto hasWords = [&](const Entry::Text& text) {
        return std::ranges::all_of(words, [&](const QString& word) { return text.folded.contains(word); });
    };
    Results results;
    std::array<std::vector<std::pair<const Entry*, const Entry::Text*>>, kFindRankCount> byRank;
    for (const auto& entries : m_parts) {
        for (const Entry& entry : *entries) {
            if (const auto text = std::ranges::find_if(entry.texts, hasWords); text != entry.texts.end()) {
                byRank.at(findRankOf(entry, text->folded, phrase)).emplace_back(&entry, &*text);
                ++results.count;
            }
        }
    }
    for (const auto& rank : byRank) {
        for (auto each = rank.begin(); each != rank.end() && std::ssize(results.best) < most; ++each) {
            const auto& [entry, text] = *each;
            FoundPlace& found = results.best.emplace_back(entry->found);
            found.sentence = shortLine(text->shown.isEmpty() ? found.sentence : text->shown, words.first());
        }
    }
    return results;
}

} // namespace tsumiki
