#include "project/model/Identity.h"
#include "editor/edits/Things.h"
#include "editor/library/Templates.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/document/Saving.h"

using namespace tsumiki;

/// What players' saved games know a game and its things by stays true through the author's edits.
class IdentityTest : public QObject {
    Q_OBJECT

    static QString place(Document& document)
    {
        const ThingId id = placeThing(document, "main", {.name = "post"}, {1, 1});
        return document.map("main")->things().at(id).idText();
    }
    static void removeLast(Document& document)
    {
        document.changeThings("main", removing({std::prev(document.map("main")->things().end())->id}), {});
    }

private Q_SLOTS:
    void aDeletedThingsIdIsNotGivenOutAgain()
    {
        const QTemporaryDir scratch;
        Document document;
        document.open(*createProject(scratch.filePath("a"),
                                     Yard(R"([{"id": "post-7", "kind": "post"}])", R"({"id": "a"})").project));
        const FileSet first = filesOf(document.project());
        removeLast(document);
        VERIFY_OK(saveAndWait(document));

        Document reopened;
        reopened.open(*ProjectFolder::open(scratch.filePath("a")));
        QCOMPARE(place(reopened), "post-8");
        QVERIFY(!filesOf(reopened.project()).at("maps/main.json").contains("lastIds"));
        removeLast(reopened);
        QCOMPARE(place(reopened), "post-9");

        place(document);
        document.undoStack().setIndex(0);
        QCOMPARE(filesOf(document.project()), first);
    }

    void saveAsMakesAnotherGameUnlessItIsToldNotTo()
    {
        const QTemporaryDir scratch;
        VERIFY_OK(createFromTemplate(scratch.filePath("first"), "blank"));
        Document document;
        document.open(*ProjectFolder::open(scratch.filePath("first")));
        const Json first = document.project().settings.id;
        document.editSettings([](Settings& settings) { settings.meta.lives = 9; }, {});
        VERIFY_OK(document.sync().saveAs(scratch.filePath("copy"), {}, true));
        QCOMPARE(document.onDisk().settings.id, first);

        VERIFY_OK(document.sync().saveAs(scratch.filePath("sequel")));
        const Json sequel = loadProject(scratch.filePath("sequel"))->settings.id;
        QVERIFY(sequel.is_string() && sequel != first && document.project() == document.onDisk());
        document.undoStack().undo();
        QCOMPARE(std::pair(document.project().settings.meta.lives, document.project().settings.id),
                 std::pair(3, sequel));
    }

    void anOlderProjectIsGivenAnIdThatNoUndoTakesAway()
    {
        const QTemporaryDir scratch;
        Document document;
        document.open(*createProject(scratch.filePath("a"), Yard().project));
        document.editSettings([](Settings& settings) { settings.title = {"Another title"}; }, {});
        VERIFY_OK(saveAndWait(document));
        const Json id = loadProject(scratch.filePath("a"))->settings.id;
        document.undoStack().undo();
        QVERIFY(id.is_string() && document.project().settings.id == id);
    }

    void anIdThatIsGivenLateIsTheSameEachTime()
    {
        std::array<Settings, 3> games;
        giveId(games[0], "/a");
        giveId(games[1], "/a");
        giveId(games[2], "/b");
        QVERIFY(games[0].id == games[1].id && games[0].id != games[2].id && mayHaveRecordsByTitle(games[0]));
    }
};

TSUMIKI_TEST(IdentityTest)
#include "IdentityTest.moc"
