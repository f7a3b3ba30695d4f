#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// Jingles and ambient sounds, beside the music.
class SoundtrackTest : public QObject {
    Q_OBJECT

    /// A frame at `now`. The jingle lasts two seconds.
    static void hear(FakeWindow& window, double now, std::optional<int> jingleAge = {}, bool isOver = false)
    {
        window.now = now;
        window.soundLengths["inn.ogg"] = 2;
        const player::EventOverlay wanted{.music = "town.ogg",
                                          .ambient = "rain.ogg",
                                          .jingle = jingleAge ? "inn.ogg" : "",
                                          .jingleAge = jingleAge.value_or(0)};
        window.presenter.noteFrame({.isOver = isOver, .eventOverlay = wanted}, player::Cause::Live);
    }

    static QString playing(const FakeWindow& window)
    {
        QStringList words;
        for (const player::MusicChange& tune : {window.music, window.ambient, window.jingle}) {
            if (!tune.name.empty())
                words << QString("%1 from %2").arg(tune.name.c_str()).arg(tune.seconds);
        }
        return words.join(", ");
    }

private Q_SLOTS:
    void aJingleHoldsTheMusicButNotTheAmbientSound()
    {
        FakeWindow window(soloGame());
        hear(window, 0);
        hear(window, 5, 1);
        QCOMPARE(playing(window), "rain.ogg from 0, inn.ogg from 0");
        QCOMPARE(window.jingle.end, 2.0);
        hear(window, 7, 60);
        QCOMPARE(playing(window), "town.ogg from 5, rain.ogg from 0");
    }

    void aPauseSilencesAllAndEachGoesOnFromItsPlace()
    {
        FakeWindow window(soloGame());
        hear(window, 0, 1);
        hear(window, 1, 30);
        window.presenter.setPaused(true);
        QCOMPARE(playing(window), "");
        window.now = 50;
        window.presenter.setPaused(false);
        QCOMPARE(playing(window), "rain.ogg from 1, inn.ogg from 1");
    }

    void theSameJingleCanBeginAgainAndOutlastsTheMatch()
    {
        FakeWindow window(soloGame());
        hear(window, 0, 45);
        QCOMPARE(window.jingle.seconds, 1.5);
        hear(window, 1, 1, true);
        QCOMPARE(playing(window), "inn.ogg from 0");
    }

    void aJingleThatIsMissingHoldsNothing()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame({.eventOverlay = {.music = "town.ogg", .jingle = "gone.ogg"}}, player::Cause::Live);
        QCOMPARE(playing(window), "town.ogg from 0");
    }
};

TSUMIKI_TEST(SoundtrackTest)
#include "SoundtrackTest.moc"
