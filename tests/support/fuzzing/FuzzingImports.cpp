#include "common/SizeLimits.h"
#include "editor/importing/FitProcess.h"
#include "editor/writing/PastedScript.h"
#include "editor/writing/Translating.h"
#include "importers/check/FileKind.h"
#include "importers/fit/Characters.h"
#include "importers/fit/Terms.h"
#include "importers/heights/HeightText.h"
#include "importers/levels/LevelImport.h"
#include "importers/sheets/SheetMetadata.h"
#include "media/ModelShape.h"
#include "media/Song.h"
#include "project/actions/Grammar.h"
#include "tests/files/Glb.h"
#include "tests/files/LevelFiles.h"
#include "tests/files/Sources.h"
#include "tests/files/ThemeFiles.h"
#include "tests/support/Yard.h"
#include "tests/support/fuzzing/Fuzzing.h"
#include "web/SongPieces.h"

#include <QTemporaryDir>
#include <QtConcurrent>

namespace tsumiki {
namespace {

constexpr Cost kRoomForOneAsset{limits::kAssetBytes, limits::kAssetPixels, limits::kAudioBytes};

/// As heights, and as a layer of paint or of tiles.
Verdict judgeGrid(const QByteArray& file, Chooser& choose)
{
    static constexpr std::array sorts{core::Layer::Heights, core::Layer::Paint, core::Layer::Tiles};
    const core::Layer::Sort sort = choose.among(sorts);
    const auto read = [sort](const QByteArray& bytes) {
        return readElevations(bytes).and_then([sort](const Elevations& values) {
            return values.areShades ? values.toHeights(9) : values.toGrid({sort});
        });
    };
    return Verdict::ofRoundTrip(read(file), [&](const core::Grid& grid) { return read(writeHeightText(grid, ',')); });
}

Verdict fuzzGridText(Chooser& choose)
{
    static const QByteArrayList texts{
        "0,1,2\r\n3,4,5\r\n",
        "title\n\n\tA\tB\n1\t\"2\"\t3.0\n2\t4\t5\n",
        "1;2\n３;4\n",
        "const map = [ // hills\n[0,1], /* two */ [2,0],\n];",
        R"({"heights": [[1, 2], [3, 4]]})",
        R"(<map width="2" height="2"><layer width="2" height="2"><data encoding="csv">1,2,3,4</data></layer></map>)",
        R"({"type": "map", "width": 2, "height": 1, "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]})"};
    return judgeGrid(damagedText(choose.among(texts), choose), choose);
}

Verdict fuzzHeightImage(Chooser& choose)
{
    static const QByteArray png = encoded(noise({6, 6}).convertToFormat(QImage::Format_Grayscale16), "PNG");
    return judgeGrid(damagedBytes(png, choose), choose);
}

const Project& talkativeGame()
{
    static const Project project
        = Yard("[]", R"({"title": "=1", "items": {"cup": {"name": "Cup"}}})")
              .mapEvents(
                  R"([{"on": "start", "do": [{"ask": "{gold}, \"yes\"?\n", "name": "長老", "choices": [{"text": "7"}]}]}])")
              .project;
    return project;
}

/// What comes of it has to be a project that can be saved.
Verdict fuzzTranslation(Chooser& choose)
{
    static const QByteArray whole = [] {
        TranslationFile file = translationFileOf(talkativeGame(), "fr");
        for (TranslationRow& row : file.rows)
            row.translation = row.source + " é";
        return writeTranslationFile(file);
    }();
    const auto imported = readTranslationFile(damagedText(whole, choose))
                              .and_then([](const TranslationFile& file) { return importTexts(talkativeGame(), file); })
                              .map([](const ImportedTexts& texts) {
                                  Project project = talkativeGame();
                                  texts.applyTo(project);
                                  return project;
                              });
    return Verdict::ofRoundTrip(imported, [](const Project& project) { return projectFrom(filesOf(project)); });
}

Verdict fuzzPastedScript(Chooser& choose)
{
    const QByteArray script = "Ann: At 10:30,\n  or so.\n\n長老「はい。\nどうぞ」\n【門番】\n止まれ。\n";
    const Json messages = messagesOfScript(talkativeGame(), decodeText(damagedText(script, choose)));
    const Result<> isSound = schema::actions()(messages, "do");
    return {.fault = isSound ? QString() : isSound.error()};
}

