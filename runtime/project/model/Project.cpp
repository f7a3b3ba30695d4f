#include "project/model/Project.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "project/model/AssetType.h"
#include "project/model/Sprite.h"
#include "project/model/StampFiles.h"
#include "project/storage/FileSource.h"
#include "project/storage/SameBytes.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

const QString kJsonEnding = ".json";

/// Those that are gone come first.
template<typename Value, typename Same> QStringList
keysChangedBetween(const std::map<QString, Value>& before, const std::map<QString, Value>& after, Same isSame)
{
    QStringList gone;
    QStringList keys;
    auto old = before.begin();
    for (const auto& [key, value] : after) {
        for (; old != before.end() && old->first < key; ++old)
            gone << old->first;
        const bool wasThere = old != before.end() && old->first == key;
        if (!wasThere || !isSame((old++)->second, value))
            keys << key;
    }
    for (; old != before.end(); ++old)
        gone << old->first;
    return gone + keys;
}

/// Those of the events in which a thing is touched, and removes itself.
QStringList signalsOfCollecting(const Json& events)
{
    const Json removal{{"remove", "self"}};
    QStringList names;
    for (const Json& event : events) {
        const Json actions = event["on"] == "touch" ? event.value("do", Json()) : Json();
        if (std::find(actions.begin(), actions.end(), removal) == actions.end())
            continue;
        for (const Json& action : actions) {
            if (action.contains("signal"))
                names << action["signal"].get<QString>();
        }
    }
    return names;
}

} // namespace

Map& Project::putMap(const QString& name, Map map)
{
    const QString start = startMap();
    Map& added = maps[name] = std::move(map);
    if (!start.isEmpty() && startMap() != start)
        settings.startMap = start;
    return added;
}

QString Project::startMap() const
{
    for (const QString& name : {settings.startMap, kFirstMapName}) {
        if (maps.contains(name))
            return name;
    }
    return maps.empty() ? QString() : maps.begin()->first;
}

FileSet Project::assets() const
{
    FileSet assets;
    for (const QString& name : assetNames())
        assets[name] = file(kAssetFolder + name).value_or(QByteArray());
    return assets;
}

QStringList Project::assetNames() const
{
    QStringList names;
    for (auto file = files.lower_bound(kAssetFolder); file != files.end() && file->first.startsWith(kAssetFolder);
         ++file)
        names << file->first.sliced(kAssetFolder.size());
    return names;
}

FileSet Project::sprites() const
{
    FileSet sprites;
    for (auto file = files.lower_bound(kSpriteFolder); file != files.end() && file->first.startsWith(kSpriteFolder);
         ++file)
        sprites[nameAt(file->first)] = file->second;
    return sprites;
}

bool Project::isMusic(const QString& asset) const
{
    return settings.streamed.contains(asset) || settings.meta.music == asset || settings.meta.titleMusic == asset;
}

void Project::markMusic(const QString& asset, bool isMusic)
{
    if (!isMusic)
        settings.streamed.removeAll(asset);
    else if (!settings.streamed.contains(asset))
        settings.streamed << asset;
}

Dictionary<QString> Project::sounds() const
{
    Dictionary<QString> sounds;
    const auto add = [&](const QString& effect, const std::optional<QString>& asset) {
        if (asset && !isMusic(*asset))
            sounds[effect] = *asset;
    };
    for (const auto& [name, kind] : settings.kinds) {
        for (const QString& signal : signalsOfCollecting(kind.events))
            add(signal, settings.meta.soundSlots.collect);
    }
    for (const auto& [effect, asset] : settings.meta.sounds)
        add(effect, asset);
    const Json slotted = toJson(settings.meta.soundSlots);
    for (const auto& slot : slotted.items()) {
        if (slot.value().is_string())
            add("slot:" + QString::fromStdString(slot.key()), slot.value().get<QString>());
    }
    for (const QString& asset : assetNames()) {
        if (typeByEnding(asset) == AssetType::Sound)
            add("sound:" + asset, asset);
    }
    return sounds;
}

Result<> Project::checkStartMap() const
{
    const QString start = settings.startMap;
    if (start.isEmpty() || maps.contains(start))
        return {};
    return failure(Text::tr("project.json: \"startMap\" is \"%1\", but there is no %2. Name a map that exists."), start,
                   mapPath(start));
}

Result<> Project::checkSource() const
{
    return source ? source->check() : Result<>();
}

