#pragma once

#include "core/match/Blueprint.h"

namespace tsumiki::core {

/// Null where there is none.
const Event* eventAt(const Blueprint& game, const Map& map, const EventPlace& place);

/// The places of a subject's events: its kind's first, and then its own. `kind` is a thing's, if it is declared.
std::vector<EventPlace> eventsOf(const Blueprint& game, const Map& map, Subject subject, std::optional<int> kind);
std::vector<EventPlace> eventsOfGame(const Blueprint& game);

/// Who listens for what on one map, so that an event costs nothing until its time comes. Spawned things are not in it.
/// Every list is in the order in which events run: the materials', the map's, the game's, then the things'.
class TriggerIndex {
public:
    TriggerIndex() = default;
    TriggerIndex(const Blueprint& game, const Map& map);

    /// Whether any event could run here.
    bool hasEvents() const { return m_hasEvents; }
    /// The first that has it. `map` is the one that this was made of.
    std::optional<Subject> thingWithId(const Map& map, const Name& id) const;

    const std::vector<Listener>& starting() const { return m_starting; }
    /// Those that are due when that many ticks have passed on the map, and in the game.
    std::vector<Listener> dueAt(int clock, int gameClock) const;
    const std::vector<Listener>& watching() const { return m_watching; }
    /// Those whose conditions read one of `variables`, or with `things` any thing.
    std::vector<Listener> watchingAnyOf(std::span<const Name> variables, bool things) const;
    /// Whether a `when` reads a thing. This goes by every kind, since any may be spawned.
    bool watchesThings() const { return m_watchesThings; }
    const std::vector<Listener>& listeningForKeys() const { return m_listeningForKeys; }
    /// All that a `press` names, a kind's too.
    const std::map<Name, Key>& pressKeys() const { return m_pressKeys; }

private:
    void enrol(const Listener& listener, const Event& event, std::map<int, std::vector<Listener>>& byPeriod);
    void noteNeeds(const Event& event);

    bool m_hasEvents = false;
    std::vector<Subject> m_byId;
    std::vector<Listener> m_starting;
    std::vector<Listener> m_watching;
    std::map<Name, std::vector<Listener>> m_byVariable;
    std::vector<Listener> m_watchingThings;
    bool m_watchesThings = false;
    std::vector<Listener> m_listeningForKeys;
    std::map<Name, Key> m_pressKeys;
    /// The game's own, each with its period.
    std::vector<std::pair<int, Listener>> m_timedByGame;
    std::vector<int> m_periods;
    /// For each of those.
    std::vector<std::vector<Listener>> m_timed;
};

} // namespace tsumiki::core
