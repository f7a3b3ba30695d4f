#include "common/SizeLimits.h"
#include "core/match/WorldBytes.h"
#include "core/rules/MatchScope.h"
#include "core/saves/Saving.h"
#include "core/tick/Tick.h"
#include "description/Describe.h"
#include "editor/document/RecoveryCopy.h"
#include "editor/edits/RegionFile.h"
#include "editor/exporting/KeptExports.h"
#include "editor/library/Recipes.h"
#include "graphics/scenery/Scenery.h"
#include "importers/check/Audit.h"
#include "playtest/KnownTracks.h"
#include "playtest/WinSearch.h"
#include "project/compile/Blueprints.h"
#include "project/expressions/ExpressionCompiler.h"
#include "project/model/Sprite.h"
#include "project/storage/Bundle.h"
#include "project/storage/Journal.h"
#include "project/storage/RunFile.h"
#include "project/storage/ZipArchive.h"
#include "protocol/Message.h"
#include "tests/files/Glb.h"
#include "tests/support/Hamlet.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Yard.h"
#include "tests/support/fuzzing/Fuzzing.h"
#include "tests/support/player/FakeWindow.h"
#include "tests/support/player/RunFiles.h"

#include "project/model/Joins.h"

#include <QDir>
#include <QTemporaryDir>

namespace tsumiki {
namespace {

constexpr int kTicksAfterReading = 8;

/// A map with every sort of layer, in materials of every sort, and a solid model that goes along a route.
Game layeredGame()
{
    Game game(
        R"({"materials": [{"name": "grass", "top": {"sprite": "town", "frames": [0, 1], "milliseconds": 200}, "side": {"sprite": "town", "frame": 1}},
            {"name": "stairs", "pattern": "stone", "slope": true, "grip": 20}, {"name": "pit", "hole": true},
            {"name": "pond", "color": "#3388dd", "liquid": true, "opacity": 0.5, "events": [{"on": "touch", "do": [{"hurt": 1}]}]}],
        "kinds": {"hero": {"body": "walker", "health": 3, "feel": {"coyote": 4, "airJumps": 1}, "attack": {"with": "swing", "reach": 1500}},
            "raft": {"solid": "shape", "moves": "route", "speed": 50, "appearance": {"model": "raft.glb", "turn": 90}}}})");
    game.map("0,1,2\n0,1,1", R"([{"kind": "hero", "role": "player1"},
            {"id": "raft", "kind": "raft", "x": 1000, "y": 2000, "scale": 50, "route": [{"x": -1000, "y": 3000, "z": 0}]}])")
        .paint("1,2,1\n3,4,0")
        .floor("3,3,0\n0,0,0", "4,5,0\n0,0,0", "1,2,0\n0,0,0")
        .tileset("town", sheetOfColours({"red", "lime", "blue", "white"}, 8, 2), 8)
        .tiles(heightsFrom("1,2,0\n0,3,4"), "town", true)
        .file("assets/raft.glb", Glb::ofBoxes({{-1, 0, -1, 1, 1, 1}}).bytes());
    joinEdges(game.project, kFirstMapName, core::Side::North, {kFirstMapName, 1});
    game.project.maps[kFirstMapName].setWorldPlace(core::Cell{3, -2});
    return game;
}

/// It has the events of every recipe, and some that leave much to remember.
Game eventfulGame()
{
    Yard yard(R"([{"id": "post", "kind": "post", "x": 1000}, {"id": "slime", "kind": "slime", "z": 2000}])");
    yard.another("cave", R"([{"id": "mouth", "kind": "post"}])")
        .mapEvents(
            R"([{"on": "start", "once": true, "do": [{"add": "keys", "value": 2}, {"hide": "post"}, {"move": "slime", "to": "post"},
            {"spawn": "slime", "at": "post"}, {"checkpoint": true}, {"wait": 5}, {"launch": 1000}, {"wait": 6},
            {"ask": "On?", "choices": [{"text": "Yes", "do": [{"go": "cave", "at": "mouth"}]}]}]},
            {"on": "start", "do": [{"set": "player.name", "value": "\"Aki\""}, {"together": [{"wait": 9}, {"while": "1", "do": [{"wait": 2}]}]}]},
            {"on": "when", "if": "keys >= 1", "do": [{"set": "score", "value": 3}]}])");
    Game game = yard;
    int index = 0;
    for (const Recipe& recipe : recipes()) {
        applyRecipe(game.project, recipe.name, {kFirstMapName, {index % 11, index / 11}});
        ++index;
    }
    return game;
}

