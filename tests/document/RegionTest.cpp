#include "editor/edits/MapPieces.h"
#include "editor/edits/RegionFile.h"
#include "editor/edits/RegionThings.h"
#include "editor/edits/Stamps.h"
#include "editor/edits/Things.h"
#include "editor/exporting/Export.h"
#include "project/model/Joins.h"
#include "project/model/LayerCheck.h"
#include "project/model/References.h"
#include "project/model/StampFiles.h"
#include "project/storage/Bundle.h"
#include "tests/support/Hamlet.h"
#include "tests/support/Suite.h"

using namespace tsumiki;
using core::Layer;

class RegionTest : public QObject {
    Q_OBJECT

    static constexpr core::CellRect kElsewhere{6, 3, 3, 2};

    struct OpenHamlet : Document {
        explicit OpenHamlet(const Project& project = hamlet().project) { open({"unused", project}); }

        const Map& main() const { return *map(kFirstMapName); }
        Region house() const { return regionOf(project(), kFirstMapName, kHamletHouse); }
        Result<Placed> paste(const Region& region, const core::CellRect& at, const QString& on = kFirstMapName)
        {
            return pasteRegion(*this, on, at, region, true);
        }
    };

    static QStringList idsOn(const Map& map)
    {
        QStringList ids;
        for (const Thing& thing : map.things())
            ids << thing.idText();
        return ids;
    }

    static Thing thingNamed(const Map& map, const QString& id)
    {
        const auto found = std::ranges::find(map.things(), id, &Thing::idText);
        return found == map.things().end() ? Thing() : *found;
    }

    static Region house() { return OpenHamlet().house(); }
    static Game emptyField(const char* settings = "{}")
    {
        Game game(settings);
        game.project.maps[kFirstMapName] = Map(core::Grid(10, 6));
        return game;
    }

private Q_SLOTS:
    void aMovedHouseTakesEverythingAndLeavesMeadow()
    {
        const Map before = OpenHamlet().main();
        const Map after = withAreaMoved(before, kHamletHouse, kElsewhere.corner());
        QVERIFY(pieceOf(after, kElsewhere) == pieceOf(before, kHamletHouse));
        QVERIFY(pieceOf(after, kHamletHouse) == pieceOf(before, kElsewhere));
        QCOMPARE(idsOn(after), idsOn(before));
        QCOMPARE(thingNamed(after, "guard").route.front().x, 1500);
    }

    void aCopyGetsItsOwnIdsAndItsEventsFollow()
    {
        OpenHamlet document;
        const Project before = document.project();
        VERIFY_OK(document.paste(document.house(), kElsewhere));
        QVERIFY(document.main().layers().copy(kElsewhere) == document.main().layers().copy(kHamletHouse));
        QCOMPARE(idsOn(document.main()).join(' '), "hero-1 door-1 guard door-2 guard-2");
        const Json event = thingNamed(document.main(), "guard-2").events[0];
        QCOMPARE(event["if"], Json("key > 0 and thing(\"door-2\").open"));
        COMPARE_JSON(event["do"][0], R"({"walk": "guard-2", "to": "door-2"})");
        COMPARE_JSON(event["do"][1], R"({"turn": "self", "to": "hero-1"})");
        COMPARE_JSON(event["do"][2], R"({"go": "main", "at": "door-2"})");
        // That is another map's thing by the same id.
        QCOMPARE(thingNamed(document.main(), "door-2").events, thingNamed(document.main(), "door-1").events);
        QCOMPARE(pathsChangedBetween(before, document.project()), QStringList{"maps/main.json"});
        document.undoStack().undo();
        QVERIFY(document.project() == before);
    }

