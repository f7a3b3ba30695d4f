#pragma once

#include "playtest/Exploration.h"

namespace tsumiki::playtest {

/// Searches on from each place that a search found no way out of, until it finds one or is exhausted.
class TrapSearch {
public:
    TrapSearch(SearchContext& context, const Exploration& main) : m_context(context), m_main(main) {}

    /// Checks what has not been checked yet, while the main search rests.
    void run(const CheckLimits& limits);

    const std::vector<Trap>& found() const { return m_found; }
    int uncheckedCount() const { return m_unchecked; }

private:
    struct Verdict {
        bool isTrap = false;
        /// The rest is told only of a trap.
        int cells = 0;
        bool harms = false;
        /// Those of the main search's places that it has.
        std::vector<PlaceId> places = {};
    };

    void checkDeadEnds(const CheckLimits& limits);
    void checkCheckpoints(const CheckLimits& limits);
    /// Whether any of the main search's places that `leadsOut` can be reached from there. Nothing where it cannot tell.
    std::optional<Verdict> search(const Lead& lead, int tick, const std::vector<bool>& leadsOut, bool harmCounts,
                                  const CheckLimits& limits) const;

    SearchContext& m_context;
    const Exploration& m_main;
    /// The main search's places from which a way out has been found since.
    std::vector<PlaceId> m_escapes;
    std::set<PlaceId> m_confirmed;
    std::map<std::shared_ptr<const TakenStep>, Verdict> m_checkpoints;
    std::vector<Trap> m_found;
    int m_unchecked = 0;
};

} // namespace tsumiki::playtest
