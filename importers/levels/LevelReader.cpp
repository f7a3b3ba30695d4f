#include "importers/levels/LevelReader.h"

#include "common/SizeLimits.h"
#include "core/base/IntegerMath.h"
#include "core/base/Value.h"
#include "importers/check/ImageCheck.h"
#include "importers/fit/Aseprite.h"
#include "importers/heights/TiledFile.h"
#include "importers/sheets/Sheet.h"
#include "project/expressions/Syntax.h"
#include "project/storage/Files.h"

namespace tsumiki {
namespace {

constexpr qsizetype kMostNotes = 100;

LevelReader::Refusal tooManyTiles()
{
    return {Text::tr("it has too many tiles for one game. Import it in parts.")};
}

QString keyOfFile(const QString& path, const QString& inside = {})
{
    return checksumOf((QFileInfo(path).canonicalFilePath() + '/' + inside).toUtf8());
}

} // namespace

QSet<QByteArray> wordSet(const QByteArray& words)
{
    const QByteArrayList list = words.split(' ');
    return {list.begin(), list.end()};
}

QString LevelReader::pathFrom(const QString& owner, const Json& name)
{
    const QDir folder = QFileInfo(owner).dir();
    QString path = QDir::cleanPath(folder.filePath(name.get<QString>().replace('\\', '/')));
    if (QFileInfo::exists(path))
        return path;
    // One that was made on another computer may say where the file was there, and in any letter case.
    const QFileInfo named(path);
    for (const QDir& place : {named.dir(), folder}) {
        if (const QStringList found = place.entryList({named.fileName()}, QDir::Files); !found.isEmpty())
            return place.filePath(found.first());
    }
    return path;
}

QString LevelReader::notALevel()
{
    return Text::tr(
        "it is not a Tiled map or an LDtk project, or it is damaged. Choose the .tmx, .tmj, .world or .ldtk file.");
}

Result<QByteArray> LevelReader::bytesOf(const QString& path, qint64 most)
{
    Result<QByteArray> bytes = readFile(path, most);
    read.files << QFileInfo(path).absoluteFilePath();
    m_sums += checksumOf(bytes.value_or(QByteArray())).toLatin1();
    return bytes;
}

Json LevelReader::document(const QString& path)
{
    return valueOf(tiled::parse(decodeText(valueOf(bytesOf(path, limits::kMapBytes)))).map_error(inFile(path)));
}

const Json* LevelReader::optionalDocument(const QString& path)
{
    const auto [known, isNew] = m_documents.try_emplace(path);
    try {
        if (isNew)
            known->second = document(path);
    } catch (const Refusal& refusal) {
        note(refusal.reason);
    }
    if (!known->second)
        noteMissing(path);
    return known->second ? &*known->second : nullptr;
}

void LevelReader::noteMissing(const QString& path)
{
    QStringList& missing = read.levels.back().missing;
    if (const QString name = QFileInfo(path).fileName(); missing.size() < kMostNotes && !missing.contains(name))
        missing << name;
}

std::optional<int> LevelReader::decoded(const QString& path, const Result<QByteArray>& bytes,
                                        const QString& transparentColour)
{
    const Result<QImage> pixels
        = bytes.and_then([&](const QByteArray& file) { return decodeFirstFrame(file).map_error(inFile(path)); });
    if (!pixels) {
        note(pixels.error());
        return std::nullopt;
    }
    const QColor key('#' + QString(transparentColour).remove('#'));
    return addImage({.name = QFileInfo(path).completeBaseName(),
                     .pixels = key.isValid() ? Sheet(*pixels, key.rgb() & RGB_MASK).image() : *pixels});
}

std::optional<int> LevelReader::image(const QString& path, const QString& transparentColour)
{
    const auto [known, isNew] = m_images.try_emplace({path, transparentColour});
    if (isNew)
        known->second = decoded(path, bytesOf(path, limits::kAssetBytes), transparentColour);
    if (isNew && known->second)
        read.images[*known->second].key = keyOfFile(path, transparentColour);
    if (!known->second)
        noteMissing(path);
    return known->second;
}

std::optional<int> LevelReader::embeddedImage(const QString& path, const QByteArray& bytes,
                                              const QString& transparentColour)
{
    const auto [known, isNew] = m_images.try_emplace({checksumOf(bytes), transparentColour});
    if (isNew)
        known->second = decoded(path, bytes, transparentColour);
    if (!known->second)
        noteMissing(path);
    return known->second;
}

int LevelReader::addImage(LevelImage image)
{
    spendPixels(image.pixels.size());
    read.images.push_back(std::move(image));
    return static_cast<int>(read.images.size()) - 1;
}

int LevelReader::tinted(int image, const QColor& tint)
{
    if (!tint.isValid() || tint == Qt::white)
        return image;
    if (const auto known = m_tinted.find({image, tint.rgba()}); known != m_tinted.end())
        return known->second;
    const QImage plain = read.images[image].pixels;
    QImage pixels = plain.convertedTo(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&pixels);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(pixels.rect(), QColor(tint.rgb()));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, plain);
    painter.fillRect(pixels.rect(), tint);
    painter.end();
    // With no grid, only the tiles that are used come into the project.
    return m_tinted[{image, tint.rgba()}] = addImage({read.images[image].name, pixels});
}

