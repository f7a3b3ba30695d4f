#include "importers/levels/LevelOrigin.h"

#include "common/SizeLimits.h"
#include "importers/check/LevelAudit.h"
#include "project/schema/Schema.h"
#include "project/storage/ZipArchive.h"

namespace tsumiki {
namespace {

const QString kMadeMapEntry = "map.json";
const QString kObjectKeysEntry = "objects.txt";

} // namespace

LevelOrigin LevelOrigin::of(const Map& map)
{
    using namespace schema;
    const Check check = object(
        {{"key", text(), kRequired}, {"walls", list(text()), kRequired}, {"made", text(), kRequired}, {"sum", text()}});
    const Json json = outlineOf(map).value(kOriginMember, Json());
    LevelOrigin origin;
    if (!check(json, {}))
        return origin;
    origin.key = json["key"].get<QString>();
    origin.sum = json.value("sum", QString());
    origin.missing = missingFilesOf(map);
    origin.packed = json["made"].get<QString>();
    for (const Json& wall : json["walls"])
        origin.walls << wall.get<QString>();
    return origin;
}

LevelOrigin::LevelOrigin(const Levels& levels, const Level& level, QStringList wallLayers, const LevelMap& made)
    : key(level.key),
      sum(levels.sum),
      missing(level.missing),
      walls(std::move(wallLayers)),
      packed(writeZip({{kMadeMapEntry, writeMap(made.map)}, {kObjectKeysEntry, made.objectKeys.join('\n').toUtf8()}})
                 .value_or(QByteArray())
                 .toBase64())
{
}

std::optional<LevelMap> LevelOrigin::made() const
{
    const auto admit = [](const std::vector<ZipEntry>& entries) {
        const bool areSound = entries.size() == 2 && std::max(entries[0].size, entries[1].size) <= limits::kMapBytes;
        return areSound ? Result<>() : failure({});
    };
    FileSet files = readZip(QByteArray::fromBase64(packed.toLatin1()), admit).value_or(FileSet());
    const Result<Map> map = readMap(files[kMadeMapEntry]);
    const QStringList keys = QString::fromUtf8(files[kObjectKeysEntry]).split('\n', Qt::SkipEmptyParts);
    return map && map->things().size() == keys.size() ? std::optional(LevelMap{*map, keys}) : std::nullopt;
}

Map LevelOrigin::notedIn(const Map& map) const
{
    Json document = outlineOf(map);
    document[kOriginMember]
        = {{"key", key}, {"sum", sum}, {"walls", std::vector(walls.begin(), walls.end())}, {"made", packed}};
    if (!missing.isEmpty())
        document[kOriginMember]["missing"] = std::vector(missing.begin(), missing.end());
    Map::Parts parts = map.parts();
    parts.document = std::make_shared<const Json>(std::move(document));
    return Map(std::move(parts));
}

} // namespace tsumiki
