#include "Project.h"

#include "JsonText.h"
#include "Limits.h"
#include "Settings.h"
#include "Sprite.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

const QString kJsonEnding = ".json";

QString namedStartMap(const Json& settings)
{
    const Json name = settings.value("startMap", Json());
    return name.is_string() ? name.get<QString>() : QString();
}

template<typename Value, typename PathOf, typename Write>
void addChanges(FileChanges& changes, const std::map<QString, Value>& before, const std::map<QString, Value>& after,
                PathOf pathOf, Write write)
{
    for (const auto& entry : before) {
        if (!after.contains(entry.first))
            changes[pathOf(entry.first)] = std::nullopt;
    }
    for (const auto& [name, value] : after) {
        if (const auto old = before.find(name); old == before.end() || !(old->second == value))
            changes[pathOf(name)] = write(value);
    }
}

} // namespace

QString Project::startMap() const
{
    for (const QString& name : {namedStartMap(settings), kFirstMapName}) {
        if (maps.contains(name))
            return name;
    }
    return maps.empty() ? QString() : maps.begin()->first;
}

FileSet Project::assets() const
{
    FileSet assets;
    for (const auto& [path, bytes] : files) {
        if (path.startsWith(kAssetFolder))
            assets[path.mid(kAssetFolder.size())] = bytes;
    }
    return assets;
}

FileSet Project::sprites() const
{
    FileSet sprites;
    for (const auto& [path, bytes] : files) {
        if (path.startsWith(kSpriteFolder))
            sprites[path.mid(kSpriteFolder.size()).chopped(kJsonEnding.size())] = bytes;
    }
    return sprites;
}

Json Project::sounds() const
{
    Json sounds = meta().value("sounds", Json::object());
    const Json all = kinds();
    for (const auto& kind : all.items()) {
        if (const Json::json_pointer sound("/touch/sound"); kind.value().contains(sound))
            sounds["touch:" + kind.key()] = kind.value()[sound];
    }
    return sounds;
}

Result<> Project::checkStartMap() const
{
    const QString start = namedStartMap(settings);
    if (start.isEmpty() || maps.contains(start))
        return {};
    return failure(Text::tr("project.json: \"startMap\" is \"%1\", but there is no %2. Name a map that exists."), start,
                   mapPath(start));
}

std::optional<qint64> sizeLimitOf(const QString& path)
{
    static const QRegularExpression inFolder(R"(\A(maps|sprites|assets)/[^./\\\x00-\x1f][^/\\\x00-\x1f]{0,199}\z)");
    if (path == kSettingsFile)
        return limits::kSettingsBytes;
    if (path == kRulesFile || path == kVisualFile)
        return limits::kScriptBytes;
    if (!inFolder.match(path).hasMatch())
        return std::nullopt;
    if (path.startsWith(kAssetFolder))
        return limits::kProjectBytes;
    if (!path.endsWith(kJsonEnding))
        return std::nullopt;
    return path.startsWith(kMapFolder) ? limits::kMapBytes : limits::kSettingsBytes;
}

QString mapPath(const QString& name)
{
    return kMapFolder + name + kJsonEnding;
}

QString spritePath(const QString& name)
{
    return kSpriteFolder + name + kJsonEnding;
}

Result<> checkName(const QString& name)
{
    constexpr qsizetype longest = 60;
    if (name.size() <= longest && sizeLimitOf(mapPath(name)))
        return {};
    return failure(Text::tr("\"%1\" cannot be a name. Use up to %2 characters, with no slash and no dot in front."),
                   excerpt(name), longest);
}

Result<Project> projectFrom(const FileSet& files)
{
    if (!files.contains(kSettingsFile))
        return failure(Text::tr("there is no project.json in it, so it is not a Tsumiki project."));
    Result<Json> settings = readSettings(files.at(kSettingsFile)).map_error(inFile(kSettingsFile));
    if (!settings)
        return failure(settings.error());

    Project project{std::move(*settings), {}, {}};
    for (const auto& [path, bytes] : files) {
        if (path.startsWith(kMapFolder)) {
            Result<Map> map = readMap(bytes).map_error(inFile(path));
            if (!map)
                return failure(map.error());
            project.maps[path.mid(kMapFolder.size()).chopped(kJsonEnding.size())] = std::move(*map);
        } else if (path != kSettingsFile) {
            if (const Result<Sprite> sprite = path.startsWith(kSpriteFolder) ? readSprite(bytes) : Sprite(); !sprite)
                return failure(inFile(path)(sprite.error()));
            project.files[path] = bytes;
        }
    }
    return project;
}

FileSet filesOf(const Project& project)
{
    FileSet files;
    for (const auto& [path, bytes] : changesBetween({}, project))
        files[path] = bytes.value_or(QByteArray());
    return files;
}

FileChanges changesBetween(const Project& before, const Project& after)
{
    FileChanges changes;
    if (before.settings != after.settings)
        changes[kSettingsFile] = formatJson(after.settings) + '\n';
    addChanges(changes, before.maps, after.maps, mapPath, writeMap);
    addChanges(changes, before.files, after.files, std::identity(), std::identity());
    return changes;
}

} // namespace tsumiki
