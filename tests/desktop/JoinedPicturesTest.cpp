#include "desktop/rewind/TimeMachine.h"
#include "project/model/Joins.h"
#include "project/storage/Bundle.h"
#include "project/storage/GameFiles.h"
#include "tests/support/SplitMaps.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

/// What is seen beyond a joined edge, and as it is crossed.
class JoinedPicturesTest : public QObject {
    Q_OBJECT

    static constexpr QSize kSize{320, 200};
    /// About a frame at 60 a second.
    static inline const View kRunning{.size = kSize, .seconds = 0.017};

    static Replay walkingNorth() { return must(readReplay(R"({"tick": 0, "down": ["KeyW"]})")); }

    static int differingPixels(const QImage& one, const QImage& other)
    {
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x)
                count += isNear(one.pixelColor(x, y), other.pixelColor(x, y), 20) ? 0 : 1;
        }
        return count;
    }

    static int redPixels(const QImage& picture) { return countPixels(picture, QColor(200, 0, 0), 70); }

    /// Hills, a pond across the middle and posts, with the hero south of the middle.
    static Game meadow(const Json& meta)
    {
        Game game = joinedFields().patch({{"meta", meta}});
        game.project.maps.clear();
        game.map(QString("0,0,2,0,0,1,0,0,0,0,0,3,0,0\n0,0,0,0,0,0,0,0,0,0,1,1,0,0\n").repeated(8),
                 R"([{"kind": "hero", "role": "player1", "x": 500, "z": 2000, "facing": 180},
                     {"kind": "post", "x": -2500, "z": -3500}, {"kind": "post", "x": 2000, "z": 1000}])");
        core::Layers& layers = game.project.maps[kFirstMapName].editLayers();
        layers.edit({core::Layer::Paint}).paste({3, 6}, core::Grid(2, 4, 2));
        layers.edit({core::Layer::Paint}).paste({6, 0}, core::Grid(3, 7, 1));
        return game;
    }