Verdict judgeAtlas(const QByteArray& file)
{
    Result<Sprite> sprite = readAtlas(decodeText(file));
    // An atlas's image is given its name when it is imported.
    if (sprite)
        sprite->image = "sheet.png";
    return Verdict::ofRoundTrip(sprite.map(writeSprite),
                                [](const QByteArray& bytes) { return readSprite(bytes).map(writeSprite); });
}

Verdict fuzzJsonAtlas(Chooser& choose)
{
    static const QByteArray atlas
        = writeAtlas(*readSprite(Game::fromTemplate("village").project.sprites().at("slime")), "slime.png", {256, 256});
    return judgeAtlas(damagedJsonText(atlas, choose));
}

Verdict fuzzXmlAtlas(Chooser& choose)
{
    static const QByteArray sparrow
        = R"(<TextureAtlas imagePath="a.png"><SubTexture name="walk0" x="0" y="0" width="8" height="8"
        frameX="-1" frameY="-1" frameWidth="10" frameHeight="10"/><SubTexture name="walk1" x="8" y="0" width="8" height="4" rotated="true"/></TextureAtlas>)";
    return judgeAtlas(damagedXml(sparrow, choose));
}

/// The level is the file whose name starts with that word. What is imported has to be a project that can be saved.
Verdict fuzzLevel(FileSet files, Chooser& choose)
{
    const QString level = files.lower_bound("level")->first;
    QStringList texts{level, level};
    for (const auto& [name, bytes] : files) {
        if (!name.endsWith(".png"))
            texts << name;
    }
    QByteArray& text = files[choose.among(texts)];
    text = text.startsWith('<') ? damagedXml(text, choose) : damagedJsonText(text, choose);
    if (Verdict asHeights = judgeGrid(files[level], choose); !asHeights.fault.isEmpty())
        return asHeights;

    const QTemporaryDir folder;
    putFiles(folder.path(), files);
    const auto imported = readLevels(folder.filePath(level)).and_then([](const Levels& levels) {
        return importLevels(Game().project, levels, {kFirstMapName, levels.wallChoices()});
    });
    return Verdict::ofRoundTrip(imported.map([](const ImportedLevels& levels) { return levels.project; }),
                                [](const Project& project) { return projectFrom(filesOf(project)); });
}

/// What the studio does in its own process to a model that has passed the check.
void exerciseModel(const QByteArray& glb)
{
    static const QByteArray donor = Glb::banner().bytes();
    const ModelShape shape(glb, 90);
    Terms::of("any.glb", glb);
    wantsTexture(glb);
    skeletonMatchOf(glb, donor);
    withOurClips(glb, kRoomForOneAsset);
    // Each of these may refuse, but must not crash.
    static_cast<void>(withClipsOf(glb, donor, "donor.glb", kRoomForOneAsset));
    static_cast<void>(withClipsOf(donor, glb, "donor.glb", kRoomForOneAsset));
    static_cast<void>(withoutClips(glb, {"walk"}));
    static_cast<void>(withColoursTakenAs(glb, true));
}

/// A player's side of a sound: played as music past its end, and cut up for a page.
void exerciseSound(const QByteArray& file)
{
    if (Song song(file); song.isOpen()) {
        song.seek(song.loop().end - 10);
        song.read(100);
    }
    const SongPieces pieces(file);
}

Verdict judgeAsset(const QByteArray& bytes)
{
    const Inspection asset = inspectAsset(legalName("any", bytes), bytes);
    if (!asset.problems.empty())
        return Verdict::refused(asset.problems[0].message);
    if (asset.type == AssetType::Model)
        exerciseModel(bytes);
    else if (asset.type == AssetType::Sound)
        exerciseSound(bytes);
    return {};
}

using Fit = std::function<Result<Fitted>(const QString& path, const Cost& room)>;

/// As an import does: it is fitted, and what comes of that is checked.
Verdict judgeSource(const QString& name, const QByteArray& bytes, const Fit& fit = fitFile)
{
    const QTemporaryDir folder;
    putFiles(folder.path(), {{name, bytes}});
    const Result<Fitted> fitted = fit(folder.filePath(name), kRoomForOneAsset);
    if (!fitted)
        return Verdict::refused(fitted.error());
    const Verdict asAsset = judgeAsset(fitted->bytes);
    // A glTF's own mistakes are passed on for the check to name. Anything else is written anew, and has to be sound.
    const bool mayBeUnsound = kindOfContent(fitted->bytes).is("glb") && !name.endsWith(".vox");
    return asAsset.refusal.isEmpty() || mayBeUnsound ? asAsset
                                                     : Verdict{.fault = "It became a bad asset: " + asAsset.refusal};
}