const NativeMatch& matchUnderWay()
{
    static const NativeMatch match = NativeMatch(eventfulGame()).hold("KeyW", 3);
    return match;
}

/// Does with a project what the studio and the player would.
void exercise(const Project& project)
{
    const Audit audit(project);
    describeGame(project, true);
    for (const auto& [name, map] : project.maps)
        sceneryOf(project, map);
    if (project.files.contains(kRulesFile) || !project.checkStartMap())
        return;
    Game game;
    game.project = project;
    NativeMatch(game).hold("KeyW KeyE KeyF Space", kTicksAfterReading);
}

Verdict fuzzProject(FileSet files, Chooser& choose)
{
    QStringList paths;
    for (const auto& [path, bytes] : files) {
        if (path.endsWith(".json") && !path.startsWith(kSpriteFolder))
            paths << path;
    }
    QByteArray& file = files[choose.among(paths)];
    file = damagedJsonText(file, choose);
    const Result<Project> project = projectFrom(files);
    if (project)
        exercise(*project);
    return Verdict::ofRoundTrip(project, [](const Project& read) { return projectFrom(filesOf(read)); });
}

FuzzedFormat projectFormat(const QString& name, const Game& game)
{
    return {name, std::bind_front(fuzzProject, filesOf(game.project))};
}

/// One that is taken is worked out in a match, and is written so that it reads the same.
Verdict fuzzExpression(Chooser& choose)
{
    static const std::vector<QString> tokens{"(",
                                             ")",
                                             "-",
                                             "*",
                                             "/",
                                             "%",
                                             ",",
                                             ".",
                                             "\"",
                                             "`",
                                             "”",
                                             "＜＝",
                                             "==",
                                             " not ",
                                             " or ",
                                             "0",
                                             "9007199254740991",
                                             "金",
                                             "self",
                                             "x",
                                             "min(",
                                             "random(",
                                             "clock(",
                                             "thing(",
                                             "{",
                                             "}",
                                             "\U0001F600"};
    QString text
        = R"(keys >= 2 * (`a b` - 1) and not thing("post").health or distance(self, player) % max(1, 2) != "a")";
    for (std::size_t edits = choose.next(6); edits > 0; --edits) {
        const auto at = static_cast<qsizetype>(choose.next(text.size() + 1));
        const auto length = static_cast<qsizetype>(choose.next(8));
        const QString token = choose.among(tokens);
        text.replace(at, length, token.repeated(choose.next(8) == 7 ? 40 : 1));
    }
    text = QString::fromUtf8(text.toUtf8());
    const auto rewritten = [](const QString& each) {
        return parseExpression(each).map(writeExpression).map_error([](const SyntaxError& error) {
            return error.message;
        });
    };
    core::Random random;
    compileExpression(text).valueIn(core::MatchScope(matchUnderWay().world, {}, random));
    return Verdict::ofRoundTrip<QString>(rewritten(text), rewritten);
}

Verdict fuzzSprite(Chooser& choose)
{
    static const QByteArray file = Game::fromTemplate("village").project.sprites().at("slime");
    const auto rewritten = [](const QByteArray& bytes) { return readSprite(bytes).map(writeSprite); };
    return Verdict::ofRoundTrip(rewritten(damagedJsonText(file, choose)), rewritten);
}

/// One that is taken is placed as a paste and as a stamp, and leaves a project that can be saved and opened.
Verdict fuzzRegion(Chooser& choose)
{
    static const QByteArray file = writeRegion(regionOf(hamlet().project, kFirstMapName, kHamletHouse));
    Project project = layeredGame().project;
    const Result<Project> changed = readRegion(damagedJsonText(file, choose)).and_then([&](const Region& region) {
        return placeRegion(project, kFirstMapName, region, {})
            .and_then([&](const Placed&) {
                return placeRegion(project, kFirstMapName, turned(region, Turn::Clockwise),
                                   {.ground = 2, .isOwn = true});
            })
            .map([&](const Placed&) { return project; });
    });
    return Verdict::ofRoundTrip(changed.map(filesOf),
                                [](const FileSet& files) { return projectFrom(files).map(filesOf); });
}

