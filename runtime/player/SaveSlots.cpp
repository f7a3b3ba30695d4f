#include "player/SaveSlots.h"

#include "core/base/Units.h"
#include "player/Records.h"

#include <algorithm>
#include <charconv>

namespace tsumiki::player {
namespace {

constexpr const char* kLabelWord = "label";
constexpr std::size_t kLongestPlace = 80;
constexpr std::size_t kLongestDate = 24;
/// Fifteen of them take a twentieth of what a browser gives a site.
constexpr std::size_t kMostPictureBytes = 16 << 10;
/// Far past any date in milliseconds, and far from an overflow.
constexpr std::int64_t kHighestOrder = std::int64_t{1} << 50;

/// Of two with the same order, the first is the newer.
std::vector<StorageKey> keysOfSaves()
{
    std::vector<StorageKey> keys{StorageKey::SavedGame, StorageKey::EarlierSavedGame, StorageKey::SetAsideGame};
    for (int number = 1; number <= kSlotCount; ++number)
        keys.push_back(keyOfSlot(number));
    return keys;
}

bool isFact(const Json& fact)
{
    return fact.is_array() && std::all_of(fact.begin(), fact.end(), [](const Json& part) { return part.is_string(); });
}

/// Empty where it has none.
std::string partOfFact(const Json& fact, std::size_t index)
{
    std::string part;
    if (index < fact.size())
        fromJson(fact[index], part);
    return part;
}

/// The first that begins with `word`, or null.
const Json& factNamed(const Json& facts, const char* word)
{
    static const Json none;
    const auto found
        = std::find_if(facts.begin(), facts.end(), [&](const Json& fact) { return partOfFact(fact, 0) == word; });
    return found == facts.end() ? none : *found;
}

/// -1 for what is no number.
std::int64_t numberOfPart(const std::string& numeral)
{
    std::int64_t number = -1;
    std::from_chars(numeral.data(), numeral.data() + numeral.size(), number);
    return number;
}

Save saveInText(const std::string& text)
{
    return isWithinLimits(text) ? Save::from(parsed(text)) : Save();
}

SaveSummary summaryOfSave(const Save& save)
{
    if (save.facts.is_null())
        return {.state = SaveSummary::State::Damaged};
    SaveSummary summary{.state = SaveSummary::State::Sound, .label = save.label, .identity = identityOf(save.facts)};
    if (summary.label.place.empty())
        summary.label.place = shortened(partOfFact(factNamed(save.facts, "map"), 1), kLongestPlace);
    if (const std::int64_t ticks = numberOfPart(partOfFact(factNamed(save.facts, "played"), 1)); ticks >= 0)
        summary.secondsPlayed = static_cast<int>(std::min<std::int64_t>(ticks, INT32_MAX) / core::kTicksPerSecond);
    return summary;
}

} // namespace

Save Save::from(Json stored)
{
    if (!stored.is_array() || !std::all_of(stored.begin(), stored.end(), isFact) || factNamed(stored, "map").size() < 2)
        return {};
    const Json& label = factNamed(stored, kLabelWord);
    Save save{.facts = Json::array(),
              .label = {.place = shortened(partOfFact(label, 3), kLongestPlace),
                        .picture = partOfFact(label, 4),
                        .date = shortened(partOfFact(label, 2), kLongestDate),
                        .order = std::clamp<std::int64_t>(numberOfPart(partOfFact(label, 1)), 0, kHighestOrder)}};
    if (!save.label.picture.starts_with("data:image/jpeg;base64,") || save.label.picture.size() > kMostPictureBytes)
        save.label.picture.clear();
    for (Json& fact : stored) {
        if (partOfFact(fact, 0) != kLabelWord)
            save.facts.push_back(std::move(fact));
    }
    return save;
}

Json Save::stored() const
{
    Json all = facts;
    all.push_back(toJson(std::vector<std::string>{kLabelWord, std::to_string(label.order), label.date,
                                                  shortened(label.place, kLongestPlace),
                                                  label.picture.size() > kMostPictureBytes ? "" : label.picture}));
    return all;
}

std::size_t identityOf(const Json& facts)
{
    return std::hash<std::string>()(printed(facts));
}

const SaveSummary& SaveSlots::summaryOf(StorageKey storageKey) const
{
    const auto known = m_summaries.find(storageKey);
    return known == m_summaries.end() ? lookAt(storageKey) : known->second;
}

const SaveSummary& SaveSlots::lookAt(StorageKey storageKey) const
{
    const std::string text = textOf(storageKey);
    const std::size_t hash = text.empty() ? 0 : std::hash<std::string>()(text);
    SaveSummary& summary = m_summaries[storageKey];
    if (hash != summary.hash)
        summary = text.empty() ? SaveSummary() : summaryOfSave(saveInText(text));
    summary.hash = hash;
    summary.isKept = !m_unstored.contains(storageKey);
    return summary;
}

void SaveSlots::lookAtAll() const
{
    for (const StorageKey storageKey : keysOfSaves())
        lookAt(storageKey);
}

std::optional<StorageKey> SaveSlots::newest() const
{
    std::optional<StorageKey> found;
    for (const StorageKey storageKey : keysOfSaves()) {
        const SaveSummary& summary = summaryOf(storageKey);
        if (summary.isSound() && (!found || summary.label.order > summaryOf(*found).label.order))
            found = storageKey;
    }
    return found;
}

Save SaveSlots::read(StorageKey storageKey) const
{
    return saveInText(textOf(storageKey));
}

std::string SaveSlots::write(StorageKey storageKey, Save save)
{
    // Where that cannot be kept, the new one matters more.
    if (lookAt(storageKey).state == SaveSummary::State::Damaged)
        m_window.store(StorageKey::DamagedGame, textOf(storageKey));

    // There may be room for it without its picture, and the facts alone are always within the limit.
    std::vector<std::string> texts{printed(save.stored())};
    save.label.picture.clear();
    texts.push_back(printed(save.stored()));
    if (texts.back().size() > kSavedBytes)
        texts = {printed(save.facts)};
    else if (texts.front().size() > kSavedBytes || texts.front() == texts.back())
        texts.erase(texts.begin());

    m_unstored[storageKey] = texts.front();
    std::string problem;
    for (const std::string& text : texts) {
        problem = m_window.store(storageKey, text);
        // A window may have stored it, and only doubt that it will last.
        if (problem.empty() || m_window.load(storageKey) == text) {
            m_unstored.erase(storageKey);
            break;
        }
    }
    lookAt(storageKey);
    return problem;
}

std::string SaveSlots::textOf(StorageKey storageKey) const
{
    const auto unstored = m_unstored.find(storageKey);
    return unstored == m_unstored.end() ? m_window.load(storageKey) : unstored->second;
}

} // namespace tsumiki::player
