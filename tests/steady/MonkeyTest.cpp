#include "Monkey.h"
#include "Forms.h"
#include "Processes.h"
#include "Suite.h"

using namespace tsumiki;

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoingEverythingRestoresTheProject_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < effort(4, 20); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void undoingEverythingRestoresTheProject()
    {
        QFETCH(int, seed);
        Studio studio(Game::fromTemplate(std::array{"village", "dice", "blocks", "shooter"}[seed % 4]).project);
        Document& document = studio.window.document();
        const Project original = document.project();
        Monkey monkey(studio, seed);
        for (int left = effort(150, 1000); left > 0; --left) {
            monkey.act();
            QCOMPARE(faultsOfForms(studio.window), QStringList());
        }

        const Project edited = document.project();
        const int edits = document.undoStack().index();
        QVERIFY2(edits >= 3 && edited != original, qPrintable(fill("only %1 edits", edits)));

        VERIFY_OK(projectFrom(filesOf(edited)));
        document.undoStack().setIndex(0);
        QVERIFY(document.project() == original);
        document.undoStack().setIndex(edits);
        QVERIFY(document.project() == edited);
    }
};

TSUMIKI_TEST(MonkeyTest)
#include "MonkeyTest.moc"