private Q_SLOTS:
    void aMapThatIsCutInFourLooksAsTheWholeDoes_data()
    {
        QTest::addColumn<QString>("meta");
        QTest::newRow("follow") << R"({"polish": true, "light": {"shadows": true}, "framing": {"smooth": true}})";
        QTest::newRow("long edge") << R"({"camera": "diorama", "gridLines": true, "sky": {"surroundings": "edge"}})";
        QTest::newRow("top") << R"({"camera": "top", "framing": {"follows": true, "distance": 8000}})";
    }

    void aMapThatIsCutInFourLooksAsTheWholeDoes()
    {
        QFETCH(QString, meta);
        const Game game = meadow(Json::parse(meta.toUtf8()));
        const Game split = splitInFour(game, {6, 8});
        Match whole(game.project, walkingNorth(), Session::Mode::Play);
        Match parts(split.project, walkingNorth(), Session::Mode::Play);
        View between = kRunning;
        between.alpha = 0.5;
        for (int tick = 1; tick <= 20; ++tick) {
            const QVector3D wanted = whole.frame(1, between).session.scene().frame().camera.eye;
            const QVector3D eye = parts.frame(1, between).session.scene().frame().camera.eye;
            const core::Vec3 middle = middleOfPart(split, parts.session.shownMap());
            QVERIFY(std::abs(eye.x() + middle.x / 1000.0 - wanted.x()) < 0.003);
            QVERIFY(std::abs(eye.z() + middle.z / 1000.0 - wanted.z()) < 0.003);
            if (tick == 14 || tick == 15) {
                QCOMPARE(parts.session.shownMap(), tick == 14 ? "se" : "ne");
                const int differing = differingPixels(pictureOf(whole, kSize), pictureOf(parts, kSize));
                QVERIFY2(differing < 150, qPrintable(QString::number(differing)));
            }
        }
    }

    void theNearSurroundingsStayAsTheyWereAtACrossing_data()
    {
        QTest::addColumn<QString>("surroundings");
        QTest::newRow("sea") << "sea";
        QTest::newRow("hills") << "hills";
    }

    void theNearSurroundingsStayAsTheyWereAtACrossing()
    {
        QFETCH(QString, surroundings);
        Game game = joinedFields(R"({"meta": {"framing": {"pitch": 14}, "sky": {"top": null, "horizon": null}}})");
        game.patch({{"meta", {{"sky", {{"surroundings", surroundings}}}}}});
        // More come into sight at the crossing.
        for (int map = 0; map < 3; ++map) {
            game.project.maps[QString::number(map)] = Map(core::Grid(8, 12));
            joinEdges(game.project, map == 0 ? "woods" : QString::number(map - 1), core::Side::North,
                      {QString::number(map), 3});
        }
        Match match(game.project, walkingNorth(), Session::Mode::Play);
        const QImage before = pictureOf(match.frame(kTickOfCrossing - 1, {kSize}), kSize);
        QCOMPARE(match.session.shownMap(), kFirstMapName);
        QVERIFY(redPixels(before) > 100 && countPixels(before, QColor("#20c020"), 10) > 2000);
        // The very start of the next tick is the same moment.
        const QImage after = pictureOf(match.frame(1, {.size = kSize, .alpha = 0}), kSize);
        QCOMPARE(match.session.shownMap(), "woods");
        const QRect near(0, 70, kSize.width(), kSize.height() - 70);
        const int differing = differingPixels(before.copy(near), after.copy(near));
        QVERIFY2(differing < 300, qPrintable(QString::number(differing)));
    }

    void aLargeGameShowsTheNextMapAsASmallOneDoes()
    {
        Game game = joinedFields(R"({"materials": [{"top": {"sprite": "moss", "frame": 0}}, {"liquid": true}],
            "kinds": {"post": {"appearance": {"color": "white", "texture": "bark.png"}}}})");
        game.tileset("moss", sheetOfColours({"#c020c0"}, 8), 8).tileset("bark", sheetOfColours({"red"}, 8), 8);
        const auto picturesOf = [](const Project& project) {
            Match match(project, walkingNorth(), Session::Mode::Play);
            const QImage first = pictureOf(match.frame(1, {kSize}), kSize);
            return std::pair(first, pictureOf(match.frame(kTickOfCrossing, {kSize}), kSize));
        };
        const auto small = picturesOf(game.project);
        QVERIFY(redPixels(small.first) > 50 && countPixels(small.first, QColor("#c020c0"), 10) > 1000);
        const QTemporaryDir work;
        must(writeFile(work.filePath("game"), must(writeBundle(game.patch({{"budget", "large"}}).project))));
        QVERIFY(picturesOf(must(openGame(work.filePath("game")))) == small);
    }

    void theMapBehindShowsWhatHasBecomeOfItsThings()
    {
        Game game = joinedFields(R"({"kinds": {"post": {"events": [{"on": "start", "do": [{"remove": "self"}]}]}}})");
        Match match(game.project, must(readReplay(R"({"tick": 0, "down": ["KeyW"]}
            {"tick": 25, "up": ["KeyW"], "down": ["KeyS"]})")),
                    Session::Mode::Play);
        QVERIFY(redPixels(pictureOf(match.frame(1, {kSize}), kSize)) > 50);
        const QImage picture = pictureOf(match.frame(49, {kSize}), kSize);
        QCOMPARE(match.session.shownMap(), kFirstMapName);
        QVERIFY(redPixels(picture) == 0 && countPixels(picture, QColor("#20c020"), 10) > 1000);
    }

    void aFixedCameraGlidesToTheNextMap()
    {
        Match match(joinedFields(R"({"meta": {"camera": "fixed"}})").project, walkingNorth(), Session::Mode::Play);
        const auto eye = [&](int ticks) { return match.frame(ticks, kRunning).session.scene().frame().camera.eye; };
        const QVector3D home = eye(kTickOfCrossing - 1);
        QVERIFY(eye(1).distanceToPoint(home + QVector3D(0, 0, 12)) < 0.1);
        for (int frame = 0; frame < 45; ++frame)
            eye(0);
        QVERIFY(eye(0).distanceToPoint(home) < 0.001);
    }

    void aScriptKeepsItsPlayer()
    {
        Game game = joinedFields(R"({"kinds": {"post": {"body": "rigid"}}})").rules(R"(
            let hero;
            export function init(g) { [hero] = g.entities('hero'); hero.data.gold = 5; }
            export function tick(g) { g.state = [hero.alive, hero.data.gold, hero.z, g.entities('post').length]; })");
        Match match(game.project, walkingNorth());
        COMPARE_JSON(match.run(31)["state"], "[true, 5, 4500, 1]");
    }

    void rewindingAndLiveEditsFollow()
    {
        for (const QByteArray script : {"", "export function tick() {}"}) {
            Project project = (script.isEmpty() ? joinedFields() : joinedFields().rules(script)).project;
            TimeMachine machine(project, std::make_unique<Session>(Session::Mode::Play), [] { return View{kSize}; });
            const auto terrain = [&]() -> const Terrain& {
                if (!eventually([&] { return !machine.isBusy(); }))
                    qFatal("The time machine is still busy.");
                return machine.session().scene().terrain();
            };
            machine.keepPast();
            const auto walkNorth = [&] {
                terrain();
                machine.record({{machine.position(), 0, core::KeyChange{core::keyNamed("KeyW").value_or(0), true}}});
                machine.advance(40, {kSize});
            };
            const auto paintOf = [&](int map) { return terrain().layers(map).at({core::Layer::Paint}, {}); };
            machine.start({});
            walkNorth();
            QCOMPARE(std::pair(paintOf(0), paintOf(1)), std::pair(1, 0));
            machine.seek(5);
            QCOMPARE(std::pair(paintOf(0), paintOf(1)), std::pair(0, 1));

            machine.takeOver();
            terrain();
            project.maps["woods"].editHeights().paste({0, 11}, core::Grid(10, 1, 3));
            machine.revise(project);
            QVERIFY(eventually([&] { return terrain().layers(1).heights() == project.maps["woods"].heights(); }));
            walkNorth();
            QCOMPARE(paintOf(0), 0);
            QCOMPARE(machine.position(), 45);

            partEdges(project, kFirstMapName, core::Side::North);
            machine.revise(project);
            QVERIFY(eventually([&] { return terrain().mapCount() == 1; }));
        }
    }
};

TSUMIKI_TEST(JoinedPicturesTest)
#include "JoinedPicturesTest.moc"
