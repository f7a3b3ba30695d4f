#include "common/SizeLimits.h"
#include "importers/check/ImageCheck.h"
#include "importers/heights/TiledFile.h"
#include "importers/levels/LevelReader.h"
#include "importers/sheets/Slicing.h"
#include "project/storage/Files.h"

#include <QCryptographicHash>

namespace tsumiki {

QString LevelReader::pathFrom(const QString& owner, const Json& name)
{
    const QDir folder = QFileInfo(owner).dir();
    const QString path = QDir::cleanPath(folder.filePath(name.get<QString>().replace('\\', '/')));
    // One that was made on another computer may say where the file was there.
    const QString beside = folder.filePath(QFileInfo(path).fileName());
    return !QFileInfo::exists(path) && QFileInfo::exists(beside) ? beside : path;
}

Json LevelReader::document(const QString& path)
{
    return valueOf(tiled::parse(decodeText(valueOf(readFile(path, limits::kMapBytes)))).map_error(inFile(path)));
}

int LevelReader::image(const QString& path, const QString& transparentColour)
{
    if (const auto known = m_images.find(path); known != m_images.end())
        return known->second;
    const QImage pixels = valueOf(decodeSheet(valueOf(readFile(path, limits::kAssetBytes))).map_error(inFile(path)));
    if ((m_pixels += pixelsIn(pixels.size())) > 2 * limits::kAssetPixels)
        throw Refusal{Text::tr("its images have too many pixels for one game. Use fewer or smaller tilesets.")};
    const QColor key('#' + QString(transparentColour).remove('#'));
    read.images.push_back(
        {QFileInfo(path).completeBaseName(), key.isValid() ? Sheet(pixels, key.rgb() & RGB_MASK).image() : pixels});
    return m_images[path] = static_cast<int>(read.images.size()) - 1;
}

Level& LevelReader::addLevel(const QString& name, QSize cells, QSize tile)
{
    constexpr int largestTile = 1024;
    if (const Result<> size = checkMapSize(cells.width(), cells.height()); !size)
        throw Refusal{size.error()};
    if (tile.isEmpty() || std::max(tile.width(), tile.height()) > largestTile)
        throw Refusal{fill(Text::tr("its tiles are %1 × %2 pixels. Each side must be from 1 to %3."), tile.width(),
                           tile.height(), largestTile)};
    if ((m_cells += pixelsIn(cells)) > limits::kLayerCells || read.levels.size() >= limits::kProjectFiles)
        throw Refusal{Text::tr("it has too many tiles for one game. Import it in parts.")};
    return read.levels.emplace_back(Level{name, cells, tile});
}

void LevelReader::addStamp(LevelLayer& layer, const Stamp& stamp)
{
    if (++m_stamps > limits::kLayerCells / 2)
        throw Refusal{Text::tr("it has too many tiles for one game. Import it in parts.")};
    layer.stamps.push_back(stamp);
}

void LevelReader::note(const QString& text)
{
    if (!read.notes.contains(text))
        read.notes << text;
}

QStringList Levels::wallChoices() const
{
    QStringList names;
    for (const Level& level : levels) {
        for (const auto& choice : level.walls)
            names << choice.first;
    }
    names.removeDuplicates();
    return names;
}

Result<Levels> readLevels(const QString& path)
{
    const QString notALevel
        = Text::tr("it is not a Tiled map or an LDtk project, or it is damaged. Choose the .tmx, .tmj or .ldtk file.");
    LevelReader reader;
    try {
        const Json file = LevelReader::document(path);
        if (file.contains("defs"))
            readLdtkLevels(file, path, reader);
        else if (file.contains("layers"))
            readTiledLevel(file, path, reader);
    } catch (const LevelReader::Refusal& refusal) {
        return failure(refusal.reason.startsWith(path) ? refusal.reason : inFile(path)(refusal.reason));
    } catch (const Json::exception&) {
        return failure(inFile(path)(notALevel));
    }
    if (reader.read.levels.empty())
        return failure(inFile(path)(notALevel));
    for (Level& level : reader.read.levels) {
        const QString place
            = QFileInfo(path).canonicalFilePath() + '/' + (level.key.isEmpty() ? level.name : level.key);
        level.key = QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    }
    return std::move(reader.read);
}

bool isLevelFile(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    const QByteArray json = ending == "json" ? readFile(path, limits::kMapBytes).value_or(QByteArray()) : QByteArray();
    return ending == "tmx" || ending == "tmj" || ending == "ldtk"
        || (json.contains("\"tilesets\"") && !json.contains("\"heights\""));
}

} // namespace tsumiki