/// Either the archive itself, or one `file` in it.
QByteArray damagedZip(const QByteArray& whole, const QString& file, Chooser& choose)
{
    if (choose.next(2) == 1)
        return damagedBytes(whole, choose);
    FileSet files = *readZip(whole, [](const auto&) { return Result<>(); });
    files.at(file) = damagedJsonText(files.at(file), choose);
    return *writeZip(files);
}

Verdict fuzzBundle(Chooser& choose)
{
    static const QByteArray whole = *writeBundle(Game().map("0,1").rules("// Nothing").project);
    return Verdict::ofRoundTrip(readBundle(damagedZip(whole, "manifest.json", choose)),
                                [](const Project& project) { return writeBundle(project).and_then(readBundle); });
}

Verdict fuzzRecoveryCopy(Chooser& choose)
{
    static const QByteArray whole = *RecoveryCopy::of({}, layeredGame().project).toBytes();
    const auto restored
        = RecoveryCopy::fromBytes(damagedZip(whole, kSettingsFile, choose)).and_then([](const RecoveryCopy& copy) {
              return copy.appliedTo({});
          });
    return Verdict::ofRoundTrip(restored, [](const Project& project) { return projectFrom(filesOf(project)); });
}

Verdict fuzzKeptExport(Chooser& choose)
{
    static const Project game = Game().map("0,1").rules("// Nothing").project;
    const QTemporaryDir folder;
    must(keepExport(folder.path(), game));
    const QString zip = QDir(folder.filePath(kKeptExportsFolder)).entryInfoList(QDir::Files).first().filePath();
    must(writeFile(zip, damagedZip(must(readFile(zip, limits::kMiB)), exportIdOf(game) + ".json", choose)));
    const auto opened = openKeptExport(folder.path(), exportIdOf(game));
    return !opened ? Verdict::refused(opened.error()) : *opened ? Verdict() : Verdict::refused("It is not kept.");
}

Verdict fuzzJournal(Chooser& choose)
{
    const QTemporaryDir scratch;
    const QDir folder(scratch.filePath("game"));
    folder.mkpath(".tsumiki-save");
    const QByteArray journal = R"([{"path": "project.json", "remove": false}, {"path": "game.js", "remove": true},
        {"path": "visual.js", "remove": true, "beside": 7}])";
    putFiles(folder.path(),
             {{kRulesFile, "// Nothing"},
              {".tsumiki-save/0", writeSettings(Game().project.settings)},
              {".tsumiki-save/journal.json", damagedJsonText(journal, choose)}});
    const Result<ProjectFolder> opened = ProjectFolder::open(folder.path());
    if (QDir(scratch.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size() > 1)
        return {.fault = "It led outside the project."};
    return opened ? Verdict() : Verdict::refused(opened.error());
}

Verdict fuzzReplay(Chooser& choose)
{
    QByteArrayList lines{
        R"({"format": 2, "seed": 7, "seats": {"player1": "person"}, "options": {"speed": 2}, "saved": {"best": 3}, "ticks": 9, "progress": [["map", "main"]], "names": {"player1": "Aki"}})",
        R"({"tick": 0, "role": "player1", "down": ["KeyW"], "look": {"yaw": 5, "pitch": 6}, "pointer": {"x": 1, "y": 2}})",
        R"({"tick": 3, "up": ["KeyW"], "ray": {"origin": {"x": 0, "y": 9, "z": 0}, "direction": {"x": 0, "y": -1000, "z": 0}}})",
        R"({"tick": 4, "stick": {"x": 500, "y": -1000}, "cancel": ["Mouse0"], "set": {"keys": 2}, "pointer": {"wheel": 1}})",
        R"({"tick": 5, "map": {"name": "main", "layer": 1, "cells": [[0, 1, 0, 2]]}})"};
    QByteArray& line = choose.among(lines);
    line = damagedJsonText(line, choose);
    return Verdict::ofRoundTrip(readReplay(decodeText(lines.join('\n'))).map(writeReplay),
                                [](const QByteArray& bytes) { return readReplay(decodeText(bytes)).map(writeReplay); });
}

