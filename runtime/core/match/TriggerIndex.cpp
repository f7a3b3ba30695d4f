#include "core/match/TriggerIndex.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

template<typename Item> const Item* itemAt(const std::vector<Item>& items, int index)
{
    return index >= 0 && index < std::ssize(items) ? &items[index] : nullptr;
}

const Events* listAt(const Blueprint& game, const Map& map, EventPlace::Owner owner, int index)
{
    switch (owner) {
    case EventPlace::Map:
        return &map.events;
    case EventPlace::Material:
        return itemAt(game.materialEvents, index);
    case EventPlace::Kind:
        return itemAt(game.kindEvents, index);
    case EventPlace::Thing:
        return itemAt(map.things, index) ? &map.things[index].events : nullptr;
    case EventPlace::Named:
        return &game.namedEvents;
    case EventPlace::Game:
        return &game.events;
    }
    return nullptr;
}

bool isPaintedWith(const Layers& layers, int material)
{
    const std::vector<Layer> present = layers.present();
    return std::any_of(present.begin(), present.end(), [&](Layer layer) {
        const auto values = layers.find(layer)->values();
        return layer.holdsMaterials() && std::find(values.begin(), values.end(), material) != values.end();
    });
}

} // namespace

const Event* eventAt(const Blueprint& game, const Map& map, const EventPlace& place)
{
    const Events* events = listAt(game, map, place.owner, place.index);
    return events ? itemAt(*events, place.event) : nullptr;
}

std::vector<EventPlace> eventsOf(const Blueprint& game, const Map& map, Subject subject, std::optional<int> kind)
{
    std::vector<EventPlace> places;
    const auto add = [&](EventPlace::Owner owner, int index) {
        const Events* events = listAt(game, map, owner, index);
        for (int event = 0; events && event < std::ssize(*events); ++event)
            places.push_back({owner, index, event});
    };
    if (kind)
        add(EventPlace::Kind, *kind);
    if (subject == kMapItself && !kind)
        add(EventPlace::Map, 0);
    else if (subject != kMapItself)
        add(subject > 0 ? EventPlace::Thing : EventPlace::Material, std::max(subject, -subject) - 1);
    return places;
}

std::vector<EventPlace> eventsOfGame(const Blueprint& game)
{
    std::vector<EventPlace> places(game.events.size());
    for (int event = 0; event < std::ssize(places); ++event)
        places[event] = {EventPlace::Game, 0, event};
    return places;
}

TriggerIndex::TriggerIndex(const Blueprint& game, const Map& map)
{
    const auto isEmpty = [](const Events& events) { return events.empty(); };
    const auto hasOwn = [](const Thing& thing) { return !thing.events.empty(); };
    m_hasEvents = !map.events.empty() || !game.events.empty()
        || !std::all_of(game.kindEvents.begin(), game.kindEvents.end(), isEmpty)
        || !std::all_of(game.materialEvents.begin(), game.materialEvents.end(), isEmpty)
        || std::any_of(map.things.begin(), map.things.end(), hasOwn);

    const auto count = static_cast<int>(map.things.size());
    for (Subject thing = 1; thing <= count; ++thing) {
        if (!map.things[thing - 1].id.empty())
            m_byId.push_back(thing);
    }
    std::stable_sort(m_byId.begin(), m_byId.end(),
                     [&](Subject a, Subject b) { return map.things[a - 1].id < map.things[b - 1].id; });

    std::map<int, std::vector<Listener>> byPeriod;
    for (Subject subject = -static_cast<int>(game.materialEvents.size()); m_hasEvents && subject <= count; ++subject) {
        const auto kind = subject > 0 ? game.kindNamed(map.things[subject - 1].kind) : std::nullopt;
        std::vector<EventPlace> places = eventsOf(game, map, subject, kind);
        for (const EventPlace& place : subject == kMapItself ? eventsOfGame(game) : std::vector<EventPlace>())
            places.push_back(place);
        if (places.empty() || (subject < 0 && !isPaintedWith(map.layers, -subject)))
            continue;
        for (const EventPlace& place : places)
            enrol({subject, place}, *eventAt(game, map, place), byPeriod);
    }
    for (const Events& events : game.kindEvents) {
        for (const Event& event : events)
            noteNeeds(event);
    }
    for (auto& [period, listeners] : byPeriod) {
        m_periods.push_back(period);
        m_timed.push_back(std::move(listeners));
    }
}

std::optional<Subject> TriggerIndex::thingWithId(const Map& map, const Name& id) const
{
    const auto found = std::partition_point(m_byId.begin(), m_byId.end(),
                                            [&](Subject thing) { return map.things[thing - 1].id < id; });
    return found != m_byId.end() && map.things[*found - 1].id == id ? std::optional(*found) : std::nullopt;
}

std::vector<Listener> TriggerIndex::dueAt(int clock, int gameClock) const
{
    std::vector<Listener> due;
    for (std::size_t at = 0; at < m_periods.size() && m_periods[at] <= clock; ++at) {
        if (clock % m_periods[at] == 0)
            due.insert(due.end(), m_timed[at].begin(), m_timed[at].end());
    }
    for (const auto& [period, listener] : m_timedByGame) {
        if (gameClock % period == 0)
            due.push_back(listener);
    }
    std::sort(due.begin(), due.end());
    return due;
}

std::vector<Listener> TriggerIndex::watchingAnyOf(std::span<const Name> variables, bool things) const
{
    std::vector<Listener> listeners = things ? m_watchingThings : std::vector<Listener>();
    for (const Name& variable : variables) {
        if (const auto found = m_byVariable.find(variable); found != m_byVariable.end())
            listeners.insert(listeners.end(), found->second.begin(), found->second.end());
    }
    if (!std::is_sorted(listeners.begin(), listeners.end()))
        std::sort(listeners.begin(), listeners.end());
    listeners.erase(std::unique(listeners.begin(), listeners.end()), listeners.end());
    return listeners;
}

void TriggerIndex::enrol(const Listener& listener, const Event& event, std::map<int, std::vector<Listener>>& byPeriod)
{
    noteNeeds(event);
    const auto* every = std::get_if<trigger::Every>(&event.trigger);
    if (event.isOn<trigger::Start>()) {
        m_starting.push_back(listener);
    } else if (every && listener.place.owner == EventPlace::Game) {
        m_timedByGame.emplace_back(every->ticks, listener);
    } else if (every) {
        byPeriod[every->ticks].push_back(listener);
    } else if (event.isOn<trigger::Press>()) {
        m_listeningForKeys.push_back(listener);
    } else if (event.isOn<trigger::When>()) {
        m_watching.push_back(listener);
        if (event.condition.readsThings())
            m_watchingThings.push_back(listener);
        for (const Expression::Instruction& each : event.condition.code()) {
            if (each.op == Expression::Op::Variable)
                m_byVariable[each.name].push_back(listener);
        }
    }
}

void TriggerIndex::noteNeeds(const Event& event)
{
    m_watchesThings = m_watchesThings || (event.isOn<trigger::When>() && event.condition.readsThings());
    if (const auto* press = std::get_if<trigger::Press>(&event.trigger))
        m_pressKeys[press->key] = keyNamed(std::string(press->key.begin(), press->key.end())).value_or(0);
}

} // namespace tsumiki::core