bool Project::operator==(const Project& other) const
{
    return maps == other.maps && areSameFiles(files, other.files) && settings == other.settings;
}

QStringList Project::paths() const
{
    // No map is read for this.
    QStringList all = keysChangedBetween(FileSet(), files, isSameBytes);
    for (const auto& map : maps)
        all << mapPath(map.first);
    return settings == Settings() ? all : all << kSettingsFile;
}

std::optional<QByteArray> Project::file(const QString& path) const
{
    if (path == kSettingsFile)
        return writeSettings(settings);
    if (path.startsWith(kMapFolder))
        return maps.contains(nameAt(path)) ? std::optional(writeMap(maps.at(nameAt(path)))) : std::nullopt;
    const auto found = files.find(path);
    if (found == files.end())
        return std::nullopt;
    return source && found->second.isEmpty() ? source->read(path).value_or(QByteArray()) : found->second;
}

Result<> Project::putFile(const QString& path, const QByteArray& bytes)
{
    const auto put = [&] {
        if (path == kSettingsFile)
            return readSettings(bytes).map([&](Settings read) { settings = std::move(read); });
        if (path.startsWith(kMapFolder))
            return readMap(bytes).map([&](Map read) { maps[nameAt(path)] = std::move(read); });
        const Result<Sprite> sprite = path.startsWith(kSpriteFolder) ? readSprite(bytes) : Sprite();
        return sprite.map([&](const Sprite&) { files[path] = bytes; });
    };
    return put().map_error(inFile(path));
}

void Project::removeFile(const QString& path)
{
    if (path.startsWith(kMapFolder))
        maps.erase(nameAt(path));
    else
        files.erase(path);
}

void Project::takeFiles(const Project& source, const QStringList& paths)
{
    for (const QString& path : paths) {
        if (path == kSettingsFile)
            settings = source.settings;
        else if (path.startsWith(kMapFolder) && source.maps.contains(nameAt(path)))
            maps[nameAt(path)] = source.maps.at(nameAt(path));
        else if (source.files.contains(path))
            files[path] = source.files.at(path);
        else
            removeFile(path);
    }
}

std::optional<qint64> sizeLimitOf(const QString& path)
{
    static const QRegularExpression inFolder(
        R"(\A(maps|sprites|assets|stamps)/[^./\\\x00-\x1f][^/\\\x00-\x1f]{0,199}\z)");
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
    return path.startsWith(kSpriteFolder) ? limits::kSettingsBytes : limits::kMapBytes;
}

Result<> checkProjectSize(qint64 fileCount, qint64 bytes)
{
    if (fileCount <= limits::kProjectFiles && bytes <= limits::kProjectBytes)
        return {};
    return failure(Text::tr("a project holds up to %1 files and %2, and this one comes to %3 and %4. Remove what the "
                            "game does not use."),
                   limits::kProjectFiles, sizeBeside(limits::kProjectBytes, bytes), fileCount,
                   sizeBeside(bytes, limits::kProjectBytes));
}

QString nameAt(const QString& path)
{
    const QString name = path.section('/', 1);
    const bool isJson = path.startsWith(kMapFolder) || path.startsWith(kSpriteFolder) || isStampPath(path);
    return isJson ? name.chopped(kJsonEnding.size()) : name;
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
    // A newer format is the reason to give, whatever it has done to the other files.
    Project project;
    Result<> read = project.putFile(kSettingsFile, files.at(kSettingsFile));
    for (auto file = files.begin(); read && file != files.end(); ++file) {
        if (file->first != kSettingsFile)
            read = project.putFile(file->first, file->second);
    }
    return read.map([&] { return std::move(project); });
}

FileSet filesOf(const Project& project)
{
    FileSet files;
    for (const QString& path : project.paths())
        files[path] = project.file(path).value_or(QByteArray());
    return files;
}

QStringList pathsChangedBetween(const Project& before, const Project& after)
{
    QStringList paths = keysChangedBetween(before.files, after.files, isSameBytes);
    for (const QString& name : keysChangedBetween(before.maps, after.maps, std::equal_to()))
        paths << mapPath(name);
    if (before.settings != after.settings)
        paths << kSettingsFile;
    return paths;
}

FileChanges changesBetween(const Project& before, const Project& after)
{
    FileChanges changes;
    for (const QString& path : pathsChangedBetween(before, after))
        changes[path] = after.file(path);
    return changes;
}

} // namespace tsumiki
