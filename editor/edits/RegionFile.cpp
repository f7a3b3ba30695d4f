#include "editor/edits/RegionFile.h"

#include "common/SizeLimits.h"
#include "editor/edits/RegionParts.h"
#include "project/migrate/Migrations.h"
#include "project/model/LayerCheck.h"
#include "project/storage/StoredFiles.h"

namespace tsumiki {
namespace {

schema::Check stampSchema()
{
    using namespace schema;
    return object({{"map", text()},
                   {"ground", integer(0, core::kMaxHeight)},
                   {"onlyThings", flag()},
                   {"needs", object({})},
                   {"files", dictionary(text())}});
}

Result<> addEncodedFile(Project& parts, const QString& path, const std::string& text)
{
    const auto decoded
        = QByteArray::fromBase64Encoding(QByteArray::fromStdString(text), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded || !(path.startsWith(kAssetFolder) || path.startsWith(kSpriteFolder)))
        return failure(Text::tr("\"%1\" is not a sprite or an asset in base64. Copy it again from Tsumiki."),
                       excerpt(path));
    return checkReadsBack(path, *decoded).map([&] { parts.files[path] = *decoded; });
}

Result<Project> partsFrom(const Json& stamp)
{
    Json needs = stamp.value("needs", Json::object());
    needs.emplace("format", kNewestFormat);
    Project parts;
    Result<> read = migratedSettings(std::move(needs))
                        .and_then(settingsFrom)
                        .map([&](Settings settings) { parts.settings = std::move(settings); })
                        .map_error(inFile("stamp.needs"));
    const Json files = stamp.value("files", Json::object());
    for (auto file = files.begin(); read && file != files.end(); ++file)
        read = addEncodedFile(parts, QString::fromStdString(file.key()), file->get_ref<const std::string&>());
    return read.map([&] { return std::move(parts); });
}

Result<> checkPaint(const Region& region)
{
    Result<> checked;
    for (const core::Layer layer : region.map.layers().present()) {
        if (checked && layer.holdsMaterials())
            checked = LayerValues(region.parts, region.map, layer).check(*region.map.layers().find(layer));
    }
    return checked;
}

Map withMembers(const Map& map, Source members)
{
    Map::Parts parts = map.parts();
    parts.document = std::move(members);
    parts.things.setFormerNumbers({});
    return Map(std::move(parts));
}

} // namespace

Result<Region> readRegion(const QByteArray& bytes)
{
    if (bytes.size() > limits::kMapBytes)
        return failure(tooLarge(bytes.size(), limits::kMapBytes));
    return readMap(bytes).and_then([](const Map& map) {
        const Json stamp = map.parts().document->value("stamp", Json::object());
        return stampSchema()(stamp, "stamp").and_then([&] { return partsFrom(stamp); }).and_then([&](Project parts) {
            Region region{.map = withMembers(map, {}),
                          .parts = std::move(parts),
                          .mapName = stamp.value("map", QString()),
                          .ground = stamp.value("ground", 0),
                          .isOnlyThings = stamp.value("onlyThings", false)};
            return checkPaint(region).map([&] { return std::move(region); });
        });
    });
}

QByteArray writeRegion(const Region& region)
{
    Project needed;
    needed.settings.format = kNewestFormat;
    // An empty project has room for every material.
    const Map map = bringParts(needed, region, false).value_or(region.map);
    Json stamp{{"map", region.mapName}, {"ground", region.ground}};
    if (region.isOnlyThings)
        stamp["onlyThings"] = true;
    stamp["needs"] = toJson(needed.settings);
    for (const auto& [path, bytes] : needed.files)
        stamp["files"][path.toStdString()] = bytes.toBase64().toStdString();
    Json members{{"stamp", std::move(stamp)}, {"colors", nullptr}, {"heights", nullptr}};
    return writeMap(withMembers(map, std::make_shared<const Json>(std::move(members))));
}

} // namespace tsumiki
