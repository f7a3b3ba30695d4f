#include "playtest/Tasks.h"

#include "core/rules/MatchScope.h"
#include "core/rules/NearbyMaps.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"
#include "playtest/BlockPuzzle.h"
#include "playtest/Duel.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

Digest joined(Digest digest, std::int64_t value)
{
    return digestOf({static_cast<std::int64_t>(digest), value});
}

/// Whether setting off that event is part of a task of that sort.
bool isPartOf(const core::Event& event, Task::Sort sort)
{
    using namespace core::trigger;
    switch (sort) {
    case Task::Sort::Talk:
        return event.isOn<Talk>();
    case Task::Sort::Touch:
    case Task::Sort::Tread:
        return event.isOn<Touch>();
    case Task::Sort::Fight:
        return event.isOn<Hit, Stomp, Defeated>();
    case Task::Sort::Press:
        return event.isOn<Press>();
    case Task::Sort::Enter:
        return event.isOn<Start>();
    case Task::Sort::Look:
        return event.isOn<When, Every>();
    case Task::Sort::Wait:
        return event.isOn<Every, Start, When>();
    default:
        return true;
    }
}

} // namespace

class TaskFinder::Listing {
public:
    Listing(TaskFinder& finder, const Rollout& rollout, const Footpaths& paths)
        : m_finder(finder),
          m_rollout(rollout),
          m_world(rollout.world()),
          m_game(m_world.blueprint()),
          m_goals(rollout.goals()),
          m_paths(paths)
    {
    }

    std::vector<Task> run()
    {
        m_world.entities.forEach([this](int slot) { addThing(slot); });
        addOwnTasksOfMap();
        addKeys();
        addItems();
        addMaterials();
        addCrossings();
        addPuzzle();
        return std::move(m_tasks);
    }

private:
    /// A list of events, and the thing that has them.
    struct Owner {
        std::span<const core::Event> events = {};
        bool counts = false;
    };

    bool isKeyOf(const core::trigger::Press& press, int key) const
    {
        const std::map<core::Name, core::Key>& keys = m_world.queue.triggers->pressKeys();
        return keys.contains(press.key) && keys.at(press.key) == key;
    }

    /// `listOwners` is called only the first time.
    template<typename Lister> Task taskOf(Task::Sort sort, int map, int subject, Lister listOwners, int key = 0) const
    {
        const Digest id = digestOf({static_cast<int>(sort), map, subject, key});
        const auto [entry, isNew] = m_finder.m_profiles.try_emplace(id);
        for (const Owner& owner : isNew ? listOwners() : std::vector<Owner>()) {
            for (const core::Event& event : owner.events) {
                const auto* press = std::get_if<core::trigger::Press>(&event.trigger);
                if (isPartOf(event, sort) && (!press || isKeyOf(*press, key)))
                    entry->second.add(event, owner.counts, m_game, m_goals);
            }
        }
        return {.sort = sort, .profile = &entry->second, .id = id, .map = map, .detail = key};
    }

    /// The map's, those of the player and the map's things, and perhaps the game's.
    std::vector<Owner> ownersOnMap(bool withGame = true) const
    {
        const core::Map& map = m_goals.mapAt(m_world.mapIndex);
        std::vector<Owner> owners{{map.events}};
        if (withGame)
            owners.push_back({m_game.events});
        std::set<int> kinds{m_world.entities.at(core::Column::Kind, m_rollout.slot())};
        for (const core::Thing& thing : map.things) {
            owners.push_back({thing.events, true});
            if (const std::optional<int> kind = m_game.kindNamed(thing.kind))
                kinds.insert(*kind);
        }
        for (const int kind : kinds)
            owners.push_back({m_game.kindEvents[kind], true});
        return owners;
    }

    void add(Task task, core::Subject self = core::kMapItself)
    {
        const core::Viewpoint viewpoint{.self = self, .map = m_world.mapIndex};
        if (task.profile->readsDistance)
            task.looks = m_world.companions.all.size();
        for (const core::Expression* condition : task.profile->conditionsOnThings)
            task.looks = joined(task.looks, core::wouldHold(m_world, viewpoint, *condition));
        for (const core::action::Shop* shop :
             task.item ? std::vector<const core::action::Shop*>() : task.profile->shops)
            addPurchases(task, *shop);
        if (task.profile->destinations.empty())
            return m_tasks.push_back(task);
        for (const int map : task.profile->destinations) {
            Task& way = m_tasks.emplace_back(task);
            way.destination = map;
            way.id = joined(way.id, map);
        }
    }

    void addPurchases(const Task& visit, const core::action::Shop& shop)
    {
        for (const core::Name& name : shop.items) {
            const core::Item* item = m_game.itemNamed(name);
            if (!item || !item->price || visit.sort > Task::Sort::Touch)
                continue;
            Task& purchase = m_tasks.emplace_back(visit);
            purchase.item = static_cast<int>(item - m_game.items.data());
            purchase.id = joined(purchase.id, core::Variables::hashOf(name));
        }
    }

