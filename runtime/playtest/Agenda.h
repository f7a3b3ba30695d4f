#pragma once

#include "playtest/Camps.h"

#include <queue>

namespace tsumiki::playtest {

/// Says which camp to set out from next. Each way of choosing is a lane with a share of the ticks, so that a level
/// which misleads one is still won by another.
class Agenda {
public:
    /// The first three survey a camp, which is done once. The others try something at random from one.
    enum class Lane { NewPlace, DeepChapter, AnyChapter, DeepTry, PlaceTry, Escape, Count };
    struct Errand {
        Lane lane;
        CampId camp;

        bool isSurvey() const { return lane <= Lane::AnyChapter; }
    };

    Agenda(Camps& camps, const Atlas& atlas, std::uint64_t seed) : m_camps(camps), m_atlas(atlas), m_random(seed) {}

    /// A chapter is a stage, or stages that are much alike, in which every place is worth a camp of its own. `parent`
    /// is the chapter that it was reached from.
    int addChapter(std::optional<int> parent, const Camp& first, const Feats& feats, bool hasNews);
    int ticksAtStartOf(int chapter) const { return m_chapters[chapter].firstTicks; }
    /// Those camps of a chapter come first that are nearest to a place where none of its camps has been surveyed yet.
    void setLures(int chapter, int map, std::vector<core::Vec3> lures)
    {
        m_chapters[chapter].lures[map] = std::move(lures);
    }
    bool hasLures(int chapter, int map) const { return m_chapters[chapter].lures.contains(map); }
    /// `distance` is to the nearest thing that has not been reached.
    void add(CampId id, int distance);
    std::optional<Errand> next();
    void finish(const Errand& errand, std::int64_t ticks);

    bool isEmpty(Lane lane) const;
    /// The camp that has come furthest, of those at a place or of all.
    CampId bestAt(PlaceId place) const { return m_bestAtPlaces[place]; }
    CampId best() const { return m_best; }

private:
    /// The least number comes first, with what it is the number of.
    using Queue = std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>;
    struct Chapter {
        /// Its own and those of the chapters that led to it. The more, the deeper it is.
        Feats feats;
        int depth = 0;
        /// How many chapters led to it.
        int steps = 0;
        int rank = 0;
        int firstTicks = 0;
        bool hasNews = false;
        /// By map.
        std::map<int, std::vector<core::Vec3>> lures = {};
        /// By `delayOf`, and by the effort that they have had.
        Queue unsurveyed = {};
        Queue surveyed = {};
    };

    CampId take(Lane lane);
    CampId takeToSurvey(int chapter);
    CampId takeToTry();
    /// Its ticks within its chapter count a little, and its distance from a lure a lot.
    int delayOf(const Camp& camp) const;
    int rankOf(CampId id) const { return m_chapters[m_camps[id].chapter].rank + m_camps[id].vigour; }

    Camps& m_camps;
    const Atlas& m_atlas;
    core::Random m_random;
    std::array<std::int64_t, static_cast<std::size_t>(Lane::Count)> m_spent{};

    std::deque<Chapter> m_chapters;
    /// Of those that have camps to survey: all by rank, and those that began with something never seen before.
    std::set<std::pair<int, int>> m_open;
    std::set<int> m_openWithNews;
    /// Those that have surveyed camps.
    std::map<int, std::vector<int>> m_byDepth;

    Queue m_pioneers;
    Queue m_placesByEffort;
    /// Places that may be dead ends, with the tries that each is still owed.
    std::deque<std::pair<PlaceId, int>> m_suspects;
    std::vector<CampId> m_bestAtPlaces;
    CampId m_best = 0;
};

} // namespace tsumiki::playtest
