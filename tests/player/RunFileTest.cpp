#include "project/storage/RunFile.h"

#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "tests/support/player/RunFiles.h"

using namespace tsumiki;

/// A run's file, as the player writes it and as the studio reads it.
class RunFileTest : public QObject {
    Q_OBJECT

    /// One of each change that a player can make.
    static constexpr auto kEveryChange = R"({"seed": 7, "ticks": 300}
        {"tick": 0, "down": ["KeyW"], "look": [90000, -10000]}
        {"tick": 1, "look": [90140, -10000], "stick": [0, 1000]}
        {"tick": 30, "role": "player2", "up": ["Space"], "cancel": ["Mouse0"], "pointer": {"x": 2, "y": -5, "wheel": 1}}
        {"tick": 31, "look": {}, "ray": {"origin": [0, 9000, 0], "direction": [0, -1000, 0]}}
        {"tick": 200, "command": {"choose": 1}}
        {"tick": 201, "command": {"close": true}}
        {"tick": 202, "command": {"enter": "あき"}}
        {"tick": 203, "command": {"skip": true}}
        {"tick": 204, "command": {"use": "a"}}
        {"tick": 205, "command": {"equip": "b"}}
        {"tick": 206, "command": {"unequip": "c"}}
        {"tick": 207, "command": {"buy": "d", "count": 2}}
        {"tick": 208, "command": {"sell": "e", "count": 3}})";

    static QString withInput(const QByteArray& packed, int ticks = 9)
    {
        return fill(R"({"run": 1, "matches": 1})"
                    "\n"
                    R"({"ticks": %1, "input": "%2"})",
                    ticks, QString(packed.toBase64()));
    }

    static QString withChange(const core::InputChange& change, qint64 stamp = 0)
    {
        core::Writer writer;
        writer.write(stamp, change);
        return withInput(QByteArrayView(writer.take()).toByteArray());
    }