FuzzedFormat sourceFormat(const QString& ending, const QByteArray& whole)
{
    return {ending, [=](Chooser& choose) { return judgeSource("any." + ending, damagedBytes(whole, choose)); }};
}

FuzzedFormat modelFormat(const QString& name, const QString& ending, const Glb& whole)
{
    return {name, [=](Chooser& choose) {
                Glb glb = whole;
                glb.json = damagedJson(glb.json, choose);
                return judgeSource("any." + ending, glb.bytes());
            }};
}

Verdict fuzzGltf(Chooser& choose)
{
    Glb glb = Glb::banner();
    glb.json["buffers"][0] = {{"byteLength", glb.binary.size()},
                              {"uri", QString("data:application/octet-stream;base64," + glb.binary.toBase64())}};
    return judgeSource("any.gltf", toBytes(damagedJson(glb.json, choose)));
}

/// A converter that hangs is cancelled, as a user would.
Result<Fitted> fitOrGiveUp(const QString& path, const Cost& room)
{
    std::atomic<bool> isCancelled = false;
    auto fitting = std::async(std::launch::async, [&] { return fitInChildProcess(path, room, isCancelled); });
    isCancelled = fitting.wait_for(std::chrono::seconds(20)) == std::future_status::timeout;
    return fitting.get();
}

} // namespace

FuzzedFormats importedFormats()
{
    const auto level = [](const QString& name, const FileSet& files) {
        return FuzzedFormat{name, std::bind_front(fuzzLevel, files)};
    };
    const auto sound = [](const QString& ending, int format) { return sourceFormat(ending, toneOf(format, 1, 8000)); };
    const auto image = [](const char* ending) { return sourceFormat(ending, encoded(noise({8, 8}), ending)); };
    using enum TiledCells;
    return {{"grid as text", fuzzGridText},
            {"grid as an image", fuzzHeightImage},
            {"translation", fuzzTranslation},
            {"pasted script", fuzzPastedScript},
            {"atlas in JSON", fuzzJsonAtlas},
            {"atlas in XML", fuzzXmlAtlas},
            level("tmx with elements", tiledXmlLevel(Elements)),
            level("tmx with CSV, infinite", tiledXmlLevel(Csv, true)),
            level("tmx with base64", tiledXmlLevel(Plain)),
            level("tmx with gzip", tiledXmlLevel(Gzip)),
            level("tmx with zstd", tiledXmlLevel(Zstd)),
            level("tmj with numbers", tiledJsonLevel(Csv)),
            level("tmj with zlib, infinite", tiledJsonLevel(Zlib, true)),
            level("world", tiledWorld()),
            level("ldtk", ldtkLevels()),
            {"asset in a project", [](Chooser& choose) { return judgeAsset(damagedAsset(choose)); }},
            image("png"),
            image("jpg"),
            image("webp"),
            image("bmp"),
            sourceFormat("gif", gifOfTwoDots()),
            sourceFormat("aseprite", asepriteOfEverything()),
            sourceFormat("wav", wavOfTwoLoops()),
            sourceFormat("ogg", loopingSong(400, 400)),
            sound("opus", SF_FORMAT_OGG | SF_FORMAT_OPUS),
            sound("mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III),
            sound("flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16),
            sourceFormat("ttf", blockFont(u'a', u'c')),
            sourceFormat("woff2", asWoff2(blockFont())),
            sourceFormat("vox", voxOfEverything()),
            {"gltf", fuzzGltf},
            modelFormat("glb", "glb", Glb::banner()),
            modelFormat("glb with a hidden node", "glb", Glb::blinker()),
            modelFormat("vrm 0", "vrm", Glb::vrm(true)),
            modelFormat("vrm 1", "vrm", Glb::vrm(false))};
}

FuzzedFormats convertedFormats()
{
    FuzzedFormats formats;
    for (const QString ending : {"fbx", "dae", "obj", "stl", "ply"}) {
        formats.append({ending, [ending, whole = hillsAs(ending)](Chooser& choose) {
                            return judgeSource("any." + ending, damagedBytes(whole, choose), fitOrGiveUp);
                        }});
    }
    return formats;
}

} // namespace tsumiki
