#include "editor/world/WorldLayout.h"

#include "project/model/Joins.h"

#include <QtMath>

#include <deque>

namespace tsumiki {
namespace {

std::vector<Join> joinsOf(const Project& project)
{
    std::vector<Join> joins;
    for (const auto& [name, map] : project.maps) {
        for (const auto& [side, neighbour] : map.neighbours()) {
            const auto other = project.maps.find(neighbour.map);
            if (other == project.maps.end()
                || !edgesMeet(map.layers().bounds(), side, neighbour.offset, other->second.layers().bounds()))
                continue;
            const bool isBothWays = isAnswered(project, name, side);
            if (!isBothWays || side == core::Side::East || side == core::Side::South)
                joins.push_back({name, side, neighbour, isBothWays});
        }
    }
    return joins;
}

class WorldArranger {
public:
    WorldArranger(const Project& project, const WorldDoors& doors) : m_project(project)
    {
        m_layout.joins = joinsOf(project);
        for (const Join& join : m_layout.joins) {
            m_joinsOf[join.map] << join;
            m_joinsOf[join.neighbour.map]
                << Join{join.neighbour.map, core::opposite(join.side), {join.map, -join.neighbour.offset}};
        }
        for (const DoorArrow& arrow : doors.arrows) {
            m_waysOf[arrow.there.from] << Way{arrow.there.fromCell, arrow.there.to, arrow.endCell(), true};
            m_waysOf[arrow.there.to] << Way{arrow.endCell(), arrow.there.from, arrow.there.fromCell,
                                            arrow.back.has_value()};
        }
    }

    WorldLayout arrange() &&
    {
        if (m_project.maps.empty())
            return {};
        gatherGroup(m_project.startMap());
        for (const auto& map : m_project.maps)
            gatherGroup(map.first);
        m_side = qCeil(std::sqrt(cellsNeeded()));
        placeStoredGroups();
        placeBehindDoors();
        placeInRows();
        for (const Group& group : m_groups)
            m_layout.groups << group.maps;
        return std::move(m_layout);
    }

private:
    struct Group {
        QStringList maps = {};
        /// Counted from its first map.
        Areas pieces = {};
        /// The shift that brings it to where one of its maps is stored.
        std::optional<core::Cell> stored = {};
        bool isPlaced = false;
    };

    /// A door, in either direction.
    struct Way {
        core::Cell cell;
        QString map;
        core::Cell farCell;
        /// Whether the player can go this way.
        bool leaves;
    };

    void gatherGroup(const QString& first)
    {
        if (m_groupOf.contains(first))
            return;
        Group group;
        const auto add = [&](const QString& name, const core::CellRect& area) {
            m_groupOf[name] = m_groups.size();
            group.maps << name;
            group.pieces.push_back(area);
            if (const std::optional<core::Cell> place = m_project.maps.at(name).worldPlace(); place && !group.stored)
                group.stored = *place - area.corner();
        };
        add(first, m_project.maps.at(first).layers().bounds());
        for (qsizetype index = 0; index < group.maps.size(); ++index) {
            for (const Join& join : m_joinsOf.value(group.maps[index])) {
                const core::CellRect area = core::cellsBeside(group.pieces[index], join.side, join.neighbour.offset,
                                                              m_project.maps.at(join.neighbour.map).layers().bounds());
                if (!m_groupOf.contains(join.neighbour.map)
                    && std::ranges::none_of(group.pieces, std::bind_front(overlap, area)))
                    add(join.neighbour.map, area);
            }
        }
        m_groups.push_back(std::move(group));
    }

    double cellsNeeded() const
    {
        double cells = 0;
        for (const Group& group : m_groups) {
            const core::CellRect needed = boundsOf(group.pieces).grown(gapAround(group.pieces));
            cells += static_cast<double>(needed.width) * needed.depth;
        }
        return cells;
    }

    void place(Group& group, core::Cell shift)
    {
        group.isPlaced = true;
        for (qsizetype index = 0; index < group.maps.size(); ++index) {
            m_space.take(m_layout.areas[group.maps[index]] = shifted(group.pieces[index], shift));
            m_unexplored.push_back(group.maps[index]);
        }
    }

    /// Where two overlap, as after a resize, the one with fewer maps makes way.
    void placeStoredGroups()
    {
        std::vector<Group*> stored;
        for (Group& group : m_groups) {
            if (group.stored)
                stored.push_back(&group);
        }
        std::ranges::stable_sort(stored, std::greater(), [](const Group* group) { return group->maps.size(); });
        for (Group* group : stored) {
            if (m_space.hasRoomFor(group->pieces, *group->stored))
                place(*group, *group->stored);
        }
        for (Group* group : stored) {
            if (!group->isPlaced)
                place(*group, m_space.nearestShift(group->pieces, *group->stored, gapAround(group->pieces)));
        }
    }

