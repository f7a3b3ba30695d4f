#include "project/model/Joins.h"
#include "editor/edits/MapEntrances.h"
#include "editor/edits/Neighbours.h"
#include "importers/check/Audit.h"
#include "importers/heights/HeightText.h"
#include "project/compile/MapNeeds.h"
#include "project/model/References.h"
#include "tests/support/Searches.h"
#include "tests/support/SplitMaps.h"
#include "tests/support/Suite.h"

using namespace tsumiki;
using enum core::Side;

/// A map's `neighbours` in its file, in edits and in checks.
class JoinsTest : public QObject {
    Q_OBJECT

    static Json neighboursIn(const Project& project, const QString& map)
    {
        return Json::parse(writeMap(project.maps.at(map))).value("neighbours", Json());
    }

    /// The hero is in the first cell of `west`, whose east edge is joined to `east`.
    static Game twoMaps(const QString& west, const QString& east)
    {
        Game game(R"({"kinds": {"hero": {"body": "walker"}}})");
        const core::Vec3 start = heightsFrom(west).topOf({});
        game.map(west, toBytes(Json{{{"kind", "hero"}, {"role", "player1"}, {"x", start.x}, {"z", start.z}}}))
            .map(east, "[]", "east");
        joinEdges(game.project, kFirstMapName, East, {"east"});
        return game;
    }

