#include "importers/fit/Fit.h"
#include "importers/fit/Metadata.h"
#include "importers/fit/Riff.h"
#include "media/Song.h"
#include "tests/files/MediaFiles.h"
#include "tests/files/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// Songs as their formats' own tools write and decode them.
class LoopPointsTest : public QObject {
    Q_OBJECT

    /// A tone that keeps rising, so that no part of it is like another.
    static QByteArray sweepOf(int frames, int channels, int rate)
    {
        std::vector<float> samples(static_cast<std::size_t>(frames) * channels);
        for (std::size_t at = 0; at < samples.size(); ++at) {
            const std::size_t frame = at / channels;
            const double time = static_cast<double>(frame) / rate;
            samples[at] = static_cast<float>(std::cos(2 * M_PI * time * (300 + 400 * time)) / 2);
        }
        SoundFile file(SF_FORMAT_WAV | SF_FORMAT_PCM_16, channels, rate);
        file.write(samples);
        return file.finish();
    }

    static QByteArray withChunk(const QByteArray& wav, const riff::Chunk& chunk)
    {
        std::vector<riff::Chunk> chunks = riff::chunksOf(wav);
        chunks.push_back(chunk);
        return riff::fileOf("WAVE", chunks);
    }

    /// An ID3 2.3 chunk of short custom texts, as Audacity writes it.
    static QByteArray withTags(const QByteArray& wav, const QByteArrayList& tags)
    {
        QByteArray frames;
        for (QByteArray tag : tags)
            frames += "TXXX" + pieces::octets({0, 0, 0, tag.size() + 1, 0, 0, 0}) + tag.replace('=', '\0');
        return withChunk(wav, {"id3 ", "ID3" + pieces::octets({3, 0, 0, 0, 0, 0, frames.size()}) + frames});
    }

    Result<Fitted> fitted(const QString& name) const { return fitFile(m_folder.filePath(name), {1 << 24, 0, 1 << 24}); }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void anExportedSongHasTheReferenceDecodersLengthAndLoop_data()
    {
        // Each makes `song` of `in.wav` or `looped.wav`, and `out.wav` of that.
        QTest::addColumn<QString>("commands");
        const QString mpg123 = " in.wav song && mpg123 -q -w out.wav song";
        QTest::newRow("ogg")
            << "oggenc -Q -c LOOPSTART=$START -c LOOPLENGTH=$LENGTH -o song in.wav && oggdec -Q -o out.wav song";
        QTest::newRow("opus")
            << "opusenc --quiet --comment LoopStart=$((START * 48000 / RATE)) --comment LoopEnd=$((END * 48000 / RATE))"
               " in.wav song && opusdec --quiet --rate $RATE song out.wav";
        QTest::newRow("flac")
            << "flac -sf -T LOOP_START=$START -T LOOP_END=$END -o song in.wav && flac -sfd -o out.wav song";
        QTest::newRow("flac with smpl")
            << "flac -sf --keep-foreign-metadata -o song looped.wav && flac -sfd -o out.wav song";
        QTest::newRow("flac after an ID3 tag")
            << "flac -sf -T LOOPSTART=$START -T LOOPEND=$END -o bare in.wav && cp in.wav out.wav"
               " && (printf 'ID3\\3\\0\\0\\0\\0\\0\\20' && head -c 16 /dev/zero && cat bare) > song";
        QTest::newRow("two oggs joined")
            << "oggenc -Q -s 1 -c LOOPSTART=$START -c LOOPEND=$END -o one in.wav"
               " && oggenc -Q -s 2 -o two in.wav && cat one two > song"
               " && (head -c 40 in.wav && printf '\\377\\377\\377\\177' && cat song | oggdec -Q -R -o - -) > out.wav";
        QTest::newRow("wav") << "cp looped.wav song && cp in.wav out.wav";
        QTest::newRow("mp3")
            << "lame --quiet -b 96 --resample $KHZ --tv TXXX=LOOPSTART=$START --tv TXXX=LOOPLENGTH=$LENGTH" + mpg123;
        QTest::newRow("mp3 with vbr")
            << "lame --quiet -V 4 --resample $KHZ --id3v2-utf16 --tv TXXX=LOOPSTART=$START --tv TXXX=LOOPEND=$END"
                + mpg123;
    }

