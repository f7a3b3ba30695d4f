#include "playtest/TaskNotes.h"

#include "playtest/ItemMoves.h"

#include <algorithm>
#include <deque>

namespace tsumiki::playtest {
namespace {

/// So many of one thing are done in a row before another has its turn.
constexpr int kRepeatsATurn = 8;
/// After so many it has no precedence, unless there is a foe to get strong for.
constexpr int kRepeatsWithoutCause = 40;

/// Among tasks that are as urgent, the least comes first.
std::int64_t remotenessOf(const Task& task, const core::Blueprint& game, core::Random& random)
{
    constexpr std::int64_t tier = std::int64_t{1} << 40;
    const std::int64_t cost = task.stand ? task.stand->cost : 0;
    const std::int64_t varied = cost + cost * random.below(100) / 100 + random.below(Footpaths::kCellCost);
    if (task.sort == Task::Sort::Wait)
        return 3 * tier;
    if (task.profile->wins)
        return varied - tier;
    // The best that can be had, and potions with what is left.
    if (task.isPurchase())
        return varied / 100 + tier - game.items[task.item.value_or(0)].price.value_or(0);
    return task.destination ? varied + 2 * tier : varied;
}

} // namespace

void TaskNotes::arrive(const Rollout& rollout, const Footpaths& paths, std::vector<Task> tasks)
{
    const int map = rollout.world().mapIndex;
    const bool hasEntered = !m_here || m_here->map != map;
    for (const Task& task : tasks) {
        if (task.isIdle || task.sort == Task::Sort::Look || (task.sort == Task::Sort::Enter && hasEntered))
            noteTried(task, rollout, Urgency::Never);
        if (task.isIdle)
            noteShut(task, rollout);
    }
    // What was spawned may be there again next time.
    for (Task task : hasEntered ? std::vector<Task>() : m_here->tasks) {
        task.needsEntry = true;
        if (task.isSpawned && std::ranges::find(tasks, task.id, &Task::id) == tasks.end())
            tasks.push_back(task);
    }
    m_here = m_areas[map] = std::make_shared<const Area>(Area{std::move(tasks), map, m_feats});
    for (const auto& [id, passage] : m_passages) {
        const Footpaths::Stand* arrival = passage.map == map ? paths.at(passage.arrival) : nullptr;
        if (id == m_cameBy || (arrival && !arrival->isPastDrop()))
            m_notes[id].beyond = m_here;
    }
}

std::optional<TaskNotes::Choice> TaskNotes::choose(const Rollout& rollout, core::Random& random) const
{
    std::vector<std::pair<std::int64_t, const Task*>> here;
    for (const Task& task : m_here->tasks) {
        if (!task.needsEntry)
            here.emplace_back(remotenessOf(task, rollout.world().blueprint(), random), &task);
    }
    std::ranges::sort(here);
    std::optional<Choice> choice;
    Rank best{Urgency::Never, 0};
    // Each area, with the task here that leads toward it.
    std::deque<std::pair<const Area*, const Task*>> open;
    std::set<const Area*> seen{nullptr};
    const auto lookBeyond = [&](const Task& passage, const Task* first) {
        if (const Area* area = areaBeyond(passage, rollout); seen.insert(area).second)
            open.emplace_back(area, first);
    };
    for (const auto& [remoteness, task] : here) {
        if (const Rank rank = rankOf(*task, rollout); rank < best) {
            best = rank;
            choice = {*task, rank.first};
        }
        lookBeyond(*task, task);
    }
    for (; !open.empty() && best.first != Urgency::Fresh; open.pop_front()) {
        const auto [area, first] = open.front();
        if (const Rank rank = rankOf(*area, rollout); rank < best) {
            best = rank;
            choice = {*first, rank.first, true};
        }
        for (const Task& task : area->tasks)
            lookBeyond(task, first);
    }
    return choice;
}

void TaskNotes::noteTried(const Task& task, const Rollout& before, Urgency again)
{
    const Digest signature = signatureOf(task, before);
    Note& note = m_notes[task.id];
    note.tried.insert(signature);
    note.again = again;
    note.inputs = task.inputsIn(before.world());
    note.failures = 0;
    m_defeats.erase(task.id);
}

void TaskNotes::postpone(const Task& task, const Rollout& before, Urgency urgency)
{
    const Digest signature = signatureOf(task, before);
    m_notes[task.id].postponed[signature] = urgency;
}

void TaskNotes::noteFailure(const Task& task, const Rollout& before, bool isDefeat)
{
    const Digest signature = signatureOf(task, before);
    Note& note = m_notes[task.id];
    note.tried.insert(signature);
    ++note.failures;
    note.failedAt = m_deeds;
    if (isDefeat)
        m_defeats.insert(task.id);
}

void TaskNotes::notePassage(const Task& task, const Rollout& after)
{
    m_passages[task.id] = {after.world().mapIndex, after.feet()};
    m_cameBy = task.id;
}

void TaskNotes::noteShut(const Task& task, const Rollout& before)
{
    const Digest signature = signatureOf(task, before);
    m_notes[task.id].shutAt = signature;
}

void TaskNotes::noteDeed(const Task& task, bool isFeat)
{
    ++m_deeds;
    m_feats += isFeat ? 1 : 0;
    const int repeats = repeatsOf(task) + 1;
    Note& note = m_notes[task.id];
    ++note.successes;
    note.repeats = repeats;
    note.repeatsSince = m_feats;
}

int TaskNotes::repeatsOf(const Task& task) const
{
    const Note& note = noteOf(task);
    return note.repeatsSince == m_feats ? note.repeats : 0;
}

bool TaskNotes::wantsHealing(const Rollout& rollout) const
{
    const auto isDue = [this](Digest id) { return isRetryDue(m_notes.at(id)); };
    return isWeak(rollout) || (rollout.world().fights.seatWounds[0] > 0 && std::ranges::any_of(m_defeats, isDue));
}

const TaskNotes::Note& TaskNotes::noteOf(const Task& task) const
{
    static const Note none;
    const auto found = m_notes.find(task.id);
    return found == m_notes.end() ? none : found->second;
}

Digest TaskNotes::signatureOf(const Task& task, const Rollout& rollout) const
{
    const bool recurs = task.isPurchase() || task.sort == Task::Sort::Equip
        || (task.sort < Task::Sort::Wait && task.profile->heals && wantsHealing(rollout));
    // Those are new again after each success, and waiting is after each feat.
    const int occasion = task.sort == Task::Sort::Wait ? m_feats : recurs ? noteOf(task).successes + 1 : 0;
    return digestOf({static_cast<std::int64_t>(task.signatureIn(rollout.world())), occasion});
}

bool TaskNotes::isRetryDue(const Note& note) const
{
    // The first is for luck. Each after that waits longer, since the way there may be long.
    return m_deeds - note.failedAt >= note.failures * note.failures / 2;
}

Urgency TaskNotes::urgencyOf(const Task& task, const Rollout& rollout) const
{
    const core::World& world = rollout.world();
    const Note& note = noteOf(task);
    const Digest signature = signatureOf(task, rollout);
    const bool isUsable
        = task.sort != Task::Sort::Use || world.variables[world.blueprint().items[task.item.value_or(0)].name] > 0;
    if (!isUsable)
        return Urgency::Never;
    if (!note.tried.contains(signature)) {
        const auto postponed = note.postponed.find(signature);
        return std::max(urgencyOfUntried(task, rollout),
                        postponed == note.postponed.end() ? Urgency::Fresh : postponed->second);
    }
    if (note.failures > 0)
        return isRetryDue(note) ? Urgency::Retry : m_deeds > note.failedAt ? Urgency::Last : Urgency::Never;
    if (note.again == Urgency::Never && note.inputs != task.inputsIn(world) && task.sort < Task::Sort::Wait
        && !task.isPurchase())
        return Urgency::Spare;
    return note.again;
}

Urgency TaskNotes::urgencyOfUntried(const Task& task, const Rollout& rollout) const
{
    const TaskProfile& profile = *task.profile;
    if (task.isPurchase()) {
        const Need need = needToBuy(rollout, task.item.value_or(0), profile.shops);
        if (need == Need::None)
            return Urgency::Never;
        if (need == Need::Stock)
            return Urgency::Last;
        if (need == Need::ForCondition || !m_defeats.empty())
            return Urgency::Costly;
        return need == Need::Gear ? Urgency::Spare : Urgency::Last;
    }
    if (task.sort == Task::Sort::Equip)
        return isUpgrade(rollout.world(), task.item.value_or(0)) ? Urgency::Fresh : Urgency::Never;
    if (task.sort == Task::Sort::Wait)
        return task.isCalledFor ? Urgency::Fresh : Urgency::Repeat;
    if (task.sort == Task::Sort::Push)
        return task.isCalledFor ? Urgency::Fresh : Urgency::Spare;
    if (profile.heals && !profile.doesMore && !task.destination && !wantsHealing(rollout))
        return Urgency::Never;
    if (task.stand && task.stand->isPastDrop() && !profile.wins)
        return Urgency::OneWay;
    if (!task.destination || profile.wins)
        return Urgency::Fresh;
    if (!m_areas.contains(*task.destination))
        return rollout.goals().leadsFromTo(*task.destination, task.map) ? Urgency::Fresh : Urgency::OneWay;
    // It may yet lead to another part of that map.
    return profile.doesMore ? Urgency::Fresh : noteOf(task).beyond ? Urgency::Never : Urgency::Stale;
}

TaskNotes::Rank TaskNotes::rankOf(const Task& task, const Rollout& rollout) const
{
    const Urgency urgency = urgencyOf(task, rollout);
    const bool isRepeat = urgency == Urgency::Repeat || urgency == Urgency::Trade;
    if (isRepeat && (repeatsOf(task) < kRepeatsWithoutCause || !m_defeats.empty()))
        return {Urgency::Repeat, 2 * (repeatsOf(task) / kRepeatsATurn) + (urgency == Urgency::Trade ? 1 : 0)};
    if (!isRepeat && urgency != Urgency::Last)
        return {urgency, 0};
    // At random, but the same all the way to it.
    return {Urgency::Last,
            static_cast<int>(digestOf({static_cast<std::int64_t>(task.id), m_deeds}) % core::kMaxCoordinate)};
}

TaskNotes::Rank TaskNotes::rankOf(const Area& area, const Rollout& rollout) const
{
    Rank rank{area.feats == m_feats ? Urgency::Never : Urgency::Stale, 0};
    for (const Task& task : area.tasks) {
        if (task.map != core::kNoMap)
            rank = std::min(rank, rankOf(task, rollout));
    }
    return rank;
}

const TaskNotes::Area* TaskNotes::areaBeyond(const Task& task, const Rollout& rollout) const
{
    const Note& note = noteOf(task);
    const auto known = task.destination ? m_areas.find(*task.destination) : m_areas.end();
    const Area* area = note.beyond ? note.beyond.get() : known == m_areas.end() ? nullptr : known->second.get();
    if (!area || task.needsEntry || task.sort == Task::Sort::Use || (note.failures > 0 && !isRetryDue(note)))
        return nullptr;
    return note.shutAt == signatureOf(task, rollout) ? nullptr : area;
}

} // namespace tsumiki::playtest
