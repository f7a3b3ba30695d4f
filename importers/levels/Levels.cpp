#include "importers/levels/Levels.h"

#include "common/SizeLimits.h"
#include "importers/levels/LevelReader.h"
#include "project/storage/Files.h"

#include <QCryptographicHash>

namespace tsumiki {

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
    LevelReader reader;
    try {
        const Json file = reader.document(path);
        if (file.contains("defs"))
            readLdtkLevels(file, path, reader);
        else if (file.contains("maps") || file.contains("patterns"))
            readTiledWorld(file, path, reader);
        else
            readTiledLevel(file, path, reader);
    } catch (const LevelReader::Refusal& refusal) {
        return failure(refusal.reason.startsWith(path) ? refusal.reason : inFile(path)(refusal.reason));
    } catch (const Json::exception&) {
        return failure(inFile(path)(LevelReader::notALevel()));
    }
    if (reader.read.levels.empty())
        return failure(inFile(path)(Text::tr("it has no level in it. Add one, and save it again.")));
    return reader.finish();
}

bool isLevelFile(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    const QByteArray json = ending == "json" ? readFile(path, limits::kMapBytes).value_or(QByteArray()) : QByteArray();
    return QStringList{"tmx", "tmj", "world", "ldtk"}.contains(ending)
        || (json.contains("\"tilesets\"") && !json.contains("\"heights\""));
}

QString checksumOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace tsumiki
