#include "desktop/audio/Mixer.h"
#include "desktop/audio/Speaker.h"
#include "editor/importing/Import.h"
#include "importers/check/FileKind.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "web/SongPieces.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// Music, from its import to the sound device.
class MusicTest : public QObject {
    Q_OBJECT

    /// All that this process plays, for as long as it exists.
    class Recording {
    public:
        Recording()
        {
            Mix_SetPostMix(
                [](void* self, Uint8* bytes, int size) {
                    static_cast<Recording*>(self)->add(reinterpret_cast<qint16*>(bytes), size / 2);
                },
                this);
        }
        ~Recording() { Mix_SetPostMix(nullptr, nullptr); }

        /// From the first sound on.
        std::vector<int> left()
        {
            const std::scoped_lock lock(m_mutex);
            return m_left;
        }

    private:
        void add(const qint16* stereo, int count)
        {
            const std::scoped_lock lock(m_mutex);
            for (int at = 0; at < count; at += 2) {
                if (!m_left.empty() || stereo[at] != 0)
                    m_left.push_back(stereo[at]);
            }
        }

        std::mutex m_mutex;
        std::vector<int> m_left;
    };

    /// How far any sample is from what the two before it foretell of a 441 Hz tone. A gap or a skip is far.
    static int worstBreakIn(std::span<const int> samples)
    {
        const double factor = 2 * std::cos(2 * M_PI * 441 / Sound::kRate);
        double worst = 0;
        for (std::size_t at = 2; at < samples.size(); ++at)
            worst = std::max(worst, std::abs(samples[at] - factor * samples[at - 1] + samples[at - 2]));
        return static_cast<int>(worst);
    }

    static int levelAfter(MusicPlayer& musicPlayer, double seconds)
    {
        std::vector<qint16> samples(2 * static_cast<std::size_t>(seconds * Sound::kRate));
        musicPlayer.mixInto(samples, 1);
        return samples.back();
    }

    /// Of 8 MiB, once decoded, for each 24 seconds.
    static QByteArray longWav(int seconds, qint16 level = 1000) { return wavOf(level, 2 * seconds * 44'100, 44'100); }

