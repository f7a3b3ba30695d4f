#include "FrameClock.h"
#include "FrameStatistics.h"
#include "Games.h"
#include "Recorder.h"
#include "Speaker.h"
#include "Suite.h"

using namespace tsumiki;

/// The parts of a player that need no window.
class PlayingTest : public QObject {
    Q_OBJECT

    static qint16 nextSample(Mixer& mixer) { return qFromLittleEndian<qint16>(mixer.read(4).constData()); }

private Q_SLOTS:
    void thereAreThirtyTicksASecondAtAnyDisplayRate()
    {
        for (const int rate : {24, 60, 144}) {
            FrameClock clock;
            int ticks = 0;
            for (int frame = 1; frame <= 10 * rate; ++frame) {
                const FrameClock::Step step = clock.advance(1.0 / rate);
                ticks += step.ticks;
                QVERIFY(std::abs(ticks + step.alpha - 30.0 * frame / rate) < 1e-6);
            }
        }
        QCOMPARE(FrameClock().advance(60).ticks, 7);
    }

    void slowFramesFallBackToOneATickAndQuickOnesRecover()
    {
        FrameClock clock;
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

    void theRecorderStampsWhatHappenedInOrder()
    {
        Recorder recorder;
        const core::Key key = *core::keyNamed("KeyW");
        recorder.setKey(key, true);
        recorder.setKey(key, true);
        recorder.releaseAll();
        recorder.setLook({5, 6});
        QCOMPARE(recorder.take(4, {}),
                 (core::InputEvents{{4, 0, core::KeyChange{key, true}},
                                    {4, 0, core::KeyChange{key, false}},
                                    {4, 0, core::Look{5, 6}}}));
        const core::Ray ray{{1, 2, 3}, {0, -1000, 0}};
        QCOMPARE(recorder.take(5, ray).size(), 1U);
        QCOMPARE(recorder.take(6, ray).size(), 0U);
    }

    void aTextureUploadedEveryFrameIsNamedOnlyEarlyInAMatch()
    {
        FrameStatistics statistics;
        for (int frame = 0; frame < 30 * 50; ++frame) {
            QStringList uploads;
            if (frame < 100)
                uploads << "restless";
            if (frame % 5 == 0)
                uploads << "calm";
            if (frame > 20 * 50)
                uploads << "late";
            statistics.add({0.02, frame % 2, frame % 2 * 0.5, 1.5, 4, 7, 900, uploads});
        }
        QCOMPARE(statistics.text(),
                 "50 frames a second\nTick: 0.5 ms\nScript: 1.5 ms\nDraw: 4.0 ms\nDraw calls: 7\nTriangles: 900\n"
                 "Texture uploads a second: 60\n⚠ restless is uploaded nearly every frame");
    }

    void soundsOverlapAndLastTheirOwnTime()
    {
        const auto sound = std::make_shared<const Sound>(*decodeSound(wavOf(1000, 100, Mixer::kRate / 2), 1 << 20));
        Mixer mixer;
        mixer.play(sound);
        QCOMPARE(nextSample(mixer), 1000);
        mixer.read(400);
        mixer.play(sound);
        QCOMPARE(nextSample(mixer), 2000);
        mixer.read(400);
        QCOMPARE(nextSample(mixer), 1000);
        mixer.read(400);
        QCOMPARE(nextSample(mixer), 0);
    }

    void anEditDecodesOnlyTheSoundsThatItChanges()
    {
        const Json effects{{"hum", "a.wav"}, {"pop", "b.wav"}};
        SoundBank bank;
        QVERIFY(bank.load(effects, {{"a.wav", wavOf(1, 100, 8000)}, {"b.wav", wavOf(2, 100, 8000)}}).isEmpty());
        const std::shared_ptr<const Sound> hum = bank.soundOf("hum");
        QVERIFY(bank.load(effects, {{"a.wav", wavOf(1, 100, 8000)}, {"b.wav", wavOf(2, 50, 8000)}}).isEmpty());
        QCOMPARE(bank.soundOf("hum"), hum);
        QCOMPARE(bank.soundOf("pop")->frames(), 50);
    }

    void anEffectPlaysItsSoundAtTheChosenVolume()
    {
        Speaker speaker;
        QStringList warnings;
        connect(&speaker, &Speaker::warned, this, [&](const QString& text) { warnings << text; });
        speaker.setVolume(0.5, false);
        speaker.load(Game(R"({"meta": {"sounds": {"hum": "a.wav", "gone": "b.wav"}}})")
                         .file("assets/a.wav", wavOf(8000, 480'000, 8000))
                         .project);
        speaker.play("unknown");
        speaker.play("hum");
        QTRY_COMPARE_WITH_TIMEOUT(nextSample(speaker.mixer()), 2000, 30'000);
        speaker.setVolume(0.5, true);
        QCOMPARE(nextSample(speaker.mixer()), 0);
        QVERIFY(Speaker::isMuted());
        QTRY_COMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0], "assets/b.wav: there is no such file");
    }
};

TSUMIKI_TEST(PlayingTest)
#include "PlayingTest.moc"