/// Each match that is taken can be saved as a plain replay, and read again.
Verdict fuzzRun(Chooser& choose)
{
    const Replay match = must(readReplay(R"({"seed": 7, "progress": [["map", "main"]], "ticks": 9}
        {"tick": 0, "down": ["KeyW"], "look": [5, 6], "pointer": {"x": 1, "y": 2, "wheel": 1}, "cancel": ["Mouse0"]}
        {"tick": 3, "role": "player2", "ray": {"origin": [0, 9, 0], "direction": [0, -1000, 0]}, "stick": [500, -1000]}
        {"tick": 4, "look": {"yaw": 1}, "command": {"buy": "potion", "count": 2}})"));
    QByteArrayList lines = runFileOf({.title = "Solo", .id = "a"}, {match, match}, "Stuck").trimmed().split('\n');
    if (choose.next(2) == 0) {
        QByteArray& line = choose.among(lines);
        line = damagedJsonText(line, choose);
    } else {
        Json line = Json::parse(lines.last());
        const QByteArray input = QByteArray::fromBase64(QByteArray::fromStdString(line["input"]));
        line["input"] = damagedBytes(input, choose).toBase64().toStdString();
        lines.last() = toBytes(line);
    }
    const Result<RunFile> run = readRun(decodeText(lines.join('\n')));
    if (!run)
        return Verdict::refused(run.error());
    for (const Replay& each : run->matches) {
        if (const Result<Replay> again = readReplay(decodeText(writeReplay(each))); !again)
            return {.fault = "It could not be saved as a replay. " + again.error()};
    }
    return {};
}

Verdict fuzzFraming(Chooser& choose)
{
    MessageReader reader;
    reader.append(damagedBytes(encode({Address::Window, "{}", {"abc", ""}}).repeated(2), choose));
    int count = 0;
    while (reader.next())
        ++count;
    return {reader.isBroken() ? "It is broken." : "", count > 2 ? "Two messages became more." : ""};
}

/// Whatever a world has been made from, it plays on, and can be written and read back.
Verdict playOn(core::World& world, const std::shared_ptr<const core::Blueprint>& blueprint)
{
    for (int tick = 0; tick < kTicksAfterReading; ++tick)
        core::playTick(world);
    core::savedGameOf(world);
    const std::optional<core::World> again = core::worldFrom(blueprint, core::bytesOf(world));
    return {.fault = again && core::hashOf(*again) == core::hashOf(world) ? "" : "The match changed on being written."};
}

std::shared_ptr<const core::Blueprint> eventfulBlueprint()
{
    static const auto blueprint = blueprintOf(eventfulGame().project, kFirstMapName);
    return blueprint;
}

Verdict fuzzWorld(Chooser& choose)
{
    static const core::Bytes whole = core::bytesOf(matchUnderWay().world);
    const QByteArray bytes = damagedBytes(QByteArrayView(whole).toByteArray(), choose);
    std::optional<core::World> world = core::worldFrom(eventfulBlueprint(), core::Bytes(bytes.begin(), bytes.end()));
    return world ? playOn(*world, eventfulBlueprint()) : Verdict::refused("It is no match.");
}

Verdict fuzzKnownTracks(Chooser& choose)
{
    static const core::Bytes whole = [] {
        playtest::Route route;
        route.add({.heading = 90, .jump = playtest::Gesture::Jump::Press, .talks = true}, kTicksAfterReading);
        return playtest::bytesOf({.win = playtest::trackOf(playtest::startOf(eventfulBlueprint(), 0), route)},
                                 *eventfulBlueprint());
    }();
    const QByteArray bytes = damagedBytes(QByteArrayView(whole).toByteArray(), choose);
    const auto known = playtest::knownTracksFrom(core::Bytes(bytes.begin(), bytes.end()), *eventfulBlueprint());
    if (!known)
        return Verdict::refused("They are no tracks.");
    core::World world = playtest::startOf(eventfulBlueprint(), 0);
    for (const playtest::Footprint& footprint : known->win)
        playtest::perform(world, footprint.gesture);
    return {};
}

/// A fact is only ever passed over, so its words are swapped for others that mean something.
Verdict fuzzSavedGame(Chooser& choose)
{
    static const std::vector<core::Name> words{
        u"",        u"0",       u"1",        u"-1",       u"255",     u"2147483648", u"-99999999999999999",
        u"map",     u"memory",  u"player",   u"about",    u"spawned", u"raised",     u"moved",
        u"removed", u"spent",   u"variable", u"lives",    u"main",    u"cave",       u"hero",
        u"post",    u"id/post", u"entity",   u"series",   u"slots",   u"run",        u"frame",
        u"message", u"footing", u"contact",  u"subject",  u"played",  u"spawned/1",  u"seat",
        u"game",    u"own",     u"runState", u"runValue", u"offered", u"\"text"};
    core::SavedGame facts = core::savedGameOf(matchUnderWay().world);
    for (std::size_t edits = choose.next(6); edits > 0; --edits) {
        const core::Fact copy = choose.among(facts);
        core::Fact& fact = choose.next(3) == 0 ? facts.emplace_back(copy) : choose.among(facts);
        fact.resize(std::max<std::size_t>(fact.size(), 1 + choose.next(4)));
        core::Name& word = choose.among(fact);
        word = choose.among(words);
    }
    core::World world(eventfulBlueprint(), {});
    return core::startMatch(world, facts) ? playOn(world, eventfulBlueprint()) : Verdict::refused("It does not start.");
}

/// Whatever has been kept, a match begins, and every key still means one key.
Verdict fuzzGameStorage(Chooser& choose)
{
    using player::StorageKey;
    std::map<StorageKey, std::string> kept{
        {StorageKey::Choices,
         R"({"seat": 1, "opponent": 1, "name": "Aki", "options": {"speed": 0.5}, "looks": {"hat": {"player1": "a"}, "table": "y"},
             "keys": {"KeyW": "KeyI", "Space": "KeyW", "KeyE": "Enter"}})"},
        {StorageKey::Saved, R"({"best": 3, "times": {"cave": [1, 2]}})"},
        {StorageKey::SavedGame, R"([["map", "main"], ["variable", "keys", "2"]])"},
        {StorageKey::Preferences, R"({"quality": "Low"})"}};
    std::string& text = kept.at(static_cast<StorageKey>(choose.next(kept.size())));
    text = damagedJsonText(QByteArray::fromStdString(text), choose).toStdString();
    FakeWindow window(duelGame(), {}, kept);
    window.tap({"Enter"});
    if (window.presenter.state() != player::State::Playing)
        return {.fault = "No match began."};
    const player::KeyBindings keys = player::Records(window, player::Translator(std::identity())).choices().keys;
    std::set<core::Key> meanings;
    for (std::size_t key = 0; key < core::keys().size(); ++key)
        meanings.insert(keys.meaningOf(static_cast<core::Key>(key)));
    if (meanings.size() != core::keys().size())
        return {.fault = "A key was lost."};
    const Result<Replay> header = readReplay(QString::fromStdString(player::printed(window.header)));
    return {.fault = header ? QString() : "The match could not be replayed. " + header.error()};
}

} // namespace

FuzzedFormats ownFormats()
{
    return {projectFormat("project of format 1", Game::fromTemplate("dice")),
            projectFormat("project from a template", Game::fromTemplate("village")),
            projectFormat("project with layers", layeredGame()),
            {"expression", fuzzExpression},
            projectFormat("project with events", eventfulGame()),
            {"sprite", fuzzSprite},
            {"stamp", fuzzRegion},
            {"bundle", fuzzBundle},
            {"recovery copy", fuzzRecoveryCopy},
            {"kept export", fuzzKeptExport},
            {"journal", fuzzJournal},
            {"replay", fuzzReplay},
            {"run", fuzzRun},
            {"message", fuzzFraming},
            {"written match", fuzzWorld},
            {"playtester's tracks", fuzzKnownTracks},
            {"saved game", fuzzSavedGame},
            {"records and preferences", fuzzGameStorage}};
}

} // namespace tsumiki
