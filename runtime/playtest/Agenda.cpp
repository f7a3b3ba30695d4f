#include "playtest/Agenda.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

constexpr std::array kShares{8, 12, 2, 2, 2, 1};
constexpr int kEscapeTries = 40;
constexpr int kRankOfAFeat = 1000;

int stepsBetween(const core::Vec3& a, const core::Vec3& b)
{
    return static_cast<int>((std::abs(std::int64_t{a.x} - b.x) + std::abs(std::int64_t{a.z} - b.z)) / 100);
}

/// Little is to be found by chance on open ground.
int effortOfATry(const Camp& camp)
{
    return camp.isAtBrink ? 1 : 6;
}

} // namespace

int Agenda::addChapter(std::optional<int> parent, const Camp& first, const Feats& feats, bool hasNews)
{
    const Feats all = parent ? m_chapters[*parent].feats | feats : feats;
    const auto depth = static_cast<int>(all.count());
    const int steps = parent ? m_chapters[*parent].steps + 1 : 0;
    // More health than at the start is no progress.
    const int vigour = parent ? std::min(first.vigour, m_camps[0].vigour) : first.vigour;
    m_chapters.push_back({all, depth, steps, kRankOfAFeat * depth + 2 * steps + vigour, first.ticks, hasNews});
    return static_cast<int>(m_chapters.size()) - 1;
}

void Agenda::add(CampId id, int distance)
{
    const Camp& camp = m_camps[id];
    Chapter& chapter = m_chapters[camp.chapter];
    chapter.unsurveyed.emplace(delayOf(camp), id);
    m_open.emplace(chapter.rank, camp.chapter);
    if (chapter.hasNews)
        m_openWithNews.insert(camp.chapter);
    if (camp.isPioneer)
        m_pioneers.emplace(distance, id);

    m_bestAtPlaces.resize(m_atlas.count(), kNoCamp);
    if (CampId& best = m_bestAtPlaces[camp.place];
        best == kNoCamp || (rankOf(id) > rankOf(best) && camp.isOnFoot) || camp.isPioneer)
        best = id;
    if (chapter.rank > m_chapters[m_camps[m_best].chapter].rank)
        m_best = id;
}

std::optional<Agenda::Errand> Agenda::next()
{
    while (true) {
        std::optional<std::size_t> due;
        for (std::size_t lane = 0; lane < m_spent.size(); ++lane) {
            if (!isEmpty(Lane(lane)) && (!due || m_spent[lane] * kShares[*due] < m_spent[*due] * kShares[lane]))
                due = lane;
        }
        if (!due)
            return std::nullopt;
        const Errand errand{Lane(*due), take(Lane(*due))};
        if (errand.camp == kNoCamp)
            continue;
        Camp& camp = m_camps[errand.camp];
        if (!errand.isSurvey() || (!std::exchange(camp.isSurveyed, true) && (camp.isPioneer || !camp.isOutdone)))
            return errand;
    }
}

void Agenda::finish(const Errand& errand, std::int64_t ticks)
{
    // Taking up a match costs about this much.
    constexpr int settingOut = 10;
    m_spent[static_cast<std::size_t>(errand.lane)] += ticks + settingOut;
    if (!errand.isSurvey())
        return;
    const Camp& camp = m_camps[errand.camp];
    Chapter& chapter = m_chapters[camp.chapter];
    if (const auto lures = chapter.lures.find(m_atlas[camp.place].map); lures != chapter.lures.end()) {
        std::erase_if(lures->second, [&](const core::Vec3& lure) {
            return stepsBetween(lure, camp.feet) <= 13 && std::abs(lure.y - camp.feet.y) < 2 * core::kBlock;
        });
    }
    if (chapter.surveyed.empty())
        m_byDepth[chapter.depth].push_back(camp.chapter);
    chapter.surveyed.emplace(effortOfATry(camp), errand.camp);
    if (!camp.isPioneer)
        return;
    m_placesByEffort.emplace(effortOfATry(camp), camp.place);
    if (!m_atlas.hasWayOut(camp.place))
        m_suspects.emplace_back(camp.place, kEscapeTries);
}

