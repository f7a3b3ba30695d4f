#include "tests/support/LevelPictures.h"

#include "graphics/scenery/Scenery.h"
#include "graphics/scenery/Tilesets.h"

#include <QPainter>

namespace tsumiki {

QImage flatPictureOf(const Project& project, const QString& name, QSize tile, int milliseconds, const QColor& ground)
{
    const Map& map = project.maps.at(name);
    const core::Heightmap& cells = map.heights();
    const std::shared_ptr<const Scenery> scenery = sceneryOf(project, map);
    QImage picture(cells.width() * tile.width(), cells.depth() * tile.height(), QImage::Format_RGB32);
    picture.fill(ground);
    QPainter painter(&picture);
    const auto drawLayers = [&](bool areAbove) {
        for (int layer = 0; layer < std::ssize(map.tiles()); ++layer) {
            core::forEachCell(
                map.tiles()[layer].above == areAbove ? cells.bounds() : core::CellRect(), [&](core::Cell cell) {
                    const int value = map.layers().at({core::Layer::Tiles, layer}, cell);
                    if (value == 0)
                        return;
                    const FacePicture& face
                        = scenery->pictures.at(scenery->facePictures.sheets[layer].pictures.at(core::tileIn(value)));
                    const qsizetype frame
                        = face.milliseconds > 0 ? milliseconds / face.milliseconds % face.frames.size() : 0;
                    painter.drawImage(QRect(QPoint(cell.column * tile.width(), cell.row * tile.height()), tile),
                                      flippedAs(value, face.frames[frame]));
                });
        }
    };
    drawLayers(false);
    Tilesets sprites(project);
    for (const Thing& thing : map.things()) {
        const Appearance look = project.settings.kinds.value(thing.kind).appearance;
        if (thing.hidden || look.sprite.isEmpty())
            continue;
        const QImage frame = sprites[look.sprite].frame(0);
        const double longerSide = look.size.get<double>() / core::kBlock * tile.width();
        QRectF area({}, QSizeF(frame.size()).scaled(longerSide, longerSide, Qt::KeepAspectRatio));
        area.moveCenter({(thing.x - cells.minX()) / core::kBlock * tile.width(),
                         (thing.z - cells.minZ()) / core::kBlock * tile.height()});
        painter.drawImage(area.toRect(), frame);
    }
    drawLayers(true);
    return picture;
}

} // namespace tsumiki