    void theStartIsNeverCopiedButMayBeCut()
    {
        OpenHamlet document;
        const core::CellRect corner{0, 5, 2, 1};
        const Region start = regionOf(document.project(), kFirstMapName, corner);
        QVERIFY(must(document.paste(start, kElsewhere)).things.empty());
        QVERIFY(must(document.paste(start, {0, 0, 1, 1}, "inside")).things.empty());
        eraseArea(document, kFirstMapName, corner);
        VERIFY_OK(document.paste(start, {0, 0, 1, 1}, "inside"));
        QVERIFY(playerThing(*document.map("inside")));
        QCOMPARE(document.project().startMap(), "inside");
    }

    void doorsStillLeadToAHouseThatIsCutAndPasted()
    {
        Game game = hamlet();
        OpenHamlet document(game.map("0", R"([{"id": "door-1", "kind": "door"}])", "wood").project);
        const auto wayOut = [&] { return thingNamed(*document.map("inside"), "door-1").events[0]["do"][0]; };
        const Region cut = document.house();
        eraseArea(document, kFirstMapName, kHamletHouse);
        VERIFY_OK(document.paste(cut, kElsewhere));
        QCOMPARE(idsOn(document.main()).join(' '), "hero-1 door-1 guard");
        COMPARE_JSON(wayOut(), R"({"go": "main", "at": "door-1"})");

        document.undoStack().undo();
        VERIFY_OK(document.paste(cut, {1, 1, 1, 1}, "wood"));
        QCOMPARE(document.map("wood")->layers().bounds(), (core::CellRect{0, 0, 4, 3}));
        COMPARE_JSON(wayOut(), R"({"go": "wood", "at": "door-2"})");
        COMPARE_JSON(thingNamed(*document.map("wood"), "guard").events[0]["do"][2],
                     R"({"go": "wood", "at": "door-2"})");
    }

    void deletingFillsInLikeTheGroundAroundAndThenDigs()
    {
        OpenHamlet document;
        eraseArea(document, kFirstMapName, kHamletHouse);
        QVERIFY(pieceOf(document.main(), kHamletHouse) == pieceOf(document.main(), kElsewhere));
        eraseArea(document, kFirstMapName, kHamletHouse);
        QVERIFY(document.main().layers().copy(kHamletHouse) == core::Layers(core::Grid(3, 2)));
        QCOMPARE(document.undoStack().count(), 2);
    }

    void thingsRoutesAndTilesTurnWithTheirCells()
    {
        OpenHamlet document;
        const core::CellRect area = turnArea(document, kFirstMapName, kHamletHouse, Turn::Clockwise);
        QCOMPARE(area, (core::CellRect{1, 1, 2, 3}));
        QCOMPARE(document.main().heights().copy(area), heightsFrom("3,3\n1,3\n2,3"));
        QCOMPARE(document.main().layers().at({Layer::Tiles}, {1, 2}), 3 + core::kFlipDiagonal + core::kFlipAcross);
        const Thing guard = thingNamed(document.main(), "guard");
        QCOMPARE(nearestCell(document.main(), guard), (core::Cell{2, 3}));
        QCOMPARE((QList{guard.facing, guard.route[0].x, guard.route[0].z}), (QList<double>{0, -2500, -1500}));
        QCOMPARE(thingNamed(turned(house(), Turn::FlipAcross).map, "guard").facing, 270);
        QCOMPARE(thingNamed(turned(house(), Turn::FlipDown).map, "door-1").facing, 180);
    }

    void aRampStillRisesTowardItsLedge()
    {
        const Game game = Game(R"({"materials": [{"slope": true}]})").map("0,1,1").paint("0,1,0");
        const auto riseOf = [](const Map& map, core::Cell cell) {
            return core::Land(map.layers(), {{.isSlope = true}}).spansAt(cell)[0].rise;
        };
        const Map& map = game.project.maps.at(kFirstMapName);
        QCOMPARE(riseOf(map, {1, 0}), (core::Cell{1, 0}));
        QCOMPARE(riseOf(turned(map, Turn::Clockwise), {0, 1}), (core::Cell{0, 1}));
        QCOMPARE(riseOf(turned(map, Turn::FlipAcross), {1, 0}), (core::Cell{-1, 0}));
    }

