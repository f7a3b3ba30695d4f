#include "editor/library/Recipes.h"

#include "common/JsonText.h"
#include "editor/edits/Things.h"
#include "editor/library/Library.h"
#include "editor/library/Templates.h"
#include "project/model/References.h"

namespace tsumiki {
namespace {

/// Two steps in front of `first`, and on its level, as far as there is room.
core::Cell cellForCompanion(const Project& project, const Map& map, const Thing& first)
{
    const core::Cell cell = nearestCell(map, first);
    const core::Cell wanted{cell.column, std::min(cell.row + 2, map.heights().depth() - 1)};
    return freeCellNear(project, map, {wanted, map.heights().at(cell)});
}

} // namespace

std::vector<Recipe> recipes()
{
    return {{"villager", Text::tr("Villager")},
            {"sign", Text::tr("Sign")},
            {"chest", Text::tr("Chest")},
            {"locked-door", Text::tr("Key and locked door")},
            {"switch-gate", Text::tr("Switch and gate")},
            {"spring", Text::tr("Spring")},
            {"checkpoint", Text::tr("Checkpoint")},
            {"stompable", Text::tr("Stompable enemy")},
            {"shop", Text::tr("Shop")}};
}

ThingId applyRecipe(Project& project, const QString& name, const Pick& pick)
{
    // Each switch has a variable of its own.
    const QString lever = freeName(variablesOf(project), "switch");
    const Json parts = parseJson(starterScript("recipes.json")).value_or(Json()).at(name.toStdString());
    ThingId first = ThingId::None;
    for (const Json& part : parts) {
        const Map& map = project.maps.at(pick.map);
        const bool isFirst = first == ThingId::None;
        const core::Cell cell = isFirst ? freeCellNear(project, map, {.cell = pick.cell, .isChosen = true})
                                        : cellForCompanion(project, map, map.things().at(first));
        const ThingId thing = isFirst && pick.thing
            ? *pick.thing
            : addThing(project, pick.map, borrow(project, Named::Kind, part["kind"].get<QString>()), cell).id;
        first = isFirst ? thing : first;

        Json added = part["events"];
        forEachName(added, {}, [&](const EventName& found) {
            if (found.what == Named::Variable && found.name == "switch")
                found.name = lever;
        });
        borrowFor(project, added);
        const EventOwner owner{EventOwner::Sort::Thing, pick.map, thing};
        Json events = eventsOf(project, owner);
        events.insert(events.end(), added.begin(), added.end());
        setEvents(project, owner, events);
    }
    return first;
}

} // namespace tsumiki