    static QString reachOn(const Game& game, const QString& map)
    {
        return QString(writeHeightText(MapEntrances(game.project, map).reachableCells(), ',')).remove(',').simplified();
    }

private Q_SLOTS:
    void aFileKeepsWhatItSays()
    {
        Map map = must(readMap(R"({"heights": [[0]], "world": {"x": -4, "z": 7.0}, "neighbours": {"west": null,
            "north": {"note": "mine", "map": "woods", "offset": -2}, "east": {"map": "森"}}})"));
        QCOMPARE(map.neighbours(), (Neighbours{{North, {"woods", -2}}, {East, {"森", 0}}}));
        QCOMPARE(map.worldPlace(), (core::Cell{-4, 7}));
        QVERIFY(must(readMap(writeMap(map))) == map);
        map.setNeighbours({{North, {"hill", 1}}});
        COMPARE_JSON(Json::parse(writeMap(map))["neighbours"],
                     R"({"north": {"note": "mine", "map": "hill", "offset": 1}})");
        map.setNeighbours({});
        map.setWorldPlace({});
        QVERIFY(!writeMap(map).contains("neighbours") && !writeMap(map).contains("world"));
    }

    void aBadFileSaysWhere()
    {
        for (const auto& [member, place] : {std::pair(R"("neighbours": {"up": {"map": "a"}})", "up"),
                                            {R"("neighbours": {"north": "woods"})", "neighbours.north"},
                                            {R"("neighbours": {"east": {"offset": 1}})", "map"},
                                            {R"("neighbours": {"east": {"map": "a", "offset": 0.5}})", "east.offset"},
                                            {R"("world": {"x": 1e12})", "world.x"}}) {
            const Result<Map> map = readMap(QByteArray(R"({"heights": [[0]], )") + member + '}');
            QVERIFY2(!map && map.error().contains(place), member);
        }
    }

    void anEdgeThatIsJoinedAnewIsPartedFromTheOldMap()
    {
        Project project = joinedFields().map("0,0", "[]", "cave").project;
        joinEdges(project, "cave", South, {kFirstMapName, -3});
        COMPARE_JSON(neighboursIn(project, "main"), R"({"north": {"map": "cave", "offset": 3}})");
        QCOMPARE(neighboursIn(project, "woods"), Json());
        partEdges(project, "main", North);
        QCOMPARE(neighboursIn(project, "cave"), Json());
    }

    void joinsFollowRenamingAndDeleting()
    {
        Project project = joinedFields().project;
        QCOMPARE(usesOf(project, Named::Map, "woods").size(), 1);
        renameEverywhere(project, Named::Map, "woods", "forest");
        QVERIFY(isAnswered(project, "main", North) && isAnswered(project, "forest", South));
        removeNamed(project, Named::Map, "forest");
        QCOMPARE(neighboursIn(project, "main"), Json());
    }

    void theSameCellsMeetAfterAResize()
    {
        Project project = splitInFour(Game().map(QString("0,0,0,0,0,0\n").repeated(6)), {3, 3}).project;
        Document document;
        document.open({"unused", project});
        const Anchor anchor{2, 1};
        putResizedMap(document, "nw", project.maps["nw"].resized(7, 5, anchor), anchor, "Resize");
        QCOMPARE(document.map("nw")->neighbours(), (Neighbours{{East, {"ne", 1}}, {South, {"sw", 4}}}));
        QCOMPARE(document.map("nw")->worldPlace(), (core::Cell{-4, -1}));
        QVERIFY(isAnswered(document.project(), "nw", East) && isAnswered(document.project(), "nw", South));
        document.undoStack().undo();
        QVERIFY(document.project() == project);
    }

    void theCheckNamesWhatIsAmiss()
    {
        const auto auditWith = [](const Neighbours& neighbours) {
            Game game = joinedFields().map(QString("0\n").repeated(40), "[]", "lane");
            game.project.maps[kFirstMapName].setNeighbours(neighbours);
            game.project.maps["woods"].setNeighbours(
                neighbours.at(North).offset == 4 ? Neighbours{{South, {"main", -4}}} : Neighbours());
            const Audit audit(game.project);
            QStringList lines = audit.messages();
            for (const Problem& each : audit.advice)
                lines << "advice: " + each.message;
            return lines.join('\n');
        };
        QCOMPARE(auditWith({{North, {"woods", 4}}}), "");
        QVERIFY(auditWith({{North, {"gone"}}}).contains("\"gone\""));
        QVERIFY(
            auditWith({{North, {"woods", 10}}}).startsWith("The map main is joined to woods, but their edges do not"));
        QVERIFY(
            auditWith({{North, {"woods", 9}}}).startsWith("advice: The map main leads on to woods, which does not"));
        QVERIFY(auditWith({{North, {"woods", 4}}, {East, {"lane", -5}}}).contains("woods and lane lie on top"));
    }

    void onlyMapsThatAreNotFarOffAreSeen()
    {
        Game game;
        for (int map = 0; map < 6; ++map)
            game.project.maps[QString::number(map)] = Map(core::Grid(20, 8));
        for (int map = 1; map < 6; ++map)
            joinEdges(game.project, QString::number(map - 1), East, {QString::number(map), 1});
        const std::vector<NearbyMap> near = mapsNear(game.project, "1");
        QCOMPARE(near.size(), 3);
        QCOMPARE(std::pair(near[2].name, near[2].cells), std::pair(QString("3"), core::CellRect{40, 2, 20, 8}));
        QVERIFY(near[0].side && near[1].side && !near[2].side);
    }

    void aMapNeedsWhatIsSeenOfTheNextButNotItsSounds()
    {
        Game game = joinedFields(R"({"budget": "large", "kinds": {"post": {"appearance": {"texture": "bark.png"}}}})");
        game.file("assets/bark.png", "?").file("assets/birds.ogg", "?");
        game.project.maps["woods"].setMusic("birds.ogg");
        const Needs needs = MapNeeds(game.project).of(kFirstMapName);
        QCOMPARE(needs.assets, std::set<QString>{"bark.png"});
        QCOMPARE(needs.maps, std::set<QString>{"woods"});
        QVERIFY(needs.materials.empty());
    }

    void theReachComesOverEdges()
    {
        QCOMPARE(reachOn(twoMaps("0,0\n0,0", "0,9,0\n1,9,0"), "east"), "100 100");
        QCOMPARE(reachOn(twoMaps("0,0\n0,0", "2,0\n2,0"), "east"), "00 00");
        // Nobody gets onto the wall that both have along the edge.
        QCOMPARE(reachOn(twoMaps("0,3\n0,3", "3,0\n3,0"), "east"), "00 00");
        QCOMPARE(reachOn(twoMaps("0,0\n9,9\n0,0", "0\n0\n0"), kFirstMapName), "11 00 11");
    }

    void thePlaytesterWalksAndJumpsOverEdges()
    {
        Game game = twoMaps("0,0,0\n0,0,0", "9,0,0\n1,0,0").patch(Json::parse(kGoal));
        game.map("0,0,0\n0,0,0", R"([{"kind": "goal", "x": 1000}])", "end");
        joinEdges(game.project, "east", East, {"end", 1});
        const Tested won(game, 20'000);
        QVERIFY(won.outcome.report.win);
        game.project.maps["east"].editHeights().set({0, 1}, 2);
        const Tested stuck(game);
        QVERIFY(!stuck.outcome.report.win && stuck.outcome.report.missed.size() == 1);
    }
};

TSUMIKI_TEST(JoinsTest)
#include "JoinsTest.moc"
