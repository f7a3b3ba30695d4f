#include "player/SavedGames.h"

#include "player/Records.h"

#include <algorithm>
#include <utility>

// What is saved where, and what is loaded.

namespace tsumiki::player {
namespace {

constexpr double kSecondsBetweenPictures = 2;

std::string tooLargeToSave(const Translator& tr)
{
    return tr("The game was not saved, since that would take more than 1 MiB. The last save still stands.");
}

} // namespace

std::string SavedGames::damageWarning() const
{
    if (m_slots.summaryOf(StorageKey::SavedGame).state != SaveSummary::State::Damaged)
        return {};
    return hasAny() ? m_tr("The autosave is damaged. Continue goes on from the newest of the other saved games.")
                    : m_tr("The saved game is damaged, and cannot be continued.");
}

void SavedGames::continueNewest()
{
    refresh();
    if (const std::optional<StorageKey> newest = m_slots.newest())
        load(*newest);
}

void SavedGames::startOver()
{
    refresh();
    if (hasAny())
        openQuestion(ScreenKind::StartOver);
    else
        onChosen({});
}

void SavedGames::noteMatch(const Json& facts)
{
    m_own = {.facts = facts};
    m_awaitingSlot.reset();
    m_lastLabel = SaveLabel();
}

std::string SavedGames::keep(const std::string& facts, const std::string& place)
{
    if (!isWithinLimits(facts))
        return tooLargeToSave(m_tr);
    const Save save = saveOf(facts, place);
    if (save.facts.is_null())
        return m_tr("The game cannot be saved here.");
    std::string problem = keepAsAutosave(save);
    m_own = save;
    return problem;
}

void SavedGames::takeFacts(const std::string& facts, const std::string& place)
{
    const std::optional<StorageKey> slot = std::exchange(m_awaitingSlot, std::nullopt);
    if (!slot)
        return;
    m_lastLabel = SaveLabel();
    m_outcome.clear();
    if (isWithinLimits(facts))
        keepInSlot(*slot, saveOf(facts, place));
    else
        m_problem = tooLargeToSave(m_tr);
    // The player has not waited for the answer.
    if (!isOpen() && !m_problem.empty())
        m_window.warn(m_problem);
}

void SavedGames::takeFile(const Description& game, const std::string& text)
{
    constexpr std::size_t longestTitle = 60;
    const Json file = isWithinLimits(text, kSavedFileBytes) ? parsed(text) : Json();
    const Save save = Save::from(file.is_array() ? file : memberOf(file, "progress"));
    std::string id;
    std::string title;
    fromJson(memberOf(file, "id"), id);
    fromJson(memberOf(file, "title"), title);
    openList(m_isInMatch);
    if (save.facts.is_null()) {
        m_problem = m_tr("That file is not a saved game, or is damaged. Choose one that “Keep as a file” made.");
    } else if (!id.empty() && id != game.id) {
        m_problem = m_tr("That saved game is from another game, “%1”.", {shortened(title, longestTitle)});
    } else if (!isWithinLimits(printed(save.facts))) {
        m_problem = tooLargeToSave(m_tr);
    } else {
        // It is not the match's own, and neither is what it replaces any more.
        Save own = std::exchange(m_own, Save());
        m_problem = keepAsAutosave(stamped(save));
        m_own = std::move(own);
        m_outcome = m_problem.empty() ? m_tr("It is loaded, as the autosave.") : std::string();
    }
}

Save SavedGames::stamped(Save save) const
{
    const CalendarTime now = m_window.calendarTime();
    const std::optional<StorageKey> newest = m_slots.newest();
    save.label.date = now.text;
    // The clock may have been put back.
    save.label.order = std::max(static_cast<std::int64_t>(now.milliseconds),
                                (newest ? m_slots.summaryOf(*newest).label.order : 0) + 1);
    return save;
}

Save SavedGames::saveOf(const std::string& facts, const std::string& place)
{
    Save save = Save::from(parsed(facts));
    if (save.facts.is_null())
        return save;
    const double now = m_window.seconds();
    if (m_lastLabel.picture.empty() || m_lastLabel.place != place || now >= m_lastPictureAt + kSecondsBetweenPictures) {
        m_lastLabel = {.place = place, .picture = m_window.takePicture(kSavePictureWidth, kSavePictureHeight)};
        m_lastPictureAt = now;
    }
    save.label = m_lastLabel;
    return stamped(std::move(save));
}

std::string SavedGames::keepAsAutosave(const Save& save)
{
    const std::string roomProblem = makeRoom();
    // Where the earlier ones cannot be kept, the latest matters more.
    std::string problem = m_slots.write(StorageKey::SavedGame, save);
    if (problem.empty() && !roomProblem.empty())
        m_window.warn(roomProblem);
    return problem;
}

std::string SavedGames::makeRoom()
{
    const SaveSummary aside = m_slots.lookAt(StorageKey::SetAsideGame);
    const bool hasLatest = m_slots.lookAt(StorageKey::SavedGame).isSound();
    const StorageKey replacedKey = hasLatest ? StorageKey::SavedGame : StorageKey::EarlierSavedGame;
    const SaveSummary replaced = m_slots.lookAt(replacedKey);
    if (!replaced.isSound())
        return {};
    const Save save = m_slots.read(replacedKey);
    // Two saves of another game would push it out. Of two such, the one that has been played for longer is kept.
    constexpr int unknown = std::numeric_limits<int>::max();
    const std::size_t own = identityOf(m_own.facts);
    std::string problem;
    if (replaced.identity != own
        && (!aside.isSound() || aside.identity == own
            || replaced.secondsPlayed.value_or(unknown) >= aside.secondsPlayed.value_or(unknown)))
        problem = m_slots.write(StorageKey::SetAsideGame, save);
    std::string earlierProblem = m_slots.write(StorageKey::EarlierSavedGame, save);
    return problem.empty() ? earlierProblem : problem;
}

void SavedGames::load(StorageKey storageKey)
{
    const Save save = m_slots.read(storageKey);
    if (save.facts.is_null())
        return openList(m_isInMatch);
    onChosen(save.facts);
    m_own = save;
}

void SavedGames::saveInto(StorageKey storageKey, Saving saving)
{
    const SaveSummary& present = m_slots.lookAt(storageKey);
    const bool hasAgreed = m_page == Page::Overwrite && present.hash == m_askedAbout;
    m_chosen = storageKey;
    m_askedAbout = present.hash;
    m_outcome.clear();
    m_problem.clear();
    m_page = present.state == SaveSummary::State::Empty || hasAgreed ? Page::Saving : Page::Overwrite;
    if (m_page == Page::Overwrite)
        return;
    if (saving != Saving::Anywhere)
        return keepInSlot(storageKey, stamped(m_own));
    m_awaitingSlot = storageKey;
    // A paused desktop window asks for its next frame only once something on it has changed.
    m_outcome = m_tr("Saving…");
}

void SavedGames::keepInSlot(StorageKey storageKey, const Save& save)
{
    m_problem = save.facts.is_null() ? m_tr("The game cannot be saved at this moment. Try again on firm ground.")
                                     : m_slots.write(storageKey, save);
    m_outcome = m_problem.empty() ? m_tr("The game is saved.") : std::string();
}

void SavedGames::offerFile(const Description& game)
{
    refresh();
    const std::optional<StorageKey> newest = m_slots.newest();
    if (!newest)
        return;
    Json file = Json::object();
    file["id"] = game.id;
    file["title"] = game.title;
    file["progress"] = m_slots.read(*newest).stored();
    m_window.offerSaveFile(printed(file));
}

} // namespace tsumiki::player