    void anyRegionComesBackFromTurnsAndFromItsFile()
    {
        QRandomGenerator random(32);
        const Project project = hamlet().project;
        const auto anyCell = [&] {
            const int column = random.bounded(10);
            return core::Cell{column, random.bounded(6)};
        };
        for (int round = 0; round < 30; ++round) {
            const core::Cell corner = anyCell();
            const core::CellRect area = core::CellRect::spanning(corner, anyCell());
            const Region region = regionOf(project, kFirstMapName, area);
            const Region half = turned(turned(region, Turn::Clockwise), Turn::Clockwise);
            QVERIFY(turned(turned(half, Turn::FlipAcross), Turn::FlipDown).map == region.map);

            Project pasted = project;
            VERIFY_OK(placeRegion(pasted, kFirstMapName, must(readRegion(writeRegion(region))), {area.corner()}));
            QVERIFY(pasted.maps.at(kFirstMapName).layers() == project.maps.at(kFirstMapName).layers());
            QCOMPARE(pathsChangedBetween(project, pasted).join(' ').remove("maps/main.json"), "");
        }
    }

    void anotherProjectGetsJustWhatTheRegionNeeds()
    {
        Project project = emptyField().project;
        VERIFY_OK(placeRegion(project, kFirstMapName, must(readRegion(writeRegion(house()))), {}));
        const Settings& settings = project.settings;
        QCOMPARE(settings.kinds.names(), (QStringList{"door", "guard"}));
        QCOMPARE(settings.items.names() + settings.namedEvents.names(), (QStringList{"key", "chime"}));
        QCOMPARE(project.assetNames(), (QStringList{"bell.wav", "ouch.wav", "town.png"}));
        QCOMPARE(settings.meta.sounds.value("ouch") + ' ' + settings.credits.value("bell.wav"), "ouch.wav Aki");
        QCOMPARE(settings.materials.size(), 3U);
        const Map& map = project.maps.at(kFirstMapName);
        QCOMPARE(settings.materials.at(map.layers().at({Layer::FloorPaint}, {}) - 1).name, "roof");
        VERIFY_OK(checkLayers(project, map));
    }

    void whatClashesGetsANewNameOnce()
    {
        Game game = emptyField(R"({"materials": [{"name": "roof"}, {"name": "lawn"}],
            "kinds": {"door": {}, "guard": {}}, "items": {"key": {"name": "Key", "use": [{"run": "chime"}]}},
            "namedEvents": {"chime": {"do": [{"sound": "bell.wav"}]}}})");
        game.project.settings.materials[1].color = "#00aa00";
        game.file("assets/bell.wav", "another bell").tileset("town", sheetOfColours({"black", "gray"}, 8), 8);
        Project project = game.tiles(core::Grid(10, 6, 1), "town").project;
        VERIFY_OK(placeRegion(project, kFirstMapName, house(), {}));
        const Settings settings = project.settings;
        const Map& map = project.maps.at(kFirstMapName);
        QCOMPARE(settings.kinds.names(), (QStringList{"door", "guard", "guard-2"}));
        QCOMPARE(settings.kinds.value("guard-2").appearance.sprite, "town-2");
        COMPARE_JSON(settings.items.value("key2").use, R"([{"run": "chime-2"}])");
        COMPARE_JSON(settings.namedEvents.value("chime-2").actions, R"([{"sound": "bell-2.wav"}])");
        QCOMPARE(thingNamed(map, "guard").kind, "guard-2");
        VERIFY_CONTAINS(thingNamed(map, "guard").events[0]["if"].get<QString>(), "key2 > 0");
        QCOMPARE(map.layers().copy({Layer::Paint}, {0, 0, 3, 2}), heightsFrom("3,3,3\n3,2,3"));
        QCOMPARE(settings.materials.at(2).side->sprite + ' ' + settings.materials.at(3).name, "town-2 roof-2");
        QCOMPARE(map.layers().copy({Layer::Tiles}, {0, 0, 4, 2}), heightsFrom("4,0,0,1\n0,5,0,1"));

