#include "core/rules/Reach.h"
#include "core/tick/Tick.h"
#include "editor/edits/Generators.h"
#include "editor/edits/MapEdits.h"
#include "editor/edits/MapEntrances.h"
#include "editor/edits/Stroke.h"
#include "importers/check/Inspection.h"
#include "importers/heights/Elevations.h"
#include "importers/heights/HeightExport.h"
#include "importers/heights/HeightText.h"
#include "project/compile/Blueprints.h"
#include "tests/files/Samples.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class SculptTest : public QObject {
    Q_OBJECT

    static QString textOf(const core::Heightmap& heights)
    {
        return QString(writeHeightText(heights, ',')).remove(',').simplified();
    }

    /// Rows of digits, with spaces between them.
    static core::Heightmap digits(QString rows)
    {
        return heightsFrom(rows.replace(QRegularExpression("([0-9])"), "\\1,").replace(' ', '\n'));
    }

    static QString stroked(const QString& rows, Tool tool, const Brush& brush, const std::vector<core::Cell>& path)
    {
        Project project;
        project.maps["main"].editHeights() = digits(rows);
        Document document;
        document.open({"unused", project});
        Stroke stroke(document, "main", tool, brush, path[0], {0, 0, 2, 1});
        for (const core::Cell cell : path)
            stroke.moveTo(cell);
        QString result = textOf(document.map("main")->heights());
        document.undoStack().undo();
        return document.project() == project ? result : "not undone by one step";
    }

    static core::Grid reachOf(const core::Heightmap& heights, core::Cell start, Json kind = Json::object())
    {
        kind["body"] = "walker";
        Game game = Game().patch({{"kinds", {{"hero", kind}}}});
        Map& map = game.project.maps[kFirstMapName] = Map(heights);
        map.editThings().add({"hero", 1.0 * heights.topOf(start).x, 1.0 * heights.topOf(start).z});
        core::World world(blueprintOf(game.project, kFirstMapName), {});
        core::startMatch(world);
        return core::reachableCells(world, 0);
    }

    static Result<core::Heightmap> heightsIn(const QByteArray& bytes, std::optional<int> maxHeight = {})
    {
        return readElevations(bytes).and_then([&](const Elevations& values) { return values.toHeights(maxHeight); });
    }

