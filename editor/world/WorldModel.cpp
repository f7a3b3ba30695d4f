#include "editor/world/WorldModel.h"

namespace tsumiki {

void WorldModel::refresh()
{
    m_doors = doorsOf(project());
    m_layout = layoutOf(project(), m_doors);
    m_unreached = unreachedMaps(project(), m_doors, m_layout.joins);
    choose(m_choice);
}

void WorldModel::choose(const WorldChoice& choice)
{
    m_choice = current(choice);
    Q_EMIT changed();
}

WorldChoice WorldModel::current(const WorldChoice& choice) const
{
    if (const auto* map = std::get_if<QString>(&choice); map && m_layout.areas.contains(*map))
        return *map;
    if (const auto* wanted = std::get_if<DoorArrow>(&choice)) {
        for (const DoorArrow& arrow : m_doors.arrows) {
            if (arrow.there.isSame(wanted->there))
                return arrow;
            // It keeps the direction in which it was chosen.
            if (arrow.back && arrow.back->isSame(wanted->there))
                return DoorArrow{*arrow.back, arrow.there};
        }
    }
    if (const auto* wanted = std::get_if<Join>(&choice)) {
        for (const Join& join : m_layout.joins) {
            if (join.map == wanted->map && join.side == wanted->side)
                return join;
        }
    }
    return {};
}

} // namespace tsumiki
