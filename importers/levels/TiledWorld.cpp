#include "importers/levels/LevelReader.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

using WorldMaps = std::vector<std::pair<QString, QPoint>>;

/// The maps beside the world whose names say where they are.
void addMapsByPattern(WorldMaps& maps, const Json& pattern, const QDir& folder)
{
    const QRegularExpression names(pattern.at("regexp").get<QString>());
    const auto along = [&](const QString& index, const char* multiplier, const char* offset) {
        return LevelReader::wholeOf(index.toInt() * LevelReader::numberOf(pattern.value(multiplier, Json(1)))
                                    + LevelReader::numberAt(pattern, offset));
    };
    for (const QString& name : names.captureCount() == 2 ? folder.entryList(QDir::Files) : QStringList()) {
        if (const QRegularExpressionMatch match = names.match(name); match.hasMatch())
            maps.emplace_back(folder.filePath(name),
                              QPoint(along(match.captured(1), "multiplierX", "offsetX"),
                                     along(match.captured(2), "multiplierY", "offsetY")));
    }
}

} // namespace

void readTiledWorld(const Json& world, const QString& path, LevelReader& reader)
{
    reader.noteUnknown(world, wordSet("maps onlyShowAdjacentMaps patterns properties type"));
    if (!world.value("properties", Json()).empty())
        reader.noteProperties();
    WorldMaps maps;
    for (const Json& map : world.value("maps", Json::array()))
        maps.emplace_back(LevelReader::pathFrom(path, map.at("fileName")),
                          QPoint(LevelReader::wholeAt(map, "x"), LevelReader::wholeAt(map, "y")));
    for (const Json& pattern : world.value("patterns", Json::array()))
        addMapsByPattern(maps, pattern, QFileInfo(path).dir());

    QSet<QString> seen;
    for (const auto& [file, place] : maps) {
        if (seen.contains(file))
            continue;
        seen << file;
        if (!QFileInfo::exists(file)) {
            reader.read.files << QFileInfo(file).absoluteFilePath();
            reader.note(fill(Text::tr("Its map %1 is not there, and was passed over."), QFileInfo(file).fileName()));
            continue;
        }
        try {
            readTiledLevel(reader.document(file), file, reader, place);
        } catch (const LevelReader::Refusal& refusal) {
            throw LevelReader::Refusal{refusal.reason.startsWith(file) ? refusal.reason : inFile(file)(refusal.reason)};
        } catch (const Json::exception&) {
            throw LevelReader::Refusal{inFile(file)(LevelReader::notALevel())};
        }
    }
}

} // namespace tsumiki
