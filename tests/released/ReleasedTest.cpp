#include "Files.h"
#include "Programs.h"
#include "Suite.h"

using namespace tsumiki;

/// Bundles and replays that earlier releases wrote, with what those releases made of them. Never write them again: a
/// change that fails here would break people's games.
class ReleasedTest : public QObject {
    Q_OBJECT

    static inline const QString kFormat1 = TSUMIKI_SOURCE_DIR "/tests/released/format-1";

    static QByteArray kept(const QString& name) { return readFile(kFormat1 + '/' + name, 1 << 20).value_or(""); }

    /// What turns `released` into `present`. A later release may add members to an object, and nothing else.
    static Json breaksBetween(const Json& released, const Json& present)
    {
        Json breaks = Json::array();
        for (const Json& step : Json::diff(released, present)) {
            const Json::json_pointer place(step["path"].get<std::string>());
            if (step["op"] != "add" || released[place.parent_pointer()].is_array())
                breaks.push_back(step);
        }
        return breaks;
    }

private Q_SLOTS:
    void playsToTheSameHashesAndSnapshot_data()
    {
        QTest::addColumn<QString>("game");
        // The templates, and a game that uses every member of `g` and `ctx`.
        for (const char* game :
             {"blank", "blocks", "cube", "dice", "dodge", "dodge3d", "shooter", "village", "members"})
            QTest::newRow(game) << game;
    }

    void playsToTheSameHashesAndSnapshot()
    {
        QFETCH(QString, game);
        const QByteArrayList replay = kept(game + ".jsonl").trimmed().split('\n');
        const int ticks = Json::parse(replay.first())["ticks"];
        // It fails on the first of the replay's hashes that differs.
        const Outcome outcome = runProgram(
            fill("tsumiki simulate %1.tsumiki --inputs %1.jsonl --ticks %2 --json", game, ticks), kFormat1);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        COMPARE_JSON(breaksBetween(Json::parse(kept(game + ".json")), Json::parse(outcome.output)), "[]");
    }

    void aVisualIsGivenTheSame_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::newRow("play") << "--ticks 250 --inputs members.jsonl";
        QTest::newRow("preview") << "--preview coat --look coat=drawn";
    }

    void aVisualIsGivenTheSame()
    {
        QFETCH(QString, flags);
        const QTemporaryDir scratch;
        const Outcome outcome = runProgram(
            fill("tsumiki shot members.tsumiki --size 320x200 -o \"%1\" %2", scratch.filePath("a.png"), flags),
            kFormat1, QProcessEnvironment::systemEnvironment());
        QCOMPARE(outcome.status, 0);
        // A graphics driver may print lines of its own.
        const QStringList printed = outcome.messages.split('\n').filter(QRegularExpression(R"(^[a-z]+ \[)"));
        QCOMPARE(printed, QString(kept(fill("members-%1.txt", QTest::currentDataTag()))).trimmed().split('\n'));
    }
};

TSUMIKI_TEST(ReleasedTest)
#include "ReleasedTest.moc"