void LevelReader::spendPixels(QSizeF size)
{
    if ((m_pixels += std::max(size.width(), 1.0) * std::max(size.height(), 1.0)) > 2.0 * limits::kAssetPixels)
        throw Refusal{Text::tr("its images have too many pixels for one game. Use fewer or smaller tilesets.")};
}

Level& LevelReader::addLevel(const QString& name, QSize cells, QSize tile, const QString& path, const QString& key)
{
    constexpr int largestTile = 1024;
    if (const Result<> size = checkMapSize(cells.width(), cells.height()); !size)
        throw Refusal{size.error()};
    if (tile.isEmpty() || std::max(tile.width(), tile.height()) > largestTile)
        throw Refusal{fill(Text::tr("its tiles are %1 × %2 pixels. Each side must be from 1 to %3."), tile.width(),
                           tile.height(), largestTile)};
    if ((m_cells += pixelsIn(cells)) > limits::kLayerCells || read.levels.size() >= limits::kProjectFiles)
        throw tooManyTiles();
    return read.levels.emplace_back(
        Level{.name = name, .cells = cells, .tile = tile, .key = keyOfFile(path, key.isEmpty() ? name : key)});
}

void LevelReader::addTile(LevelLayer& layer, const PlacedTile& tile)
{
    if (++m_tiles > limits::kLayerCells / 2)
        throw tooManyTiles();
    layer.tiles.push_back(tile);
}

void LevelReader::addRepeated(LevelLayer& layer, PlacedTile tile, Qt::Orientations directions)
{
    const Level& level = read.levels.back();
    // The first place, and how many there are.
    const auto along = [&](Qt::Orientation direction, int start, int step, int length) {
        if (!directions.testFlag(direction) || step <= 0)
            return std::pair(start, 1);
        const int first = start + step * static_cast<int>(core::floorDiv(-start, step));
        return std::pair(first, (length - first + step - 1) / step);
    };
    const QRect one = tile.target;
    const auto [left, columns] = along(Qt::Horizontal, one.x(), one.width(), level.cells.width() * level.tile.width());
    const auto [top, rows] = along(Qt::Vertical, one.y(), one.height(), level.cells.height() * level.tile.height());
    if (qint64{columns} * rows > limits::kLayerCells / 2)
        throw tooManyTiles();
    core::forEachCell({0, 0, columns, rows}, [&, corner = QPoint(left, top)](core::Cell each) {
        tile.target.moveTo(corner + QPoint(each.column * one.width(), each.row * one.height()));
        addTile(layer, tile);
    });
}

void LevelReader::spendCells(qint64 count)
{
    if ((m_wallCells += count) > 2 * limits::kLayerCells)
        throw tooManyTiles();
}

