#include "playtest/SoftLockSearch.h"

#include "playtest/Guide.h"
#include "playtest/Playthrough.h"
#include "playtest/Rollout.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

constexpr std::int64_t kMostOptionalTicks = 300'000;
/// What making a node costs.
constexpr std::int64_t kTicksANode = 10;
constexpr int kMostRepeats = 200;
constexpr int kPlaythroughs = 3;
constexpr std::int64_t kTicksBeforePlaythroughs = 200'000;
constexpr std::size_t kMostSoftLocks = 50;

/// A cliff can be jumped from in many places, so only one drop is told of on each map.
Digest claimKeyOf(const TakenStep& taken)
{
    return taken.step.sort == Step::Sort::Drop ? digestOf({taken.step.map}) : identityOf(taken);
}

} // namespace

SoftLockSearch::SoftLockSearch(SearchContext& context, const Exploration& main, bool doorsSave)
    : m_context(context),
      m_main(main),
      m_doorsSave(doorsSave),
      m_isLongGame(isLongGame(main.archive().win().value_or(Route()))),
      m_run(main.start(), main.archive().win().value_or(Route()), context.goals, context.clearings),
      m_track(trackOf(main.start(), main.archive().win().value_or(Route())))
{
}

void SoftLockSearch::run(const CheckLimits& limits)
{
    m_limits = limits;
    m_components = m_main.archive().graph().components();
    m_leadsOut = m_main.archive().graph().leadingOut(true);
    std::vector<Job> all = jobs();
    const auto optional = std::stable_partition(all.begin(), all.end(), std::mem_fn(&Job::isRequired));
    std::set<Digest> unchecked;
    const auto runAll = [&](std::span<const Job> some, std::int64_t untilTicks) {
        std::atomic<std::size_t> next = 0;
        runOnThreads(limits.threads, [&](int) {
            for (std::size_t index = next++; index < some.size(); index = next++) {
                const auto& [suspect, isRequired, repeats] = some[index];
                const bool hasTime = !isOutOfTime() && m_ticks < untilTicks;
                const bool isChecked = hasTime && check(repeats ? repeated(suspect) : suspect);
                const std::scoped_lock lock(m_mutex);
                if (isChecked)
                    m_checked.emplace(suspect.taken, repeats);
                else if (isRequired)
                    unchecked.insert(claimKeyOf(*suspect.taken));
            }
        });
    };
    runAll({all.begin(), optional}, std::numeric_limits<std::int64_t>::max());
    const std::int64_t before = m_ticks;
    runAll({optional, all.end()}, before + kMostOptionalTicks - m_optionalTicks);
    m_optionalTicks += m_ticks - before;
    m_unchecked
        = static_cast<int>(std::ranges::count_if(unchecked, [&](Digest key) { return !m_found.contains(key); }));
}

std::vector<SoftLock> SoftLockSearch::found() const
{
    std::vector<SoftLock> all;
    all.reserve(m_found.size());
    for (const auto& [key, softLock] : m_found)
        all.push_back(softLock);
    std::ranges::sort(all, {}, [](const SoftLock& each) {
        return std::tuple(!each.isSaved, each.step.map, each.step.thing, each.step.ends);
    });
    return all;
}

std::vector<SoftLockSearch::Job> SoftLockSearch::jobs()
{
    // Each step has its turn before any has another.
    std::multimap<std::size_t, Job> byTurn;
    std::set<Digest> seen;
    for (const StepLog::Entry& entry : m_main.archive().stepLog().entries()) {
        const TakenStep& first = *entry.samples.front().taken;
        const Step::Sort sort = first.step.sort;
        if (sort == Step::Sort::Drop && leadsIntoDeadEnd(first))
            continue;
        const bool isLasting = isLoss(sort) || sort == Step::Sort::Pushed || isOneWay(first);
        const bool isFirst = seen.insert(jobKeyOf(first)).second;
        constexpr std::size_t late = 20;
        std::size_t turn = isFirst && (isLasting || sort != Step::Sort::Drop) ? 0 : late;
        const auto add = [&](const Suspect& suspect, bool isRequired, bool repeats = false) {
            if (!m_checked.contains({suspect.taken, repeats}))
                byTurn.emplace(turn, Job{suspect, isRequired && isFirst, repeats});
            ++turn;
        };
        add(entry.samples.front(), isLasting || (sort == Step::Sort::Changed && !first.isMinor));
        if (entry.riskiest.taken != entry.samples.front().taken)
            add(entry.riskiest, isLasting);
        if ((sort == Step::Sort::Spent || sort == Step::Sort::Bought) && entry.richest.taken->left > 0)
            add(entry.richest, true, true);
        for (const Suspect& sample : std::span(entry.samples).subspan(1))
            add(sample, false);
    }
    std::vector<Job> all;
    all.reserve(byTurn.size());
    for (auto& [turn, job] : byTurn)
        all.push_back(std::move(job));
    return all;
}

