#include "importers/check/JoinAudit.h"

#include "project/model/Joins.h"

namespace tsumiki {

JoinAudit::JoinAudit(const Project& project)
{
    for (const auto& entry : project.maps) {
        const QString& name = entry.first;
        const Map::Edges edges = entry.second.edges();
        std::vector<NearbyMap> beside;
        for (const auto& [side, neighbour] : edges.neighbours) {
            if (!project.maps.contains(neighbour.map))
                continue;
            const Reference cause{Named::Map, neighbour.map, mapPath(name), fill("neighbours.%1", keyOfSide(side))};
            const auto note = [&](Problems& list, const QString& message) {
                list.push_back({"join", cause.name, nullptr, message, cause});
            };
            const core::CellRect size = project.maps.at(neighbour.map).edges().cells;
            if (!edgesMeet(edges.cells, side, neighbour.offset, size)) {
                note(problems,
                     fill(Text::tr("The map %1 is joined to %2, but their edges do not meet. Join them again "
                                   "in the World tab, or part them."),
                          name, neighbour.map));
                continue;
            }
            if (!isAnswered(project, name, side))
                note(advice,
                     fill(Text::tr("The map %1 leads on to %2, which does not lead back to the same cells. "
                                   "Join them again in the World tab."),
                          name, neighbour.map));
            const core::CellRect cells = core::cellsBeside(edges.cells, side, neighbour.offset, size);
            for (const NearbyMap& other : beside) {
                if (!other.cells.intersected(cells).isEmpty())
                    note(advice,
                         fill(Text::tr("Beside the map %1, the maps %2 and %3 lie on top of each other. Move "
                                       "one of them in the World tab."),
                              name, other.name, neighbour.map));
            }
            beside.push_back({neighbour.map, cells});
        }
    }
}

} // namespace tsumiki
