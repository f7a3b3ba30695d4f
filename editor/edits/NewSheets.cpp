#include "editor/edits/NewSheets.h"

#include "editor/edits/BandedPng.h"
#include "editor/edits/SpriteEdits.h"
#include "editor/edits/Things.h"
#include "editor/library/Library.h"
#include "graphics/scenery/Scenery.h"

namespace tsumiki {
namespace {

constexpr QSize kNewTileSize(16, 16);

/// Every cell is a frame. `pictures` go into the first ones.
SheetFile sheetOfCells(QSize cell, int columns, int rows, const QList<QImage>& pictures = {})
{
    QImage image(cell.width() * columns, cell.height() * rows, QImage::Format_ARGB32);
    image.fill(0);
    Sprite sprite;
    const SheetGrid& grid = sprite.grid.emplace(SheetGrid{cell, columns, rows});
    for (int index = 0; index < columns * rows; ++index) {
        const QRect area = grid.rectOf(index % columns, index / columns);
        sprite.frames.push_back({area});
        if (index < pictures.size())
            copyPixels(pictures[index].scaled(cell).convertedTo(image.format()), {{}, cell}, image, area.topLeft());
    }
    return {sprite, BandedPng(image).file()};
}

/// As that face is drawn now, but solid.
FacePicture presentPictureOf(const Project& project, Material material, bool isTop)
{
    material.opacity = 1;
    Project alone;
    alone.files = project.files;
    alone.settings.materials = {std::move(material)};
    const std::shared_ptr<const Scenery> scenery = sceneryOf(alone, Map());
    const core::MaterialFaces& faces = scenery->facePictures.facesOf(1);
    return scenery->pictures[isTop ? faces.tops.back() : faces.side];
}

} // namespace

SheetFile blankCharacter(QSize frame)
{
    constexpr int columns = 3;
    SheetFile sheet = sheetOfCells(frame, columns, 3);
    Clip idle{"idle"};
    Clip walk{"walk"};
    int standing = 1;
    for (const Direction direction : {kDown, kLeft, kUp}) {
        idle.tracks[direction] = {{{standing}}};
        walk.tracks[direction] = {{{standing}, {standing - 1}, {standing}, {standing + 1}}};
        standing += columns;
    }
    idle.tracks[kRight] = walk.tracks[kRight] = {{}, kLeft};
    sheet.sprite.clips = {idle, walk};
    return sheet;
}

QStringList figureNames()
{
    QStringList names;
    const auto walks = [](const Clip& clip) { return clip.name == "walk" && clip.directionCount() > 1; };
    for (const auto& [name, bytes] : library().sprites()) {
        if (std::ranges::any_of(readSprite(bytes).value_or(Sprite()).clips, walks))
            names << name;
    }
    return names;
}

SheetFile sheetOfFigure(const QString& name)
{
    Sprite sprite = readSprite(library().files.at(spritePath(name))).value_or(Sprite());
    const QByteArray png = library().files.at(kAssetFolder + std::exchange(sprite.image, {}));
    return {sprite, png};
}

Result<QString> addBlankTileset(Document& document)
{
    QString name = freeSpriteName(document, "tiles.png");
    return addSheet(document, name, sheetOfCells(kNewTileSize, 4, 2), Text::tr("Add a tileset")).map([&] {
        return name;
    });
}

Result<Tile> drawableTileOf(Document& document, int material, std::optional<Tile> Material::*face)
{
    const Material present = document.project().settings.materials.at(material);
    if (const std::optional<Tile>& tile = present.*face;
        tile && document.project().files.contains(spritePath(tile->sprite)))
        return *tile;
    const bool isTop = face == &Material::top;
    FacePicture picture = presentPictureOf(document.project(), present, isTop);
    // Of a set to vary among, one is kept, so that a stroke shows in every cell.
    if (picture.milliseconds <= 0)
        picture.frames.resize(1);
    const auto count = static_cast<int>(picture.frames.size());
    const SheetFile sheet
        = sheetOfCells(picture.frames.front().size().expandedTo(kNewTileSize), count, 1, picture.frames);

    const QString wanted = present.name + (isTop ? "-top" : "-side");
    Tile tile{.sprite = freeSpriteName(document, (checkName(wanted + "-999") ? wanted : "tile") + ".png")};
    for (int frame = 0; count > 1 && frame < count; ++frame)
        tile.frames.push_back(frame);
    tile.milliseconds = count > 1 ? picture.milliseconds : 0;
    const auto use = [&](Settings& settings) { settings.materials[material].*face = tile; };
    return addSheet(document, tile.sprite, sheet, Text::tr("Make a tile"), use).map([&] { return tile; });
}

QString playerKindOf(const Project& project)
{
    const auto start = project.maps.find(project.startMap());
    const Thing* player = start == project.maps.end() ? nullptr : playerThing(start->second);
    return player ? player->kind : QString();
}

} // namespace tsumiki
