#include "importers/heights/HeightExport.h"
#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

class RigidTest : public QObject {
    Q_OBJECT

    /// `init` and `tick` are function bodies. They can use `e`, an entity of the kind, and `body`.
    static Game with(const Json& kind, const QByteArray& init, const QByteArray& tick = {})
    {
        Game game(R"({"meta": {"interpolate": true}, "kinds": {"die": {"body": "rigid", "radius": 300}}})");
        game.patch({{"kinds", {{"die", kind}}}});
        return game.rules("let e, body; export function init(g) { e = g.spawn('die', { y: 2000 }); body = g.body(e);"
                          + init + "} export function tick(g) {" + tick + "}");
    }

    static bool isAbout(const Json& value, int expected) { return std::abs(value.get<double>() - expected) <= 12; }

private Q_SLOTS:
    void eachShapeComesToRestOnTheGround_data()
    {
        QTest::addColumn<QString>("collider");
        QTest::addColumn<int>("restsAt");
        QTest::newRow("box") << "box" << 500;
        QTest::newRow("sphere") << "sphere" << 300;
        QTest::newRow("capsule") << "capsule" << 500;
        QTest::newRow("cylinder") << "cylinder" << 500;
    }

    void eachShapeComesToRestOnTheGround()
    {
        QFETCH(QString, collider);
        QFETCH(int, restsAt);
        const Game game
            = with({{"collider", collider}, {"height", 1000}}, {}, "g.state = [body.resting, body.up, body.contacts];");
        COMPARE_JSON(simulate(game, 2)["state"], R"([false, "+y", []])");
        Json snapshot = simulate(game, 90);
        COMPARE_JSON(snapshot["state"], R"([true, "+y", ["ground"]])");
        QVERIFY2(isAbout(snapshot["entities"][0]["y"], restsAt), snapshot.dump().c_str());
        QCOMPARE(snapshot["poses"][0]["id"], "e1");
        QCOMPARE(qRound(snapshot["poses"][0]["pose"]["y"].get<double>() * 1000), snapshot["entities"][0]["y"]);
    }

    void contactsAreRightJustAfterARemovalOrADig_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QByteArray>("contacts");
        const auto add = [](const char* name, const char* change, const char* contacts) {
            QTest::newRow(name) << QByteArray(change) << QByteArray(contacts);
        };
        add("nothing", "", R"(["die", "ground"])");
        add("a removal", "g.remove(g.entities()[1]);", R"(["ground"])");
        add("a dig beside it", "g.map.setHeight(1000, 0, 0);", R"(["die", "ground"])");
        add("a dig under it", "g.map.setHeight(0, 0, 0);", R"(["die"])");
        add("a dig and a spawn", "g.map.setHeight(1000, 0, 0); g.spawn('die', { y: 9000 });", R"(["die", "ground"])");
    }

    void contactsAreRightJustAfterARemovalOrADig()
    {
        QFETCH(QByteArray, change);
        QFETCH(QByteArray, contacts);
        Game game = with(Json::object(), "e.y = 1300; g.spawn('die', { y: 1900 });",
                         "if (g.tick !== 40) return;" + change
                             + "g.state = body.contacts.map((it) => it.kind ?? it).sort();");
        QCOMPARE(simulate(game.map("1,1,1\n1,1,1\n1,1,1"), 45)["state"], Json::parse(contacts));
    }

    void aModelCollidesAsItsHull()
    {
        // With the ground under it, it is half as tall as it is wide.
        const QByteArray slab = exportedMap({}, Map(core::Heightmap(4, 4, 1)), "slab.glb");
        Json snapshot
            = simulate(with({{"collider", "slab.glb"}, {"radius", 1000}}, {}).file("assets/slab.glb", slab), 90);
        QVERIFY2(isAbout(snapshot["entities"][0]["y"], 500), snapshot.dump().c_str());
        VERIFY_CONTAINS(simulate(with({{"collider", "gone.glb"}}, {}), 1).get<QString>(), "gone.glb");
    }

    void massFrictionAndBounceMatter()
    {
        const auto after = [](const Json& kind, const QByteArray& init, const QByteArray& tick, int ticks) {
            return simulate(with(kind, init, tick), ticks);
        };
        QCOMPARE(after({{"mass", 4}}, "body.push({ x: 400 });", {}, 1)["entities"][0]["vx"], 100);
        const QByteArray slide = "e.y = 300; e.vx = 100;";
        QVERIFY(after({{"friction", 0}}, slide, {}, 30)["entities"][0]["x"] > 2900);
        QVERIFY(after({{"friction", 1}}, slide, {}, 30)["entities"][0]["x"] < 1000);
        const QByteArray rise = "g.state.rise = Math.max(g.state.rise ?? 0, e.vy);";
        QVERIFY(after({{"bounce", 0.9}, {"collider", "sphere"}}, {}, rise, 40)["state"]["rise"] > 150);
        QVERIFY(after({{"bounce", 0}, {"collider", "sphere"}}, {}, rise, 40)["state"]["rise"] < 40);
    }

    void spinTurnsAnotherSideUp()
    {
        const Game game = with({{"gravity", 0}}, "body.spin = { z: 9 };", "g.state.up = body.up;");
        QCOMPARE(simulate(game, 11)["state"]["up"], "+x");
        QCOMPARE(simulate(game, 21)["state"]["up"], "-y");
    }

    void bodiesTouchEachOtherAndARemovedOneIsAnError()
    {
        const Game stack
            = with({{"bounce", 0}}, "g.spawn('die');", "g.state = body.contacts.map((other) => other.id);");
        COMPARE_JSON(simulate(stack, 60)["state"], R"(["e2"])");
        VERIFY_CONTAINS(simulate(with(Json::object(), "g.remove(e); body.push({ x: 1 });"), 1).get<QString>(),
                        "e1 has been removed");
    }

    void aSleepingBodyFallsWhenTheTerrainUnderItGoes()
    {
        Match match(with(Json::object(), "e.y = 3400;", "if (g.tick === 200) g.map.setHeight(0, 0, 1);")
                        .map("3,3,3\n3,3,3\n3,3,3")
                        .project);
        QVERIFY(isAbout(match.run(200)["entities"][0]["y"], 3300));
        QVERIFY(isAbout(match.run(90)["entities"][0]["y"], 1300));
    }

    void theHashHasTheSpinAndIsTheSameEachTime()
    {
        const auto hash = [](const char* spin) { return simulate(with({{"collider", "sphere"}}, spin), 1)["hash"]; };
        QCOMPARE(hash("body.spin = { y: 1 };"), hash("body.spin = { y: 1 };"));
        QVERIFY(hash("body.spin = { y: 1 };") != hash("body.spin = { y: 2 };"));
    }

    void anAppearanceIsBlendedUnlessItHasJumped()
    {
        Game game = with({{"gravity", 0}, {"appearance", {{"shape", "box"}}}}, "e.vx = 1000; body.spin = { y: 20 };",
                         "if (g.tick === 1) e.x = -500;");
        game.visual(R"(
            let scene;
            export function init(ctx) { scene = ctx.scene; }
            export function update() {
                const [box] = scene.getObjectByName('appearances').children;
                console.log(box.position.x.toFixed(1), Math.round((box.rotation.y * 180) / Math.PI));
            })");
        Match match(game.project, {}, Session::Mode::Play);
        const View half{{160, 120}, 0, 0.5};
        QCOMPARE(match.frame(1, half).frame(1, half).log, (QStringList{"0.5 10", "0.5 40"}));
    }
};

TSUMIKI_TEST(RigidTest)
#include "RigidTest.moc"
