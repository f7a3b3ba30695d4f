#include "desktop/render/GameView.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/editor/EventWriter.h"

#include <QQuickItem>

using namespace tsumiki;

/// A whole scene, made in the real window with the mouse and the keys, and then played.
class CutsceneTest : public QObject {
    Q_OBJECT

    static void addWalk(EventWriter& studio, const QString& who, core::Cell to)
    {
        studio.add(Qt::Key_A, "walk");
        studio.choose("walk", who);
        studio.click("pick-to");
        QVERIFY(!studio.viewportPicture().isNull());
        QTest::mouseClick(&studio.view(), Qt::LeftButton, {}, studio.inViewport(to));
        studio.clickRow("Have " + who + " walk");
    }

    static void addTurn(EventWriter& studio, const QString& who, const QString& toward)
    {
        studio.add(Qt::Key_A, "turn");
        studio.choose("turn", who);
        studio.choose("to", toward);
    }

    static void addLine(EventWriter& studio, const QString& name, const QString& text)
    {
        studio.add(Qt::Key_A, "say");
        EventWriter::write(text);
        QCoreApplication::processEvents();
        studio.type("name", name);
        studio.clickRow(name);
    }

    static void writeScene(EventWriter& studio)
    {
        studio.add(Qt::Key_E, "entered");
        studio.add(Qt::Key_A, "scene");
        studio.add(Qt::Key_A, "same time");
        addWalk(studio, "mina", {4, 8});
        addWalk(studio, "taro", {6, 8});
        studio.clickRow("At the same time");
        addTurn(studio, "mina", "taro");
        addTurn(studio, "taro", "mina");
        addLine(studio, "Mina", "Who is that?");
        studio.add(Qt::Key_A, "type a name");
        addLine(studio, "Taro", "It is {na\r}!");
        studio.add(Qt::Key_A, "fade");
        studio.add(Qt::Key_A, "set a var");
        answerName("met");
        studio.choose("set", "New variable…");
        studio.type("value", "1");
    }

    static bool hears(Studio& studio, const Json& name, const Json& text)
    {
        return eventually([&] {
            Json dialogue = studio.snapshot()["dialogue"];
            return dialogue["name"] == name && dialogue["text"] == text;
        });
    }

    /// The first press may only finish the typing out.
    static bool goOn(Studio& studio)
    {
        const Json said = studio.snapshot()["dialogue"]["text"];
        return eventually([&] {
            if (studio.snapshot()["dialogue"]["text"] != said)
                return true;
            QTest::keyClick(&studio.view(), Qt::Key_Return);
            return !studio.waitTicks(6);
        });
    }

    static QColor middleOf(const Studio& studio)
    {
        const QImage picture = studio.view().grabWindow();
        return picture.pixelColor(picture.width() / 2, picture.height() / 3);
    }

private Q_SLOTS:
    void twoPeopleWalkTurnAndTalkWithAFadeAndATypedName()
    {
        EventWriter studio(
            Yard(
                R"([{"id": "mina", "kind": "villager", "x": -4000, "z": 3000}, {"id": "taro", "kind": "villager", "x": 4000, "z": 3000}])",
                R"({"kinds": {"villager": {"body": "walker", "appearance": {"shape": "box"}}}})")
                .project);
        writeScene(studio);
        QCOMPARE(studio.sentences(),
                 QStringList({"When the map is entered:", ".A scene:", "..At the same time:",
                              "...Have mina walk to mark-1", "...Have taro walk to mark-2", "..Have mina turn to taro",
                              "..Have taro turn to mina", "..Mina says “Who is that?”", "..Have the player type name",
                              "..Taro says “It is {name}!”", "..Fade out, over 0.5 s", "..Set met to 1"}));

        QVERIFY(studio.play());
        QVERIFY(hears(studio, "Mina", "Who is that?"));
        // Each stands in the cell that was clicked, and looks across at the other.
        Json people = Json::object();
        Json seen = studio.snapshot();
        for (Json& each : seen["entities"]) {
            const auto rounded
                = [&](const char* key, int step) { return qRound(each[key].get<double>() / step) * step; };
            if (each["kind"] == "villager")
                people[each["thing"].get<std::string>()]
                    = {rounded("x", 1000), rounded("z", 1000), rounded("facing", 30)};
        }
        COMPARE_JSON(people, R"({"mina": [-1000, 3000, 90], "taro": [1000, 3000, 270]})");

        QVERIFY(goOn(studio));
        QVERIFY(eventually([&] { return overlayItem(studio.view(), "typed") != nullptr; }));
        for (const char letter : QByteArray("Aki\r"))
            QTest::keyClick(&studio.view(), letter);
        QVERIFY(hears(studio, "Taro", "It is Aki!"));
        QVERIFY(middleOf(studio) != QColor(Qt::black));

        QVERIFY(goOn(studio));
        QVERIFY(eventually([&] { return studio.snapshot()["vars"]["met"] == 1; }));
        QCOMPARE(studio.snapshot()["vars"]["name"], Json("Aki"));
        QVERIFY(eventually([&] { return middleOf(studio) == QColor(Qt::black); }));
    }
};

TSUMIKI_TEST(CutsceneTest)
#include "CutsceneTest.moc"
