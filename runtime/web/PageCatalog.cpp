#include "web/PageCatalog.h"

#include "common/JsonText.h"
#include "graphics/scenery/Scenery.h"
#include "graphics/scenery/Tilesets.h"
#include "media/Mp3.h"
#include "media/Song.h"
#include "project/compile/Blueprints.h"
#include "project/compile/Loading.h"
#include "project/model/AssetType.h"
#include "project/model/Joins.h"
#include "project/model/PictureName.h"
#include "project/model/Pictures.h"
#include "project/model/ScriptStrings.h"
#include "project/storage/TextFiles.h"
#include "themes/PaintedTheme.h"
#include "web/PageSounds.h"
#include "web/SongPieces.h"

#include <QtConcurrentMap>

#include <algorithm>

namespace tsumiki {
namespace {

/// About a quarter of a minute.
constexpr std::size_t kPiecesFetchedTogether = 3;
/// The share of the work that is converting sounds, where there are any. The rest goes to the maps.
constexpr double kShareOfSounds = 0.6;

void append(PartList& list, const PartList& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

/// Tells whether a sound that is not marked as music may still be played as such.
class MusicUses {
public:
    explicit MusicUses(const Project& project)
    {
        m_strings.addScript(scriptText(project.file(kRulesFile).value_or(QByteArray())));
        for (const Reference& use : referencesIn(project)) {
            if (typeByEnding(use.name) != AssetType::Sound || project.isMusic(use.name))
                continue;
            const Json action
                = use.owner ? eventsOf(project, *use.owner).at(Json::json_pointer(use.part)) : Json::object();
            if (action.contains(core::action::Music::kKey) || action.contains(core::action::Ambient::kKey)
                || use.place.endsWith("music"))
                m_named << use.name;
        }
    }

    bool includes(const QString& asset) const { return m_named.contains(asset) || m_strings.mayHave(asset); }

private:
    QSet<QString> m_named;
    ScriptStrings m_strings;
};

/// A sound as a page takes it: whole unless it is music, and in pieces where it may be played as that.
struct ConvertedSound {
    QString name;
    std::optional<QByteArray> whole = {};
    std::optional<SongPieces> song = {};
    double seconds = 0;
};

/// On every core, since encoding takes longer than all the rest.
std::vector<ConvertedSound> convertSounds(const Project& project, const GoesOn& goesOn)
{
    std::vector<ConvertedSound> sounds;
    for (const QString& name : project.assetNames()) {
        if (typeByEnding(name) == AssetType::Sound)
            sounds.push_back({name});
    }
    if (sounds.empty())
        return sounds;
    const MusicUses musicUses(project);
    std::atomic<int> begun = 0;
    QThreadPool threads;
    QtConcurrent::blockingMap(&threads, sounds, [&](ConvertedSound& sound) {
        if (!goesOn(begun++ / static_cast<double>(sounds.size())))
            return;
        const QByteArray file = project.file(kAssetFolder + sound.name).value_or(QByteArray());
        if (!project.isMusic(sound.name))
            sound.whole = soundForPage(file);
        // Not every browser repeats an MP3 file without a gap, and the page repeats only the whole of a file.
        if (!sound.whole
            || (musicUses.includes(sound.name) && (startsAsMp3(*sound.whole) || !Song(file).repeatsWhole()))) {
            sound.song.emplace(file);
            sound.seconds = Song(file).seconds();
        }
    });
    return sounds;
}

/// The sprites, single frames of sprites and icons of ours that are a face, an icon or a picture.
std::set<QString> portraitNamesOf(const Project& project)
{
    std::set<QString> names;
    for (const Reference& picture : picturesIn(project))
        names.insert(picture.name);
    std::erase_if(
        names, [](const QString& name) { return name.isEmpty() || resolved(Named::Picture, name) != Named::Sprite; });
    return names;
}

/// Writes what catalog.ts reads.
class CatalogWriter {
public:
    explicit CatalogWriter(const Project& project)
        : m_project(project), m_needs(project), m_blueprint(blueprintForHost(project, project.startMap()))
    {
    }

    std::optional<PageContent> write(const std::vector<PageFont>& fonts, const GoesOn& goesOn)
    {
        addRuntime();
        m_catalog["scene"] = addFirst(addMessage(sceneLoad(m_project, m_needs, false)));
        m_catalog["rules"] = addFirst(addMessage(rulesLoad(m_project, *m_blueprint)));
        addPictures();
        addSounds(convertSounds(m_project, stretchOf(goesOn, 0, kShareOfSounds)));
        addWhatIsAlwaysAtHand(fonts);
        for (int index = 0; index < std::ssize(m_blueprint->mapNames); ++index) {
            if (!goesOn(std::lerp(kShareOfSounds, 1, index / static_cast<double>(m_blueprint->mapNames.size()))))
                return std::nullopt;
            addMap(index);
        }
        if (!goesOn(1))
            return std::nullopt;
        groupMaps();
        const int catalog = m_parts.add(kSettingsFile, toBytes(m_catalog));
        addFirst({catalog});
        return PageContent{m_parts.finish(), catalog, m_uses};
    }

private:
    struct MapUse {
        PartList parts = {};
        std::set<QString> exits = {};
    };

    struct PageScenery {
        PartList parts = {};
        /// That of its atlas.
        int width = 0;
    };

    PartList addFirst(PartList parts)
    {
        append(m_uses.first, parts);
        return parts;
    }

    /// Many maps may ask for one asset, which is then not hashed again.
    int addAsset(const QString& name, const QByteArray& bytes)
    {
        if (!m_assets.contains(name))
            m_assets[name] = m_parts.add(kAssetFolder + name, bytes);
        return m_assets[name];
    }

    /// Its header, and then its blobs.
    PartList addMessage(const Message& message)
    {
        PartList parts{m_parts.add(kSettingsFile, message.header)};
        const Json assets = Json::parse(message.header).value("assets", Json::array());
        for (const QByteArray& blob : message.blobs) {
            const std::size_t index = parts.size() - 1;
            parts.push_back(index < assets.size() ? addAsset(assets[index].get<QString>(), blob)
                                                  : m_parts.add(kSettingsFile, blob));
        }
        return parts;
    }

    void addRuntime()
    {
        for (const QString name : {"worker.js", "rules.js", "scene.js", "core.wasm", "player.wasm", "rigid.js"}) {
            if (name != "rigid.js" || hasRigidKind(m_project))
                m_catalog["runtime"][name.toStdString()]
                    = addFirst({m_parts.add(name, embeddedFile(":/web/" + name))}).front();
        }
    }

    /// An image serves as it is. A sprite becomes a PNG file, and a picture of the theme a smaller WebP file.
    void addPictures()
    {
        for (const QString& name : portraitNamesOf(m_project)) {
            m_pictures[name] = m_parts.add(spritePath(PictureName::from(name).name),
                                           imageFile(pictureNamed(m_project, name), "png"));
            if (m_project.settings.budget == Budget::Small)
                m_lastingNames.insert(name);
        }
        for (const auto& [name, picture] : paintTheme(m_project).pictures) {
            constexpr int lossless = 100;
            m_pictures[name] = m_parts.add(kSettingsFile, imageFile(picture, "webp", lossless));
            m_lastingNames.insert(name);
        }
        for (const QString& name : m_project.assetNames()) {
            if (typeByEnding(name) == AssetType::Image)
                m_pictures[name] = addAsset(name, m_project.file(kAssetFolder + name).value_or(QByteArray()));
        }
        m_catalog["pictures"] = pairsOf(m_pictures);
    }

    void addSounds(const std::vector<ConvertedSound>& sounds)
    {
        for (const ConvertedSound& sound : sounds) {
            if (sound.whole)
                m_sounds[sound.name] = m_parts.add(kAssetFolder + sound.name, *sound.whole);
        }
        m_catalog["sounds"] = pairsOf(m_sounds);
        m_catalog["effects"] = pairsOf(m_project.sounds());
        for (const ConvertedSound& sound : sounds) {
            if (sound.song)
                addSong(sound.name, *sound.song, sound.seconds);
        }
    }

    void addSong(const QString& name, const SongPieces& song, double seconds)
    {
        Json pieces = Json::array();
        for (const SongPieces::Piece& piece : song.pieces) {
            const int part = m_parts.add(kAssetFolder + name, piece.file);
            // The first one comes with the maps that play it.
            if (pieces.empty() || pieces.size() % kPiecesFetchedTogether == 1)
                m_songGroups.emplace_back();
            m_songGroups.back().push_back(part);
            m_firstPieces.try_emplace(name, part);
            pieces.push_back({{"file", part}, {"seconds", piece.seconds}});
        }
        m_catalog["songs"].push_back({{"name", name},
                                      {"pieces", pieces},
                                      {"loopsFrom", song.loopsFrom},
                                      {"overlap", song.overlap},
                                      {"seconds", seconds}});
    }

    void addWhatIsAlwaysAtHand(const std::vector<PageFont>& fonts)
    {
        const Needs& needs = m_needs.everywhere();
        m_lastingNames.insert(needs.assets.begin(), needs.assets.end());
        m_lastingNames.insert(needs.pictures.begin(), needs.pictures.end());
        m_catalog["names"] = listNames(m_lastingNames, m_uses.first);
        for (const PageFont& font : fonts) {
            const int file = addFirst({m_parts.add("meta.font", font.file)}).front();
            m_catalog["fonts"].push_back({{"family", font.family}, {"weight", font.weight}, {"file", file}});
        }
        for (const QString& name : m_project.assetNames())
            m_catalog["assets"].push_back(name);
    }

    /// Those of `names` that are pictures or sounds. Their parts are added to `parts`.
    Json listNames(const std::set<QString>& names, PartList& parts) const
    {
        Json listed = Json::array();
        for (const QString& name : names) {
            const std::size_t before = parts.size();
            for (const auto* files : {&m_pictures, &m_sounds}) {
                if (const auto file = files->find(name); file != files->end())
                    parts.push_back(file->second);
            }
            if (parts.size() > before)
                listed.push_back(name);
        }
        return listed;
    }

    PartList addScenery(const QString& map, const std::shared_ptr<const Scenery>& scenery)
    {
        if (scenery == std::exchange(m_lastScenery, scenery))
            return m_lastSceneryParts;
        const auto add = [&](const void* data, std::size_t size) {
            return m_parts.add(mapPath(map), QByteArray(static_cast<const char*>(data), static_cast<qsizetype>(size)));
        };
        const auto& [pixels, table] = scenery->atlas;
        return m_lastSceneryParts
            = {m_parts.add(mapPath(map), packed(scenery->facePictures)),
               add(table.data(), table.size() * sizeof table[0]), add(pixels.constBits(), pixels.sizeInBytes())};
    }

    const PageScenery& sceneryFor(const QString& map)
    {
        if (!m_sceneries.contains(map)) {
            const bool isLarge = m_project.settings.budget == Budget::Large;
            const std::shared_ptr<const Scenery> scenery = sceneryOf(
                m_project, m_project.maps.at(map), isLarge ? std::optional(m_needs.of(map).materials) : std::nullopt);
            m_sceneries[map] = {addScenery(map, scenery), scenery->atlas.pixels.width()};
        }
        return m_sceneries[map];
    }

    void addMap(int index)
    {
        const QString name = QString::fromStdU16String(m_blueprint->mapNames[index]);
        const int rules = m_parts.add(mapPath(name), mapBlob(*m_blueprint, index), PageParts::Deflating::Always);
        const bool isLarge = m_project.settings.budget == Budget::Large;
        const Needs needs = isLarge ? m_needs.of(name) : Needs();
        const PartList scene = isLarge ? addMessage(mapAssets(m_project, m_needs, needs)) : PartList();

        const PageScenery scenery = sceneryFor(name);
        PartList parts = scenery.parts;
        std::set<QString> nearby;
        for (const NearbyMap& each : mapsNear(m_project, name)) {
            if (each.name != name && nearby.insert(each.name).second)
                append(parts, sceneryFor(each.name).parts);
        }
        append(parts, scene);
        // Its other images are the scene's, or are in its scenery.
        std::set<QString> names = needs.pictures;
        for (const QString& asset : needs.assets) {
            if (m_sounds.contains(asset))
                names.insert(asset);
            if (m_firstPieces.contains(asset))
                parts.push_back(m_firstPieces.at(asset));
        }
        const Json listed = listNames(names, parts);
        m_catalog["maps"].push_back({{"name", name},
                                     {"rules", rules},
                                     {"scenery", {{"parts", scenery.parts}, {"width", scenery.width}}},
                                     {"nearby", nearby},
                                     {"scene", scene},
                                     {"names", listed},
                                     {"parts", parts},
                                     {"exits", needs.maps}});
        m_uses.ofRules.push_back(rules);
        m_maps[name] = {parts, needs.maps};
        if (name == m_project.startMap())
            addFirst(parts);
        // A warm-up shows the start map, and what is seen from it.
        if (name == m_project.startMap() || std::ranges::count(m_nearStart, name, &NearbyMap::name) > 0)
            addFirst({rules});
    }

    /// In the order in which doors lead to them, and then the songs.
    void groupMaps()
    {
        for (QStringList next{m_project.startMap()}; !m_maps.empty();) {
            const auto map = m_maps.extract(next.isEmpty() ? m_maps.begin()->first : next.takeFirst());
            if (map) {
                m_uses.groups.push_back(map.mapped().parts);
                next.append({map.mapped().exits.begin(), map.mapped().exits.end()});
            }
        }
        // A first piece that comes with maps needs no pack of its own.
        std::set<int> ofMaps;
        for (const PartList& group : m_uses.groups)
            ofMaps.insert(group.begin(), group.end());
        std::erase_if(m_songGroups, [&](const PartList& group) { return ofMaps.contains(group.front()); });
        m_uses.groups.insert(m_uses.groups.end(), m_songGroups.begin(), m_songGroups.end());
    }

    template<typename Entries> static Json pairsOf(const Entries& entries)
    {
        Json pairs = Json::array();
        for (const auto& [key, value] : entries)
            pairs.push_back(Json::array({key, value}));
        return pairs;
    }

    const Project& m_project;
    const MapNeeds m_needs;
    const std::shared_ptr<const core::Blueprint> m_blueprint;
    const std::vector<NearbyMap> m_nearStart = mapsNear(m_project, m_project.startMap());
    PageParts m_parts;
    PartUses m_uses;
    Json m_catalog{{"startMap", m_project.startMap()},
                   {"maps", Json::array()},
                   {"songs", Json::array()},
                   {"fonts", Json::array()},
                   {"assets", Json::array()}};
    /// Parts, by name.
    std::map<QString, int> m_assets;
    std::map<QString, int> m_pictures;
    std::map<QString, int> m_sounds;
    std::map<QString, int> m_firstPieces;
    std::set<QString> m_lastingNames;
    std::vector<PartList> m_songGroups;
    std::map<QString, MapUse> m_maps;
    std::map<QString, PageScenery> m_sceneries;
    /// Most maps have the one of the map before.
    std::shared_ptr<const Scenery> m_lastScenery;
    PartList m_lastSceneryParts;
};

} // namespace

GoesOn stretchOf(const GoesOn& whole, double begin, double end)
{
    return [=](double done) { return whole(std::lerp(begin, end, done)); };
}

bool hasRigidKind(const Project& project)
{
    const Dictionary<Kind>& kinds = project.settings.kinds;
    return std::any_of(kinds.begin(), kinds.end(), [](const auto& kind) { return kind.second.isRigid(); });
}

std::optional<PageContent> contentOf(const Project& project, const std::vector<PageFont>& fonts, const GoesOn& goesOn)
{
    return CatalogWriter(project).write(fonts, goesOn);
}

} // namespace tsumiki
