#include "project/model/LayerCheck.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// Paint, floors and tiles in a map's file.
class LayersTest : public QObject {
    Q_OBJECT

    static Project town()
    {
        return Game(R"({"materials": [{"name": "grass"}, {"name": "path"}]})")
            .tileset("town", sheetOfColours({"red", "lime", "blue"}, 8), 8)
            .project;
    }

private Q_SLOTS:
    void everyLayerIsWrittenAndReadBack()
    {
        for (quint32 seed = 0; seed < 20; ++seed) {
            QRandomGenerator random(seed);
            Game game = randomWorld(random);
            core::Grid cells = game.project.maps[kFirstMapName].heights();
            cells.set({1, 1}, 3 + core::kFlipDiagonal + core::kFlipAcross);
            Map& map = game.tiles(cells, "town", true).project.maps[kFirstMapName];
            map.setWeather(Json::parse(R"({"sky": {"top": "#000000"}})"));
            const QByteArray bytes = writeMap(map);
            const Result<Map> read = readMap(bytes);
            VERIFY_OK(read);
            QVERIFY(read->layers() == map.layers() && read->tiles() == map.tiles());
            QCOMPARE(writeMap(*read), bytes);
            // As any other program might lay it out.
            QVERIFY(readMap(QByteArray::fromStdString(Json::parse(bytes).dump(1, '\t')))->layers() == map.layers());
        }
    }

    void aFaultIsNamedByLayerRowAndColumn_data()
    {
        QTest::addColumn<QByteArray>("layer");
        QTest::addColumn<QString>("message");
        const auto add
            = [](const char* layer, const char* message) { QTest::newRow(message) << QByteArray(layer) << message; };
        add(R"("paint": [[0, 0]])", "paint: row 2, column 1");
        add(R"("paint": [[0, 0], [0]])", "paint: row 2, column 2");
        add(R"("paint": [[0, 0, 0], [0, 0, 0]])", "paint: row 1, column 3");
        add(R"("paint": [[0, 0], [0, 3]])", "paint: row 2, column 2 is \"3\", and there is no such material");
        add(R"("floors": [{"bottom": [[0, 0], [0, 0]], "top": [[0, 256], [0, 0]]}])", "floors[0].top: row 1, column 2");
        add(R"("floors": [{"bottom": [[0, 0], [0, 0]], "top": [[0, 1], [0, 0]], "paint": [[0, 0], ["x", 0]]}])",
            "floors[0].paint: row 2, column 1");
        add(R"("tiles": [{"cells": [[0, 4], [0, 0]], "tilesets": [{"sprite": "town"}]}])",
            "tiles[0].cells: row 1, column 2 is \"4\", and there is no such tile");
    }

    void aFaultIsNamedByLayerRowAndColumn()
    {
        QFETCH(QByteArray, layer);
        QFETCH(QString, message);
        const auto check = [](const Map& map) { return checkLayers(town(), map); };
        VERIFY_CONTAINS(errorOf(readMap(R"({"heights": [[0, 0], [0, 0]], )" + layer + '}').and_then(check)), message);
    }

    void resizingKeepsEveryLayerInStep()
    {
        Game game = Game().map("1,2").paint("2,1").floor("3,0", "4,0").tiles(heightsFrom("0,3"), "town");
        const core::Layers layers = game.project.maps[kFirstMapName].resized(3, 2, {2, 2}).layers();
        QCOMPARE(*layers.find({core::Layer::Paint}), heightsFrom("0,0,0\n0,2,1"));
        QCOMPARE(*layers.find({core::Layer::Top}), heightsFrom("0,0,0\n0,4,0"));
        QCOMPARE(*layers.find({core::Layer::Tiles}), heightsFrom("0,0,0\n0,0,3"));
    }
};

TSUMIKI_TEST(LayersTest)
#include "LayersTest.moc"