private Q_SLOTS:
    /// Friends' files outlast a release, so this text is never to be changed.
    void thePackedBytesKeepTheirMeaning()
    {
        const QString written = R"({"run":1,"title":"Solo","note":"","game":"","export":"","matches":1})"
                                "\n"
                                R"({"seed":7,"ticks":300,"input":")"
                                "AAAmAgAIoP4Kn5wBBAiYAgAAEADQD3YAdgACAgACBgICBAQJBAoAAAAMANCMAQAAzw8ApAUSAAIEEgIE"
                                "EgQEhMEBmsEBBBIGBBIIAsIBBBIKAsQBBBIMAsYBBBIOAsgBBAQSEALKAQY="
                                R"("})"
                                "\n";
        const Replay match = must(readReplay(kEveryChange));
        QCOMPARE(QString(runFileOf({.title = "Solo"}, {match})), written);
        QVERIFY(must(readRun(written)).matches.at(0).input == match.input);
    }

    void anyInputComesBackAsItWas()
    {
        QRandomGenerator random(1);
        const auto any
            = [&] { return random.bounded(2) * core::kMaxCoordinate - random.bounded(core::kMaxCoordinate); };
        const core::InputEvents samples = must(readReplay(kEveryChange)).input;
        Replay match;
        for (int tick = 0; tick < 20'000; tick += random.bounded(40)) {
            const int seat = random.bounded(2);
            match.input.push_back({tick, seat, samples[random.bounded(static_cast<int>(samples.size()))].change});
            match.input.push_back({tick, seat, core::Ray{{any(), any(), any()}, {any(), any(), any()}}});
        }
        const RunFile run = must(readRun(runFileOf({}, {match, match})));
        QVERIFY(run.matches.at(0).input == match.input && run.matches.at(1).input == match.input);
    }

    void twoHoursOfTurningTheMouseAreASmallFile()
    {
        QRandomGenerator random(2);
        Replay match;
        core::Look look;
        for (int tick = 0; tick < 2 * 3600 * core::kTicksPerSecond; ++tick) {
            look.yaw += 140 * random.bounded(-40, 41);
            look.pitch += 140 * random.bounded(-8, 9);
            look = look.normalised();
            match.input.push_back({tick, 0, look});
            if (tick % 10 == 0)
                match.input.push_back({tick, 0, core::KeyChange{*core::keyNamed("KeyW"), tick % 20 == 0}});
        }
        const QByteArray file = runFileOf({}, {match});
        QVERIFY2(file.size() < 2'000'000, QByteArray::number(file.size()));
        QVERIFY(must(readRun(file)).matches.at(0).input == match.input);
    }

    void thePlayerWritesNoMoreThanAReaderTakes()
    {
        std::vector<Replay> matches;
        matches.reserve(core::kMaxRunMatches + 5);
        for (int seed = 0; seed < core::kMaxRunMatches + 5; ++seed)
            matches.push_back({{{"seed", seed}, {"ticks", 3}}});
        const RunFile many = must(readRun(runFileOf({}, matches)));
        QCOMPARE(std::ssize(many.matches), core::kMaxRunMatches);
        QCOMPARE(many.matches.front().header["seed"], Json(5));

        player::RunRecording endless;
        endless.beginMatch(Json::object(), false);
        for (const int ticks : {core::kMaxRunTicks - 1, core::kMaxRunTicks + 1, std::numeric_limits<int>::max()})
            endless.noteTicks(ticks);
        QCOMPARE(must(readRun(QString::fromStdString(endless.text({}, {})))).matches.at(0).length(),
                 core::kMaxRunTicks - 1);
    }

    void aPlainReplayIsARunAndARunIsAReplay()
    {
        const RunFile run = must(loadRun(TSUMIKI_SOURCE_DIR "/tests/replays/adventure.jsonl"));
        QCOMPARE(run.matches.size(), 1U);
        QVERIFY(run.matches[0].input == playThrough("adventure").input);

        const QTemporaryDir folder;
        const Replay last = must(readReplay(kEveryChange));
        VERIFY_OK(writeFile(folder.filePath("a.jsonl"), runFileOf({}, {run.matches[0], last})));
        QVERIFY(must(loadReplay(folder.filePath("a.jsonl"))).input == last.input);
    }

    void itSurvivesBeingPastedIntoNotepad()
    {
        const Replay match = must(readReplay(kEveryChange));
        QString text = "\n" + QString(runFileOf({}, {match}, "むずかしい")) + "  \n";
        text.replace("\n", "\r\n");
        const QTemporaryDir folder;
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            VERIFY_OK(
                writeFile(folder.filePath("a.txt"), QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)));
            const RunFile run = must(loadRun(folder.filePath("a.txt")));
            QCOMPARE(run.note, "むずかしい");
            QVERIFY(run.matches.at(0).input == match.input);
        }
    }

    void aStrangersWordsAreOneLine()
    {
        const QString note = QString(" <b>a</b>\n\x1b[2J") + QChar(0x202e) + "b";
        const RunFile run = must(readRun(runFileOf({.title = std::string(5000, 'x')}, {Replay()}, note)));
        QCOMPARE(run.note, "<b>a</b> [2J b");
        QCOMPARE(run.title.size(), 200);
    }

    void aBadFileIsRefusedWithItsReason_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        const QString whole = runFileOf({}, {Replay()});
        const auto changed = [&](const QString& from, const QString& to) { return QString(whole).replace(from, to); };
        QTest::newRow("newer") << changed(R"("run":1)", R"("run":2)") << "Update Tsumiki";
        QTest::newRow("a path for an export") << changed(R"("export":"")", R"("export":"../x")") << "export";
        QTest::newRow("long note") << QString(runFileOf({}, {Replay()}, QString(501, 'a'))) << "at most 500";
        QTest::newRow("cut short") << changed(R"("matches":1)", R"("matches":2)") << "1 of its 2 matches";
        QTest::newRow("too many matches") << changed(R"("matches":1)", R"("matches":1001)") << "1000";
        QTest::newRow("two in one") << whole + whole << "line 3: the run has ended";
        QTest::newRow("no length") << changed(R"("ticks":0,)", "") << "ticks";
        QTest::newRow("bad header") << changed(R"("ticks":0)", R"("ticks":0,"seed":-1)") << "seed";
        QTest::newRow("too long") << withInput({}, core::kMaxRunTicks + 1) << "12 hours";
        QTest::newRow("too long a replay") << R"({"tick": 999999999})"
                                           << "12 hours";
        QTest::newRow("not base64") << changed(R"("input":"")", R"("input":"*")") << "line 2: its input is damaged";
        QTest::newRow("half an event") << withInput(QByteArray(2, 0)) << "damaged";
        QTest::newRow("no such key") << withChange(core::KeyChange{core::kMaxKeys, true}) << "damaged";
        QTest::newRow("a variable is set") << withChange(core::Assignment{u"gold"}) << "damaged";
        QTest::newRow("out of the world") << withChange(core::Pointer{core::kMaxCoordinate + 1, 0}) << "damaged";
        QTest::newRow("back in time") << withChange(core::Look(), -2) << "damaged";
        QTest::newRow("far in time") << withChange(core::Look(), qint64{1} << 40) << "damaged";
    }

    void aBadFileIsRefusedWithItsReason()
    {
        QFETCH(QString, text);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(errorOf(readRun(text)), reason);
    }

    void noMoreEventsAreUnpackedThanAreAllowed()
    {
        core::InputPacker packer;
        for (int tick = 0; tick < 4; ++tick)
            packer.add({tick, 0, core::Look()});
        QVERIFY(core::unpackInput(packer.bytes(), 4));
        QVERIFY(!core::unpackInput(packer.bytes(), 3));
    }
};

TSUMIKI_TEST(RunFileTest)
#include "RunFileTest.moc"
