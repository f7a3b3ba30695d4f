#include "player/SavedGames.h"

#include "core/base/Units.h"
#include "player/Records.h"
#include "player/screens/Card.h"

#include <algorithm>
#include <charconv>

namespace tsumiki::player {
namespace {

/// Null for what is no saved game.
Json checkedFacts(Json facts)
{
    const auto isFact = [](const Json& fact) {
        return fact.is_array()
            && std::all_of(fact.begin(), fact.end(), [](const Json& part) { return part.is_string(); });
    };
    const bool isSound = facts.is_array() && std::all_of(facts.begin(), facts.end(), isFact)
        && std::any_of(facts.begin(), facts.end(),
                       [](const Json& fact) { return fact.size() > 1 && fact[0] == "map"; });
    return isSound ? std::move(facts) : Json();
}

Json factsIn(const std::string& text)
{
    return isWithinLimits(text) ? checkedFacts(parsed(text)) : Json();
}

/// What follows `word` in the first fact that begins with it.
std::string valueOfFact(const Json& facts, const char* word)
{
    std::string value;
    for (auto fact = facts.begin(); fact != facts.end() && value.empty(); ++fact) {
        if (fact->size() > 1 && (*fact)[0] == word)
            fromJson((*fact)[1], value);
    }
    return value;
}

/// Nothing for one that does not say.
std::optional<int> secondsPlayedIn(const Json& facts)
{
    const std::string numeral = valueOfFact(facts, "played");
    int ticks = -1;
    std::from_chars(numeral.data(), numeral.data() + numeral.size(), ticks);
    return ticks < 0 ? std::nullopt : std::optional(ticks / core::kTicksPerSecond);
}

/// As in "cave, 12:05".
std::string summaryOf(const Translator& tr, const Json& facts)
{
    // Its button has to fit a phone, where a Japanese letter takes the room of two.
    const std::string name = valueOfFact(facts, "map");
    const bool isAscii = shortened(name, 14).size() <= 14;
    std::string map = shortened(name, isAscii ? 14 : 7);
    if (map != name)
        map += "…";
    const std::optional<int> seconds = secondsPlayedIn(facts);
    if (!seconds)
        return map;
    return tr("%1, %2:%3", {map, std::to_string(*seconds / 60), std::to_string(100 + *seconds % 60).substr(1)});
}

} // namespace

Json SavedGames::newest() const
{
    Json facts;
    for (const StorageKey storageKey : {StorageKey::SavedGame, StorageKey::EarlierSavedGame, StorageKey::SetAsideGame})
        facts = facts.is_null() ? factsIn(storedText(storageKey)) : std::move(facts);
    return facts;
}

std::string SavedGames::damageWarning() const
{
    if (const std::string latest = storedText(StorageKey::SavedGame); latest.empty() || !factsIn(latest).is_null())
        return {};
    return newest().is_null() ? m_tr("The saved game is damaged, and cannot be continued.")
                              : m_tr("The latest saved game is damaged. Continue goes on from the one before it.");
}

void SavedGames::noteMatch(const Json& facts)
{
    m_own = facts;
}

std::string SavedGames::keep(const std::string& facts)
{
    if (!isWithinLimits(facts))
        return m_tr("The game was not saved, since that would take more than 1 MiB. The last save still stands.");
    const std::string roomProblem = makeRoom();
    m_own = parsed(facts);
    // Where the earlier ones cannot be kept, the latest matters more.
    std::string problem = put(StorageKey::SavedGame, facts);
    if (problem.empty() && !roomProblem.empty())
        m_window.warn(roomProblem);
    return problem;
}

void SavedGames::takeFile(const Description& game, const std::string& text)
{
    constexpr std::size_t longestTitle = 60;
    const Json file = isWithinLimits(text, kSavedFileBytes) ? parsed(text) : Json();
    const Json facts = checkedFacts(file.is_array() ? file : memberOf(file, "progress"));
    std::string id;
    std::string title;
    fromJson(memberOf(file, "id"), id);
    fromJson(memberOf(file, "title"), title);
    m_page = Page::List;
    if (facts.is_null()) {
        m_outcome = m_tr("That file is not a saved game, or is damaged. Choose one that “Keep as a file” made.");
    } else if (!id.empty() && id != game.id) {
        m_outcome = m_tr("That saved game is from another game, “%1”.", {shortened(title, longestTitle)});
    } else {
        // It is not the match's own, and neither is what it replaces any more.
        const Json own = std::exchange(m_own, {});
        const std::string problem = keep(printed(facts));
        m_own = own;
        m_outcome = problem.empty() ? m_tr("It is loaded, as the latest.") : problem;
    }
}

void SavedGames::startOver()
{
    if (newest().is_null())
        onChosen({});
    else
        openQuestion();
}

void SavedGames::close()
{
    m_page = Page::None;
    m_outcome.clear();
}

Screen SavedGames::screen(const Description& game)
{
    return m_page == Page::List ? listScreen(game) : questionScreen();
}

std::string SavedGames::storedText(StorageKey storageKey) const
{
    const auto unstored = m_unstored.find(storageKey);
    return unstored == m_unstored.end() ? m_window.load(storageKey) : unstored->second;
}

std::string SavedGames::put(StorageKey storageKey, const std::string& text)
{
    std::string problem = m_window.store(storageKey, text);
    if (problem.empty())
        m_unstored.erase(storageKey);
    else
        m_unstored[storageKey] = text;
    return problem;
}

std::string SavedGames::makeRoom()
{
    const std::string latest = storedText(StorageKey::SavedGame);
    const bool isDamaged = !latest.empty() && factsIn(latest).is_null();
    std::string problem = isDamaged ? put(StorageKey::DamagedGame, latest) : std::string();
    const Json replaced = newest();
    if (replaced.is_null())
        return problem;
    // Two saves of another game would push it out. Of two such, the one that has been played for longer is kept.
    constexpr int unknown = std::numeric_limits<int>::max();
    const Json aside = factsIn(storedText(StorageKey::SetAsideGame));
    if (replaced != m_own
        && (aside.is_null() || aside == m_own
            || secondsPlayedIn(replaced).value_or(unknown) >= secondsPlayedIn(aside).value_or(unknown)))
        problem = put(StorageKey::SetAsideGame, printed(replaced));
    std::string earlierProblem = put(StorageKey::EarlierSavedGame, printed(replaced));
    return problem.empty() ? earlierProblem : problem;
}

Screen SavedGames::questionScreen()
{
    return screenWithBack(
        m_tr,
        {ScreenKind::StartOver, m_tr("Start from the beginning?"),
         m_tr("When the new game is saved, Continue will go on from that instead of your saved game.")},
        {buttonPart(StyleName::Button, "startOver", m_tr("Start over"), [this] { onChosen({}); })},
        [this] { close(); });
}

Screen SavedGames::listScreen(const Description& game)
{
    Card card{
        .kind = ScreenKind::SavedGames, .title = m_tr("Saved games"), .detail = m_outcome, .warning = damageWarning()};
    std::vector<Json> listed;
    const auto list = [&](StorageKey storageKey, const char* id, const std::string& name) {
        const Json facts = factsIn(storedText(storageKey));
        if (facts.is_null() || std::find(listed.begin(), listed.end(), facts) != listed.end())
            return;
        listed.push_back(facts);
        Part button = buttonPart(StyleName::Button, id, m_tr("%1: %2", {name, summaryOf(m_tr, facts)}),
                                 [this, facts] { onChosen(facts); });
        card.rows.push_back(placed(Align::Fill, Align::Centre, std::move(button)));
    };
    list(StorageKey::SavedGame, "latestSave", m_tr("Latest"));
    list(StorageKey::EarlierSavedGame, "earlierSave", m_tr("Before that"));
    list(StorageKey::SetAsideGame, "setAsideSave", m_tr("Set aside"));
    if (card.detail.empty())
        card.detail = listed.empty() ? m_tr("There is no saved game yet.") : m_tr("Choose one to go on from.");

    std::vector<Part> links;
    if (!listed.empty()) {
        const auto offer = [this, id = game.id, title = game.title] {
            Json file = Json::object();
            file["id"] = id;
            file["title"] = title;
            file["progress"] = newest();
            m_window.offerSaveFile(printed(file));
        };
        links.push_back(buttonPart(StyleName::Link, "keepSaveFile", m_tr("Keep as a file"), offer));
    }
    links.push_back(
        buttonPart(StyleName::Link, "loadSaveFile", m_tr("Load a file"), [this] { m_window.askForSaveFile(); }));
    card.rows.push_back(buttonRow(std::move(links)));
    return screenWithBack(m_tr, std::move(card), {}, [this] { close(); });
}

} // namespace tsumiki::player
