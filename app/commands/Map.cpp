#include "Commands.h"
#include "HeightExport.h"
#include "MapEdits.h"
#include "Program.h"
#include "ProjectFolder.h"

namespace tsumiki {
namespace {

QString mapNameIn(const Project& project, const MapOptions& options)
{
    if (!options.name.isEmpty())
        return options.name;
    return project.maps.empty() ? kFirstMapName : project.startMap();
}

} // namespace

Result<> runMapImport(const MapOptions& options)
{
    return loadProject(options.project).and_then([&](Project project) {
        const QString name = mapNameIn(project, options);
        Document document;
        document.open(options.project, std::move(project));
        return checkName(name)
            .and_then([&] { return readHeightFile(options.file); })
            .and_then([&](const Elevations& values) {
                return values.toHeights(options.maxHeight).map_error(inFile(options.file));
            })
            .and_then([&](const core::Heightmap& heights) {
                replaceHeights(document, name, heights, {});
                return document.save().map([&] {
                    printMessage(
                        fill(Text::tr("%1 now has %2 × %3 cells."), mapPath(name), heights.width(), heights.depth()));
                });
            });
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
        const QByteArray bytes = exportedMap(map->second, options.file);
        return options.file.isEmpty() ? printResult(bytes) : writeFile(options.file, bytes);
    });
}

} // namespace tsumiki
