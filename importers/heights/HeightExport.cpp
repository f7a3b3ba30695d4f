#include "importers/heights/HeightExport.h"

#include "importers/check/ImageCheck.h"
#include "importers/heights/HeightText.h"
#include "importers/heights/TerrainModel.h"

#include <QFileInfo>

namespace tsumiki {

namespace {

QByteArray asArray(const core::Grid& grid)
{
    QByteArray text = "const map = [\n";
    for (int row = 0; row < grid.depth(); ++row)
        text += "  [" + rowText(grid, row, ',') + "],\n";
    return text + "];\n";
}

QByteArray asShades(const core::Grid& grid, bool isDeep)
{
    const std::vector<uchar> bytes(grid.values().begin(), grid.values().end());
    return pngOf(
        isDeep ? QImage(grid.bytes().data(), grid.width(), grid.depth(), 2 * grid.width(), QImage::Format_Grayscale16)
               : QImage(bytes.data(), grid.width(), grid.depth(), grid.width(), QImage::Format_Grayscale8));
}

} // namespace

QByteArray exportedMap(const Project& project, const Map& map, const QString& fileName, core::Layer layer)
{
    const QString ending = QFileInfo(fileName).suffix().toLower();
    if (ending == "glb")
        return terrainModelOf(project, map);
    const core::Grid grid = map.layers().copy(layer, map.layers().bounds());
    if (ending == "js")
        return asArray(grid);
    return ending == "png" ? asShades(grid, layer.sort == core::Layer::Tiles)
                           : writeHeightText(grid, ending == "tsv" ? '\t' : ',');
}

} // namespace tsumiki