    void anExportedSongHasTheReferenceDecodersLengthAndLoop()
    {
        SKIP_ON_WINDOWS("a shell, and the encoders' own programs");
        QFETCH(QString, commands);
        QRandomGenerator random(static_cast<quint32>(commands.size()));
        for (const int rate : {16'000, 22'050, 44'100, 48'000}) {
            const int start = random.bounded(rate / 2);
            const int end = start + rate / 4 + random.bounded(rate / 2);
            const int frames = end + random.bounded(2) * rate / 3;
            const QByteArray wav = sweepOf(frames, 1 + random.bounded(2), rate);
            putFiles(m_folder.path(),
                     {{"in.wav", wav}, {"looped.wav", withChunk(wav, {"smpl", pieces::samplerLoop(start, end - 1)})}});
            const QString script
                = fill("cd '%1'; START=%2 END=%3 LENGTH=%4 RATE=%5 KHZ=%6; (%7) 2>/dev/null && mv song song.flac",
                       m_folder.path(), start, end, end - start, rate, rate / 1000.0, commands);
            QCOMPARE(QProcess::execute("sh", {"-c", script}), 0);
            const std::vector<float> theirs
                = SoundFile(*readFile(m_folder.filePath("out.wav"), 1 << 24)).read(qint64{9} * rate, 1);

            const Result<Fitted> song = fitted("song.flac");
            VERIFY_OK(song);
            const QByteArray exported = withoutMetadata(song->bytes);
            Song ours(exported);
            const auto theirFrame
                = [&](qint64 frame) { return qRound64(static_cast<double>(frame) * rate / ours.rate()); };
            const QString where = fill("%1 Hz: %2 to %3 of %4, and here %5 to %6 of %7", rate, start, end,
                                       theirs.size(), theirFrame(ours.loop().start), theirFrame(ours.loop().end),
                                       theirFrame(SoundFile(exported).frames()));
            QVERIFY2(std::abs(theirFrame(SoundFile(exported).frames()) - std::ssize(theirs)) <= 1, qPrintable(where));
            QVERIFY2(std::abs(theirFrame(ours.loop().start) - start) <= 1
                         && std::abs(theirFrame(ours.loop().end) - end) <= 1,
                     qPrintable(where));

            // What is heard after the loop's end is what they have after its start.
            constexpr int compared = 1000;
            const std::vector<float> heard = ours.read(ours.loop().end + compared);
            double error = 0;
            for (int at = 0; at < compared; ++at)
                error += std::abs(heard.at((ours.loop().end + at) * ours.channels())
                                  - theirs.at(theirFrame(ours.loop().start + at)));
            QVERIFY2(error / compared < 0.06, qPrintable(fill("%1, off by %2", where, error / compared)));
        }
    }

    void loopTagsAreReadAsPeopleWriteThem()
    {
        const QByteArray wav = sweepOf(32'000, 1, 8000);
        const auto loopOf = [&](const QByteArrayList& tags) {
            const Loop loop = Song(withoutMetadata(withTags(wav, tags))).loop();
            return QList{loop.start, loop.end};
        };
        using Frames = QList<qint64>;
        QCOMPARE(loopOf({"loopstart= 800 "}), (Frames{800, 32'000}));
        QCOMPARE(loopOf({"LOOP-START=0.5", "LOOP-END=0:03"}), (Frames{4000, 24'000}));
        QCOMPARE(loopOf({"LOOPLENGTH=9000.0"}), (Frames{0, 9000}));
        QCOMPARE(loopOf({"LOOPSTART=800", "LOOPLENGTH=999999"}), (Frames{800, 32'000}));
        for (const char* tag : {"LOOPSTART=soon", "LOOPSTART=-1", "LOOPSTART=32000", "LOOPSTART=nan", "LOOPEND=1e300"})
            QCOMPARE(loopOf({tag}), (Frames{0, 32'000}));
    }

    void anAiffFileKeepsItsLoop()
    {
        // From 800 to 4000, of 8000 frames at 8000 Hz.
        const QByteArray chunks = "AIFFCOMM" + QByteArray::fromHex("00000012 0001 00001f40 0010 400bfa00000000000000")
            + "MARK" + QByteArray::fromHex("00000012 0002 0001 00000320 0000 0002 00000fa0 0000") + "INST"
            + QByteArray::fromHex("00000014 3c00007f017f 0000 0001 0001 0002 0000 0000 0000") + "SSND"
            + QByteArray::fromHex("00003e88") + QByteArray(16'008, '\0');
        putFiles(m_folder.path(), {{"a.aiff", "FORM" + QByteArray::fromHex("00003ee4") + chunks}});
        const Result<Fitted> song = fitted("a.aiff");
        VERIFY_OK(song);
        QCOMPARE(Song(song->bytes).loop(), (Loop{800, 4000}));
    }

    void aLoopThatCannotBeKeptIsNamed()
    {
        const auto notesOf = [&](const QByteArray& loop) {
            putFiles(m_folder.path(), {{"a.wav", withChunk(sweepOf(8000, 1, 8000), {"smpl", loop})}});
            return fitted("a.wav")->changes.join(' ');
        };
        QCOMPARE(notesOf(pieces::samplerLoop(100, 7000)), QString());
        VERIFY_CONTAINS(notesOf(pieces::samplerLoop(100, 7000, 1)), "forward and without end");
        VERIFY_CONTAINS(notesOf(pieces::samplerLoop(9000, 9900)), "lies outside it");
    }

    void aPageCutsUpALoopedWavThatOnlyAnEventPlaysAsMusic()
    {
        const auto pageBytesWith = [](const QByteArray& wav) {
            Yard game("[]");
            game.mapEvents(R"([{"on": "start", "do": [{"music": "a.wav"}]}])");
            return writeWebPage(game.file("assets/a.wav", wav).project).size();
        };
        const QByteArray wav = sweepOf(16'000, 1, 8000);
        QVERIFY(pageBytesWith(withChunk(wav, {"smpl", pieces::samplerLoop(800, 11'999)})) > pageBytesWith(wav) + 5000);
    }
};

TSUMIKI_TEST(LoopPointsTest)
#include "LoopPointsTest.moc"