    /// Returns whether there is a way.
    bool aimAt(Task& task, int slot, int gap = kGapToThing) const
    {
        const Footpaths::Stand* stand = m_paths.beside(m_world, slot, gap);
        task.slot = slot;
        task.stand = stand ? std::optional(*stand) : std::nullopt;
        return stand != nullptr;
    }

    void addThing(int slot)
    {
        const core::Entities& entities = m_world.entities;
        const Role& role = m_rollout.roleOf(slot);
        const int kind = entities.at(core::Column::Kind, slot);
        if (!role.counts || entities.isPlayed(slot) || kind >= std::ssize(m_game.kindEvents))
            return;
        const core::Subject number = entities.at(core::Column::Thing, slot);
        const bool isPlaced = core::placedThing(m_world, number) != nullptr;
        const core::Thing* placed = isPlaced ? &m_goals.mapAt(m_world.mapIndex).things[number - 1] : nullptr;
        // A companion is the same one on every map.
        const core::Origin origin = placed ? placed->origin.value_or(core::Origin{m_world.mapIndex, number})
                                           : core::Origin{m_world.mapIndex, -1 - kind};
        const auto owners = [&] {
            std::vector<Owner> all{{m_game.kindEvents[kind], role.isInTheWay}};
            if (placed)
                all.push_back({placed->events, role.isInTheWay});
            return all;
        };
        for (const Task::Sort sort : {Task::Sort::Talk, Task::Sort::Touch, Task::Sort::Fight}) {
            Task task = taskOf(sort, origin.map, origin.thing, owners);
            task.map = m_world.companions.has(number) ? core::kNoMap : m_world.mapIndex;
            task.isSpawned = !placed;
            const bool isWanted = sort == Task::Sort::Fight ? aimAtFoe(task, slot, placed) : aimAtFriend(task, slot);
            if (isWanted)
                add(task, number);
        }
    }

    bool aimAtFriend(Task& task, int slot) const
    {
        const core::Subject number = m_world.entities.at(core::Column::Thing, slot);
        if (task.profile->events == 0)
            return false;
        const core::Trigger trigger
            = task.sort == Task::Sort::Talk ? core::Trigger(core::trigger::Talk()) : core::trigger::Touch();
        // Coming near, or changing what is worn, may make the difference.
        task.isIdle = !task.profile->readsDistance && !task.profile->readsEquipment
            && !core::answers(m_world, number, slot, trigger);
        const bool isSpent = task.isIdle && task.profile->onceEvents == task.profile->events
            && std::ssize(core::thingStateOf(m_world, number).spent) >= task.profile->events;
        return !isSpent && aimAt(task, slot);
    }

    bool aimAtFoe(Task& task, int slot, const core::Thing* placed) const
    {
        constexpr int longestShot = 8 * core::kBlock;
        const bool isNamed = placed && m_goals.counters().readThing(placed->id);
        const bool fallsForGood
            = m_world.entities.kindOf(slot).health > 0 && (m_world.entities.isSolid(slot) || isNamed);
        if ((task.profile->events == 0 && !fallsForGood) || !canFight(m_rollout, slot))
            return false;
        const core::Attack& attack = m_rollout.kind().attack;
        return aimAt(task, slot)
            || (attack.weapon != core::Weapon::None && aimAt(task, slot, std::min(attack.reach, longestShot) * 4 / 5));
    }

    /// Adds it once for each of its landmarks, to be done there. `self` is any thing that has such an event.
    void addAtLandmarks(const Task& task, Task::Sort sort)
    {
        if (task.profile->landmarks.empty())
            return;
        const std::vector<core::Thing>& things = m_goals.mapAt(m_world.mapIndex).things;
        for (core::Subject number = 1; number <= std::ssize(things); ++number) {
            const core::Thing& thing = things[number - 1];
            const auto isOwn = [&](const core::Event& event) {
                TaskProfile profile;
                if (isPartOf(event, task.sort))
                    profile.add(event, true, m_game, m_goals);
                return profile.landmarks.contains(core::kSelfId);
            };
            const std::optional<int> kind = m_game.kindNamed(thing.kind);
            const bool isLandmark = task.profile->landmarks.contains(thing.id)
                || std::ranges::any_of(thing.events, isOwn)
                || (kind && std::ranges::any_of(m_game.kindEvents[*kind], isOwn));
            const std::optional<int> slot = isLandmark ? core::slotOf(m_world, number) : std::nullopt;
            Task there = task;
            there.sort = sort;
            there.map = m_world.mapIndex;
            there.id = joined(joined(task.id, there.map), number);
            if (slot && *slot != m_rollout.slot() && aimAt(there, *slot))
                add(there, number);
        }
    }

