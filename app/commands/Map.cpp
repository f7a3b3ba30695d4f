#include "Commands.h"
#include "EditFolder.h"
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
    const Result<Elevations> values = readHeightFile(options.file);
    const Result<core::Heightmap> heights = values.and_then(
        [&](const Elevations& read) { return read.toHeights(options.maxHeight).map_error(inFile(options.file)); });
    if (!heights)
        return failure(heights.error());

    QString name;
    const auto replace = [&](Document& document) {
        name = mapNameIn(document.project(), options);
        // Without a file that cannot be read, another map could pass for the start map.
        const Result<> isMeant = options.name.isEmpty() ? document.disk().checkPlayable() : checkName(name);
        return isMeant.map([&] { replaceHeights(document, name, *heights, {}); });
    };
    return editFolder(options.project, replace).map([&] {
        for (const QString& note : values->notes)
            printMessage(inFile(options.file)(note));
        printMessage(fill(Text::tr("%1 now has %2 × %3 cells."), mapPath(name), heights->width(), heights->depth()));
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
        const QByteArray bytes = exportedMap(map->second, options.file);
        return options.file.isEmpty() ? printResult(bytes) : writeFile(options.file, bytes);
    });
}

} // namespace tsumiki
