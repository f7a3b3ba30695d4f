#include "FakeWindow.h"
#include "Suite.h"

using namespace tsumiki;

/// The message box and music, as the player decides them.
class MessageTest : public QObject {
    Q_OBJECT

    static player::Progress saying(int age, std::vector<std::string> choices = {})
    {
        return {.step = 100 + age,
                .telling = {.speech = player::Speech{.text = "こんにちは", .choices = std::move(choices), .age = age}}};
    }
    static player::MessageBox boxOf(const FakeWindow& window) { return window.hud.box.value_or(player::MessageBox()); }

private Q_SLOTS:
    void aPressFinishesTheTypingAndOnlyTheNextReachesTheRules()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame(saying(1), player::Cause::Live);
        QCOMPARE(boxOf(window).typed + '|' + boxOf(window).untyped, "こん|にちは");
        window.tap({"KeyE"});
        QCOMPARE(window.input(), QStringList());
        window.presenter.noteFrame(saying(2), player::Cause::Live);
        QCOMPARE(boxOf(window).untyped, "");
        window.tap({"KeyE"});
        QCOMPARE(window.input(), QStringList({"+KeyE", "-KeyE"}));
    }

    void aTapIsAKeyAndAQuestionNeedsItsChoice()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame(saying(9), player::Cause::Live);
        window.presenter.pressMessage({});
        QCOMPARE(window.input(), QStringList({"+KeyE", "-KeyE"}));
        window.presenter.noteFrame(saying(9, {"a", "b"}), player::Cause::Live);
        window.presenter.pressMessage({});
        window.presenter.pressMessage(1);
        QCOMPARE(window.input(), QStringList({"+Digit2", "-Digit2"}));
    }

    void musicKeepsItsPlaceThroughAPauseFollowsASeekAndFadesBetweenTunes()
    {
        FakeWindow window(soloGame());
        const auto heard = [&] { return std::pair(QString::fromStdString(window.music.name), window.music.seconds); };
        window.presenter.noteFrame({.telling = {.music = "a.wav"}}, player::Cause::Live);
        QCOMPARE(heard(), std::pair(QString("a.wav"), 0.0));
        window.now += 5;
        window.tap({"Escape"});
        QCOMPARE(window.music.name, "");
        window.now += 60;
        window.tap({"Escape"});
        QCOMPARE(heard(), std::pair(QString("a.wav"), 5.0));

        window.presenter.standStill();
        window.presenter.noteFrame({.telling = {.music = "b.wav", .musicAge = 90}}, player::Cause::Seek);
        QCOMPARE(window.music.name, "");
        window.presenter.setPaused(false);
        QCOMPARE(heard(), std::pair(QString("b.wav"), 3.0));
        window.presenter.noteFrame({.telling = {.music = "a.wav"}}, player::Cause::Live);
        QVERIFY(window.music.name == "a.wav" && window.music.seconds == 0 && window.music.fade >= 0.5);
    }
};

TSUMIKI_TEST(MessageTest)
#include "MessageTest.moc"