std::vector<core::Cell> LevelReader::cellsOf(const QPainterPath& shape)
{
    const QSize tile = read.levels.back().tile;
    const QPainterPath inCells = QTransform::fromScale(1.0 / tile.width(), 1.0 / tile.height()).map(shape);
    constexpr int farthest = 2 * core::kMaxMapSide;
    const QRectF bounds = inCells.boundingRect() & QRectF(-farthest, -farthest, 2 * farthest, 2 * farthest);
    if (bounds.isEmpty())
        return {};
    const QRect area = bounds.toAlignedRect();
    spendCells(pixelsIn(area.size()) + qint64{area.height()} * shape.elementCount());
    // With a pixel for each cell, filling takes those whose middles are inside.
    QImage covered(area.size(), QImage::Format_Alpha8);
    covered.fill(0);
    QPainter(&covered).fillPath(inCells.translated(-area.topLeft()), Qt::black);
    std::vector<core::Cell> cells;
    core::forEachCell({0, 0, area.width(), area.height()}, [&](core::Cell cell) {
        if (covered.constScanLine(cell.row)[cell.column] != 0)
            cells.push_back({area.x() + cell.column, area.y() + cell.row});
    });
    if (cells.empty())
        cells.push_back({qFloor(bounds.center().x()), qFloor(bounds.center().y())});
    return cells;
}

void LevelReader::addWalls(const QString& choice, const std::vector<core::Cell>& cells, core::Cell shift)
{
    spendCells(std::ssize(cells));
    Level& level = read.levels.back();
    std::vector<core::Cell>& walls = level.walls[choice];
    for (const core::Cell cell : cells) {
        if (core::CellRect{0, 0, level.cells.width(), level.cells.height()}.contains(cell + shift))
            walls.push_back(cell + shift);
    }
}

void LevelReader::addVariable(LevelObject& object, const QString& name, const Json& value)
{
    if (value.is_null() || name.isEmpty())
        return;
    if (value.contains(kLinkMember)) {
        object.links[name] = value[kLinkMember].get<QString>();
    } else if (value.is_structured()) {
        int number = 0;
        for (const auto& [member, inner] : value.items())
            addVariable(object, name + '_' + (value.is_array() ? QString::number(++number) : member.c_str()), inner);
    } else if (bodyMembers().contains(name)) {
        note(fill(Text::tr("The property \"%1\" is called own_%1, since every thing has that name already."), name));
        addVariable(object, "own_" + name, value);
    } else if (value.is_string()) {
        object.variables[name.toStdString()] = value;
    } else {
        constexpr double greatest = core::kGreatestNumber;
        const double number = value.is_boolean() ? int{value.get<bool>()} : value.get<double>();
        if (number != std::round(number))
            note(fill(Text::tr("The property \"%1\" was rounded, since variables hold whole numbers."), excerpt(name)));
        object.variables[name.toStdString()] = std::llround(std::clamp(number, -greatest, greatest));
    }
}

void LevelReader::note(const QString& text)
{
    if (m_notes.size() < kMostNotes && !m_notes.contains(text)) {
        m_notes << text;
        read.notes << text;
    }
}

void LevelReader::noteProperties()
{
    note(Text::tr("Only objects keep their properties. Those of levels, layers and tiles were left out."));
}

void LevelReader::noteParallax(const QString& layerName)
{
    note(
        fill(Text::tr("The layer \"%1\" has parallax. Here it scrolls with the rest of the map."), excerpt(layerName)));
}

void LevelReader::noteUnknown(const Json& object, const QSet<QByteArray>& known)
{
    constexpr qsizetype mostNamed = 20;
    for (const auto& member : object.items()) {
        const std::string& key = member.key();
        if (m_unknown.size() < mostNamed && !known.contains(QByteArray::fromStdString(key))
            && !m_unknown.contains(excerpt(QString::fromStdString(key))))
            m_unknown << excerpt(QString::fromStdString(key));
    }
}

Levels LevelReader::finish()
{
    if (!m_unknown.isEmpty())
        read.notes << fill(Text::tr("Tsumiki does not know these fields, and passed over them: %1"),
                           m_unknown.join(", "));
    read.files.removeDuplicates();
    read.sum = checksumOf(m_sums);
    return std::move(read);
}

} // namespace tsumiki
