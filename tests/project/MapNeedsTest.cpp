#include "project/compile/MapNeeds.h"
#include "project/model/Credits.h"
#include "project/model/References.h"
#include "project/model/ScriptStrings.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class MapNeedsTest : public QObject {
    Q_OBJECT

    static QString listed(const std::set<QString>& names) { return QStringList(names.begin(), names.end()).join(' '); }

    /// Each of `kinds` is drawn with the image of its name. `files` are its other assets.
    static Game gameWith(const QString& kinds, const QString& files = {})
    {
        Game game(R"({"budget": "large"})");
        for (const QString& kind : kinds.split(' ')) {
            game.patch({{"kinds", {{kind.toStdString(), {{"appearance", {{"texture", kind + ".png"}}}}}}}});
            game.file(kAssetFolder + kind + ".png", {});
        }
        for (const QString& file : files.split(' ', Qt::SkipEmptyParts))
            game.file(kAssetFolder + file, {});
        return game;
    }

private Q_SLOTS:
    void aSmallGameNeedsAllEverywhere()
    {
        Game game = gameWith("a b", "c.wav").map("0", R"([{"kind": "a"}])").patch({{"budget", nullptr}});
        const MapNeeds needs(game.project);
        QCOMPARE(listed(needs.everywhere().assets), "a.png b.png c.wav");
        QCOMPARE(listed(needs.of("main").assets), "");
        QCOMPARE(listed(MapNeeds(game.project, Budget::Large).of("main").assets), "a.png");
    }

    void aMapNeedsAllThatItsThingsCanBringAbout()
    {
        Game game = gameWith("slime arrow drop ghost other", "hit.wav cry.wav face.png");
        game.patch(Json::parse(R"({
            "kinds": {"slime": {"attack": {"with": "shot", "shot": "arrow", "sound": "hit.wav"},
                                "events": [{"on": "touch", "do": [{"run": "split"}]}]},
                      "drop": {"events": [{"on": "touch", "do": [{"look": "ghost"}, {"spawn": "slime"}]}]}},
            "namedEvents": {"split": {"do": [{"if": "score > 1", "do": [], "else": [{"spawn": "drop"}]}, {"run": "cry"}]},
                "cry": {"do": [{"ask": "Oh", "face": "face.png", "choices": [{"text": "A", "do": [{"sound": "cry.wav"}]}]},
                               {"run": "split"}]}}})"));
        game.map("0", R"([{"kind": "slime"}])").map("0", R"([{"kind": "other"}])", "cave");
        const MapNeeds needs(game.project);
        QCOMPARE(listed(needs.of("main").assets), "arrow.png cry.wav drop.png face.png ghost.png hit.wav slime.png");
        QCOMPARE(listed(needs.of("main").pictures), "face.png");
        QCOMPARE(listed(needs.appearancesIn(needs.of("main")).assets), "arrow.png drop.png ghost.png slime.png");
        QCOMPARE(listed(needs.of("cave").assets), "other.png");
        QCOMPARE(listed(needs.everywhere().assets), "");
    }

    void aMapNeedsItsPaintItsTilesAndItsMusic()
    {
        const QImage sheet = sheetOfColours({"red"}, 8);
        Game game = gameWith("a", "theme.ogg cave.ogg").map("0,0").map("0", "[]", "x");
        game.tileset("grass", sheet, 8).tileset("lava", sheet, 8).tileset("signs", sheet, 8);
        game.patch(Json::parse(R"({"meta": {"music": "theme.ogg"}, "materials": [
            {"name": "lava", "top": {"sprite": "lava"}}, {"name": "grass", "top": {"sprite": "grass"}}]})"));
        game.paint("0,2").tiles(core::Grid(2, 1), "signs").project.maps["x"].setMusic("cave.ogg");
        const MapNeeds needs(game.project);
        QCOMPARE(listed(needs.of("main").assets), "grass.png signs.png theme.ogg");
        QVERIFY(needs.of("main").materials == std::set{1});
        QCOMPARE(listed(needs.of("x").assets), "cave.ogg");
    }

    void whatTravelsOrBelongsToTheScreensIsNeededEverywhere()
    {
        Game game = gameWith("hero dog cat armour tree", "title.png key.png bell.wav");
        game.patch(Json::parse(R"({"meta": {"titlePicture": "title.png"},
            "items": {"key": {"icon": "key.png", "use": [{"sound": "bell.wav"}]}},
            "kinds": {"cat": {"events": [{"on": "talk", "do": [{"follow": "self"}]}]}}})"));
        game.map("0", R"([{"kind": "hero", "role": "player1"}, {"kind": "cat"}])");
        game.map("0", R"([{"kind": "dog", "id": "rex"}, {"kind": "tree", "events": [{"on": "talk", "do": [
            {"follow": "rex"}, {"look": "armour", "of": "player"}]}]}])",
                 "cave");
        const MapNeeds needs(game.project);
        QCOMPARE(listed(needs.everywhere().assets), "armour.png bell.wav cat.png dog.png hero.png key.png title.png");
        QCOMPARE(listed(needs.of("cave").assets), "tree.png");
    }

    void whatAnEventDoesAfterADoorIsThereOnTheFarSide()
    {
        Game game = gameWith("door boss early", "face.png other.png");
        game.patch(Json::parse(R"({"namedEvents": {"fight": {"do": [{"spawn": "boss"}]}}})"));
        game.map("0", "[]", "cave").map("0", R"([{"kind": "door", "events": [
            {"on": "touch", "do": [{"spawn": "early"}, {"go": "cave"}, {"say": "Hi", "face": "face.png"}, {"run": "fight"}]},
            {"on": "talk", "do": [{"say": "Ho", "face": "other.png"}]}]}])");
        const MapNeeds needs(game.project);
        QCOMPARE(listed(needs.of("main").maps), "cave");
        QCOMPARE(listed(needs.of("cave").assets), "boss.png");
        QCOMPARE(listed(needs.carriedFrom("main").assets), "boss.png early.png face.png");
    }

    void whatScriptsMayAskForIsNeededEverywhere()
    {
        Game game = gameWith("bat tree", "npc1.png npc2.png npc2.wav sky.png bell.wav old.png").map("0");
        game.rules(
                "// It's not 'old.png'.\nexport const tick = g => { g.spawn('bat'); g.effect(\"sound:bell.wav\"); };")
            .visual(
                "export const init = ctx => [1, 2].map(n => ctx.texture('npc' + n + '.png'), ctx.texture(`sky.png`));");
        QCOMPARE(listed(MapNeeds(game.project).everywhere().assets), "bat.png bell.wav npc1.png npc2.png sky.png");
    }

    void builtNamesAreKnownByTheirLiteralParts_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("found");
        QTest::newRow("sum") << "f('npc' + (n + 1) + '-' + way[i] + '.png')"
                             << "npc1-up.png";
        QTest::newRow("template") << "f(`npc${n}.png`)"
                                  << "npc1-up.png npc2.png";
        QTest::newRow("inside a template") << "f(`${ok ? 'sky.png' : n}`)"
                                           << "sky.png";
        QTest::newRow("only an ending") << "f(name + '.wav')"
                                        << "npc.wav";
        QTest::newRow("added on") << "name += '.wav';"
                                  << "npc.wav";
        QTest::newRow("only a beginning") << "f('sound:npc' + ending)"
                                          << "npc1-up.png npc2.png npc.wav";
        QTest::newRow("two sums") << "f('sk' + a, b + '.wav')"
                                  << "npc.wav sky.png";
        QTest::newRow("a frame") << "f('people/' + n, 'x/2')"
                                 << "people";
        QTest::newRow("no letter") << "f('' + n, x + '.' + y, `${n}`)"
                                   << "";
        QTest::newRow("a regular expression") << R"(f(/['"]\/\//, 'sky.png', a / 2, 'people', b / 2))"
                                              << "sky.png people";
        QTest::newRow("a comment") << "/* 'sky.png' */ f('http://' + n); // 'people'"
                                   << "";
    }
    void builtNamesAreKnownByTheirLiteralParts()
    {
        QFETCH(QString, code);
        ScriptStrings strings;
        strings.addScript(code);
        QStringList names{"npc1-up.png", "npc2.png", "npc.wav", "sky.png", "people"};
        names.removeIf([&](const QString& name) { return !strings.mayHave(name); });
        QTEST(names.join(' '), "found");
    }

    void oneMapIsAnsweredWithoutParsingTheOthers()
    {
        const Project whole = largeGame({.maps = 4, .side = 16, .lines = 40, .variables = 4, .assets = 28}).project;
        Project project = whole;
        int reads = 0;
        project.maps["map-3"] = Map::unread([&]() -> Result<QByteArray> {
            ++reads;
            return writeMap(whole.maps.at("map-3"));
        });
        const MapNeeds needs(project);
        const int readsAtFirst = reads;
        QVERIFY(needs.of("map-1") == MapNeeds(whole).of("map-1"));
        QCOMPARE(reads, readsAtFirst);
        QCOMPARE(listed(needs.of("map-1").maps), "main map-2");
        QVERIFY(needs.of("map-3") == MapNeeds(whole).of("map-3"));
        QCOMPARE(needs.of("map-3").assets.size(), 7U);
    }

    void whatIsUnusedIsWhatNothingNamesInAnyTemplate()
    {
        for (const char* name : {"adventure", "village", "blocks", "dice"}) {
            Game game = Game::fromTemplate(name).tileset("spare", sheetOfColours({"red"}, 8), 8);
            const Needs unused = MapNeeds(game.project).unused();
            QVERIFY(unused.assets.contains("spare.png") && unused.sprites.contains("spare"));
            for (const QString& sprite : unused.sprites)
                game.project.removeFile(spritePath(sprite));
            for (const QString& asset : game.project.assetNames()) {
                if (unused.assets.contains(asset))
                    QVERIFY2(usesOf(game.project, Named::Asset, asset).empty(), qPrintable(asset));
            }
        }
    }

    void aCreditAndALicenceAreOneLineAndFollowTheirFile()
    {
        Game game = gameWith("a b c d e");
        game.patch(Json::parse(R"({"credits": {"a.png": "Aki", "b.png": "Aki", "c.png": "Bo, CC0", "e.png": "Aki"},
            "licences": {"a.png": "CC BY 4.0", "b.png": "CC BY 4.0", "c.png": "CC0", "d.png": "MIT", "gone.png": "X"},
            "folders": {"d.png": "tiles"}})"));
        renameEverywhere(game.project, Named::Asset, "d.png", "gone.png");
        QCOMPARE(creditLinesOf(game.project), QStringList({"Aki (CC BY 4.0)", "Bo, CC0", "Aki", "MIT"}));
        QCOMPARE(game.project.settings.folders.value("gone.png"), "tiles");
        removeNamed(game.project, Named::Asset, "gone.png");
        QVERIFY(game.project.settings.folders.empty() && !game.project.settings.licences.contains("gone.png"));
    }
};

TSUMIKI_TEST(MapNeedsTest)
#include "MapNeedsTest.moc"
