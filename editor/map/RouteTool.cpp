#include "editor/map/RouteTool.h"

#include "editor/map/MapTools.h"

namespace tsumiki {

QString RouteTool::hint() const
{
    return MapTools::tr(
        "Click a thing, then each place that it goes to. The same cell again goes up. Backspace takes one back.");
}

Result<> RouteTool::press(const Drag& drag)
{
    const Map& map = *m_cursor.map();
    const ThingSet here
        = drag.thing ? ThingSet{*drag.thing} : thingsIn(map, core::CellRect::spanning(drag.cell, drag.cell));
    const ThingSet& chosen = m_cursor.chosenThings();
    const Thing* thing = chosen.size() == 1 ? map.things().find(*chosen.begin()) : nullptr;
    // Until its route has begun, it may be chosen only because it was placed last.
    if (!thing || (thing->route.empty() && !here.empty() && !here.contains(thing->id))) {
        m_cursor.chooseThings(here.empty() ? here : ThingSet{*here.rbegin()});
        return {};
    }
    const std::vector<Waypoint>& route = thing->route;
    // The last one's cell is for going up from.
    for (std::size_t at = 0; at + 1 < route.size(); ++at) {
        if (map.heights().cellAt(qRound(route[at].x), qRound(route[at].z)) == drag.cell)
            m_carriedWaypoint = at;
    }
    if (!m_carriedWaypoint) {
        m_carriedWaypoint = route.size();
        addWaypoint(m_cursor.document(), m_cursor.mapName(), thing->id,
                    drag.thing == thing->id ? nearestCell(map, *thing) : drag.cell, drag.gesture);
    }
    return {};
}

Result<> RouteTool::drag(const Drag& drag)
{
    if (!m_carriedWaypoint)
        return {};
    const Map& map = *m_cursor.map();
    Thing thing = map.things().at(*m_cursor.chosenThings().begin());
    thing.route[*m_carriedWaypoint].x = map.heights().topOf(drag.cell).x;
    thing.route[*m_carriedWaypoint].z = map.heights().topOf(drag.cell).z;
    m_cursor.document().changeThings(m_cursor.mapName(), putting({thing}), Stroke::nameOf(Tool::Route), drag.gesture);
    return {};
}

} // namespace tsumiki