bool Agenda::isEmpty(Lane lane) const
{
    switch (lane) {
    case Lane::NewPlace:
        return m_pioneers.empty();
    case Lane::DeepChapter:
    case Lane::AnyChapter:
        return m_open.empty();
    case Lane::DeepTry:
        return m_byDepth.empty();
    case Lane::PlaceTry:
        return m_placesByEffort.empty();
    default:
        return m_suspects.empty();
    }
}

CampId Agenda::take(Lane lane)
{
    if (lane == Lane::NewPlace) {
        const CampId id = m_pioneers.top().second;
        m_pioneers.pop();
        return id;
    }
    if (lane == Lane::DeepChapter)
        return takeToSurvey(m_open.rbegin()->second);
    if (lane == Lane::AnyChapter) {
        if (!m_openWithNews.empty() && m_random.below(2) == 0)
            return takeToSurvey(*m_openWithNews.begin());
        const int lowest = m_open.begin()->first;
        const int rank = lowest + m_random.below(m_open.rbegin()->first - lowest + 1);
        return takeToSurvey(m_open.lower_bound({rank, 0})->second);
    }
    if (lane == Lane::DeepTry)
        return takeToTry();
    if (lane == Lane::PlaceTry) {
        const auto [effort, place] = m_placesByEffort.top();
        m_placesByEffort.pop();
        m_placesByEffort.emplace(effort + effortOfATry(m_camps[bestAt(place)]), place);
        return bestAt(place);
    }
    const auto [place, tries] = m_suspects.front();
    m_suspects.pop_front();
    if (m_atlas.hasWayOut(place))
        return kNoCamp;
    if (tries > 1)
        m_suspects.emplace_back(place, tries - 1);
    return bestAt(place);
}

CampId Agenda::takeToSurvey(int chapter)
{
    Queue& queue = m_chapters[chapter].unsurveyed;
    const auto [delay, id] = queue.top();
    queue.pop();
    // The lure that it was near may have gone.
    if (const int now = delayOf(m_camps[id]); now > delay && !m_camps[id].isSurveyed) {
        queue.emplace(now, id);
        return kNoCamp;
    }
    if (queue.empty()) {
        queue = {};
        m_open.erase({m_chapters[chapter].rank, chapter});
        m_openWithNews.erase(chapter);
    }
    return id;
}

int Agenda::delayOf(const Camp& camp) const
{
    constexpr int farthest = 1 << 14;
    const Chapter& chapter = m_chapters[camp.chapter];
    int nearest = farthest;
    if (const auto lures = chapter.lures.find(m_atlas[camp.place].map); lures != chapter.lures.end()) {
        for (const core::Vec3& lure : lures->second)
            nearest = std::min(nearest, stepsBetween(lure, camp.feet));
    }
    return nearest + (camp.ticks - chapter.firstTicks) / 4;
}

CampId Agenda::takeToTry()
{
    // Mostly one of the deepest.
    const auto anyQueue = [this] {
        const int deepest = m_byDepth.rbegin()->first;
        const int back = m_random.below(m_random.below(m_random.below(deepest - m_byDepth.begin()->first + 2) + 1) + 1);
        const std::vector<int>& chapters = m_byDepth.lower_bound(deepest - back)->second;
        return &m_chapters[chapters[m_random.below(static_cast<int>(chapters.size()))]].surveyed;
    };
    Queue* const one = anyQueue();
    Queue* const other = anyQueue();
    Queue& queue = one->top() < other->top() ? *one : *other;
    const auto [effort, id] = queue.top();
    queue.pop();
    const bool isDropped = m_camps[id].isOutdone && !queue.empty();
    if (!isDropped)
        queue.emplace(effort + effortOfATry(m_camps[id]), id);
    return isDropped ? kNoCamp : id;
}

} // namespace tsumiki::playtest
