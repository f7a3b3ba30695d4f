#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

/// Painted ground and tiles, by their pixels.
class SceneryTest : public QObject {
    Q_OBJECT

    static constexpr int kCell = 32;

    static Game fromAbove(const char* settings = "{}") { return Game(settings).patch({{"meta", {{"camera", "top"}}}}); }

    /// With `kCell` pixels to a cell.
    static QImage photograph(const Game& game, int ticks = 0)
    {
        const core::CellRect cells = game.project.maps.at(kFirstMapName).layers().bounds();
        const QSize size = QSize(cells.width, cells.depth) * kCell;
        Match match(game.project, {}, Session::Mode::Play);
        return pictureOf(match.frame(ticks, {size}), size);
    }

    /// `across` and `down` are in cells.
    static QColor at(const QImage& picture, double across, double down)
    {
        return picture.pixelColor(qFloor(across * kCell), qFloor(down * kCell));
    }

    static QImage quarters() { return sheetOfColours({"red", "lime", "blue", "white"}, 4, 2); }

private Q_SLOTS:
    void paintIsAColourATileOrNothing()
    {
        const QImage picture = photograph(fromAbove(R"({"materials": [{"color": "#c9a66b"},
                {"top": {"sprite": "town", "frame": 1}}, {"hole": true}]})")
                                              .tileset("town", sheetOfColours({"red", "lime"}, 16), 16)
                                              .map(QString("0,0,0,0\n").repeated(4))
                                              .paint(QString("0,1,2,3\n").repeated(4)));
        // The last row is clear of the lives, which a game with a hole shows.
        COMPARE_COLOUR(at(picture, 0.5, 3.5), "#d8c89a", 2);
        COMPARE_COLOUR(at(picture, 1.5, 3.5), "#c9a66b", 2);
        COMPARE_COLOUR(at(picture, 2.5, 3.5), "lime", 2);
        QVERIFY(!isNear(at(picture, 3.5, 3.5), "#d8c89a", 30));
    }

    void aTileNeverShowsItsNeighboursInTheSheetFromAnyDistance()
    {
        QStringList colours(9, "red");
        colours[4] = "lime";
        const QString zeros = (QString("0,").repeated(63) + "0\n").repeated(64);
        Game game(R"({"materials": [{"top": {"sprite": "town", "frame": 4}}]})");
        game.tileset("town", sheetOfColours(colours, 16, 3), 16).map(zeros).paint(QString(zeros).replace('0', '1'));
        game.patch(Json::parse(R"({"meta": {"sky": {"top": "#00ff00", "horizon": "#00ff00"}}})"));
        Match match(game.project, {}, Session::Mode::Play);
        for (const float distance : {0.7F, 5.0F, 30.0F, 120.0F}) {
            const QSize size(160, 120);
            const QImage picture = pictureOf(
                match.frame(0, {.size = size, .camera = CameraPose{{distance, distance / 3, 0.4F}, {}}}), size);
            for (int pixel = 0; pixel < size.width() * size.height(); ++pixel)
                QVERIFY(picture.pixelColor(pixel % size.width(), pixel / size.width()).red() < 8);
        }
    }

    void pixelsAreCrispNearAndEvenFar()
    {
        QImage chequer(16, 16, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 16 * 16; ++pixel)
            chequer.setPixelColor(pixel % 16, pixel / 16, (pixel + pixel / 16) % 2 == 0 ? Qt::black : Qt::white);
        Game game = fromAbove(R"({"materials": [{"top": {"sprite": "town"}}]})").tileset("town", chequer, 16);
        const QImage near = photograph(game.map("0").paint("1"));
        QCOMPARE(countPixels(near, Qt::black, 4) + countPixels(near, Qt::white, 4), kCell * kCell);

        const QString zeros = (QString("0,").repeated(36) + "0\n").repeated(37);
        game.project.maps.clear();
        Match far(game.map(zeros).paint(QString(zeros).replace('0', '1')).project, {}, Session::Mode::Play);
        const QImage picture = pictureOf(far.frame(0, {{100, 100}}), {100, 100});
        QVERIFY(countPixels(picture, picture.pixelColor(50, 50), 8) > 9500);
    }

    void fromAfarEachMaterialAndLevelKeepsItsColour()
    {
        Game game = fromAbove(R"({"materials": [{"color": "#ff0000"}, {"top": {"sprite": "town", "frame": 1}}]})");
        game.tileset("town", sheetOfColours({"red", "lime"}, 16), 16).map("0,2,0,0").paint("0,0,1,2");
        Match match(game.project, {}, Session::Mode::Play);
        const QImage picture = pictureOf(match.frame(0, {{12, 3}}), {12, 3});
        for (const auto& [x, colour] : {std::pair(1, "#d8c89a"), {4, "#8b4513"}, {7, "red"}, {10, "lime"}})
            COMPARE_COLOUR(picture.pixelColor(x, 1), colour, 2);
    }

    void tilesAreFlippedAndLaidInOrder()
    {
        core::Grid cells(5, 1, 1);
        cells.set({1, 0}, 1 + core::kFlipAcross);
        cells.set({2, 0}, 1 + core::kFlipDown);
        cells.set({3, 0}, 1 + core::kFlipDiagonal + core::kFlipAcross);
        const QImage picture = photograph(
            fromAbove()
                .tileset("under", quarters(), 8)
                .tileset("over", sheetOfColours({"black", "transparent", "transparent", "transparent"}, 4, 2), 8)
                .map("0,0,0,0,3")
                .tiles(cells, "under")
                .tiles(heightsFrom("0,0,0,0,1"), "over"));
        QStringList topRow;
        for (int half = 0; half < 10; ++half)
            topRow << at(picture, 0.25 + half / 2.0, 0.25).name();
        QCOMPARE(topRow.join(' '), "#ff0000 #00ff00 #00ff00 #ff0000 #0000ff #ffffff #0000ff #ff0000 #000000 #00ff00");
    }

    void aLayerAboveCoversCharacters()
    {
        for (const bool isAbove : {false, true}) {
            Game game = fromAbove(
                R"({"kinds": {"hero": {"body": "walker", "appearance": {"shape": "box", "color": "blue"}}}})");
            game.tileset("roof", sheetOfColours({"red"}, 8), 8).map("0", R"([{"kind": "hero"}])");
            QCOMPARE(at(photograph(game.tiles(heightsFrom("1"), "roof", isAbove)), 0.5, 0.5).red() > 200, isAbove);
        }
    }

    void aLiquidIsSeenThroughAndMoves()
    {
        Game game = fromAbove(R"({"materials": [{"color": "#0000ff", "liquid": true, "opacity": 0.5}],
            "kinds": {"fish": {"appearance": {"shape": "box", "color": "red"}}}})");
        game.map("1,1", R"([{"kind": "fish", "x": -500}])").paint("1,1");
        const QImage picture = photograph(game);
        QVERIFY(at(picture, 0.5, 0.5).red() > 80 && at(picture, 0.5, 0.5).blue() > 80);
        QVERIFY(at(picture, 1.5, 0.5).red() < 10);
        QVERIFY(photograph(game, 20) != picture);
    }

    void aTopIsAnimatedOrVaried()
    {
        Game game = fromAbove(R"({"materials": [{"top": {"sprite": "town", "frames": [0, 1], "milliseconds": 500}},
            {"top": {"sprite": "town", "frames": [2, 3]}}]})");
        const QString zeros = QString("0,").repeated(19) + '0';
        game.tileset("town", quarters(), 4).map(zeros).paint('1' + QString(",2").repeated(19));
        const QImage first = photograph(game, 1);
        COMPARE_COLOUR(at(first, 0.5, 0.5), "red", 2);
        COMPARE_COLOUR(at(photograph(game, 20), 0.5, 0.5), "lime", 2);
        QVERIFY(std::min(countPixels(first, "blue"), countPixels(first, "white")) >= 4 * kCell * kCell);
    }

    void autotilesJoinByThemselves_data()
    {
        // Each is drawn as its tool has it: a rim of `o` around a middle of `.`, two dots to half a cell.
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QStringList>("bands");
        const QString lone = "oooo/o..o/o..o/oooo";
        const QString innerCorners = "o..o/..../..../o..o";
        const QString middle = "..../..../..../....";
        const auto island = [](int cells) {
            const QString edge(4 * cells, 'o');
            return edge + '/' + ('o' + QString(4 * cells - 2, '.') + "o/").repeated(4 * cells - 2) + edge;
        };
        QTest::newRow("2000") << "2000" << QStringList{lone + ' ' + middle + ' ' + innerCorners, island(3)};
        QTest::newRow("xp") << "xp" << QStringList{lone + ' ' + middle + ' ' + innerCorners, island(3)};
        QTest::newRow("vx") << "vx" << QStringList{lone + ' ' + innerCorners, island(2)};
        for (const char* strip : {"wolf", "2000-water"})
            QTest::newRow(strip) << strip
                                 << QStringList{lone, "o..o/o..o/o..o/o..o", "oooo/..../..../oooo", innerCorners,
                                                middle};
    }

    void autotilesJoinByThemselves()
    {
        QFETCH(QString, layout);
        QFETCH(QStringList, bands);
        QStringList rows;
        for (const QString& band : bands) {
            for (int row = 0; row <= band.section(' ', 0, 0).count('/'); ++row) {
                rows << QString();
                for (const QString& block : band.split(' '))
                    rows.last() += block.section('/', row, row);
            }
        }
        QStringList dots;
        for (const QChar dot : rows.join(QString()))
            dots << (dot == 'o' ? "red" : "blue");
        const core::Grid shape = heightsFrom("1,1,1,0,1\n1,1,1,0,0\n1,0,1,1,1\n1,1,1,0,1");
        Game game = fromAbove().tileset("auto", sheetOfColours(dots, 2, static_cast<int>(rows.first().size())), 8);
        game.patch({{"materials", Json::array({{{"top", {{"sprite", "auto"}, {"autotile", layout}}}}})}});
        game.map(QString("0,0,0,0,0\n").repeated(4)).project.maps[kFirstMapName].editLayers().edit({core::Layer::Paint})
            = shape;
        const QImage picture = photograph(game);

        // The map's edge joins, as in the tools that these come from.
        core::forEachCell({0, 0, 4 * shape.width(), 4 * shape.depth()}, [&](core::Cell dot) {
            bool isRim = false;
            core::forEachCell(core::CellRect{dot.column, dot.row, 1, 1}.grown(1).intersected({0, 0, 20, 16}),
                              [&](core::Cell near) {
                                  isRim |= shape.at({near.column / 4, near.row / 4}) == 0;
                              });
            if (shape.at({dot.column / 4, dot.row / 4}) == 1)
                COMPARE_COLOUR(at(picture, (dot.column + 0.5) / 4, (dot.row + 0.5) / 4), isRim ? "red" : "blue", 2);
        });
    }

    void aBridgeHasAnUndersideAndCastsAShadow()
    {
        Game game(R"({"materials": [{"color": "#ff0000"}], "meta": {"light": {"shadows": true}}})");
        game.map(QString("0,0,0,0,0,0,0\n").repeated(7));
        const auto pictureFrom = [&](const QVector3D& eye, const QVector3D& target) {
            Match match(game.project, {}, Session::Mode::Play);
            return pictureOf(match.frame(0, {.size = {60, 60}, .camera = CameraPose{eye, target}}), {60, 60});
        };
        const QColor lit = pictureFrom({0, 1, 0.1F}, {}).pixelColor(30, 30);
        const auto all = [](char number) { return QString("0,0,0,0,0,0,0\n").repeated(7).replace('0', number); };
        game.floor(all('2'), all('3'), all('1'));
        QVERIFY(pictureFrom({0, 1, 0.1F}, {}).pixelColor(30, 30).red() < lit.red() - 20);
        const QColor underside = pictureFrom({0.2F, 1, 0.1F}, {0.2F, 2, 0.3F}).pixelColor(30, 30);
        QVERIFY(underside.red() > 60 && underside.green() < 10);
    }

    void aMapHasItsOwnSky()
    {
        Game game = Game(R"({"meta": {"sky": {"top": "#0000ff", "horizon": "#0000ff"}}})")
                        .map("0")
                        .map("0", "[]", "night")
                        .rules("export function tick(g) { if (g.tick === 5) g.loadMap('night'); }");
        game.project.maps["night"].setWeather(Json::parse(R"({"sky": {"top": "#200020", "horizon": "#200020"}})"));
        Match match(game.project, {}, Session::Mode::Play);
        COMPARE_COLOUR(pictureOf(match.frame(1), {160, 120}).pixelColor(2, 2), "#0000ff", 20);
        COMPARE_COLOUR(pictureOf(match.frame(10), {160, 120}).pixelColor(2, 2), "#200020", 20);
    }
};

TSUMIKI_TEST(SceneryTest)
#include "SceneryTest.moc"
