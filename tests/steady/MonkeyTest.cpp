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
        for (int seed = 0; seed < effort(5, 20); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void undoingEverythingRestoresTheProject()
    {
        QFETCH(int, seed);
        Studio studio(
            Game::fromTemplate(std::array{"village", "dice", "blocks", "shooter", "adventure"}[seed % 5]).project);
        Document& document = studio.window.document();
        const Project original = document.project();
        Monkey monkey(studio, seed);
        // It may have undone its own work by then.
        const auto hasEdited = [&] { return document.undoStack().index() >= 3 && document.project() != original; };
        for (int left = effort(150, 1000); left > (hasEdited() ? 0 : -300); --left) {
            monkey.act();
            QCOMPARE(faultsOfForms(studio.window), QStringList());
        }

        const Project edited = document.project();
        const int edits = document.undoStack().index();
        QVERIFY2(hasEdited(), qPrintable(fill("only %1 edits", edits)));

        VERIFY_OK(projectFrom(filesOf(edited)));
        document.undoStack().setIndex(0);
        QVERIFY(document.project() == original);
        document.undoStack().setIndex(edits);
        QVERIFY(document.project() == edited);
    }
};

TSUMIKI_TEST(MonkeyTest)
#include "MonkeyTest.moc"
