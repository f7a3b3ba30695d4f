#include "editor/edits/Region.h"
#include "tests/bench/Measure.h"
#include "tests/support/Hamlet.h"
#include "tests/support/LargeGame.h"
#include "tests/support/editor/Studio.h"

namespace tsumiki {
namespace {

constexpr core::CellRect kPastedArea{0, 0, 64, 64};

/// With a map of 256 × 256 cells that has heights, paint, two floors and two tile layers. The area to be copied has a
/// house on every 8 × 8 cells, each with two things that have events.
Project withTown(Project project)
{
    project.maps["town"] = Map(core::Grid(256, 256, 1));
    Region house = regionOf(hamlet().project, kFirstMapName, kHamletHouse.grown(1));
    core::Layers& layers = house.map.editLayers();
    for (const core::Layer::Sort sort :
         {core::Layer::Bottom, core::Layer::Top, core::Layer::FloorPaint, core::Layer::Tiles})
        layers.edit({sort, 1}) = layers.copy({sort, 0}, layers.bounds());
    house.map.editTiles().push_back(house.map.tiles().front());
    core::forEachCell({0, 0, 8, 8}, [&](core::Cell plot) {
        must(placeRegion(project, "town", house, {{8 * plot.column, 8 * plot.row}}));
    });
    return project;
}

void benchPasteIn(const QString& name, const Project& project)
{
    Studio studio(withTown(project));
    MapCursor& cursor = studio.editor().cursor();
    QUndoStack& undo = studio.window.document().undoStack();
    cursor.showMap("town");
    cursor.select(kPastedArea);
    studio.trigger("copy");
    const QList<QAction*> actions = studio.editor().editActions();
    QAction* paste
        = *std::ranges::find_if(actions, [](const QAction* each) { return each && each->objectName() == "paste"; });
    report("Pasting 64 × 64 cells of 10 layers, with 128 things, " + name, 2, 15, [&] {
        undo.setIndex(0);
        cursor.moveTo({100, 100});
        runFor(300);
        return millisecondsOf([&] { paste->trigger(); });
    });
    if (cursor.map()->things().size() != 256)
        qFatal("The paste did not happen.");
    undo.setClean();
}

} // namespace

void benchRegions()
{
    benchPasteIn("in a small game", Game().project);
    benchPasteIn("in a game of 300 maps", largeGame({}).project);
}

} // namespace tsumiki
