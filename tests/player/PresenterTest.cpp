#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// The clock, the states of play, and what is kept.
class PresenterTest : public QObject {
    Q_OBJECT

    using Cause = player::Cause;
    using StorageKey = player::StorageKey;

    static void playToTheEnd(FakeWindow& window, const std::string& saved, Cause cause = Cause::Live)
    {
        window.presenter.startMatch();
        window.presenter.noteFrame({.isOver = true, .saved = saved}, cause);
    }

private Q_SLOTS:
    void thereAreThirtyTicksASecondAtAnyDisplayRate()
    {
        for (const int rate : {24, 60, 144}) {
            FakeWindow window(soloGame());
            int ticks = 0;
            for (int frame = 1; frame <= 10 * rate; ++frame) {
                QVERIFY(window.presenter.waitForFrame(rate) > 0.0);
                window.now = static_cast<double>(frame) / rate;
                QCOMPARE(window.presenter.waitForFrame(rate), 0.0);
                const player::FramePlan plan = window.presenter.planFrame({});
                ticks += plan.ticks;
                QVERIFY(std::abs(ticks + plan.alpha - 30.0 * frame / rate) < 1e-6);
            }
        }
        QCOMPARE(player::FrameClock().advance(60).ticks, 7);
    }

    void slowFramesFallBackToOneATickAndQuickOnesRecover()
    {
        player::FrameClock clock;
        const auto alphaAfter = [&](double cost) {
            for (int frame = 0; frame < 60; ++frame)
                clock.noteCost(cost);
            return clock.advance(0.001).alpha;
        };
        QVERIFY(alphaAfter(16) < 1);
        QCOMPARE(alphaAfter(40), 1);
        QVERIFY(clock.secondsBetweenFrames(60) > 0.03);
        QVERIFY(alphaAfter(10) < 1);
    }

    void neitherLoadingNorAPauseIsPlay()
    {
        FakeWindow window(soloGame());
        player::Presenter& presenter = window.presenter;
        presenter.startMatch();
        window.now = 5;
        presenter.noteFrame({}, Cause::Live);
        QCOMPARE(presenter.planFrame({}).ticks, 0);

        presenter.setPaused(true);
        window.now = 10;
        QVERIFY(!presenter.waitForFrame(60));
        presenter.step();
        presenter.step();
        QCOMPARE(presenter.planFrame({}).ticks, 2);
        presenter.resize(9, 9);
        QCOMPARE(presenter.waitForFrame(60), 0.0);
        window.now = 15;
        presenter.setPaused(false);
        QCOMPARE(presenter.planFrame({}).ticks, 0);
    }

    void onlyPeoplesOwnMatchKeepsItsSavedData()
    {
        FakeWindow window(soloGame());
        QCOMPARE(window.saved, "{}");
        playToTheEnd(window, "[1]");
        playToTheEnd(window, "[2]", Cause::Seek);
        window.presenter.watch(Json::object());
        window.presenter.noteFrame({.isOver = true, .saved = "[3]"}, Cause::Live);
        window.tap({"Enter"});
        QCOMPARE(window.saved, "[1]");
    }

    void whatCannotBeStoredLastsForTheVisitAndTheResultSaysSo()
    {
        FakeWindow window(soloGame());
        window.refusal = "No room";
        playToTheEnd(window, "{}");
        QCOMPARE(window.part("warning").text, "");
        playToTheEnd(window, "[4]");
        QCOMPARE(window.part("warning").text, "No room");
        window.presenter.startMatch();
        QCOMPARE(window.saved, "[4]");
    }

    void anOlderWindowKeepsTheBetterRecord()
    {
        const auto json = [](QString text) { return text.replace('\'', u'\x22').toStdString(); };
        FakeWindow window(soloGame(), {}, {{StorageKey::Saved, json("{'best':5,'time':60,'name':'a','old':1}")}});
        window.presenter.startMatch();
        window.stored[StorageKey::Saved] = json("{'best':90,'time':40,'name':'b','old':1,'first':3,'key':true}");
        window.presenter.noteFrame({.isOver = true, .saved = json("{'best':7,'time':50,'name':'c','first':2}")},
                                   Cause::Live);
        QCOMPARE(window.stored[StorageKey::Saved], json("{'best':90,'time':40,'name':'c','first':3,'key':true}"));
    }

