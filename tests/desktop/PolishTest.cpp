#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/desktop/ViewChecks.h"

using namespace tsumiki;

/// The look and the sounds of a polished game, on the desktop.
class PolishTest : public QObject {
    Q_OBJECT

    static QImage photograph(const Game& game, const Replay& input, int ticks)
    {
        const QSize size(640, 400);
        Match match(game.project, input, Session::Mode::Play);
        match.session.fastForward(ticks, input, View{size});
        QImage picture = match.session.wait() ? pictureOf(match, size) : QImage();
        if (const QString folder = qEnvironmentVariable("TSUMIKI_PICTURES"); !folder.isEmpty())
            picture.save(fill("%1/%2-%3.png", folder, QTest::currentDataTag(), ticks));
        return picture;
    }

private Q_SLOTS:
    void eachEffectIsDrawn_data()
    {
        QTest::addColumn<QString>("effect");
        for (const QString& effect : polishChecks().keys())
            QTest::newRow(qPrintable(effect)) << effect;
    }

    void eachEffectIsDrawn()
    {
        QFETCH(QString, effect);
        polishChecks()[effect](photograph);
    }

    void theViewIsFilledAndKeptClear_data()
    {
        QTest::addColumn<QString>("check");
        for (const QString& check : viewChecks().keys())
            QTest::newRow(qPrintable(check)) << check;
    }

    void theViewIsFilledAndKeptClear()
    {
        QFETCH(QString, check);
        viewChecks()[check](photograph);
    }

    void theSunsShadowsKeepToWholeTexelsAsTheCameraGoes()
    {
        const Yard game("[]", R"({"meta": {"polish": true, "camera": "follow", "light": {"shadows": true}}})");
        Match match(game.project, *readReplay(R"({"tick": 0, "down": ["KeyW", "KeyD"]})"), Session::Mode::Play);
        std::set<int> places;
        for (int tick = 0; tick < 20; ++tick) {
            const Shadow shadow = match.frame(1).session.scene().frame().lamps.at(0).shadow.value();
            const QVector3D origin = shadow.worldToClip.map(QVector3D()) * static_cast<float>(shadow.size) / 2;
            QVERIFY(std::abs(origin.x() - std::round(origin.x())) + std::abs(origin.y() - std::round(origin.y()))
                    < 0.01);
            places.insert(qRound(origin.x()));
        }
        QVERIFY(places.size() > 10);
    }

    void slotsSoundAndNoScriptSeesThem()
    {
        const Yard game(
            R"([{"kind": "post", "z": -3600, "events": [{"on": "talk", "do": [{"say": "Hi"}]}]}])",
            R"({"meta": {"soundSlots": {"jump": "a.wav", "land": "a.wav", "step": "a.wav", "talk": "b.wav"}}})");
        const Replay input = *readReplay(R"({"tick": 0, "down": ["Space"], "up": ["Space"]}
            {"tick": 30, "down": ["KeyW"]}
            {"tick": 48, "down": ["KeyE"]})");
        Match match(game.project, input, Session::Mode::Play);
        QStringList heard;
        for (int tick = 0; tick < 50; ++tick)
            for (const std::string& effect : match.frame(1).session.status().effects)
                heard << QString::fromStdString(effect);
        QCOMPARE(heard, QStringList({"slot:jump", "slot:land", "slot:step", "slot:step", "slot:talk"}));
        QCOMPARE(game.project.sounds().value("slot:talk"), "b.wav");
        COMPARE_JSON(Match(game.project, input).run(50)["effects"], "[]");
    }
};

TSUMIKI_TEST(PolishTest)
#include "PolishTest.moc"
