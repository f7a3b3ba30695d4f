#include "editor/edits/MapPieces.h"
#include "editor/edits/Stamps.h"
#include "project/model/LayerCheck.h"
#include "tests/support/Hamlet.h"
#include "tests/support/Suite.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;
using core::Layer;

class RegionEditingTest : public QObject {
    Q_OBJECT

    static constexpr core::CellRect kElsewhere{6, 3, 3, 2};

    static const Map& mapOf(Studio& studio) { return *studio.editor().cursor().map(); }
    static Map house() { return pieceOf(hamlet().project.maps.at(kFirstMapName), kHamletHouse); }
    static void selectHouse(Studio& studio) { studio.dragInGrid({{1, 1}, {3, 2}}); }

    static QListWidget& makeStamp(Studio& studio, const QString& name)
    {
        answerName(name);
        studio.press(Qt::Key_B, Qt::ControlModifier);
        studio.takeFocus();
        return *studio.window.findChild<QListWidget*>("stamps");
    }

private Q_SLOTS:
    void aHouseIsDraggedWholeAsOneStep()
    {
        Studio studio(hamlet().project);
        selectHouse(studio);
        studio.press(Qt::Key_M);
        studio.dragInGrid({{2, 1}, {4, 2}, {9, 5}, {7, 3}});
        QVERIFY(pieceOf(mapOf(studio), kElsewhere) == house());
        QCOMPARE(studio.editor().cursor().selection(), kElsewhere);
        QCOMPARE(mapOf(studio).layers().tallest({0, 0, 6, 6}), 1);
        studio.press(Qt::Key_X);
        QVERIFY(pieceOf(mapOf(studio), kElsewhere) == turned(house(), Turn::FlipAcross));
        studio.press(Qt::Key_Delete);
        QCOMPARE(mapOf(studio).things().size(), 1);
        QCOMPARE(studio.window.document().undoStack().count(), 3);
        studio.window.document().undoStack().setIndex(0);
        QVERIFY(studio.window.document().project() == studio.window.document().onDisk());
    }

    void onePasteTakesEveryLayerUnlessTheSwitchIsOff()
    {
        Studio studio(hamlet().project);
        selectHouse(studio);
        studio.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "3\t3\t3\n3\t1\t2\n");
        studio.clickCell(kElsewhere.corner());
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(mapOf(studio).layers().copy(kElsewhere) == house().layers());
        QCOMPARE(mapOf(studio).things().size(), 5);

