#include "editor/edits/MapEdits.h"
#include "editor/edits/SpriteEdits.h"
#include "editor/edits/Stroke.h"
#include "editor/edits/Things.h"
#include "editor/library/Templates.h"
#include "project/model/References.h"
#include "project/model/Sprite.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "tests/support/document/Saving.h"

using namespace tsumiki;

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyEditsUndoneGiveTheProjectBackAndRedoneTheEditedOne()
    {
        for (quint32 seed = 0; seed < 30; ++seed) {
            QRandomGenerator random(seed);
            const Project original = Game::fromTemplate("village").project;
            Document document;
            document.open({"unused", original});
            for (int edit = 0; edit < 40; ++edit) {
                const Map& map = *document.map("main");
                const auto cell = [&] {
                    return core::Cell{random.bounded(map.heights().width()), random.bounded(map.heights().depth())};
                };
                const core::CellRect area = core::CellRect::spanning(cell(), cell());
                const std::vector<std::function<void()>> edits{
                    [&] {
                        Stroke stroke(document, "main", static_cast<Tool>(random.bounded(1, 11)),
                                      {random.bounded(1, 6), true, 3, seed % 2 == 0}, cell(), area);
                        for (int move = 0; move < 4; ++move) {
                            stroke.moveTo({random.bounded(30), random.bounded(30)});
                            if (random.bounded(8) == 0)
                                document.undoStack().undo();
                        }
                    },
                    [&] { turnCells(document, "main", area, static_cast<Turn>(random.bounded(3))); },
                    [&] {
                        placeThing(document, "main", {Placeable::Type::Sprite, "tree"}, cell(), random.bounded(2));
                    },
                    [&] {
                        document.changeThings("main",
                                              putting(shiftedThings(map, thingsOf(map, thingsIn(map, area)), {1, -2})),
                                              {}, random.bounded(2));
                    },
                    [&] {
                        document.editSettings([&](Settings& settings) { settings.meta.lives = random.bounded(1, 3); },
                                              {}, random.bounded(2));
                    },
                    [&] {
                        putSprite(document, "coin",
                                  *readSprite(original.sprites()[random.bounded(2) == 0 ? "coin" : "star"]), {},
                                  random.bounded(2));
                    },
                    [&] {
                        document.editProject(
                            [&](Project& project) {
                                renameEverywhere(project, Named::Asset, "hero.png", fill("%1.png", edit));
                            },
                            {});
                    },
                    [&] {
                        document.editProject([](Project& project) { removeNamed(project, Named::Kind, "tree"); }, {});
                    },
                    [&] { fillCells(document, "main", area, random.bounded(256), random.bounded(2)); },
                    [&] { document.changeThings("main", removing(thingsIn(map, area)), {}, random.bounded(2)); },
                    [&] {
                        document.changeThings("main", putting(copiesFor(map, thingsOf(map, thingsIn(map, area)))), {});
                    },
                    [&] { raiseCells(document, "main", area, random.bounded(-3, 4)); },
                    [&] { VERIFY_OK(pasteCells(document, "main", area, randomHeights(random, 6, 9))); },
                    [&] {
                        document.putMap("main", map.resized(random.bounded(1, 20), 7, {random.bounded(3), 1}), {});
                    },
                    [&] { replaceHeights(document, "other", randomHeights(random, 4, 9), {}); },
                    [&] { document.undoStack().undo(); },
                };
                edits[random.bounded(static_cast<int>(edits.size()))]();
            }
            const Project edited = document.project();
            const int index = document.undoStack().index();
            document.undoStack().setIndex(0);
            QCOMPARE(filesOf(document.project()), filesOf(original));
            QVERIFY(!document.isModified());
            document.undoStack().setIndex(index);
            QCOMPARE(document.project(), edited);
        }
    }

    void stepsThatWerePackedUndoToTheSameHeights()
    {
        QRandomGenerator random(2);
        Document document;
        document.open({"unused", Game().map(QString("1,").repeated(99).append("1\n").repeated(100)).project});
        std::vector<core::Heightmap> states{document.map("main")->heights()};
        for (int edit = 0; edit < 12; ++edit) {
            const core::Heightmap& last = states.back();
            if (edit % 3 == 0)
                document.putMap("main", document.map("main")->resized(last.width() + 1, last.depth(), {1, 1}), {});
            else
                fillCells(document, "main", {random.bounded(20), 0, 80, 90}, edit + 2, edit % 3);
            states.push_back(document.map("main")->heights());
        }
        for (int visit = 0; visit < 30; ++visit) {
            document.undoStack().setIndex(random.bounded(static_cast<int>(states.size())));
            QCOMPARE(document.map("main")->heights(), states[document.undoStack().index()]);
        }
    }

    void pastingFillsGrowsOrReplaces()
    {
        const auto pasted = [](const core::CellRect& selection, const QString& text) {
            Document document;
            document.open({"unused", Game().map("1,1\n1,1").project});
            return pasteCells(document, "main", selection, heightsFrom(text)) ? document.map("main")->heights()
                                                                              : core::Heightmap();
        };
        QCOMPARE(pasted({0, 1, 2, 1}, "7\n"), heightsFrom("1,1\n7,7"));
        QCOMPARE(pasted({1, 1, 1, 1}, "7,8"), heightsFrom("1,1,0\n1,7,8"));
        QCOMPARE(pasted({0, 0, 2, 2}, "7,8,9"), heightsFrom("7,8,9"));
        QVERIFY(pasted({1, 1, 1, 1}, QString("7,").repeated(2048)).isEmpty());
    }

    void anEditThatChangesNothingIsNoUndoStep()
    {
        Document document;
        document.open({"unused", Game().map("0,0").project});
        raiseCells(document, "main", {0, 0, 2, 1}, -1);
        fillCells(document, "main", {0, 0, 1, 1}, 5, 1);
        fillCells(document, "main", {0, 0, 1, 1}, 0, 1);
        QCOMPARE(document.undoStack().count(), 0);
    }

    void savingKeepsAScriptThatWasEditedElsewhere()
    {
        const QTemporaryDir folder;
        VERIFY_OK(createFromTemplate(folder.path(), "blocks"));
        Document document;
        document.open({folder.path(), *loadProject(folder.path())});
        fillCells(document, "main", {0, 0, 1, 1}, 9);
        VERIFY_OK(writeFile(folder.filePath(kRulesFile), "// mine"));
        VERIFY_OK(saveAndWait(document));
        VERIFY_OK(reloadAndWait(document));
        QCOMPARE(document.project().files.at(kRulesFile), "// mine");
        QCOMPARE(*loadProject(folder.path()), document.project());
    }
};

TSUMIKI_TEST(DocumentTest)
#include "DocumentTest.moc"
