#include "importers/heights/HeightText.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class HeightTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTheSameGridHoweverItIsWritten_data()
    {
        QTest::addColumn<QString>("text");
        const std::map<const char*, QString> forms{
            {"csv", "0,1,2\n3,4,15"},
            {"spreadsheet", "0\t1\t2\r\n3\t4\t15\r\n"},
            {"semicolons and decimal commas", "0,0;1,0;2,0\n3,0;4,0;15,0\n"},
            {"spaces", "  0  1  2\n  3  4 15"},
            {"old Mac", "0,1,2\r3,4,15\r"},
            {"quotes and decimals", "\"0\",\"1.0\", 2 \n3,4.00,\"15\""},
            {"empty rows and columns", "\n,,,,\n,0,1,2,\n,,,,\n\n,3,4,15,\n\n"},
            {"title", "Heights [m]\nStage 1,,\n0,1,2\n3,4,15"},
            {"title over spaces", "Stage 1\n0 1 2\n3 4 15"},
            {"header", "A,B,C\n0,1,2\n3,4,15"},
            {"header and row numbers", "No.,A,B,C\n1,0,1,2\n2,3,4,15"},
            {"numbered both ways", ",0,1,2\n0,0,1,2\n1,3,4,15"},
            {"array", "const map = [[0,1,2],[3,4,15]];"},
            {"typed array", "export const map2: number[][] = [\n  [0, 1, 2],\n  [3, 4, 15],\n];\nuse(map2);"},
            {"bare rows", "[0,1,2],\n[3,4,15],\n"},
            {"comments", "// [9,9]\nlet m = [ /* 7 */\n[0,1,2,], // 8\n/* [5],\n */[3,4,15]]"},
            {"full width", "［０，１，２］，\n［３、４、　１５］"},
            {"fenced", "```csv\n0,1,2\n3,4,15\n```"},
            {"python", "# my map\nm = [[0, 1, 2], [3, 4, 15]]"},
        };
        for (const auto& [name, text] : forms)
            QTest::newRow(name) << text;
    }

    void readsTheSameGridHoweverItIsWritten()
    {
        QFETCH(QString, text);
        const auto heights = readHeightText(text);
        VERIFY_OK(heights);
        QCOMPARE(writeHeightText(*heights, ','), "0,1,2\n3,4,15\n");
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const std::vector<std::pair<QString, QString>> cases{
            {"0,1,2\n3,4\n5,6,7", "row 2, column 3: this row has 2 cells, and the map has 3"},
            {"[0,1],[3,4,5],[5,6,7]", "row 1, column 3"},
            {"0,x,2\n3,4,5", "row 1, column 2 is \"x\""},
            {"x,1,2\n3,4,5", "row 1, column 1 is \"x\""},
            {"about 0\t1\t2\n3\t4\t5", "row 1, column 1 is \"about 0\""},
            {"x,1,2,3\n3,4,5", "row 1, column 1 is \"x\""},
            {"0,1\n2,256", "row 2, column 2 is \"256\""},
            {"0,1\n-2,2", "row 2, column 1 is \"-2\""},
            {"0,1.5", "row 1, column 2 is \"1.5\""},
            {"0\t\t2\n3\t4\t5", "row 1, column 2 is empty"},
            {"0,1\n#REF!,2", "row 2, column 1 is \"#REF!\""},
            {"[[0,1],[2,3", "row 2 has no closing ]"},
            {"[[0,1],2,3]", "\",2,3\" is not inside a row"},
            {"a = [[0]]; b = [[1]];", "more than one array"},
            {"hello", "no heights"},
            {"", "no heights"},
            {QString("0,").repeated(2049), "2049 × 1"},
            {QString("0\n").repeated(100'000), "more than 2048 rows"},
        };
        for (const auto& [text, message] : cases)
            QTest::newRow(qPrintable(text.left(30))) << text << message;
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf(readHeightText(text)), message);
    }

    void anOldEncodingGivesTheSameGridOrIsNamed()
    {
        for (const char* encoding : {"Shift_JIS", "EUC-JP", "GBK"}) {
            const auto read = [&](const QString& text) {
                return readElevations(QStringEncoder(encoding)(text)).and_then([](const Elevations& values) {
                    return values.toHeights();
                });
            };
            for (const QString text : {"ステージ１,,\r\n0,1,2\r\n3,4,5", "[[0,1,2], // 高さ\n[3,4,5]]"})
                QCOMPARE(read(text).value_or(core::Heightmap()), heightsFrom("0,1,2\n3,4,5"));
            for (const QString text :
                 {"行,列１,列２\n1,0,1\n2,3,4", "０,１,２\n3,4,5", "０、１、２\n3,4,5", "0,1,2\n3,４,5"})
                VERIFY_CONTAINS(errorOf(read(text)), "not UTF-8, but an older one such as Shift_JIS");
        }
    }

    void anEmptyTiledLayerIsPassedOverAndNamed()
    {
        const auto layer = [](const char* name, int id) {
            return Json{
                {"type", "tilelayer"}, {"name", name}, {"width", 1}, {"height", 1}, {"data", Json::array({id})}};
        };
        const QString xml = "<layer name='%1' width='1' height='1'><data encoding='csv'>%2</data></layer>";
        for (const QByteArray& file :
             {toBytes({{"layers", {layer("back", 0), layer("walls", 4), layer("roof", 2)}}}),
              QString("<map>" + fill(xml, "back", 0) + fill(xml, "walls", 4) + fill(xml, "roof", 2) + "</map>")
                  .toUtf8()}) {
            const Elevations read = *readElevations(file);
            QCOMPARE(read.values, std::vector{4.0});
            QCOMPARE(read.notes,
                     QStringList{"The layer \"walls\" was read, and these were passed over: \"back\", \"roof\""});
        }
    }

    void aRampIsNotTakenForRowNumbers()
    {
        QCOMPARE(writeHeightText(heightsFrom("0,1,2\n1,2,3\n2,3,4"), ','), "0,1,2\n1,2,3\n2,3,4\n");
        QCOMPARE(heightsFrom("A,B\n0,0\n1,1\n2,2").width(), 2);
    }

    void scalesToAGreatestHeight() { QCOMPARE(writeHeightText(*readHeightText("0,250.5,1000", 8), ','), "0,2,8\n"); }

    void readsWhatItWrites()
    {
        for (quint32 seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            const core::Heightmap map = randomHeights(random, 5, seed % 2 == 0 ? 3 : 255);
            QCOMPARE(heightsFrom(writeHeightText(map, ',')), map);
            QCOMPARE(heightsFrom(writeHeightText(map, '\t')), map);
        }
    }
};

TSUMIKI_TEST(HeightTextTest)
#include "HeightTextTest.moc"