    void addOwnTasksOfMap()
    {
        // The game's own events are no reason to go to one map rather than another.
        const auto owners = [this] { return ownersOnMap(false); };
        const Task look = taskOf(Task::Sort::Look, m_world.mapIndex, 0, owners);
        m_tasks.push_back(look);
        addAtLandmarks(look, Task::Sort::GoNear);

        Task entry = taskOf(Task::Sort::Enter, m_world.mapIndex, 0, owners);
        entry.needsEntry = true;
        m_tasks.push_back(entry);

        Task wait = taskOf(Task::Sort::Wait, m_world.mapIndex, 0, [this] { return ownersOnMap(); });
        wait.isCalledFor = ProgressKey(m_world, m_goals).isUnderWay;
        // No more foes may come until those that have come are beaten.
        const auto isSpawnedFoe = [](const Task& task) { return task.sort == Task::Sort::Fight && task.isSpawned; };
        if (wait.isCalledFor || (wait.profile->period > 0 && std::ranges::none_of(m_tasks, isSpawnedFoe)))
            m_tasks.push_back(wait);
    }

    void addKeys()
    {
        for (const auto& [name, key] : m_world.queue.triggers->pressKeys()) {
            const Task task = taskOf(
                Task::Sort::Press, m_world.mapIndex, 0, [this] { return ownersOnMap(); }, key);
            if (task.profile->events > 0 && task.profile->landmarks.empty())
                add(task);
            addAtLandmarks(task, task.sort);
        }
    }

    void addItems()
    {
        for (int index = 0; index < std::ssize(m_game.items); ++index) {
            const core::Item& item = m_game.items[index];
            const ItemRole& role = m_goals.itemRoles()[index];
            const bool isOwned = m_world.variables[item.name] > 0;
            if (role.isWorthEquipping && isOwned) {
                Task task = taskOf(Task::Sort::Equip, core::kNoMap, index, [] { return std::vector<Owner>(); });
                task.item = index;
                add(task);
            }
            if (!role.doesMore)
                continue;
            const auto owners
                = [&] { return std::vector<Owner>{{std::span(m_game.namedEvents).subspan(*item.use, 1)}}; };
            Task task = taskOf(Task::Sort::Use, core::kNoMap, index, owners);
            task.item = index;
            if (task.profile->landmarks.empty())
                add(task);
            addAtLandmarks(task, task.sort);
        }
    }

    void addMaterials()
    {
        for (int material = 1; material <= std::ssize(m_game.materialEvents); ++material) {
            const auto owners = [&] { return std::vector<Owner>{{m_game.materialEvents[material - 1]}}; };
            Task task = taskOf(Task::Sort::Tread, m_world.mapIndex, 0, owners, material);
            const auto isOfIt = [material](const Footpaths::Stand& stand) { return stand.material == material; };
            if (const Footpaths::Stand* stand = task.profile->events > 0 ? m_paths.nearest(isOfIt) : nullptr) {
                task.stand = *stand;
                add(task, -material);
            }
        }
    }

    void addCrossings()
    {
        for (const auto& [first, stand] : m_paths.crossings()) {
            Task task = taskOf(
                Task::Sort::Cross, m_world.mapIndex, first.column, [] { return std::vector<Owner>(); }, first.row);
            task.stand = *stand;
            task.destination = core::nearbyMapAt(m_world, stand->feet)->index;
            m_tasks.push_back(task);
        }
    }

    void addPuzzle()
    {
        const BlockPuzzle puzzle(m_rollout, m_paths);
        if (puzzle.isEmpty() || puzzle.isSolved())
            return;
        Task task = taskOf(Task::Sort::Push, m_world.mapIndex, 0, [] { return std::vector<Owner>(); });
        task.looks = puzzle.layout();
        task.isCalledFor = puzzle.hasBarePlate();
        m_tasks.push_back(task);
    }

    TaskFinder& m_finder;
    const Rollout& m_rollout;
    const core::World& m_world;
    const core::Blueprint& m_game;
    const GoalAnalysis& m_goals;
    const Footpaths& m_paths;
    std::vector<Task> m_tasks;
};

Digest Task::signatureIn(const core::World& world) const
{
    core::Random unused;
    const core::Scope scope(world.variables, unused);
    Digest signature = looks;
    for (const core::Expression* condition : profile->conditions)
        signature = joined(signature, condition->holdsIn(scope));
    for (const Threshold& threshold : profile->thresholds)
        signature = joined(signature, threshold.holdsFor(world.variables[threshold.variable]));
    if (!profile->readsEquipment)
        return signature;
    for (const core::Item& each : world.blueprint().items)
        signature = joined(signature, !each.slot.empty() && world.variables[each.name] > 0);
    return signature;
}

Digest Task::inputsIn(const core::World& world) const
{
    Digest digest = 0;
    for (const core::Name& name : profile->inputs) {
        const core::Value* value = world.variables.valueOf(name);
        digest = joined(digest, core::Variables::hashOf(core::textOf(value ? *value : core::Value())));
    }
    return digest;
}

std::vector<Task> TaskFinder::tasksOf(const Rollout& rollout, const Footpaths& paths)
{
    return Listing(*this, rollout, paths).run();
}

} // namespace tsumiki::playtest
