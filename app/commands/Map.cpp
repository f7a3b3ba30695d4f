#include "app/Commands.h"
#include "app/Program.h"
#include "app/commands/EditFolder.h"
#include "editor/edits/MapEdits.h"
#include "importers/heights/HeightExport.h"
#include "importers/levels/LevelImport.h"
#include "project/storage/FileNames.h"
#include "project/storage/ProjectFolder.h"

namespace tsumiki {
namespace {

QString mapNameIn(const Project& project, const MapOptions& options)
{
    if (!options.name.isEmpty())
        return options.name;
    return project.maps.empty() ? kFirstMapName : project.startMap();
}

core::Layer layerIn(const MapOptions& options)
{
    return {options.layer == "paint" ? core::Layer::Paint : core::Layer::Heights};
}

/// Without a file that cannot be read, another map could pass for the start map.
Result<> checkIsMeant(const Document& document, const MapOptions& options)
{
    const Project& project = document.project();
    if (options.name.isEmpty())
        return document.disk().checkPlayable();
    return checkName(options.name).and_then([&] {
        return project.maps.contains(options.name) ? Result<>()
                                                   : checkPortablePath(mapPath(options.name), project.paths());
    });
}

void printImported(const MapOptions& options, const QStringList& notes, const std::map<QString, core::CellRect>& maps)
{
    for (const QString& note : notes)
        printMessage(inFile(options.file)(note));
    for (const auto& [name, cells] : maps)
        printMessage(fill(Text::tr("%1 now has %2 × %3 cells."), mapPath(name), cells.width, cells.depth));
}

/// A layer's own name may have a comma in it.
QStringList wallsIn(const MapOptions& options, const Levels& levels)
{
    if (levels.wallChoices().contains(options.walls, Qt::CaseInsensitive))
        return {options.walls};
    QStringList names = options.walls.split(',');
    for (QString& name : names)
        name = name.trimmed();
    return names;
}

Result<> importTiles(const MapOptions& options)
{
    const Result<Levels> levels = readLevels(options.file);
    if (!levels)
        return failure(levels.error());
    std::map<QString, core::CellRect> maps;
    QStringList notes;
    const auto add = [&](Document& document) {
        const QStringList earlierWalls = earlierOptions(document.project(), *levels).value_or(LevelOptions()).walls;
        const LevelOptions levelOptions{options.name,
                                        options.walls.isEmpty() ? earlierWalls : wallsIn(options, *levels)};
        return checkIsMeant(document, options)
            .and_then(
                [&] { return importLevels(document.project(), *levels, levelOptions).map_error(inFile(options.file)); })
            .map([&](const ImportedLevels& imported) {
                document.editProject([&](Project& project) { project = imported.project; }, {});
                notes = levels->notes + imported.notes;
                if (levelOptions.walls.isEmpty() && levels->wallChoices().contains(Level::kTileShapes))
                    notes << Text::tr("Its tiles have collision shapes. To make walls of them, add --walls shapes.");
                for (const QString& name : imported.mapNames)
                    maps[name] = document.map(name)->layers().bounds();
            });
    };
    return editFolder(options.project, add).map([&] { printImported(options, notes, maps); });
}

} // namespace

Result<> runMapImport(const MapOptions& options)
{
    if (options.asTiles)
        return importTiles(options);
    const core::Layer layer = layerIn(options);
    const Result<Elevations> values = readHeightFile(options.file);
    const Result<core::Grid> grid = values.and_then([&](const Elevations& read) {
        return (layer.holdsHeights() ? read.toHeights(options.maxHeight) : read.toGrid(layer))
            .map_error(inFile(options.file));
    });
    if (!grid)
        return failure(grid.error());

    QString name;
    const auto replace = [&](Document& document) {
        name = mapNameIn(document.project(), options);
        return checkIsMeant(document, options).and_then([&] {
            return replaceLayer(document, {name, layer}, *grid, {}).map_error(inFile(options.file));
        });
    };
    return editFolder(options.project, replace).map([&] {
        printImported(options, values->notes, {{name, grid->bounds()}});
    });
}

Result<> runMapExport(const MapOptions& options)
{
    return loadGame(options.project).and_then([&](const Project& project) -> Result<> {
        const auto map = project.maps.find(mapNameIn(project, options));
        if (map == project.maps.end()) {
            return failure(Text::tr("%1 has no %2. Check the name, or import a map first."), options.project,
                           mapPath(mapNameIn(project, options)));
        }
        if (const Result<> read = map->second.check(); !read)
            return read.map_error(inFile(mapPath(map->first)));
        const QByteArray bytes = exportedMap(project, map->second, options.file, layerIn(options));
        return options.file.isEmpty() ? printResult(bytes) : writeFile(options.file, bytes);
    });
}

} // namespace tsumiki
