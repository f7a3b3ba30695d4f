#include "tests/commands/linux/Workbench.h"

using namespace tsumiki;

/// A kill inside any write, sync or rename leaves what was there before, or all that the command meant to write.
class KillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsLostOrHalfWritten_data() { Workbench::addCommands(); }

    void nothingIsLostOrHalfWritten()
    {
        QFETCH(QString, command);
        const Workbench bench;
        const FileSet before = bench.contents();
        QCOMPARE(bench.run(command).status, 0);
        const FileSet after = bench.contents();
        QVERIFY(before != after);

        int kills = 0;
        int killsAfterTheCommit = 0;
        for (std::optional<Outcome> outcome; bench.reset(), (outcome = bench.runFailing(command, kills + 1, true));
             ++kills) {
            QCOMPARE(outcome->status, -1);
            FileSet left = bench.contents();
            // Qt names a finished file just before it renames it.
            std::erase_if(left, [](const auto& file) { return file.first.startsWith("out."); });
            QVERIFY2(left == before || left == after, qPrintable(QString::number(kills + 1)));
            killsAfterTheCommit += left == after ? 1 : 0;
        }
        // A write, a sync and a rename at the least; and in a project, kills on both sides of the commit.
        QVERIFY(kills - killsAfterTheCommit >= 3);
        QVERIFY(command.contains("-o out") || killsAfterTheCommit > 0);
    }
};

TSUMIKI_TEST(KillTest)
#include "KillTest.moc"
