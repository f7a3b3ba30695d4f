#include "desktop/audio/Mixer.h"
#include "desktop/audio/Speaker.h"
#include "desktop/render/FrameStatistics.h"
#include "desktop/session/GameStorage.h"
#include "project/model/Identity.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "tests/support/host/Ear.h"

using namespace tsumiki;

/// The parts of a player that need no window.
class PlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatTheFirstReleaseKeptIsFoundByTitle()
    {
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
        for (const auto& [name, storageKey] :
             {std::pair("saved", player::StorageKey::Saved), {"choices", player::StorageKey::Choices}}) {
            QVERIFY(QDir(folder).mkpath(name));
            VERIFY_OK(writeFile(fill("%1/%2/cb823ff08018f077aa85bc90320a3700.json", folder, name), "[1]"));
            const GameStorage stored({.title = {"積み木"}, .id = "any"}, {});
            QVERIFY(!stored.store(storageKey, "[2"));
            QCOMPARE(stored.load(storageKey), "[1]");
        }
    }

    void gamesWithOneTitleKeepTheirOwnRecords()
    {
        const auto storageOf = [](const Json& id, const QString& home = {}) {
            return GameStorage({.title = {"My game"}, .id = id}, home);
        };
        const QTemporaryDir first;
        const QTemporaryDir second;
        for (const player::StorageKey storageKey :
             {player::StorageKey::Saved, player::StorageKey::Choices, player::StorageKey::SavedGame}) {
            VERIFY_OK(storageOf("a").store(storageKey, "[1]"));
            VERIFY_OK(storageOf({}, first.path()).store(storageKey, "[2]"));
            QCOMPARE(storageOf("b").load(storageKey) + storageOf({}, second.path()).load(storageKey), "");
            QCOMPARE(GameStorage({.title = {"Another title"}, .id = "a"}, {}).load(storageKey), "[1]");
            // It is given an id later, or another game is made in its folder.
            QCOMPARE(storageOf("c", first.path()).load(storageKey), "[2]");
            QCOMPARE(storageOf(newGameId(), first.path()).load(storageKey), "");
        }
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
        const auto soundOf = [](qint16 level, int seconds) {
            return std::make_shared<const Sound>(*decodeSound(wavOf(level, seconds * 8000, 8000), 1 << 24));
        };
        const Ear ear;
        Mixer mixer;
        Mixer::setGains(1, 1);
        mixer.play(soundOf(1000, 60), this);
        mixer.play(soundOf(300, 60), &ear);
        mixer.play(soundOf(5000, 1), this);
        QTRY_VERIFY(ear.hears(6300));
        QTRY_VERIFY(ear.hears(1300));
        mixer.stopAllOf(this);
        QTRY_VERIFY(ear.hears(300));

        const std::shared_ptr<const Sound> faint = soundOf(20, 60);
        for (int count = 0; count < 40; ++count)
            mixer.play(faint, this);
        QTRY_VERIFY(ear.hears(32 * 20));
    }

    void anEditDecodesOnlyTheSoundsThatItChanges()
    {
        Dictionary<QString> effects;
        effects["hum"] = "a.wav";
        effects["pop"] = "b.wav";
        SoundBank bank;
        QVERIFY(bank.load(effects, {{"a.wav", wavOf(1, 100, 8000)}, {"b.wav", wavOf(2, 100, 8000)}}).isEmpty());
        const std::shared_ptr<const Sound> hum = bank.soundOf("hum");
        QVERIFY(bank.load(effects, {{"a.wav", wavOf(1, 100, 8000)}, {"b.wav", wavOf(2, 50, 8000)}}).isEmpty());
        QCOMPARE(bank.soundOf("hum"), hum);
        QVERIFY(std::abs(bank.soundOf("pop")->frames() - 300) < 7);
    }

    void anEffectPlaysItsSoundAtTheChosenVolume()
    {
        const Ear ear;
        Speaker speaker;
        QStringList warnings;
        connect(&speaker, &Speaker::warned, this, [&](const QString& text) { warnings << text; });
        Speaker::setVolume({0.5, false});
        speaker.load(Game(R"({"meta": {"sounds": {"hum": "a.wav", "gone": "b.wav"}}})")
                         .file("assets/a.wav", wavOf(8000, 480'000, 8000))
                         .project);
        speaker.play("unknown");
        speaker.play("hum");
        QTRY_VERIFY_WITH_TIMEOUT(ear.hears(2000), 30'000);
        Speaker::setVolume({0.5, true});
        QTRY_VERIFY(ear.hears(0));
        QVERIFY(Speaker::volume().isMuted);
        QTRY_COMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0], "assets/b.wav: there is no such file");
    }
};

TSUMIKI_TEST(PlayingTest)
#include "PlayingTest.moc"
