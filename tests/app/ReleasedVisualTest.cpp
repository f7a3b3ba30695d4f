#include "project/storage/Files.h"
#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// The part of tests/released that needs a display.
class ReleasedVisualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVisualIsGivenTheSame_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::newRow("play") << "--ticks 250 --inputs members.jsonl";
        QTest::newRow("preview") << "--preview coat --look coat=drawn";
    }

    void aVisualIsGivenTheSame()
    {
        QFETCH(QString, flags);
        const QString folder = TSUMIKI_SOURCE_DIR "/tests/released/format-1";
        const QTemporaryDir scratch;
        const Outcome outcome = runProgram(
            fill("tsumiki shot members.tsumiki --size 320x200 -o \"%1\" %2", scratch.filePath("a.png"), flags), folder,
            QProcessEnvironment::systemEnvironment());
        QCOMPARE(outcome.status, 0);
        // A graphics driver may print lines of its own.
        const QStringList printed = outcome.messages.split('\n').filter(QRegularExpression(R"(^[a-z]+ \[)"));
        QCOMPARE(printed,
                 QString(must(readFile(fill("%1/members-%2.txt", folder, QTest::currentDataTag()), 1 << 20)))
                     .trimmed()
                     .split('\n'));
    }
};

TSUMIKI_TEST(ReleasedVisualTest)
#include "ReleasedVisualTest.moc"