Digest SoftLockSearch::jobKeyOf(const TakenStep& taken) const
{
    if (taken.step.sort != Step::Sort::Drop)
        return identityOf(taken);
    const auto componentOf = [this](const Place& place) {
        const std::optional<PlaceId> id = m_main.archive().graph().find(place);
        return id ? m_components[*id] : kNowhere;
    };
    return digestOf({componentOf(taken.from), componentOf(taken.to)});
}

bool SoftLockSearch::isOneWay(const TakenStep& taken) const
{
    const ReachabilityGraph& graph = m_main.archive().graph();
    std::optional<PlaceId> from = graph.find(taken.from);
    const std::optional<PlaceId> to = graph.find(taken.to);
    // A checkpoint matters where dying was the way back to the start.
    if (taken.step.sort == Step::Sort::Checkpoint)
        from = 0;
    else if (taken.step.sort != Step::Sort::Door && taken.step.sort != Step::Sort::Drop)
        return false;
    return !from || !to || m_components[*from] != m_components[*to];
}

bool SoftLockSearch::leadsIntoDeadEnd(const TakenStep& taken) const
{
    const std::optional<PlaceId> place = m_main.archive().graph().find(taken.to);
    return place && !m_leadsOut[*place];
}

Suspect SoftLockSearch::repeated(Suspect suspect) const
{
    const TakenStep first = *suspect.taken;
    std::optional<core::World> world = m_main.matchAt(suspect.lead, first.step.ends);
    const SearchNodes& nodes = m_main.archive().nodes();
    Route whole = nodes.routeTo(suspect.lead.node);
    whole.append(suspect.lead.route);
    // A moment's rest lets go of the keys.
    Route again;
    again.add({}, 2);
    again.append(whole.part(first.prompted, first.step.ends));
    const auto spent = [&] {
        core::Variables before = world->variables;
        if (!again.follow([&](const Gesture& gesture) { return perform(*world, gesture); }) || world->dialogue.shown())
            return false;
        return std::ranges::any_of(before.all(), [&](const core::Variables::Entry& entry) {
            return world->variables[entry.name] < core::numberIn(entry.value);
        });
    };
    for (int times = 0; world && times < kMostRepeats && spent(); ++times) {
        TakenStep next = *suspect.taken;
        next.previous = suspect.taken;
        next.step.begins = next.step.ends;
        next.step.ends += again.ticks();
        next.step.wasLast = world->variables[next.step.name] <= 0;
        suspect.taken = std::make_shared<const TakenStep>(next);
        suspect.lead.route.append(again);
        m_context.allowance.spend(again.ticks());
    }
    return suspect;
}

bool SoftLockSearch::check(const Suspect& suspect)
{
    // Oldest first.
    std::vector<std::shared_ptr<const TakenStep>> steps;
    {
        const std::scoped_lock lock(m_mutex);
        if (m_found.size() >= kMostSoftLocks || m_found.contains(claimKeyOf(*suspect.taken)))
            return true;
        for (auto taken = suspect.taken; taken; taken = taken->previous) {
            const auto known = m_outlooks.find(taken);
            if (known != m_outlooks.end() && known->second.verdict == Outlook::Verdict::Won)
                break;
            // What follows a soft lock says nothing new.
            const Digest key = claimKeyOf(*taken);
            const bool isLost = known != m_outlooks.end() && taken != suspect.taken;
            if (m_found.contains(key) && (isLost || !m_harmless.contains(key)))
                return true;
            steps.push_back(taken);
        }
    }
    std::ranges::reverse(steps);

    // There is a win after each step before `low`, and none after `high`. The likeliest to blame is the last.
    std::size_t low = 0;
    std::size_t high = steps.size();
    Outlook lost;
    for (int tries = 0; low < high; ++tries) {
        const std::size_t middle = tries < 2 ? high - 1 : (low + high) / 2;
        const Outlook outlook = outlookAfter(suspect.lead, steps[middle]);
        if (outlook.verdict == Outlook::Verdict::Unknown)
            return false;
        if (outlook.verdict == Outlook::Verdict::Won) {
            low = middle + 1;
        } else {
            high = middle;
            lost = outlook;
        }
    }
    return high == steps.size() || blame(suspect.lead, steps[high], lost);
}

