#include "editor/map/GeneratorCommands.h"

#include "editor/edits/Generators.h"
#include "editor/map/HeightsDialog.h"
#include "editor/widgets/Dialogs.h"

#include <QRandomGenerator>

namespace tsumiki {

std::vector<Generator> generators()
{
    const auto always = [](int number) { return [number](int) { return number; }; };
    const auto height = [](const QString& label, std::function<int(int)> usual) {
        return Generator::Number{"height", label, 1, core::kMaxHeight, std::move(usual)};
    };
    const auto unpainted = [](auto heightsOf) {
        return [heightsOf](QSize cells, quint32 seed, int top, int shape) {
            return Landscape{heightsOf(cells, seed, top, shape)};
        };
    };
    const Generator::Number hilltops
        = height(Text::tr("Greatest height"), [](int width) { return std::clamp(width / 6, 3, 12); });
    const QString walls = Text::tr("Height of the walls");
    return {{"hills",
             Text::tr("Make &hills…"),
             Text::tr("Make hills"),
             hilltops,
             {"spacing", Text::tr("Cells between hills"), 2, core::kMaxMapSide,
              [](int width) { return std::clamp(width / 2, 8, 48); }},
             unpainted(hillsOf)},
            {"maze",
             Text::tr("Make a ma&ze…"),
             Text::tr("Make a maze"),
             height(walls, always(2)),
             {"width", Text::tr("Width of the paths"), 1, 64, [](int width) { return width > 30 ? 2 : 1; }},
             unpainted(mazeOf)},
            {"cave",
             Text::tr("Make a &cave…"),
             Text::tr("Make a cave"),
             height(walls, always(2)),
             {"openness", Text::tr("Open ground, in %"), 10, 90, always(55)},
             caveOf},
            {"island",
             Text::tr("Make an i&sland…"),
             Text::tr("Make an island"),
             hilltops,
             {"land", Text::tr("Its width, in %"), 20, 100, always(90)},
             islandOf},
            {"dungeon",
             Text::tr("Make a dun&geon…"),
             Text::tr("Make a dungeon"),
             height(walls, always(2)),
             {"room", Text::tr("Cells across a room"), 3, 32, [](int width) { return width > 30 ? 8 : 5; }},
             dungeonOf}};
}

void askAndGenerate(MapCursor& cursor, QWidget& panel, const Generator& generator)
{
    constexpr int seeds = 100'000;
    const core::CellRect selection = cursor.selection();
    const core::CellRect area
        = std::min(selection.width, selection.depth) > 2 ? selection : cursor.map()->heights().bounds();
    HeightsDialog dialog(generator.title, cursor.map()->colours(), &panel);
    dialog.addNumber("seed", Text::tr("Seed"), 0, seeds - 1, QRandomGenerator::global()->bounded(seeds));
    for (const Generator::Number& number : {generator.height, generator.shape})
        dialog.addNumber(number.name, number.label, number.min, number.max, number.usual(area.width));
    const std::optional<Landscape> made
        = dialog.ask([cells = QSize(area.width, area.depth), make = generator.make](const QList<int>& numbers) {
              return make(cells, numbers[0], numbers[1], numbers[2]);
          });
    // The map may have been changed on disk meanwhile.
    if (!made || !cursor.map() || cursor.map()->heights().bounds().intersected(area) != area)
        return;
    Document& document = cursor.document();
    if (made->materials.empty())
        return document.setCells(cursor.layer().holdsHeights() ? cursor.grid() : cursor.mapName(), area.corner(),
                                 made->heights, generator.title);
    Result<> placed;
    document.editProject(
        [&](Project& project) { placed = placeLandscape(project, cursor.mapName(), area.corner(), *made); },
        generator.title);
    succeeded(placed, &panel, Text::tr("The map was not changed."));
}

} // namespace tsumiki
