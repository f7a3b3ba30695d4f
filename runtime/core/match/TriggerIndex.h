#pragma once

#include "core/match/Blueprint.h"

namespace tsumiki::core {

/// Null where there is none.
const Event* eventAt(const Blueprint& game, const Map& map, const EventPlace& place);

/// The places of a subject's events: its kind's first, and then its own. `kind` is a thing's, if it is declared.
std::vector<EventPlace> eventsOf(const Blueprint& game, const Map& map, Subject subject, std::optional<int> kind);

/// Who listens for what on one map, so that an event costs nothing until its time comes. Spawned things are not in it.
/// Every list is in the order in which events run: the materials', the map's, then the things'.
class TriggerIndex {
public:
    TriggerIndex() = default;
    TriggerIndex(const Blueprint& game, const Map& map);

    /// Whether any event could run here.
    bool hasEvents() const { return m_hasEvents; }
    /// The first that has it. `map` is the one that this was made of.
    std::optional<Subject> thingWithId(const Map& map, const Name& id) const;

    const std::vector<Listener>& starting() const { return m_starting; }
    /// Those that are due when that many ticks have passed.
    std::vector<Listener> dueAt(int clock) const;
    const std::vector<Listener>& watching() const { return m_watching; }
    std::vector<Listener> watchingAnyOf(std::span<const Name> variables) const;

private:
    void enrol(const Listener& listener, const Event& event, std::map<int, std::vector<Listener>>& byPeriod);

    bool m_hasEvents = false;
    std::vector<Subject> m_byId;
    std::vector<Listener> m_starting;
    std::vector<Listener> m_watching;
    std::map<Name, std::vector<Listener>> m_byVariable;
    std::vector<int> m_periods;
    /// For each of those.
    std::vector<std::vector<Listener>> m_timed;
};

} // namespace tsumiki::core