    /// Of the places beside the door and round its map, that with the shortest arrow, unless it makes the world long
    /// and thin.
    core::Cell shiftBehind(const QString& map, const Way& way, const Group& group) const
    {
        constexpr int costOfCellOutside = 3;
        const int gap = gapAround(group.pieces);
        const core::CellRect here = m_layout.areas.at(map);
        const core::CellRect there = group.pieces[group.maps.indexOf(way.map)];
        const core::Cell doorOnDoor = here.corner() + way.cell - there.corner() - way.farCell;
        const core::CellRect taken = m_space.bounds();
        const auto costOf = [&](core::Cell shift) {
            const core::CellRect all = taken.united(shifted(boundsOf(group.pieces), shift));
            const int outside = std::max(all.width - 2 * m_side, 0) + std::max(all.depth - m_side, 0);
            return lengthOf(shift - doorOnDoor) + costOfCellOutside * outside;
        };
        std::vector shifts{m_space.nearestShift(group.pieces, doorOnDoor, gap)};
        shifts.reserve(1 + core::kSides.size());
        for (const core::Side side : core::kSides) {
            const core::Cell beside = core::cellsBeside(here.grown(gap), side, gap, there).corner() - there.corner();
            shifts.push_back(m_space.nearestShift(group.pieces, beside, gap));
        }
        return std::ranges::min(shifts, {}, costOf);
    }

    /// A door that only leads here is followed last.
    void placeBehindDoors()
    {
        std::deque<std::pair<QString, Way>> postponed;
        const auto follow = [this](const QString& map, const Way& way) {
            if (Group& group = m_groups[m_groupOf.value(way.map)]; !group.isPlaced)
                place(group, shiftBehind(map, way, group));
        };
        while (!m_unexplored.empty() || !postponed.empty()) {
            if (m_unexplored.empty()) {
                follow(postponed.front().first, postponed.front().second);
                postponed.pop_front();
                continue;
            }
            const QString map = m_unexplored.front();
            m_unexplored.pop_front();
            for (const Way& way : m_waysOf.value(map)) {
                if (way.leaves)
                    follow(map, way);
                else
                    postponed.emplace_back(map, way);
            }
        }
    }

    void placeInRows()
    {
        core::CellRect row;
        for (Group& group : m_groups) {
            if (group.isPlaced)
                continue;
            const core::CellRect own = boundsOf(group.pieces);
            const core::CellRect all = m_space.bounds();
            const int gap = gapAround(group.pieces);
            if (row.isEmpty() || row.width > std::max(all.width, m_side) - own.width)
                row = {all.column, all.isEmpty() ? 0 : all.endRow() + gap, 0, 0};
            const bool isFirst = all.isEmpty();
            place(group, m_space.nearestShift(group.pieces, core::Cell{row.endColumn(), row.row} - own.corner(), gap));
            placeBehindDoors();
            // The start, and all that it leads to, have no row to share.
            if (!isFirst || m_layout.areas.size() == 1)
                row = {row.column, row.row, row.width + own.width + gap, own.depth};
        }
    }

    const Project& m_project;
    QHash<QString, QList<Join>> m_joinsOf;
    QHash<QString, QList<Way>> m_waysOf;
    std::vector<Group> m_groups;
    QHash<QString, std::size_t> m_groupOf;
    /// Of a square that would hold every map.
    int m_side = 0;
    FreeSpace m_space;
    /// Placed maps whose doors have yet to be followed.
    std::deque<QString> m_unexplored;
    WorldLayout m_layout;
};

} // namespace

core::CellRect WorldLayout::bounds() const
{
    return spaceFor({}).bounds();
}

QString WorldLayout::mapAt(core::Cell cell) const
{
    const auto found = std::ranges::find_if(areas, [&](const auto& each) { return each.second.contains(cell); });
    return found == areas.end() ? QString() : found->first;
}

QStringList WorldLayout::groupOf(const QString& map) const
{
    const auto found = std::ranges::find_if(groups, [&](const QStringList& group) { return group.contains(map); });
    return found == groups.end() ? QStringList() : *found;
}

Areas WorldLayout::areasOf(const QStringList& maps) const
{
    Areas pieces;
    pieces.reserve(maps.size());
    for (const QString& map : maps)
        pieces.push_back(areas.at(map));
    return pieces;
}

FreeSpace WorldLayout::spaceFor(const QStringList& maps) const
{
    const QSet<QString> leftOut(maps.begin(), maps.end());
    FreeSpace space;
    for (const auto& [map, area] : areas) {
        if (!leftOut.contains(map))
            space.take(area);
    }
    return space;
}

bool WorldLayout::isFlush(const Join& join) const
{
    const core::CellRect& other = areas.at(join.neighbour.map);
    return core::cellsBeside(areas.at(join.map), join.side, join.neighbour.offset, other) == other;
}

WorldLayout layoutOf(const Project& project, const WorldDoors& doors)
{
    return WorldArranger(project, doors).arrange();
}

int gapAround(const Areas& pieces)
{
    return std::clamp(std::min(pieces.front().width, pieces.front().depth) / 4, 6, 24);
}

QStringList unreachedMaps(const Project& project, const WorldDoors& doors, const std::vector<Join>& joins)
{
    QMultiHash<QString, QString> leadsTo;
    const auto add = [&](const QString& from, const QString& to, bool isBothWays) {
        leadsTo.insert(from, to);
        if (isBothWays)
            leadsTo.insert(to, from);
    };
    for (const DoorArrow& arrow : doors.arrows)
        add(arrow.there.from, arrow.there.to, arrow.back.has_value());
    for (const Join& join : joins)
        add(join.map, join.neighbour.map, join.isBothWays);

    QSet<QString> reached;
    for (QStringList left = doors.fromAnywhere.values() << project.startMap(); !left.isEmpty();) {
        if (const QString map = left.takeLast(); !reached.contains(map)) {
            reached << map;
            left << leadsTo.values(map);
        }
    }
    QStringList unreached;
    for (const auto& map : project.maps) {
        if (!reached.contains(map.first))
            unreached << map.first;
    }
    return unreached;
}

} // namespace tsumiki
