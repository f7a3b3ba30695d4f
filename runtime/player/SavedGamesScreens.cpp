#include "player/SavedGames.h"

#include "player/screens/Card.h"
#include "player/screens/SaveParts.h"

#include <algorithm>

// The lists of saved games, and the questions about them.

namespace tsumiki::player {
namespace {

/// Its row's id, and what it is called.
std::pair<std::string, std::string> namesOfSave(const Translator& tr, StorageKey storageKey)
{
    if (storageKey == StorageKey::SavedGame)
        return {"latestSave", tr("Autosave")};
    if (storageKey == StorageKey::EarlierSavedGame)
        return {"earlierSave", tr("Earlier autosave")};
    if (storageKey == StorageKey::SetAsideGame)
        return {"setAsideSave", tr("Set aside")};
    const std::string number = std::to_string(static_cast<int>(storageKey) - static_cast<int>(StorageKey::Slot1) + 1);
    return {"slot" + number, tr("Slot %1", {number})};
}

} // namespace

void SavedGames::openList(bool isInMatch)
{
    close();
    refresh();
    m_page = Page::List;
    m_isInMatch = isInMatch;
    m_chosen = m_slots.newest();
}

void SavedGames::openSaving()
{
    close();
    refresh();
    m_page = Page::Saving;
    // The slot that was last saved into.
    m_chosen = StorageKey::Slot1;
    for (int number = 1; number <= kSlotCount; ++number) {
        if (m_slots.summaryOf(keyOfSlot(number)).label.order > m_slots.summaryOf(*m_chosen).label.order)
            m_chosen = keyOfSlot(number);
    }
}

void SavedGames::openQuestion(ScreenKind kind)
{
    m_page = kind == ScreenKind::StartOver ? Page::StartOver
        : kind == ScreenKind::Overwrite    ? Page::Overwrite
                                           : Page::LoadQuestion;
}

void SavedGames::close()
{
    m_page = Page::None;
    m_outcome.clear();
    m_problem.clear();
}

Screen SavedGames::screen(const Description& game)
{
    if (m_page != Page::List && m_page != Page::Saving)
        return questionScreen(game);
    Screen screen = m_page == Page::List ? listScreen(game) : savingScreen(game);
    if (const std::string id = m_chosen ? namesOfSave(m_tr, *m_chosen).first : "";
        screen.root.find(id) && screen.root.find(id)->takesFocus)
        screen.focus = id;
    return screen;
}

Screen SavedGames::listScreen(const Description& game)
{
    Part list = listPart(StyleName::SaveList, "saveList", {});
    std::vector<std::size_t> listed;
    const auto add = [&](StorageKey storageKey) {
        const SaveSummary& summary = m_slots.summaryOf(storageKey);
        const auto choose = [this, storageKey] {
            m_chosen = storageKey;
            m_isInMatch ? openQuestion(ScreenKind::LoadQuestion) : load(storageKey);
        };
        listed.push_back(summary.identity);
        if (summary.state != SaveSummary::State::Empty)
            list.children.push_back(rowOf(storageKey, summary.isSound() ? choose : std::function<void()>()));
    };
    add(StorageKey::SavedGame);
    for (int number = 1; number <= kSlotCount; ++number)
        add(keyOfSlot(number));
    for (const StorageKey storageKey : {StorageKey::EarlierSavedGame, StorageKey::SetAsideGame}) {
        if (std::find(listed.begin(), listed.end(), m_slots.summaryOf(storageKey).identity) == listed.end())
            add(storageKey);
    }

    Card card{.kind = ScreenKind::SavedGames,
              .title = m_tr("Saved games"),
              .detail = list.children.empty() ? m_tr("There is no saved game yet.") : m_outcome,
              .warning = m_problem.empty() ? damageWarning() : m_problem,
              .style = StyleName::ListCard};
    if (!list.children.empty())
        card.rows.push_back(std::move(list));
    std::vector<Part> buttons;
    if (hasAny())
        buttons.push_back(
            buttonPart(StyleName::Button, "keepSaveFile", m_tr("Keep as a file"), [this, &game] { offerFile(game); }));
    buttons.push_back(
        buttonPart(StyleName::Button, "loadSaveFile", m_tr("Load a file"), [this] { m_window.askForSaveFile(); }));
    return screenWithBack(m_tr, std::move(card), std::move(buttons), [this] { close(); });
}

Screen SavedGames::savingScreen(const Description& game)
{
    Card card{.kind = ScreenKind::SaveGame,
              .title = m_tr("Save the game"),
              .detail = m_outcome,
              .warning = m_problem,
              .style = StyleName::ListCard};
    const Saving saving = game.saving;
    if (saving != Saving::Anywhere && m_own.facts.is_null()) {
        card.detail = m_tr("This game is saved only at checkpoints, and you have not reached one yet.");
        return screenWithBack(m_tr, std::move(card), {}, [this] { close(); });
    }
    if (m_outcome.empty() && m_problem.empty())
        card.detail = saving == Saving::Anywhere ? m_tr("Choose a slot.")
                                                 : m_tr("A slot keeps the game as it was at the last checkpoint.");
    Part list = listPart(StyleName::SaveList, "saveList", {});
    for (int number = 1; number <= kSlotCount; ++number)
        list.children.push_back(
            rowOf(keyOfSlot(number), [this, number, saving] { saveInto(keyOfSlot(number), saving); }));
    card.rows.push_back(std::move(list));
    return screenWithBack(m_tr, std::move(card), {}, [this] { close(); });
}

Screen SavedGames::questionScreen(const Description& game)
{
    if (m_page == Page::StartOver)
        return screenWithBack(
            m_tr,
            {.kind = ScreenKind::StartOver,
             .title = m_tr("Start from the beginning?"),
             .detail = m_tr("Your slots stay as they are. Once the new game is saved, Continue goes on from that.")},
            {buttonPart(StyleName::Button, "startOver", m_tr("Start over"), [this] { onChosen({}); })},
            [this] { close(); });

    const StorageKey chosen = m_chosen.value_or(StorageKey::SavedGame);
    Card card{.rows = {rowOf(chosen, {})}, .style = StyleName::ListCard};
    if (m_page == Page::Overwrite) {
        card.kind = ScreenKind::Overwrite;
        card.title = m_tr("Save over this game?");
        return screenWithBack(m_tr, std::move(card),
                              {buttonPart(StyleName::Button, "overwrite", m_tr("Save over it"),
                                          [this, chosen, saving = game.saving] { saveInto(chosen, saving); })},
                              [this] { m_page = Page::Saving; });
    }
    card.kind = ScreenKind::LoadQuestion;
    card.title = m_tr("Load this game?");
    card.detail = m_tr("What you have not saved will be lost.");
    return screenWithBack(m_tr, std::move(card),
                          {buttonPart(StyleName::Button, "load", m_tr("Load it"), [this, chosen] { load(chosen); })},
                          [this] { m_page = Page::List; });
}

Part SavedGames::rowOf(StorageKey storageKey, std::function<void()> onPress) const
{
    const auto [id, name] = namesOfSave(m_tr, storageKey);
    return savePart(m_tr, id, name, m_slots.summaryOf(storageKey), std::move(onPress));
}

} // namespace tsumiki::player