bool SoftLockSearch::blame(const Lead& lead, const std::shared_ptr<const TakenStep>& taken, Outlook after)
{
    const Step& step = taken->step;
    const bool isSaved = taken->saves || after.saves || (m_doorsSave && taken->to.map != step.map);
    // One is told of as a trap, and after the other the game is soon over, and can be begun again.
    if ((step.sort == Step::Sort::Drop && leadsIntoDeadEnd(*taken))
        || (after.ends && !isSaved && (step.sort == Step::Sort::Drop || step.sort == Step::Sort::Changed)))
        return true;
    const Outlook before = outlookAt(lead, step.begins, 0);
    if (before.verdict != Outlook::Verdict::Won)
        return before.verdict == Outlook::Verdict::Lost;
    // A win that was hard to find before the step may be as hard after it.
    if (2 * before.ticks > after.ticks)
        after = outlookAt(lead, step.ends, 3 * before.ticks);
    if (after.verdict != Outlook::Verdict::Lost)
        return after.verdict == Outlook::Verdict::Won;

    Route route = m_main.archive().nodes().routeTo(lead.node);
    route.append(lead.route);
    const std::scoped_lock lock(m_mutex);
    m_found.try_emplace(claimKeyOf(*taken), SoftLock{step, route.part(0, step.ends), isSaved});
    return true;
}

SoftLockSearch::Outlook SoftLockSearch::outlookAfter(const Lead& lead, const std::shared_ptr<const TakenStep>& taken)
{
    std::unique_lock lock(m_mutex);
    if (const auto known = m_outlooks.find(taken); known != m_outlooks.end())
        return known->second;
    lock.unlock();
    const Outlook outlook = outlookAt(lead, taken->step.ends, 0);
    lock.lock();
    if (outlook.verdict == Outlook::Verdict::Lost)
        m_outlooks[taken] = outlook;
    if (outlook.verdict == Outlook::Verdict::Won) {
        for (auto each = taken; each && m_outlooks.try_emplace(each, outlook).second; each = each->previous)
            m_harmless.insert(claimKeyOf(*each));
    }
    return outlook;
}

SoftLockSearch::Outlook SoftLockSearch::outlookAt(const Lead& lead, int tick, std::int64_t patience)
{
    using Incident = SearchArchive::Incident;
    const std::optional<core::World> world = m_main.matchAt(lead, tick);
    if (!world)
        return {};
    // Most have met their aim at once, and need none.
    std::optional<Guide> guide;
    const auto follow
        = [&](const Rollout& from) { (guide ? *guide : guide.emplace(std::vector<Track>{m_track})).lead(from); };
    Exploration search(m_context, *world,
                       {.seed = digestOf({static_cast<std::int64_t>(m_main.archive().setup().seed), tick, patience}),
                        .bytes = m_limits.bytes,
                        .parent = &m_main.archive(),
                        .aim = std::bind_front(&WinningRun::isJoinedBy, &m_run)},
                       follow);
    const SearchArchive& archive = search.archive();
    // It tries for longer than it took to find the first win.
    patience = std::max(patience, 2 * m_main.archive().ticksToWin());
    const auto searchFor = [&](std::int64_t ticks) {
        search.run(1, [&] {
            return archive.isWon() || archive.isExhausted(patience) || archive.ticks() >= ticks || isOutOfTime();
        });
        return archive.isWon()              ? Outlook::Verdict::Won
            : archive.isExhausted(patience) ? Outlook::Verdict::Lost
                                            : Outlook::Verdict::Unknown;
    };
    Outlook::Verdict verdict
        = m_isLongGame ? searchFor(kTicksBeforePlaythroughs + patience) : Outlook::Verdict::Unknown;
    if (verdict == Outlook::Verdict::Unknown && m_isLongGame && isPlayedThrough())
        verdict = playThroughFrom(*world);
    if (verdict == Outlook::Verdict::Unknown)
        verdict = searchFor(m_limits.ticks + patience);
    m_ticks += archive.ticks() + kTicksANode * archive.nodes().count();
    return {verdict, archive.ticks(),
            archive.hasSeen(Incident::Save) || (m_doorsSave && archive.hasSeen(Incident::NewMap)),
            archive.hasSeen(Incident::Loss)};
}

bool SoftLockSearch::isOutOfTime() const
{
    return m_context.allowance.gone() >= m_limits.until;
}

bool SoftLockSearch::isPlayedThrough()
{
    const std::scoped_lock lock(m_playthroughMutex);
    if (m_playthroughOfStart == Outlook::Verdict::Unknown)
        m_playthroughOfStart = playThroughFrom(m_main.start());
    return m_playthroughOfStart == Outlook::Verdict::Won;
}

SoftLockSearch::Outlook::Verdict SoftLockSearch::playThroughFrom(const core::World& from)
{
    for (int seed = 1; seed <= kPlaythroughs; ++seed) {
        std::int64_t played = 0;
        const auto mayGoOn = [&] { return played < 2 * m_limits.ticks && !isOutOfTime(); };
        const Route route = playThrough(from, m_context.goals, seed, [&](int ticks) {
            played += ticks;
            m_context.allowance.spend(ticks);
            return mayGoOn();
        });
        m_ticks += played;
        core::World world = from;
        route.follow([&](const Gesture& gesture) { return perform(world, gesture); });
        if (isWon(world))
            return Outlook::Verdict::Won;
        if (!mayGoOn())
            return Outlook::Verdict::Unknown;
    }
    return Outlook::Verdict::Lost;
}

} // namespace tsumiki::playtest
