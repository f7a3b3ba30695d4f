#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// The message box and music, as the player decides them.
class MessageTest : public QObject {
    Q_OBJECT

    static player::Status saying(int age, std::vector<std::string> choices = {})
    {
        return {.step = 100 + age,
                .eventOverlay
                = {.speech = player::Speech{.text = "こんにちは", .choices = std::move(choices), .age = age}}};
    }
    static player::MessageBox boxOf(const FakeWindow& window)
    {
        return window.hud().box.value_or(player::MessageBox());
    }

    static void show(FakeWindow& window, const QString& text, int age, std::vector<std::string> choices = {})
    {
        const player::Speech speech{.text = text.toStdString(), .choices = std::move(choices), .age = age};
        window.presenter.noteFrame({.step = age, .eventOverlay = {.speech = speech}}, player::Cause::Live);
    }

    static QString diary(int sentences)
    {
        QString text;
        for (int count = 1; count <= sentences; ++count)
            text += QString("Day %1 was about the weather and the mill. ").arg(count);
        return text.trimmed();
    }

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

    void aTapIsACommandAndAQuestionNeedsItsChoice()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame(saying(9), player::Cause::Live);
        window.presenter.pressMessage({});
        QCOMPARE(window.input(), QStringList{"close"});
        window.presenter.noteFrame(saying(9, {"a", "b"}), player::Cause::Live);
        window.presenter.pressMessage({});
        window.presenter.pressMessage(1);
        QCOMPARE(window.input(), QStringList{"choose 1"});
    }

    void aGamepadOrAHeldMouseGivesTheLitChoiceAsACommand()
    {
        FakeWindow window(soloGame());
        player::Status question = saying(9);
        question.eventOverlay.speech = player::Speech{.text = "?", .choices = {"a", "b"}, .chosen = 1, .age = 9};
        question.usesMouseLook = true;
        window.presenter.noteFrame(question, player::Cause::Live);
        window.tap({"Mouse0"});
        QCOMPARE(window.input(), QStringList{"choose 1"});
        window.presenter.noteFrame(saying(9), player::Cause::Live);
        window.presenter.notePads({{.id = 1, .buttons = 1}});
        window.presenter.notePads({{.id = 1}});
        QCOMPARE(window.input(), QStringList{"close"});
    }

    void aSecondClickOnOneMessageDoesNotCloseTheNext()
    {
        FakeWindow window(soloGame());
        show(window, "!", 9);
        window.presenter.pressMessage({});
        window.presenter.noteFrame(saying(0), player::Cause::Live);
        QCOMPARE(window.input(), QStringList());
    }

    void aLongMessageComesWholeInPagesAndTheRulesHearOnePress_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("pageEnd");
        QTest::newRow("English") << diary(200) << ".";
        QTest::newRow("Japanese") << QString("むかしむかし、あるところに水車がありました。").repeated(200) << "。";
        QTest::newRow("lines") << QString("ab\n").repeated(99) + "\n\n\n\n\n\n"
                               << "b";
        QTest::newRow("one word") << QString(3000, 'x') << "x";
        QTest::newRow("emoji") << QString("😀").repeated(500) << "😀";
    }

    void aLongMessageComesWholeInPagesAndTheRulesHearOnePress()
    {
        QFETCH(QString, text);
        QFETCH(QString, pageEnd);
        FakeWindow window(soloGame());
        QString read;
        QStringList heard;
        for (int age = 0; heard.isEmpty() && age < 1'000'000;) {
            show(window, text, age += 1000);
            const QString page = QString::fromStdString(boxOf(window).typed);
            QVERIFY2(page.size() < 200 && page.count('\n') < 4 && page.endsWith(pageEnd), qPrintable(page));
            read += page;
            window.tap({"Space"});
            heard = window.input().filter("+");
        }
        QCOMPARE(heard, QStringList{"+Space"});
        QCOMPARE(read.simplified().remove(' '), text.simplified().remove(' '));
    }

    void eachPageIsTypedAndOnlyTheLastCanBeAnswered()
    {
        FakeWindow window(soloGame());
        show(window, diary(4), 1000, {"a", "b"});
        QVERIFY(boxOf(window).choices.empty());
        window.tap({"Digit2"});
        window.presenter.pressMessage({});
        QCOMPARE(window.input(), QStringList());
        QCOMPARE(boxOf(window).typed, "Day");
        show(window, diary(4), 2000, {"a", "b"});
        QCOMPARE(boxOf(window).choices.size(), 2U);
        window.tap({"Digit2"});
        QCOMPARE(window.input(), QStringList({"+Digit2", "-Digit2"}));
    }

    void aResizeSkipsNothingThatHasNotBeenRead()
    {
        FakeWindow window(soloGame());
        for (int page = 1; page <= 9; ++page) {
            window.tap({"KeyE"});
            show(window, diary(99), 1000 * page);
        }
        const std::string firstWords = boxOf(window).typed.substr(0, 10);
        window.presenter.resize(1280, 720);
        show(window, diary(99), 10'000);
        VERIFY_CONTAINS(QString::fromStdString(boxOf(window).typed), QString::fromStdString(firstWords));
        QVERIFY(boxOf(window).typed.size() > 200 && !boxOf(window).typed.starts_with("Day 1 "));
    }

    void aRecordingTurnsItsOwnPages()
    {
        FakeWindow window(soloGame());
        window.hasFuture = true;
        for (int age = 0; age < 300; ++age)
            show(window, diary(4), age);
        QVERIFY(boxOf(window).typed.ends_with("Day 4 was about the weather and the mill."));
    }

    void aLongChoiceIsWhole()
    {
        FakeWindow window(soloGame());
        show(window, "?", 9, {diary(20).toStdString()});
        QCOMPARE(boxOf(window).choices, std::vector{diary(20).toStdString()});
    }

    void aPressFromBeforeAQuestionCameUpDoesNotAnswerIt()
    {
        FakeWindow window(soloGame());
        window.tap({"KeyE"});
        QCOMPARE(window.input(), QStringList({"+KeyE", "-KeyE"}));
        window.presenter.devices().setPadKey("KeyE", true);
        show(window, "?", 0, {"Buy", "Leave"});
        QCOMPARE(window.input(), QStringList());
    }

    void musicKeepsItsPlaceThroughAPauseFollowsASeekAndFadesBetweenTunes()
    {
        FakeWindow window(soloGame());
        const auto heard = [&] { return std::pair(QString::fromStdString(window.music.name), window.music.seconds); };
        window.presenter.noteFrame({.eventOverlay = {.music = "a.wav"}}, player::Cause::Live);
        QCOMPARE(heard(), std::pair(QString("a.wav"), 0.0));
        window.now += 5;
        window.tap({"Escape"});
        QCOMPARE(window.music.name, "");
        window.now += 60;
        window.tap({"Escape"});
        QCOMPARE(heard(), std::pair(QString("a.wav"), 5.0));

        window.presenter.standStill();
        window.presenter.noteFrame({.eventOverlay = {.music = "b.wav", .musicAge = 90}}, player::Cause::Seek);
        QCOMPARE(window.music.name, "");
        window.presenter.setPaused(false);
        QCOMPARE(heard(), std::pair(QString("b.wav"), 3.0));
        window.presenter.noteFrame({.eventOverlay = {.music = "a.wav"}}, player::Cause::Live);
        QVERIFY(window.music.name == "a.wav" && window.music.seconds == 0 && window.music.fade >= 0.5);
    }
};

TSUMIKI_TEST(MessageTest)
#include "MessageTest.moc"