        QTest::keyClicks(&studio.grid(), "7");
        QCOMPARE(mapOf(studio).layers().at({Layer::Top}, kElsewhere.corner()), 4);
        studio.window.document().undoStack().setIndex(0);
        studio.press(Qt::Key_L, Qt::ControlModifier);
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(mapOf(studio).heights().copy(kElsewhere), house().heights());
        QCOMPARE(mapOf(studio).layers().at({Layer::Top}, kElsewhere.corner()), 0);
        selectHouse(studio);
        studio.press(Qt::Key_Delete);
        QCOMPARE(mapOf(studio).heights().tallest(kHamletHouse), 0);
        QCOMPARE(mapOf(studio).things().size(), 3);
    }

    void aCopyGoesToAnotherProjectAndAnotherStudio()
    {
        QByteArray copied;
        {
            Studio first(hamlet().project);
            selectHouse(first);
            first.press(Qt::Key_C, Qt::ControlModifier);
            copied = QApplication::clipboard()->mimeData()->data("application/x-tsumiki-region");
        }
        Studio studio(Game(R"({"kinds": {"guard": {}}})").project);
        const Document& document = studio.window.document();
        const auto pasteBytes = [&](const QByteArray& bytes) {
            auto* data = new QMimeData;
            data->setData("application/x-tsumiki-region", bytes);
            QApplication::clipboard()->setMimeData(data);
            studio.trigger("paste");
        };
        studio.trigger("paste");
        QCOMPARE(studio.heights(), "3,3,3\n3,1,2\n");
        QCOMPARE(document.project().settings.kinds.names(), (QStringList{"guard", "door", "guard-2"}));
        const FileSet files = filesOf(document.project());
        studio.trigger("undo");
        pasteBytes(copied.chopped(9));
        QVERIFY(!document.isModified());
        pasteBytes(copied);
        QVERIFY(filesOf(document.project()) == files);
    }

    void aStampIsMadeTurnedAndPlacedInEitherView()
    {
        Studio studio(hamlet().project);
        MapCursor& cursor = studio.editor().cursor();
        selectHouse(studio);
        QListWidget& list = makeStamp(studio, "Hut");
        QCOMPARE(studio.editor().tools().tool(), Tool::Stamp);
        QTRY_VERIFY(list.currentItem() && list.currentItem()->text() == "Hut");
        const QColor roof = cursor.hoverPicture().pixelColor(cursor.hoverPicture().rect().center() - QPoint(8, 8));
        QVERIFY(roof.red() > 150 && roof.green() < 80);

        studio.press(Qt::Key_T);
        cursor.setHover(core::Cell{9, 0});
        const core::CellRect turnedArea{8, 0, 2, 3};
        QCOMPARE(cursor.hoverArea(), turnedArea);
        studio.clickCell({9, 0});
        QVERIFY(mapOf(studio).layers().copy(turnedArea) == turned(house(), Turn::Clockwise).layers());

        studio.viewportPicture();
        QTest::mouseClick(&studio.view(), Qt::LeftButton, {}, studio.inViewport({5, 4}));
        QCOMPARE(mapOf(studio).heights().copy({5, 3, 2, 3}), heightsFrom("3,3\n1,3\n2,3"));
        QCOMPARE(mapOf(studio).things().size(), 7);
        QCOMPARE(studio.window.document().undoStack().count(), 3);
    }

    void oneOfOurStampsIsThereFromTheStart()
    {
        Game game;
        game.project.maps[kFirstMapName] = Map(core::Grid(16, 16, 5));
        Studio studio(game.project);
        studio.press(Qt::Key_C);
        QListWidget& list = *studio.window.findChild<QListWidget*>("stamps");
        QTRY_VERIFY(list.count() > 0 && list.isVisible());
        QVERIFY(!studio.window.findChild<QAction*>("delete-stamp")->isEnabled());
        studio.clickCell({6, 6});
        QVERIFY(mapOf(studio).layers().tallest({4, 4, 5, 5}) > 6);
        VERIFY_OK(checkLayers(studio.window.document().project(), mapOf(studio)));
    }

    void stampsAreRenamedDeletedAndBroughtBack()
    {
        Game game = hamlet();
        game.project.files["stamps/Broken.json"] = "{";
        Studio studio(game.project);
        const Project& project = studio.window.document().project();
        selectHouse(studio);
        QListWidget& list = makeStamp(studio, "Hut");
        QTRY_VERIFY(list.currentItem() && list.currentItem()->text() == "Hut");
        answerName("小屋");
        studio.click("rename-stamp");
        studio.takeFocus();
        QTRY_COMPARE(list.currentItem()->text(), "小屋");
        studio.click("delete-stamp");
        QCOMPARE(stampNamesOf(project), QStringList{"Broken"});
        studio.trigger("undo");
        QCOMPARE(stampNamesOf(project), (QStringList{"Broken", "小屋"}));

        clickRowNamed(list, "Broken");
        const QSignalSpy refusals(&studio.editor().tools(), &MapTools::refused);
        studio.clickCell({7, 3});
        VERIFY_CONTAINS(refusals.value(0).value(0).toString(), "stamps/Broken.json");
    }

    void aMapIsDuplicatedAndShown()
    {
        Studio studio(hamlet().project);
        studio.trigger("duplicate-map");
        QCOMPARE(studio.editor().cursor().mapName(), "main-2");
        QVERIFY(mapOf(studio).layers() == studio.window.document().map(kFirstMapName)->layers());
        studio.trigger("undo");
        QCOMPARE(studio.editor().cursor().mapName(), kFirstMapName);
    }
};

TSUMIKI_TEST(RegionEditingTest)
#include "RegionEditingTest.moc"
