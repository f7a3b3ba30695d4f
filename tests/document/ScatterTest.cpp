#include "editor/edits/Scatter.h"

#include "editor/edits/Houses.h"
#include "editor/edits/Landscapes.h"
#include "importers/check/Audit.h"
#include "project/compile/Blueprints.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class ScatterTest : public QObject {
    Q_OBJECT

    static Project field(const char* settings = "{}")
    {
        Game game(settings);
        game.project.maps[kFirstMapName] = Map(core::Heightmap(30, 30));
        return game.project;
    }

    /// To and fro over the whole map.
    static Result<> sweep(Document& document, ScatterBrush brush, quint64 seed = 1)
    {
        brush.size = 9;
        ScatterStroke stroke(document, kFirstMapName, brush, {0, 0}, seed);
        Result<> done;
        for (int turn = 0; done && turn < 16; ++turn)
            done = stroke.moveTo({(turn + 1) / 2 % 2 * 29, turn / 2 * 4});
        return done;
    }

    static const Things& thingsIn(const Document& document) { return document.map(kFirstMapName)->things(); }

private Q_SLOTS:
    void aStrokeBringsItsKindsAndIsOneStep()
    {
        const Project bare = field();
        Document document;
        document.open({"unused", bare});
        must(sweep(document, {.kinds = kindsToScatter(), .density = 20}));
        const Project scattered = document.project();
        QCOMPARE(scattered.settings.kinds.names(), kindsToScatter());
        QCOMPARE(Audit(scattered).messages(), QStringList());
        QCOMPARE(document.undoStack().count(), 1);
        document.undoStack().undo();
        QVERIFY(document.project() == bare);
        document.undoStack().redo();
        QVERIFY(document.project() == scattered);
    }

    void itGoesByDensityAndVariesSizeAndTurn()
    {
        for (const int density : {10, 40}) {
            Document document;
            document.open({"unused", field()});
            must(sweep(document, {.kinds = {"flowers"}, .density = density, .variety = 20}));
            QVERIFY(std::abs(thingsIn(document).size() - 9 * density) < 45);
            QSet<double> scales;
            QSet<double> facings;
            for (const Thing& thing : thingsIn(document)) {
                QVERIFY(std::abs(thing.scale - 100) <= 20);
                scales << thing.scale;
                facings << thing.facing;
            }
            QVERIFY(scales.size() > 20 && facings.size() > 40);
        }
    }

    void nothingLandsInWaterOnAHouseOnAPathOrOnAnotherThing()
    {
        for (quint32 seed = 1; seed <= 4; ++seed) {
            Project project = field();
            must(placeLandscape(project, kFirstMapName, {}, islandOf({30, 30}, seed, 3, 100)));
            const Room house{.area = {12, 12, 5, 5}};
            must(buildHouse(project, kFirstMapName, house.area, {}));
            Document document;
            document.open({"unused", project});
            must(sweep(document, {.kinds = {"tree", "rock", "grass"}, .density = 100}, seed));
            must(sweep(document, {.kinds = {"bush"}, .density = 100}, seed));
            const Map& map = *document.map(kFirstMapName);
            const core::Land land(map.layers(), substancesOf(project.settings));
            core::Grid used(30, 30);
            QVERIFY(map.things().size() > 100);
            for (const Thing& thing : map.things()) {
                const core::Cell cell = nearestCell(map, thing);
                QCOMPARE(used.at(cell), 0);
                used.set(cell, 1);
                const bool isTheHouses = project.maps.at(kFirstMapName).things().find(thing.id) != nullptr;
                QVERIFY(isTheHouses || (!house.area.grown(1).contains(cell) && !land.spansAt(cell)[0].hasLiquid));
            }
        }
    }

    void itKeepsOffWallsAndPaths()
    {
        Project project = field(R"({"materials": [{"name": "lane", "pattern": "path"}]})");
        core::Layers& layers = project.maps[kFirstMapName].editLayers();
        layers.edit({}).paste({10, 0}, core::Grid(2, 30, 3));
        layers.edit({}).paste({15, 0}, core::Grid(1, 30, 1));
        layers.edit({core::Layer::Paint}).paste({20, 0}, core::Grid(1, 30, 1));
        Document document;
        document.open({"unused", project});
        must(sweep(document, {.kinds = {"grass"}, .density = 100}));
        QSet<int> columns;
        for (const Thing& thing : thingsIn(document))
            columns << nearestCell(*document.map(kFirstMapName), thing).column;
        QCOMPARE(columns.size(), 26);
        QVERIFY(!columns.intersects({10, 11, 15, 20}));
    }

    void thinningTakesOnlyPlainThingsOfTheChosenKinds()
    {
        Project project = field(R"({"kinds": {"post": {}, "weed": {}}})");
        project.maps[kFirstMapName].editThings() = Things(
            Json::parse(R"([{"kind": "post"}, {"kind": "weed", "x": 2000, "events": [{"on": "talk", "do": []}]}])"));
        Document document;
        document.open({"unused", project});
        must(sweep(document, {.kinds = {"weed"}, .density = 30}));
        const qsizetype thick = thingsIn(document).size();
        must(sweep(document, {.kinds = {"weed"}, .thins = true}, 2));
        QVERIFY(thingsIn(document).size() > thick / 3 && thingsIn(document).size() < 2 * thick / 3);
        must(sweep(document, {.kinds = {"weed"}, .density = 100, .thins = true}));
        QCOMPARE(thingsIn(document).size(), 2);
        QCOMPARE(document.undoStack().count(), 3);
    }

    void itStopsAtTheKindsLimit()
    {
        Document document;
        document.open({"unused", field(R"({"kinds": {"weed": {"max": 7}}})")});
        must(sweep(document, {.kinds = {"weed"}}));
        VERIFY_CONTAINS(errorOf(sweep(document, {.kinds = {"weed"}})), "allows 7 at once");
        QCOMPARE(thingsIn(document).size(), 7);
        VERIFY_CONTAINS(errorOf(sweep(document, {.kinds = {}})), "nothing to scatter");
    }
};

TSUMIKI_TEST(ScatterTest)
#include "ScatterTest.moc"
