#include "editor/edits/Neighbours.h"

namespace tsumiki {

Result<> joinMaps(Document& document, const QString& map, core::Side side, const Neighbour& neighbour)
{
    for (const QString& name : {map, neighbour.map}) {
        if (!document.map(name))
            return failure(Text::tr("There is no map called %1."), name);
    }
    if (!edgesMeet(document.map(map)->layers().bounds(), side, neighbour.offset,
                   document.map(neighbour.map)->layers().bounds()))
        return failure(Text::tr("The edges of %1 and %2 would not meet. Move them closer together."), map,
                       neighbour.map);
    document.editProject([&](Project& project) { joinEdges(project, map, side, neighbour); }, Text::tr("Join maps"));
    return {};
}

void partMaps(Document& document, const QString& map, core::Side side)
{
    if (document.map(map))
        document.editProject([&](Project& project) { partEdges(project, map, side); }, Text::tr("Part maps"));
}

void putResizedMap(Document& document, const QString& name, Map map, Anchor anchor, const QString& undoText)
{
    const Map* old = document.map(name);
    const core::Cell shift = old ? anchor.shiftBetween(old->layers().bounds(), map.layers().bounds()) : core::Cell();
    const auto put = [&](Project& project) {
        project.maps[name] = std::move(map);
        shiftJoinsTo(project, name, shift);
    };
    document.editProject(put, undoText);
}

} // namespace tsumiki