    /// Of a 441 Hz tone, after `noisy` frames of noise, which take many more bytes. Its first frame is its header.
    static QByteArray mp3Of(int frames, int noisy = 0, int rate = 44'100)
    {
        QRandomGenerator random(1);
        std::vector<float> samples(frames);
        for (int frame = 0; frame < frames; ++frame)
            samples[frame]
                = static_cast<float>(frame < noisy ? random.bounded(1.0) - 0.5 : std::cos(2 * M_PI * frame / 100) / 2);
        SoundFile file(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 1, rate);
        file.write(samples);
        return file.finish();
    }

    static QByteArray withoutHeader(const QByteArray& mp3)
    {
        constexpr int lameTagBytes = 36;
        return mp3.mid(mp3.indexOf(mp3.left(2), mp3.indexOf("LAME") + lameTagBytes));
    }

    /// The files that a page holds.
    static std::map<int, QByteArray> partsOf(const QByteArray& page)
    {
        static const QRegularExpression piece("tsumiki[.]add[(]([0-9]+),.([A-Za-z0-9+/=]*)");
        std::map<int, QByteArray> parts;
        for (const QRegularExpressionMatch& found : piece.globalMatch(QString::fromUtf8(page)))
            parts[found.captured(1).toInt()] += QByteArray::fromBase64(found.captured(2).toLatin1());
        for (auto& [number, bytes] : parts) {
            if (const bool isDeflated = bytes.startsWith("\x78\x9c"); isDeflated)
                bytes = qUncompress(QByteArray(4, '\0') + bytes);
        }
        return parts;
    }

private Q_SLOTS:
    void aRecordingOfALoopHasNoGapAndNeverTheEndOfTheFile()
    {
        Recording recording;
        Speaker speaker;
        Speaker::setVolume({1, false, 1});
        speaker.load(Game(R"({"streamed": ["a.ogg"]})").file("assets/a.ogg", loopingSong(8000, 11'000)).project);
        speaker.playMusic({"a.ogg"});
        QTRY_VERIFY_WITH_TIMEOUT(recording.left().size() > 2 * std::size_t{Sound::kRate}, 30'000);
        const std::vector<int> heard = recording.left();
        const std::span looped = std::span(heard).subspan(12'000);
        // A skip of one sample would be 1000.
        QVERIFY2(worstBreakIn(looped) < 500, qPrintable(QString::number(worstBreakIn(looped))));
        for (std::size_t at = 0; at + 120 < looped.size(); at += 120)
            QVERIFY(std::ranges::max(looped.subspan(at, 120)) > 15'000);
    }

    void channelsPlayBesideEachOtherAndAJingleOnlyOnce()
    {
        using enum player::Channel;
        MusicPlayer musicPlayer;
        musicPlayer.play(longWav(1, 1000), {.channel = Music}, this);
        musicPlayer.play(longWav(1, 2000), {.channel = Ambient}, this);
        musicPlayer.play(longWav(1, 4000), {.channel = Jingle, .end = 1}, this);
        QVERIFY(std::abs(levelAfter(musicPlayer, 0.9) - 7000) < 20);
        QVERIFY(std::abs(levelAfter(musicPlayer, 5) - 3000) < 20);
        musicPlayer.play({}, {.channel = Ambient}, this);
        QVERIFY(std::abs(levelAfter(musicPlayer, 0.3) - 1000) < 20);
    }

    void aSeekLandsWhereThatMuchPlayingWould()
    {
        const QByteArray file = loopingSong(8000, 11'050);
        QCOMPARE(Song(file).loop(), (Loop{8000, 19'050}));
        const std::vector<float> played = Song(file).read(100'000);
        QRandomGenerator random(5);
        Song song(file);
        for (int round = 0; round < 30; ++round) {
            const int place = random.bounded(99'000);
            song.seek(place);
            QVERIFY(std::ranges::equal(song.read(1000), std::span(played).subspan(place, 1000),
                                       [](float a, float b) { return std::abs(a - b) < 1e-3; }));
        }
    }

    void oneTuneFadesIntoTheNext()
    {
        MusicPlayer musicPlayer;
        QVERIFY(musicPlayer.play(wavOf(8000, 4000, 8000), {}, this));
        QVERIFY(std::abs(levelAfter(musicPlayer, 0.1) - 8000) < 50);
        QVERIFY(musicPlayer.play(wavOf(2000, 4000, 8000), {.fade = 1}, this));
        QVERIFY(std::abs(levelAfter(musicPlayer, 0.5) - 5000) < 50);
        QVERIFY(std::abs(levelAfter(musicPlayer, 0.6) - 2000) < 50);
        QVERIFY(!musicPlayer.play("no sound", {}, this));
        QCOMPARE(levelAfter(musicPlayer, 0.1), 0);
    }

    void fourRealSongsAddUnderTenMegabytes()
    {
        if (corpusPath("music").isEmpty())
            QSKIP("The corpus of real files is not here.");
        const qint64 before = liveHeapBytes();
        Game game;
        const QList<CorpusRow> rows = corpusTable("music");
        MusicPlayer musicPlayer;
        for (int song = 0; song < 4; ++song) {
            const QString name = fill("%1.ogg", song);
            const CorpusRow& row = rows[song % rows.size()];
            game.file(kAssetFolder + name, *readFile(corpusPath("music/" + row["file"]), 1 << 25))
                .project.markMusic(name, true);
            QVERIFY(musicPlayer.play(game.project.assets().at(name), {.fade = 1}, this));
            levelAfter(musicPlayer, 0.2);
            Song opened(game.project.assets().at(name));
            QVERIFY(std::abs(static_cast<double>(opened.loop().end) / opened.rate() - row["seconds"].toDouble())
                    < 0.01);
        }
        SoundBank bank;
        QVERIFY(bank.load(game.project.sounds(), game.project.assets()).isEmpty() && bank.isEmpty());
        QVERIFY2(liveHeapBytes() - before < 10'000'000, qPrintable(QString::number(liveHeapBytes() - before)));
    }

    void aPagesPiecesAddUpToTheIntroAndTheLoop()
    {
        const SongPieces song(loopingSong(44'100, 11 * 44'100));
        QCOMPARE(std::pair(song.pieces.size(), song.loopsFrom), std::pair(std::size_t{4}, std::size_t{1}));
        QCOMPARE(song.pieces[0].seconds + 3 * song.pieces[3].seconds, 12.0);
        // Each goes on as the song does, for longer than the overlap.
        Song played(loopingSong(44'100, 11 * 44'100));
        played.seek(12 * 44'100 - qRound(song.pieces[3].seconds * 44'100));
        const qint64 frames = qRound((song.pieces[3].seconds + song.overlap) * 44'100);
        QVERIFY(std::ranges::equal(SoundFile(song.pieces[3].file).read(frames, 1), played.read(frames),
                                   [](float a, float b) { return std::abs(a - b) < 0.1; }));
        for (const SongPieces::Piece& piece : SongPieces(loopingSong(10, 5000)).pieces)
            QVERIFY(piece.seconds >= 1);
    }

    void aPageHoldsNoOgg()
    {
        Game game(R"({"meta": {"music": "song.ogg"}})");
        game.file("assets/song.ogg", toneOf(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2, 96'000))
            .file("assets/short.ogg", toneOf(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1, 22'050))
            .file("assets/long.ogg", loopingSong(0, 3 * 44'100));
        QStringList sounds;
        for (const auto& [number, bytes] : partsOf(writeWebPage(game.project))) {
            if (SoundFile sound(bytes); sound.isOpen())
                sounds << fill("%1 %2 s", kindOfContent(bytes).endings.value(0), sound->frames() / sound->samplerate());
        }
        QCOMPARE(sounds, (QStringList{"mp3 4 s", "wav 1 s", "mp3 1 s"}));
    }

    void anMp3WithNoHeaderIsWholeAndLoopsWithNoGap()
    {
        for (const auto& [frames, noisy, rate] : {std::tuple(441'000, 20'000, 44'100),
                                                  {88'200, 0, 44'100},
                                                  {30'000, 0, 48'000},
                                                  {50'000, 0, 22'050},
                                                  {30'300, 0, 8000}}) {
            const QByteArray file = withoutHeader(mp3Of(frames, noisy, rate));
            QVERIFY(!file.contains("Xing") && inspectAsset("a.mp3", file).problems.empty());
            const qint64 length = Song(file).loop().end;
            QVERIFY2(std::abs(length - frames) < 100, qPrintable(fill("%1 of %2", length, frames)));
            QCOMPARE(std::ssize(SoundFile(file).read(qint64{2} * frames, 1)), length);
        }
    }

    void mp3FilesThatWereJoinedAreWholeAndOneThatIsHalfGoneIsDamaged()
    {
        const QByteArray file = mp3Of(88'200);
        QVERIFY(inspectAsset("a.mp3", file + file).stats.value("seconds", 0.0) >= 4);
        const QByteArray bare = withoutHeader(file);
        QVERIFY(inspectAsset("a.mp3", bare.left(bare.size() / 2).leftJustified(bare.size(), '\0')).breaks("corrupt"));
    }

    void aSongThatWouldHaveToShrinkComesInAsMusic()
    {
        const QTemporaryDir folder;
        putFiles(folder.path(), {{"song.wav", longWav(80)}, {"wind.wav", longWav(11)}});
        QCOMPARE(runProgram("tsumiki new game --template blank", folder.path()).status, 0);
        VERIFY_CONTAINS(runProgram("tsumiki import game song.wav --fit", folder.path()).output, "Marked as music");
        QCOMPARE(runProgram("tsumiki import game wind.wav --fit", folder.path()).status, 0);
        const Project project = *loadProject(folder.filePath("game"));
        QCOMPARE(project.settings.streamed, QStringList{"song.wav"});
        QVERIFY(project.assets().at("song.wav") == longWav(80));
    }

    void musicCountsTowardSizeAndFilesButNotDecodedSound()
    {
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("a.wav"), longWav(80)));
        QCOMPARE(runProgram("tsumiki new game --template blank", folder.path()).status, 0);
        const Outcome refused = runProgram("tsumiki import game a.wav", folder.path());
        VERIFY_CONTAINS(refused.output, "--music");
        QCOMPARE(runProgram("tsumiki import game a.wav --music", folder.path()).status, 0);
        const Json stats
            = Json::parse(runProgram("tsumiki check game --json", folder.path()).output)["files"].back()["stats"];
        QCOMPARE((Json{stats["total-audio"], stats["total-files"], stats["total-size"]}),
                 (Json{0, 1, longWav(80).size()}));

        Project project = *loadProject(folder.filePath("game"));
        renameEverywhere(project, Named::Asset, "a.wav", "b.wav");
        QVERIFY(project.isMusic("b.wav") && usesOf(project, Named::Asset, "b.wav").empty());
        project.settings.meta.soundSlots.jump = "b.wav";
        QCOMPARE(Audit(project).advice.at(0).rule, "music");
        removeNamed(project, Named::Asset, "b.wav");
        QVERIFY(project.settings.streamed.isEmpty());
    }

    void soundsThatMustShrinkShareTheLossAndASevereOneIsAWarning()
    {
        const QTemporaryDir folder;
        const FileSet files{{"a.wav", longWav(60)}, {"b.wav", longWav(60, 2000)}, {"beep.wav", wavOf(5, 4410, 44'100)}};
        for (const auto& [name, bytes] : files)
            VERIFY_OK(writeFile(folder.filePath(name), bytes));
        ImportProgress progress;
        const std::vector<ImportedFile> importedFiles = planImport(
            {}, {folder.path()}, true, progress, {}, [](const QString&, const SoundSize&) { return false; });
        QCOMPARE(importedFiles.size(), 3);
        for (const ImportedFile& each : importedFiles) {
            const bool isBeep = each.name == "beep.wav";
            QVERIFY(each.isAdmitted());
            QCOMPARE(each.after.stats["rate"], isBeep ? 44'100 : 22'050);
            QCOMPARE(each.advice.empty(), isBeep);
        }
    }

    void aSongThatIsConvertedKeepsItsLoop()
    {
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("a.ogg"), loopingSong(8000, 44'100)));
        const Result<Fitted> fitted = fitFile(folder.filePath("a.ogg"), {1 << 20, 0, 200'000});
        VERIFY_OK(fitted);
        QCOMPARE(Song(fitted->bytes).loop(), (Loop{4000, 26'050}));
    }
};

TSUMIKI_TEST(MusicTest)
#include "MusicTest.moc"