        const Project once = project;
        VERIFY_OK(placeRegion(project, kFirstMapName, house(), {kElsewhere.corner()}));
        QCOMPARE(pathsChangedBetween(once, project), QStringList{"maps/main.json"});
    }

    void kindsThatNeedEachOtherAreBroughtOnce()
    {
        const auto henAndEgg = [](int radius) {
            Game game = emptyField(R"({"kinds": {"hen": {"events": [{"on": "hit", "do": [{"spawn": "egg"}]}]},
                "egg": {"events": [{"on": "hit", "do": [{"spawn": "hen"}]}]}}})");
            game.project.settings.kinds["egg"].radius = radius;
            return game.map("0", R"([{"kind": "hen"}])").project;
        };
        Project project = henAndEgg(100);
        for (int times = 0; times < 2; ++times)
            VERIFY_OK(placeRegion(project, kFirstMapName, regionOf(henAndEgg(200), kFirstMapName, {0, 0, 1, 1}), {}));
        QCOMPARE(project.settings.kinds.names().size(), 4);
        COMPARE_JSON(project.settings.kinds.value("egg-2").events[0]["do"], R"([{"spawn": "hen-2"}])");
    }

    void aStampStandsOnTheGroundAndLeavesWhatItHasEmpty()
    {
        Game game;
        Map& map = game.project.maps[kFirstMapName] = Map(core::Grid(5, 4, 6));
        map.editHeights().set({0, 0}, 9);
        map.editLayers().edit({Layer::Top}).set({1, 1}, 20);
        Region stamp = regionOf(hamlet().project, kFirstMapName, kHamletHouse.grown(1));
        stamp.map.editLayers().remove({Layer::Paint});
        VERIFY_OK(placeRegion(game.project, kFirstMapName, stamp, {.ground = 6}));
        const Map& after = game.project.maps.at(kFirstMapName);
        QCOMPARE(after.heights(), heightsFrom("9,6,6,6,6\n6,8,8,8,6\n6,8,6,7,6\n6,6,6,6,6"));
        QCOMPARE(after.layers().at({Layer::Top, 0}, {1, 1}), 20);
        QCOMPARE(after.layers().at({Layer::Top, 1}, {1, 1}), 9);
        QCOMPARE(thingNamed(after, "guard").y, 9000);
        QCOMPARE(thingNamed(after, "guard").route[0].y, 9000);
    }

    void aStampFollowsEditsAndRenamingsOfItsProject()
    {
        OpenHamlet document;
        VERIFY_OK(addStamp(document, "家", writeStamp(document.house())));
        Project project = document.project();
        project.settings.materials[3].color = "#0000ff";
        project.settings.kinds["door"].radius = 123;
        for (const auto& [what, from] :
             {std::pair(Named::Kind, "guard"), {Named::Sprite, "town"}, {Named::Map, "inside"}}) {
            renameEverywhere(project, what, from, "new");
            renameInStamps(project, what, from, "new");
        }
        const Project before = project;
        VERIFY_OK(placeRegion(project, kFirstMapName, must(stampNamed(project, "家")), {kElsewhere.corner(), 1, true}));
        QCOMPARE(pathsChangedBetween(before, project), QStringList{"maps/main.json"});
        const Map& map = project.maps.at(kFirstMapName);
        QVERIFY(map.layers().copy(kElsewhere) == map.layers().copy(kHamletHouse));
        QCOMPARE(thingNamed(map, "guard-2").kind, "new");
        QCOMPARE(thingNamed(map, "door-2").events[0]["do"][0]["go"], Json("new"));
    }

    void stampsAreSavedButNotExported()
    {
        OpenHamlet document(Game().map("0,1").project);
        VERIFY_OK(addStamp(document, "Step", writeStamp(regionOf(document.project(), kFirstMapName, {0, 0, 2, 1}))));
        VERIFY_CONTAINS(errorOf(addStamp(document, "step", "")), "is taken");
        const QTemporaryDir scratch;
        VERIFY_OK(createProject(scratch.filePath("game"), document.project()));
        const ProjectFolder folder = must(ProjectFolder::open(scratch.filePath("game")));
        QCOMPARE(must(stampNamed(folder.project(), "Step")).map.heights(), heightsFrom("0,1"));
        const ExportCheck check(folder.project());
        const Project exported = must(packGame(folder.project(), Target::Bundle, check).and_then(readBundle));
        QCOMPARE(stampNamesOf(exported), QStringList());
    }

    void whatCannotBePlacedChangesNothing()
    {
        Game full = emptyField();
        full.project.settings.materials.resize(core::kMaxMaterials);
        OpenHamlet document(full.project);
        VERIFY_CONTAINS(errorOf(pasteRegion(document, kFirstMapName, kElsewhere, house(), false)), "another material");
        VERIFY_CONTAINS(errorOf(document.paste(house(), {core::kMaxMapSide - 1, 0, 1, 1})), "Each side");
        QCOMPARE(document.undoStack().count(), 0);
        Project project = emptyField().project;
        VERIFY_CONTAINS(errorOf(placeRegion(project, kFirstMapName, must(readRegion(writeStamp(house()))), {})),
                        "the tileset \"town\"");
        QVERIFY(project == emptyField().project);
    }

    void aStampsFileIsChecked()
    {
        const auto errorWith
            = [](const QByteArray& more) { return errorOf(readRegion(R"({"heights": [[1]], )" + more + '}')); };
        QCOMPARE(errorOf(readRegion("\xef\xbb\xbf{\"heights\":\r\n[[1]]}\r\n")), "");
        VERIFY_CONTAINS(errorWith(R"("stamp": [])"), "stamp");
        VERIFY_CONTAINS(errorWith(R"("stamp": {"ground": 300})"), "stamp.ground");
        VERIFY_CONTAINS(errorWith(R"("stamp": {"needs": {"format": 99}})"), "Update Tsumiki");
        VERIFY_CONTAINS(errorWith(R"("paint": [[2]], "stamp": {"needs": {"materials": [{}]}})"), "no such material");
        VERIFY_CONTAINS(errorWith(R"("stamp": {"files": {"game.js": ""}})"), "game.js");
        VERIFY_CONTAINS(errorWith(R"("stamp": {"files": {"assets/../a.png": ""}})"), "not a name");
        VERIFY_CONTAINS(errorWith(R"("stamp": {"files": {"assets/a.png": "?"}})"), "base64");
        VERIFY_CONTAINS(errorWith(R"("stamp": {"files": {"sprites/a.json": "W10="}})"), "sprites/a.json");
    }

    void aDuplicateKeepsItsDoorsToItselfAndHasNoNeighbours()
    {
        Project project = hamlet().project;
        joinEdges(project, kFirstMapName, core::Side::East, {"inside"});
        OpenHamlet document(project);
        duplicateMap(document, kFirstMapName, "copy");
        const Map& copy = *document.map("copy");
        QVERIFY(copy.layers() == document.main().layers() && copy.neighbours().empty());
        QCOMPARE(idsOn(copy), idsOn(document.main()));
        COMPARE_JSON(thingNamed(copy, "guard").events[0]["do"][2], R"({"go": "copy", "at": "door-1"})");
        QCOMPARE(pathsChangedBetween(project, document.project()), QStringList{"maps/copy.json"});
    }
};

TSUMIKI_TEST(RegionTest)
#include "RegionTest.moc"
