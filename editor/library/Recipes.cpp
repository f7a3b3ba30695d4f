#include "editor/library/Recipes.h"

#include "common/JsonText.h"
#include "editor/edits/Names.h"
#include "editor/edits/PlayerStats.h"
#include "editor/edits/Things.h"
#include "editor/library/Library.h"
#include "editor/library/ReadyMadeItems.h"
#include "editor/library/Templates.h"
#include "project/model/References.h"

namespace tsumiki {
namespace {

/// A recipe is a list of parts, and each is a thing:
///
/// - `kind` is the library's. With `as`, it is a kind of that `name`, which differs from it by the other keys.
/// - `offset` is its columns and rows from the first part. With `on`, it lies on the part that has that `id` instead.
/// - `id` is what the recipe's events call it.
/// - `events` are its own. `gameEvents`, `counters` and the menu's `numbers` go to the game, each only once.
/// - `items` are ready-made ones that it brings, besides those that its events name.
/// - With `needsHealth`, a player that has none gets some. `moreHealth` is an expression that is added to it.
/// - `fresh` are variables that each use of the recipe has to itself.
class RecipeMaker {
public:
    RecipeMaker(Project& project, const Pick& pick) : m_project(project), m_pick(pick) {}

    ThingId make(const Json& parts)
    {
        for (const Json& part : parts)
            place(part);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const Json& part = parts[index];
            addEvents({EventOwner::Sort::Thing, m_pick.map, m_things[index]}, part.value("events", Json::array()));
            addToGame(part);
        }
        return m_things.front();
    }

private:
    void place(const Json& part)
    {
        const bool isPicked = m_things.empty() && m_pick.thing;
        const ThingId thing = isPicked ? *m_pick.thing : addThing(m_project, m_pick.map, kindOf(part), cellOf(part)).id;
        m_things.push_back(thing);
        if (part.contains("id")) {
            m_names[{Named::Thing, part["id"].get<QString>()}] = idFor(m_project, {m_pick.map, {}, thing});
            m_cells[part["id"].get<QString>()] = nearestCell(map(), map().things().at(thing));
        }
        for (const Json& name : part.value("fresh", Json::array()))
            m_names[{Named::Variable, name.get<QString>()}] = freeVariable(variablesOf(m_project), name.get<QString>());
    }

    void addToGame(const Json& part)
    {
        addEvents({EventOwner::Sort::Game}, part.value("gameEvents", Json::array()));
        const Json counters = part.value("counters", Json::object());
        for (const auto& each : counters.items()) {
            Counter counter = fromJson<Counter>(each.value());
            counter.label = wordingFor(m_project, counter.label);
            m_project.settings.meta.counters[m_names.at({Named::Variable, QString::fromStdString(each.key())})]
                = counter;
        }
        for (const Json& number : part.value("numbers", Json::array()))
            addMenuNumber(m_project, fromJson<MenuNumber>(number));
        for (const Json& item : part.value("items", Json::array()))
            borrowItem(m_project, item.get<QString>());
        if (part.value("needsHealth", false))
            givePlayersHealth(m_project);
        if (part.contains("moreHealth"))
            addToPlayers(m_project, PlayerStat::Health, part["moreHealth"].get<QString>());
    }

    QString kindOf(const Json& part)
    {
        const QString model = part["kind"].get<QString>();
        if (!part.contains("as"))
            return borrow(m_project, Named::Kind, model);
        Json changes = part["as"];
        changes.erase("name");
        return borrowChanged(m_project, model, part["as"]["name"].get<QString>(), changes);
    }

    /// On the first part's level, as far as there is room.
    core::Cell cellOf(const Json& part) const
    {
        if (m_things.empty())
            return freeCellNear(m_project, map(), {.cell = m_pick.cell, .isChosen = true});
        if (part.contains("on"))
            return m_cells.at(part["on"].get<QString>());
        const core::Cell first = nearestCell(map(), map().things().at(m_things.front()));
        const Json offset = part.value("offset", Json{0, 2});
        const core::Cell wanted{std::min(first.column + offset[0].get<int>(), map().heights().width() - 1),
                                std::min(first.row + offset[1].get<int>(), map().heights().depth() - 1)};
        return freeCellNear(m_project, map(), {wanted, map().heights().at(first)});
    }

    void addEvents(const EventOwner& owner, Json added)
    {
        forEachName(added, {}, [&](const EventName& found) {
            if (const auto own = m_names.find({found.what, found.name.get<QString>()}); own != m_names.end())
                found.name = own->second;
        });
        borrowFor(m_project, added);
        Json events = eventsOf(m_project, owner);
        for (const Json& event : added) {
            if (owner.sort != EventOwner::Sort::Game || std::find(events.begin(), events.end(), event) == events.end())
                events.push_back(event);
        }
        setEvents(m_project, owner, events);
    }

    const Map& map() const { return m_project.maps.at(m_pick.map); }

    Project& m_project;
    const Pick& m_pick;
    std::vector<ThingId> m_things;
    /// What the project calls the recipe's things and variables.
    std::map<std::pair<Named, QString>, QString> m_names;
    std::map<QString, core::Cell> m_cells;
};

} // namespace

std::vector<Recipe> recipes()
{
    return {{"villager", Text::tr("Villager")},
            {"sign", Text::tr("Sign")},
            {"chest", Text::tr("Chest")},
            {"item-chest", Text::tr("Chest with an item")},
            {"locked-door", Text::tr("Key and locked door")},
            {"switch-gate", Text::tr("Switch and gate")},
            {"spring", Text::tr("Spring")},
            {"checkpoint", Text::tr("Checkpoint")},
            {"stompable", Text::tr("Stompable enemy")},
            {"item-drop", Text::tr("Enemy that drops an item")},
            {"levels", Text::tr("Experience and levels")},
            {"battle", Text::tr("Turn-based battle")},
            {"shop", Text::tr("Shop")},
            {"inn", Text::tr("Inn")},
            {"cutscene", Text::tr("Cutscene")},
            {"companion", Text::tr("Companion")},
            {"timed-challenge", Text::tr("Timed challenge")},
            {"block-puzzle", Text::tr("Block puzzle")},
            {"boss", Text::tr("Boss with two phases")}};
}

ThingId applyRecipe(Project& project, const QString& name, const Pick& pick)
{
    const Json all = parseJsonWithEvents(starterScript("recipes.json")).value_or(Json());
    return RecipeMaker(project, pick).make(all.at(name.toStdString()));
}

} // namespace tsumiki
