#pragma once

#include "playtest/Tasks.h"

namespace tsumiki::playtest {

/// How soon a task is to be done, the soonest first.
enum class Urgency {
    /// It has not been tried as things are now.
    Fresh,
    /// It spends something.
    Costly,
    /// It has failed, and the player has done more since.
    Retry,
    /// A look round, in case something has changed there.
    Stale,
    /// There is no sign that it is needed.
    Spare,
    /// There may be no way back from it.
    OneWay,
    /// It has raised an amount before, at no cost or at some.
    Repeat,
    Trade,
    /// It changes something, but to no known end.
    Last,
    Never
};

/// What a playthrough has learned of its tasks, and from that, which to do next. A copy goes on by itself.
class TaskNotes {
public:
    struct Choice {
        /// One of those here.
        Task task;
        Urgency urgency = Urgency::Never;
        /// Whether it only leads toward the one that is so urgent.
        bool isOnTheWay = false;
    };

    /// Call at each stop, with the tasks that `paths` lead to.
    void arrive(const Rollout& rollout, const Footpaths& paths, std::vector<Task> tasks);
    /// Nothing once there is nothing left to do on any map that it knows a way to.
    std::optional<Choice> choose(const Rollout& rollout, core::Random& random) const;

    // What has come of a task. `before` is the rollout as it set out.
    /// It has been tried as things were, and is to be done again that soon.
    void noteTried(const Task& task, const Rollout& before, Urgency again);
    void postpone(const Task& task, const Rollout& before, Urgency urgency);
    void noteFailure(const Task& task, const Rollout& before, bool isDefeat);
    /// It has led to where `after` is, which is out of reach on foot.
    void notePassage(const Task& task, const Rollout& after);
    void noteShut(const Task& task, const Rollout& before);
    /// It has been of some use. A feat may have changed anything, anywhere.
    void noteDeed(const Task& task, bool isFeat);

    /// How often it has been done since the last feat.
    int repeatsOf(const Task& task) const;
    bool wantsHealing(const Rollout& rollout) const;

private:
    /// The tasks that were in reach from one stop.
    struct Area {
        std::vector<Task> tasks;
        int map = core::kNoMap;
        /// The count of feats then.
        int feats = 0;
    };
    struct Note {
        /// Signatures.
        std::set<Digest> tried = {};
        Urgency again = Urgency::Never;
        Digest inputs = 0;
        std::map<Digest, Urgency> postponed = {};
        /// Its signature when it last led nowhere.
        std::optional<Digest> shutAt = {};
        int successes = 0;
        /// Since its last success, with the count of deeds at the last.
        int failures = 0;
        int failedAt = 0;
        int repeats = 0;
        int repeatsSince = 0;
        /// Where it leads.
        std::shared_ptr<const Area> beyond = {};
    };
    struct Passage {
        int map = 0;
        core::Vec3 arrival;
    };
    /// The least comes first.
    using Rank = std::pair<Urgency, int>;

    const Note& noteOf(const Task& task) const;
    Digest signatureOf(const Task& task, const Rollout& rollout) const;
    bool isRetryDue(const Note& note) const;
    Urgency urgencyOf(const Task& task, const Rollout& rollout) const;
    Urgency urgencyOfUntried(const Task& task, const Rollout& rollout) const;
    Rank rankOf(const Task& task, const Rollout& rollout) const;
    /// Of a visit, from another map.
    Rank rankOf(const Area& area, const Rollout& rollout) const;
    /// Null where it is not known to lead anywhere now.
    const Area* areaBeyond(const Task& task, const Rollout& rollout) const;

    std::unordered_map<Digest, Note> m_notes;
    /// By their tasks' ids.
    std::map<Digest, Passage> m_passages;
    std::set<Digest> m_defeats;
    /// The last on each map.
    std::map<int, std::shared_ptr<const Area>> m_areas;
    std::shared_ptr<const Area> m_here;
    std::optional<Digest> m_cameBy;
    int m_deeds = 0;
    int m_feats = 0;
};

} // namespace tsumiki::playtest
