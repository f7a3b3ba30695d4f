#include "editor/edits/Neighbours.h"

#include "project/model/Joins.h"

namespace tsumiki {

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
