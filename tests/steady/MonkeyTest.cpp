#include "tests/support/editor/Monkey.h"
#include "editor/document/RecoveryCopy.h"
#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/document/Saving.h"
#include "tests/support/editor/Forms.h"

using namespace tsumiki;

class MonkeyTest : public QObject {
    Q_OBJECT

    static void verifyUndoAndRedo(Document& document, Project original)
    {
        const Project edited = document.project();
        const int edits = document.undoStack().index();
        VERIFY_OK(projectFrom(filesOf(edited)));
        document.undoStack().setIndex(0);
        // A save gives an id to a game that has none, and that is no edit.
        if (original.settings.id.is_null())
            original.settings.id = document.project().settings.id;
        QCOMPARE(pathsChangedBetween(original, document.project()), QStringList());
        document.undoStack().setIndex(edits);
        QCOMPARE(pathsChangedBetween(edited, document.project()), QStringList());
    }

    static void verifyRecoversAndReopens(Document& document)
    {
        // The monkey may have saved, and no copy is written of nothing.
        const RecoveryCopy copy = RecoveryCopy::of(document.disk(), document.project());
        const Result<RecoveryCopy> reread
            = copy.changes.empty() ? copy : copy.toBytes().and_then(RecoveryCopy::fromBytes);
        VERIFY_OK(reread);
        const Result<Project> recovered = reread->appliedTo(document.onDisk());
        VERIFY_OK(recovered);
        QVERIFY(filesOf(*recovered) == filesOf(document.project()));
        VERIFY_OK(saveAndWait(document));
        const Result<ProjectFolder> reopened = ProjectFolder::open(document.folder());
        VERIFY_OK(reopened);
        QCOMPARE(reopened->unreadablePaths(), QStringList());
        QVERIFY(filesOf(reopened->project()) == filesOf(document.project()));
    }

private Q_SLOTS:
    /// The short form has time for only some of them.
    void everyKindOfMoveTakesEffect()
    {
        Studio studio(Game::fromTemplate("village").project);
        const Project original = studio.window.document().project();
        Monkey monkey(studio, 1);
        const qsizetype kinds = monkey.idleMoves().size();
        for (int left = effort(50, 3000); left > 0 && !monkey.idleMoves().isEmpty(); --left) {
            if (left % 100 == 0)
                qInfo() << "Still idle:" << monkey.idleMoves().join(", ");
            monkey.tryAnIdleMove();
            QCOMPARE(faultsOfForms(studio.window), QStringList());
        }
        const qsizetype mayBeIdle = effort(static_cast<int>(kinds) - 10, 0);
        QVERIFY2(monkey.idleMoves().size() <= mayBeIdle, qPrintable(monkey.idleMoves().join(", ")));
        verifyUndoAndRedo(studio.window.document(), original);
        verifyRecoversAndReopens(studio.window.document());
    }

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
        for (int left = effort(40, 200); left > (hasEdited() ? 0 : -300); --left) {
            monkey.act();
            QCOMPARE(faultsOfForms(studio.window), QStringList());
        }
        QVERIFY2(hasEdited(), qPrintable(fill("only %1 edits", document.undoStack().index())));
        verifyUndoAndRedo(document, original);
        verifyRecoversAndReopens(document);
    }
};

TSUMIKI_TEST(MonkeyTest)
#include "MonkeyTest.moc"