    void choicesAreKeptAsTheyAreMade()
    {
        FakeWindow window(duelGame());
        QCOMPARE(window.stored[StorageKey::Choices], "");
        window.presenter.menu().type("name", "Aki");
        QCOMPARE(player::Choices::fromText(window.stored[StorageKey::Choices]).name, "Aki");
    }

    void theLastShotDoesNotPressPlayAgain()
    {
        FakeWindow window(soloGame());
        playToTheEnd(window, "{}");
        for (const double seconds : {0.9, 1.1}) {
            QCOMPARE(window.presenter.state(), player::State::Over);
            window.now = seconds;
            window.presenter.noteFrame({.isOver = true}, Cause::Live);
            window.presenter.menu().press("again");
        }
        QCOMPARE(window.presenter.state(), player::State::Playing);
    }

    void savedDataPastALimitIsNotKept()
    {
        const auto wide = [](int keys) {
            std::string json;
            for (int key = 0; key < keys; ++key)
                json += (key == 0 ? "{\x22" : ",\x22") + std::to_string(key) + "\x22:{}";
            return json + '}';
        };
        const auto deep = [](std::size_t levels) { return std::string(levels, '[') + std::string(levels, ']'); };
        // Quotes and brackets inside a text are not the JSON's own.
        const auto text = [](std::size_t bytes) { return "\x22\\\x22" + std::string(bytes - 4, '[') + '\x22'; };
        for (const auto& [most, more] :
             {std::pair(wide(4096), wide(4097)), {deep(64), deep(65)}, {text(1 << 20), text((1 << 20) + 1)}}) {
            FakeWindow window(soloGame());
            playToTheEnd(window, most);
            playToTheEnd(window, more);
            QVERIFY(window.stored[StorageKey::Saved] == most);
            QVERIFY(window.part("warning").text.starts_with("g.saved was not kept"));
        }
    }

    void labelsAreCutAndJoinedAndAVisualDrawsItsOwnCountdown()
    {
        const player::Status status{.countLeft = 31,
                                    .labels = {{QString(2001, u'あ').toStdString(), 1}, {"a", 99}, {"b", 8}}};
        FakeWindow plain(soloGame());
        plain.presenter.noteFrame(status, Cause::Live);
        QCOMPARE(QString::fromStdString(plain.hud().labels[1]).size(), 2000);
        QCOMPARE(plain.hud().labels[8], "a\nb");
        QCOMPARE(plain.hud().countdown, "2");
        plain.presenter.setGame({.hasVisual = true});
        plain.presenter.noteFrame(status, Cause::Live);
        QCOMPARE(plain.hud().countdown, "");
    }

    void aFaultStopsTheClockUntilAMendedFrameComes()
    {
        FakeWindow window(duelGame(), {{player::Command::SaveRun}});
        window.presenter.noteFault("visual.js:1: no");
        QCOMPARE(window.controls(), "again startScreen saveRun");
        QVERIFY(!window.presenter.waitForFrame(60));
        window.presenter.noteFrame({}, Cause::Seek);
        QCOMPARE(window.screen().kind, player::ScreenKind::Start);

        window.tap({"Enter"});
        window.presenter.noteFault("game.js:1: no");
        window.presenter.noteFrame({}, Cause::Seek);
        QCOMPARE(window.presenter.state(), player::State::Paused);
        QVERIFY(!window.presenter.menu().isOpen());
    }

    void aStillMakesNoSoundAndEndsNothing()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame({.isOver = true, .effects = {"a"}}, Cause::Still);
        window.presenter.noteFrame({.effects = {"b"}}, Cause::Live);
        QCOMPARE(window.effects, QStringList{"b"});
        QCOMPARE(window.presenter.state(), player::State::Playing);
    }
};

TSUMIKI_TEST(PresenterTest)
#include "PresenterTest.moc"
