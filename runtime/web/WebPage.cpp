#include "web/WebPage.h"

#include "ScriptTexts.h"
#include "description/Describe.h"
#include "graphics/scenery/Scenery.h"
#include "graphics/scenery/Tilesets.h"
#include "media/Mp3.h"
#include "media/Song.h"
#include "media/SoundFile.h"
#include "player/Wire.h"
#include "player/screens/Card.h"
#include "player/screens/Overlay.h"
#include "project/actions/EventParts.h"
#include "project/compile/Blueprints.h"
#include "project/compile/Loading.h"
#include "project/model/Identity.h"
#include "project/model/PictureName.h"
#include "project/model/Pictures.h"
#include "project/model/References.h"
#include "project/texts/GameLanguages.h"
#include "themes/PaintedTheme.h"
#include "translations/Language.h"
#include "web/PageFonts.h"
#include "web/PageSounds.h"
#include "web/SongPieces.h"

#include <QBuffer>
#include <QResource>
#include <QTranslator>

#include <algorithm>

namespace tsumiki {
namespace {

/// A browser can paint the progress between two pieces.
constexpr qsizetype kPieceBytes = 192 << 10;
constexpr qint64 kQuickAssetBytes = 1 << 20;

QByteArray embedded(const QString& path)
{
    return QResource(path).uncompressedData();
}

/// Qt puts the length in front of zlib's stream, and gives no stream for nothing.
QByteArray deflated(const QByteArray& bytes)
{
    return qCompress(bytes).mid(4);
}

/// A page's bytes, deflated and in base64, so that nothing of a game's can be taken for markup.
class Parts {
public:
    /// Returns its number. Equal bytes are stored once.
    qsizetype add(const QString& name, const QByteArray& bytes)
    {
        if (const qsizetype known = m_contents.indexOf(bytes); known >= 0)
            return known;
        const QByteArray stream = deflated(bytes);
        for (qsizetype at = 0; at < stream.size(); at += kPieceBytes)
            markup += "<script>tsumiki.add(" + QByteArray::number(m_contents.size()) + ",\""
                + stream.mid(at, kPieceBytes).toBase64() + "\")</script>\n";
        listing.push_back({{"name", name}, {"size", stream.size()}});
        m_contents << bytes;
        return m_contents.size() - 1;
    }

    /// The numbers of its header, and then of its blobs. `names` are those of the blobs, where they have any.
    Json add(const Message& message, const QStringList& names = {})
    {
        Json numbers = Json::array({add(kSettingsFile, message.header)});
        for (qsizetype index = 0; index < message.blobs.size(); ++index)
            numbers.push_back(add(names.value(index, kSettingsFile), message.blobs[index]));
        return numbers;
    }

