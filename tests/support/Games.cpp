#include "tests/support/Games.h"

#include "importers/check/ImageCheck.h"
#include "importers/heights/HeightText.h"
#include "project/migrate/Migrations.h"
#include "project/model/Settings.h"
#include "project/model/Sprite.h"
#include "project/storage/ProjectFolder.h"

#include <QFileInfo>

namespace tsumiki {

Game::Game(const char* settings)
{
    patch({{"format", kNewestFormat}, {"title", "Test"}, {"meta", {{"countdown", 0}}}}).patch(Json::parse(settings));
}

Game& Game::patch(const Json& settings)
{
    Json whole = toJson(project.settings);
    whole.merge_patch(settings);
    project.settings = must(migratedSettings(whole).and_then(settingsFrom));
    return *this;
}

Game Game::fromTemplate(const QString& name)
{
    Game game;
    game.project = must(loadProject(TSUMIKI_SOURCE_DIR "/resources/templates/" + name));
    return game;
}

Game& Game::file(const QString& path, const QByteArray& bytes)
{
    project.files[path] = bytes;
    return *this;
}

Game& Game::map(const QString& heights, const char* things, const QString& name)
{
    Map& map = project.maps[name];
    map.editHeights() = heightsFrom(heights);
    map.editThings() = Things(Json::parse(things));
    return *this;
}

Game& Game::layer(core::Layer layer, const QString& cells)
{
    project.maps[kFirstMapName].editLayers().edit(layer) = heightsFrom(cells);
    return *this;
}

Game& Game::floor(const QString& bottoms, const QString& tops, const QString& paint)
{
    const int number = project.maps[kFirstMapName].layers().floorCount();
    layer({core::Layer::Bottom, number}, bottoms).layer({core::Layer::Top, number}, tops);
    return paint.isEmpty() ? *this : layer({core::Layer::FloorPaint, number}, paint);
}

Game& Game::tiles(const core::Grid& cells, const QString& sprite, bool isAbove)
{
    Map& map = project.maps[kFirstMapName];
    map.editLayers().edit({core::Layer::Tiles, static_cast<int>(map.tiles().size())}) = cells;
    map.editTiles().push_back({sprite, {{sprite}}, isAbove});
    return *this;
}

Game& Game::tileset(const QString& name, const QImage& sheet, int side)
{
    const SheetGrid grid = SheetGrid::ofCells(sheet.size(), {side, side});
    Sprite sprite;
    sprite.image = name + ".png";
    sprite.grid = grid;
    for (int frame = 0; frame < grid.columns * grid.rows; ++frame)
        sprite.frames.push_back({grid.rectOf(frame % grid.columns, frame / grid.columns)});
    return file(spritePath(name), writeSprite(sprite)).file(kAssetFolder + sprite.image, pngOf(sheet));
}

QImage sheetOfColours(const QStringList& colours, int side, int columns)
{
    const auto count = static_cast<int>(colours.size());
    columns = columns > 0 ? columns : count;
    QImage sheet(columns, count / columns, QImage::Format_ARGB32);
    for (int at = 0; at < count; ++at)
        sheet.setPixelColor(at % columns, at / columns, QColor(colours[at]));
    return sheet.scaled(sheet.size() * side);
}

Replay playThrough(const QString& templateName)
{
    return must(readReplay(must(readFile(TSUMIKI_SOURCE_DIR "/tests/replays/" + templateName + ".jsonl", 1 << 20))));
}

core::Heightmap heightsFrom(const QString& text)
{
    return must(readHeightText(text));
}

core::Heightmap randomHeights(QRandomGenerator& random, int longestSide, int tallest)
{
    const int width = random.bounded(1, longestSide + 1);
    core::Heightmap map(width, random.bounded(1, longestSide + 1));
    for (int cell = 0; cell < width * map.depth(); ++cell)
        map.set({cell % width, cell / width}, random.bounded(2) == 0 ? 0 : random.bounded(tallest + 1));
    return map;
}

QString corpusPath(const QString& name)
{
    const QString path = qEnvironmentVariable("TSUMIKI_CORPUS", TSUMIKI_SOURCE_DIR "/../shared/corpus") + '/' + name;
    return QFileInfo::exists(path) ? path : QString();
}

QList<CorpusRow> corpusTable(const QString& folder)
{
    QStringList lines
        = decodeText(must(readFile(corpusPath(folder + "/expected.tsv"), 1 << 20))).split('\n', Qt::SkipEmptyParts);
    const QStringList headings = lines.takeFirst().split('\t');
    QList<CorpusRow> rows;
    for (const QString& line : lines) {
        CorpusRow& row = rows.emplaceBack();
        for (int column = 0; column < headings.size(); ++column)
            row[headings[column]] = line.section('\t', column, column);
    }
    return rows;
}

} // namespace tsumiki
