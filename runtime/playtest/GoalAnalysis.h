#pragma once

#include "core/match/Blueprint.h"
#include "playtest/Counters.h"
#include "playtest/Passwords.h"

#include <set>

namespace tsumiki::playtest {

/// What a thing means to a search.
struct Role {
    /// It is missed if no try gets to it.
    bool isTouched = false;
    bool isTalkedTo = false;
    /// What its events do can open a way.
    bool hasConsequences = false;
    /// Its being there or not is part of the progress made.
    bool counts = false;
    /// That changes the level for whoever walks in it.
    bool isInTheWay = false;
    /// Touching it leads to another map, or wins.
    bool leadsOn = false;
    bool wins = false;
    bool isStruck = false;
    /// It may answer otherwise the next time.
    bool isChancy = false;
    /// It is here only if it has followed the player, so it is never missed.
    bool isVisitor = false;
    bool isPushable = false;
    /// Its events hurt the player, or lose the game.
    bool harms = false;
    /// They put the player elsewhere on its map.
    bool warps = false;

    bool isTarget() const { return isTouched || isTalkedTo; }
};

/// What an item means to a search.
struct ItemRole {
    /// Using it heals, or has other consequences.
    bool heals = false;
    bool doesMore = false;
    bool isWorthEquipping = false;
    /// Whether something that matters asks whether it is equipped.
    bool isNamed = false;
    /// No more than this are bought.
    std::int64_t wanted = 0;
};

/// A condition that something with consequences waits for.
struct Gate {
    int map = 0;
    core::Subject subject = core::kMapItself;
    /// Places among the counters, and in that one's conditions. With no counter, among the compound conditions.
    std::optional<int> counter = {};
    int condition = 0;
};

/// How many cells away a leap may land.
int cellsOfLeap(const core::Kind& kind);

/// What matters in a game, as far as reading it tells. It only guides the search: the rules say what happens.
class GoalAnalysis {
public:
    explicit GoalAnalysis(const core::Blueprint& game);

    const core::Map& mapAt(int index) const { return *m_maps[index]; }
    const Counters& counters() const { return m_counters; }
    const Passwords& passwords() const { return m_passwords; }
    const std::vector<Gate>& gates() const { return m_gates; }
    /// For each of the blueprint's items.
    const std::vector<ItemRole>& itemRoles() const { return m_itemRoles; }
    /// Of a map's things, in their order.
    const std::vector<Role>& rolesOn(int map) const { return m_thingRoles[map + 1]; }
    const Role& roleOfKind(std::optional<int> kind) const;
    /// Materials count from 1.
    const Role& roleOfMaterial(int material) const;
    /// Of an entity on that map.
    const Role& roleOf(int map, const core::Entities& entities, int slot) const;
    /// Whether anything in the game wins it.
    bool hasGoal() const { return m_hasGoal; }
    bool hasClock() const { return m_counters.haveClock(); }
    /// `cellsOfLeap`, of a kind as it is declared.
    int leapOf(int kind) const { return kind < std::ssize(m_leaps) ? m_leaps[kind] : 1; }
    /// Whether a door or an edge of one map may lead straight to another.
    bool leadsFromTo(int from, int to) const { return m_links.contains({from, to}); }
    /// Whether it can open a way.
    bool hasConsequences(const core::Influence& influence) const;

private:
    /// Visits those of `steps`, and of the named events that they run.
    template<typename Visitor> void forEachInfluence(std::span<const core::Step> steps, Visitor visit) const;
    void findCounters(const std::vector<const core::Events*>& lists);
    /// Whether running them changes more than what is seen and heard, by the counters that are known so far.
    bool haveEffect(std::span<const core::Step> steps) const;
    void addLinks(int map, const core::Events& events);
    void findItemRoles(const std::vector<core::Influence>& influences);
    ItemRole roleFor(const core::Item& item) const;
    /// 0 for one that cannot be bought.
    std::int64_t wantedOf(const core::Name& name) const;
    void findPrices(const std::vector<core::Influence>& influences);
    bool haveConsequences(std::span<const core::Step> steps) const;
    Role withEvents(Role role, const core::Events& events);
    Role roleFor(const core::Kind& kind, const core::Events& events);
    void addGates(int map, core::Subject subject, const core::Events& events);

    const core::Blueprint& m_game;
    std::vector<std::shared_ptr<const core::Map>> m_maps;
    Counters m_counters;
    Passwords m_passwords;
    std::vector<Gate> m_gates;
    std::set<std::pair<int, int>> m_links;
    std::vector<Role> m_kindRoles;
    std::vector<Role> m_materialRoles;
    std::vector<ItemRole> m_itemRoles;
    /// The first is for a game with no map.
    std::vector<std::vector<Role>> m_thingRoles{{}};
    std::vector<int> m_leaps;
    /// The ids of things that some event removes, hides, shows or moves.
    std::set<core::Name> m_changedIds;
    bool m_hasGoal = false;
};

} // namespace tsumiki::playtest