    Json listing = Json::array();
    QByteArray markup;

private:
    QByteArrayList m_contents;
};

/// As `SceneryParts` in parts.ts.
Json addScenery(Parts& parts, const QString& name, const Scenery& scenery)
{
    const auto add = [&](const void* data, std::size_t size) {
        return parts.add(mapPath(name), QByteArray(static_cast<const char*>(data), static_cast<qsizetype>(size)));
    };
    const auto& [pixels, table] = scenery.atlas;
    return {{"name", name},
            {"facePictures", parts.add(mapPath(name), packed(scenery.facePictures))},
            {"table", add(table.data(), table.size() * sizeof table[0])},
            {"pixels", add(pixels.constBits(), pixels.sizeInBytes())},
            {"width", pixels.width()}};
}

/// The sprites, single frames of sprites and icons of ours that are a face, an icon or a picture.
QStringList portraitNamesOf(const Project& project)
{
    QStringList names;
    for (const Reference& picture : picturesIn(project))
        names << picture.name;
    names.removeIf(
        [](const QString& name) { return name.isEmpty() || resolved(Named::Picture, name) != Named::Sprite; });
    names.removeDuplicates();
    return names;
}

/// A PNG file for each of those, and a smaller WebP file for each of the theme's pictures. An image in the assets
/// serves as it is.
Json addPortraits(Parts& parts, const Project& project)
{
    Json portraits = Json::object();
    for (const QString& name : portraitNamesOf(project)) {
        QBuffer file;
        pictureNamed(project, name).save(&file, "png");
        portraits[name.toStdString()] = parts.add(spritePath(PictureName::from(name).name), file.data());
    }
    for (const auto& [name, picture] : paintTheme(project).pictures) {
        QBuffer file;
        constexpr int lossless = 100;
        picture.save(&file, "webp", lossless);
        portraits[name.toStdString()] = parts.add(kSettingsFile, file.data());
    }
    return portraits;
}

/// As `Song` in parts.ts.
Json addSong(Parts& parts, const QString& name, const QByteArray& file)
{
    const SongPieces song(file);
    Json pieces = Json::array();
    for (const SongPieces::Piece& piece : song.pieces)
        pieces.push_back({{"file", parts.add(kAssetFolder + name, piece.file)}, {"seconds", piece.seconds}});
    return {{"name", name},
            {"pieces", pieces},
            {"loopsFrom", song.loopsFrom},
            {"overlap", song.overlap},
            {"seconds", Song(file).seconds()}};
}

Project withSoundsForPage(Project project)
{
    for (const auto& [name, bytes] : project.assets()) {
        if (typeByEnding(name) == AssetType::Sound && !project.isMusic(name))
            project.files[kAssetFolder + name] = soundForPage(bytes);
    }
    return project;
}

/// Any sound can be played as music, and not every browser repeats an MP3 file without a gap.
bool needsPieces(const Project& project, const QString& name, const QByteArray& fileInPage)
{
    const auto mayPlayMusic = [&](const Reference& use) {
        const Json action = use.owner ? eventsOf(project, *use.owner).at(Json::json_pointer(use.part)) : Json::object();
        return action.contains(core::action::Music::kKey) || action.contains(core::action::Ambient::kKey)
            || use.place.endsWith("music") || use.file == kRulesFile;
    };
    return project.isMusic(name)
        || (startsAsMp3(fileInPage) && std::ranges::any_of(usesOf(project, Named::Asset, name), mayPlayMusic));
}

bool hasRigidKind(const Project& project)
{
    const Dictionary<Kind>& kinds = project.settings.kinds;
    return std::any_of(kinds.begin(), kinds.end(), [](const auto& kind) { return kind.second.isRigid(); });
}

Json japaneseTexts()
{
    const std::unique_ptr<QTranslator> translator = translatorFor(QLocale::Japanese);
    Json texts = Json::object();
    for (const char* english : kScriptTexts) {
        if (const QString text = translator->translate("Script", english); !text.isEmpty())
            texts[english] = text;
    }
    return texts;
}

/// By language. The first is whole, and the others have what differs from it.
Json descriptionsOf(const Project& project)
{
    const QStringList offered = languagesForPlayers(project);
    Json all = Json::object();
    for (const QString& language : offered.isEmpty() ? languagesOf(project) : offered) {
        const Json whole = player::toJson(describeGame(project, true, language));
        Json own = Json::object();
        for (const auto& each : whole.items()) {
            if (all.empty() || all.front()[each.key()] != each.value())
                own[each.key()] = each.value();
        }
        all[language.toStdString()] = std::move(own);
    }
    return all;
}

/// What a page shows of it before it has a player to build screens. Its parts fit themselves to a smaller view.
Json prebuilt(const player::Card& card, player::Theme theme)
{
    // Its pictures have yet to arrive.
    theme.skin = {};
    theme.fillsWindows = true;
    player::Overlay overlay;
    overlay.setTheme(theme);
    overlay.resize(800, 520);
    overlay.menu().open([&] { return screenOf(card); });
    Json change;
    overlay.setListener([&](const player::OverlayChange& all) { change = player::toJson(all); });
    return change;
}

/// In both languages, because nothing can be run to choose one.
QString tooOldText()
{
    const char* english = QT_TRANSLATE_NOOP(
        "Text",
        "This browser is too old for the game. It needs at least Chrome or Edge 105, Firefox 121, or Safari 16.4.");
    return english + ("\n\n" + translatorFor(QLocale::Japanese)->translate("Text", english));
}

QString noticesFor(bool hasRapier)
{
    const auto notice = [](const QString& name, const QString& folder) {
        return fill("== %1 ==\n\n%2\n", name, decodeText(embedded(":/licences/" + folder + "/LICENSE")));
    };
    return notice("Tsumiki", "tsumiki") + notice("three.js", "three") + notice("acorn", "acorn")
        + "== fflate ==\n\nCopyright Arjun Barrett, under the MIT licence above.\n\n"
        + "== musl ==\n\nCopyright 2005-2019 Rich Felker and others, under the MIT licence above.\n\n"
        + "== JSON for Modern C++ ==\n\nCopyright 2013-2022 Niels Lohmann, under the MIT licence above.\n\n"
        + (hasRapier ? notice("Rapier", "@dimforge/rapier3d-deterministic-compat") : QString());
}

/// A sound that is encoded anew loses its tags, so the page says what they did.
QString creditsOfSounds(const Project& project)
{
    QString credits;
    for (const auto& [name, bytes] : project.assets()) {
        const QString credit = typeByEnding(name) == AssetType::Sound ? SoundFile(bytes).credit() : QString();
        if (!credit.isEmpty())
            credits += fill("== %1 ==\n\n%2\n\n", name, credit);
    }
    return credits;
}

} // namespace

QByteArray writeWebPage(const Project& project)
{
    QStringList assetPaths;
    qint64 assetBytes = 0;
    for (const auto& [name, bytes] : project.assets()) {
        if (!project.isMusic(name) && typeByEnding(name) != AssetType::Font)
            assetPaths << kAssetFolder + name;
        assetBytes += bytes.size();
    }
    const bool hasRapier = hasRigidKind(project);
    const Project converted = withSoundsForPage(project);

    Parts parts;
    Json runtime = Json::object();
    for (const QString name : {"worker.js", "rules.js", "scene.js", "core.wasm", "player.wasm", "rigid.js"}) {
        if (hasRapier || name != "rigid.js")
            runtime[name.toStdString()] = parts.add(name, embedded(":/web/" + name));
    }
    // As `Manifest` in parts.ts.
    Json manifest = Json::object();
    manifest["runtime"] = runtime;
    manifest["scene"] = parts.add(sceneLoad(converted, false), assetPaths);
    const auto blueprint = blueprintOf(project, project.startMap());
    manifest["rules"] = parts.add(rulesLoad(project, *blueprint));
    manifest["maps"] = Json::array();
    for (int index = 0; index < std::ssize(blueprint->mapNames); ++index)
        manifest["maps"].push_back(parts.add(kMapFolder, mapBlob(*blueprint, index)));
    manifest["sceneries"] = Json::array();
    for (const auto& [name, map] : project.maps)
        manifest["sceneries"].push_back(addScenery(parts, name, *sceneryOf(project, map)));
    manifest["portraits"] = addPortraits(parts, project);
    manifest["songs"] = Json::array();
    for (const auto& [name, bytes] : project.assets()) {
        if (needsPieces(project, name, converted.files.at(kAssetFolder + name)))
            manifest["songs"].push_back(addSong(parts, name, bytes));
    }
    QString fontNotices;
    manifest["fonts"] = Json::array();
    for (const PageFont& font : fontsForPage(project, QString::fromUtf8(toBytes(japaneseTexts())))) {
        manifest["fonts"].push_back(
            {{"family", font.family}, {"weight", font.weight}, {"file", parts.add("meta.font", font.file)}});
        fontNotices += font.notice;
    }
    manifest["parts"] = parts.listing;
    manifest["showsPercentage"] = assetBytes > kQuickAssetBytes;
    const player::Theme theme = paintTheme(project).theme;
    manifest["progressCard"] = prebuilt({player::ScreenKind::Welcome, "%1", "%2"}, theme);
    manifest["faultCard"] = prebuilt(player::faultCard("%1", "%2"), theme);
    manifest["name"] = project.settings.title.leading();
    manifest["id"] = project.settings.id.is_string() ? project.settings.id : Json();
    manifest["mayHaveRecordsByTitle"] = mayHaveRecordsByTitle(project.settings);
    manifest["descriptions"] = descriptionsOf(project);
    manifest["sounds"] = Json::object();
    for (const auto& [effect, asset] : project.sounds())
        manifest["sounds"][effect.toStdString()] = asset;
    manifest["japanese"] = japaneseTexts();

    const auto text = [](const QString& name) { return decodeText(embedded(":/web/" + name)); };
    return fill(text("page.html"), project.settings.title.leading().toHtmlEscaped(), text("page.css"),
                toBytes(manifest).replace('<', "\\u003c"), deflated(embedded(":/web/page.js")).toBase64(), parts.markup,
                (creditsOfSounds(project) + fontNotices + noticesFor(hasRapier)).toHtmlEscaped(),
                tooOldText().toHtmlEscaped())
        .toUtf8();
}

} // namespace tsumiki