private Q_SLOTS:
    void aMapWithNoStartIsReachedFromItsDoors()
    {
        const auto reachWith = [](const QString& actions) {
            const QString start
                = fill(R"([{"kind": "hero", "role": "player1", "events": [{"on": "start", "do": [%1]}]}])", actions);
            const Game game
                = Game(R"({"kinds": {"hero": {"body": "walker"}, "mark": {}}})")
                      .map("0", qPrintable(start))
                      .map("0,0,9,0,9,0,0",
                           R"([{"kind": "mark", "id": "west", "x": -3000}, {"kind": "mark", "id": "east", "x": 3000}])",
                           "cave");
            const MapEntrances entrances(game.project, "cave");
            return entrances.isEmpty() ? "nowhere" : textOf(entrances.reachableCells());
        };
        QCOMPARE(reachWith(R"({"go": "cave", "at": "east"})"), "0000011");
        QCOMPARE(reachWith(R"({"go": "cave", "at": "east"}, {"go": "cave", "at": "west"})"), "1100011");
        QCOMPARE(reachWith(R"({"go": "cave"}, {"hide": "east"})"), "nowhere");
        QCOMPARE(reachWith(R"({"go": "cave", "at": "gone"}, {"go": "main", "at": "east"})"), "nowhere");
    }

    void eachToolDoesItsJob()
    {
        using enum Tool;
        QCOMPARE(stroked("0120", Raise, {}, {{0, 0}, {2, 0}, {0, 0}}), "1230");
        QCOMPARE(stroked("0120", Lower, {}, {{0, 0}, {9, 9}}), "0010");
        QCOMPARE(stroked("000 000 000", Set, {3, true, 7}, {{1, 1}}), "070 777 070");
        QCOMPARE(stroked("000 000 000", Set, {3, false, 7}, {{0, 0}}), "770 770 000");
        QCOMPARE(stroked("2519", Flatten, {}, {{0, 0}, {2, 0}}), "2229");
        QCOMPARE(stroked("00900", Smooth, {}, {{0, 0}, {4, 0}, {0, 0}}), "03330");
        QCOMPARE(stroked("000 000 000", Line, {}, {{0, 0}, {2, 0}, {2, 2}}), "100 010 001");
        QCOMPARE(stroked("000 000 000", Rectangle, {}, {{1, 1}, {0, 0}, {2, 2}}), "000 011 011");
        QCOMPARE(stroked("020 020 200", Fill, {}, {{0, 0}}), "120 120 200");
        QCOMPARE(stroked("10009", Ramp, {}, {{0, 0}, {4, 0}}), "13579");
        QCOMPARE(stroked("1234", Shift, {}, {{0, 0}, {2, 0}, {1, 0}}), "0124");
        QCOMPARE(stroked("00005 00000 00000", Raise, {.mirrorsAcross = true, .mirrorsDown = true}, {{0, 0}, {2, 0}}),
                 "11116 00000 11111");
    }

    void aSelectionIsRotatedAndFlipped()
    {
        const auto turned = [](const core::CellRect& area, Turn turn) {
            Document document;
            document.open({"unused", Game().map("1,2,3\n4,5,6").project});
            turnCells(document, "main", area, turn);
            return textOf(document.map("main")->heights());
        };
        QCOMPARE(turned({0, 0, 2, 2}, Turn::Clockwise), "413 526");
        QCOMPARE(turned({0, 0, 3, 2}, Turn::Clockwise), "41 52 63");
        QCOMPARE(turned({0, 0, 3, 1}, Turn::FlipAcross), "321 456");
        QCOMPARE(turned({1, 0, 2, 2}, Turn::FlipDown), "156 423");
    }

    void generatorsFollowTheirSeedAndAMazeIsWalkedWhole()
    {
        for (quint32 seed = 0; seed < 20; ++seed) {
            const core::Heightmap hills = hillsOf({40, 30}, seed, 9, 12);
            QVERIFY(hills == hillsOf({40, 30}, seed, 9, 12) && hills != hillsOf({40, 30}, seed + 1, 9, 12));
            QCOMPARE(hills.tallest(hills.bounds()), 9);
            const core::Heightmap maze
                = mazeOf({21 + static_cast<int>(seed), 17}, seed, 2, 1 + static_cast<int>(seed % 3));
            QCOMPARE(textOf(reachOf(maze, {1, 1})), textOf(maze).replace('0', '1').replace('2', '0'));
        }
    }

    void reachGoesByTheWalkersRealJump()
    {
        const auto reach = [](const QString& rows, const Json& kind = Json::object()) {
            return textOf(reachOf(digits(rows), {0, 0}, kind));
        };
        QCOMPARE(reach("012402"), "111000");
        QCOMPARE(reach("012402", {{"jump", 2100}}), "111111");
        QCOMPARE(reach("30003"), "11111");
        QCOMPARE(reach("300003"), "111110");
        QCOMPARE(reach("300003", {{"speed", 300}}), "111111");
        QCOMPARE(reach("30903"), "11000");
        QCOMPARE(reach("09 90"), "10 00");
        QCOMPARE(reach("00900 00000 00900", {{"radius", 700}}), "11000 11000 11000");
    }

    void aSixteenBitImageKeepsItsStepsUntilItIsScaled()
    {
        QImage image(3, 1, QImage::Format_Grayscale16);
        std::copy_n(std::array<quint16, 3>{2, 100, 300}.begin(), 3, reinterpret_cast<quint16*>(image.bits()));
        for (const QImage& each : {image, image.convertedTo(QImage::Format_RGBX64)}) {
            QCOMPARE(*heightsIn(pngOf(each), 150), heightsFrom("1,50,150"));
            VERIFY_CONTAINS(errorOf(heightsIn(pngOf(each))), "--max-height");
        }
        VERIFY_CONTAINS(errorOf(heightsIn(pngOf(QSize(2049, 1)))), "2049 × 1");
    }

    void aTiledMapGivesItsFirstTileLayerInAnyEncoding()
    {
        const std::array<quint32, 2> ids{0xa000'0007, 3};
        const QByteArray words(reinterpret_cast<const char*>(ids.data()), sizeof ids);
        const QByteArray packed = qCompress(words).mid(4).toBase64();
        for (const QByteArray& data :
             QByteArrayList{"<data encoding='csv'>\n2684354567,\n3\n</data>",
                            "<data><tile gid='2684354567'/><tile gid='3'/></data>",
                            "<data encoding='base64'>\n " + words.toBase64() + "</data>",
                            "<data encoding='base64' compression='zlib'>" + packed + "</data>"})
            QCOMPARE(*heightsIn("<map><tileset><tile id='1'/></tileset><group><layer width='2' height='1'>" + data
                                + "</layer></group><layer/></map>"),
                     heightsFrom("7,3"));
        for (const Json& data : {Json(ids), Json(packed.toStdString())}) {
            const Json layer{{"type", "tilelayer"},
                             {"width", 2},
                             {"height", 1},
                             {"data", data},
                             {"compression", data.is_string() ? "zlib" : ""}};
            QCOMPARE(*heightsIn(toBytes({{"layers", {{{"type", "objectgroup"}}, layer}}})), heightsFrom("7,3"));
        }
        VERIFY_CONTAINS(errorOf(heightsIn("<tileset/>")), "not its tileset");
        VERIFY_CONTAINS(
            errorOf(heightsIn("<map><layer width='2' height='2'><data encoding='csv'>1</data></layer></map>")),
            "has 1 tile, and");
    }

    void realHeightFilesMatchTheirFacts()
    {
        if (corpusPath("heightmaps").isEmpty())
            QSKIP("The corpus is not here.");
        for (const CorpusRow& row : corpusTable("heightmaps")) {
            const Result<Elevations> read = readHeightFile(corpusPath("heightmaps/" + row["file"]));
            VERIFY_OK(read);
            const auto [low, high] = std::minmax_element(read->values.begin(), read->values.end());
            QCOMPARE((Json{row["file"], read->width, read->depth, *low, *high, read->values[0]}),
                     (Json{row["file"], row["width"].toInt(), row["height"].toInt(), row["min"].toInt(),
                           row["max"].toInt(), row["top_left"].toInt()}));
        }
    }

    void everyExportReadsBack()
    {
        QRandomGenerator random(5);
        Map map;
        map.editHeights() = randomHeights(random, 9, 255);
        for (const char* name : {"a.csv", "a.tsv", "a.js", "a.PNG"})
            QCOMPARE(*heightsIn(exportedMap({}, map, name)), map.heights());
        const Inspection model = inspectAsset("a.glb", exportedMap({}, map, "a.glb"));
        QVERIFY(model.problems.empty() && model.stats["triangles"] > 10);
    }
};

TSUMIKI_TEST(SculptTest)
#include "SculptTest.moc"
