#include "editor/widgets/NameTree.h"
#include "editor/widgets/WhileShown.h"
#include "project/model/References.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"
#include "tests/support/editor/EventWriter.h"

#include <QAbstractItemModelTester>

using namespace tsumiki;

class LongListsTest : public QObject {
    Q_OBJECT

    static Project longGame() { return largeGame({.maps = 30, .side = 16, .lines = 600, .variables = 120}).project; }

    /// Those that scrolling would show.
    static QStringList openRowsOf(const QTreeView& tree)
    {
        QStringList texts;
        for (QModelIndex row = tree.model()->index(0, 0); row.isValid(); row = tree.indexBelow(row))
            texts << row.data().toString();
        return texts;
    }

    static NameRows randomRows(QRandomGenerator& random, int depth, QStringList& texts)
    {
        QString keys = "abcdef";
        if (random.bounded(3) == 0)
            std::shuffle(keys.begin(), keys.end(), random);
        std::vector<NameRow> rows;
        for (const QChar key : keys) {
            if (random.bounded(3) == 0)
                continue;
            texts << key + QString::number(random.bounded(2));
            rows.push_back({.key = key, .text = texts.last()});
            rows.back().children = depth > 0 ? randomRows(random, depth - 1, texts) : nullptr;
        }
        return shareRows(std::move(rows));
    }

private Q_SLOTS:
    void aTreeShowsWhateverRowsItIsGivenAndKeepsItsCurrentOne()
    {
        QRandomGenerator random(31);
        NameTree tree("tree", "Tree");
        const QAbstractItemModelTester tester(tree.view().model());
        const QSignalSpy announced(&tree, &NameTree::currentChanged);
        tree.select({"c", "d"});
        for (int round = 0; round < 60; ++round) {
            QStringList texts;
            const NameRows rows = randomRows(random, 1, texts);
            tree.setRows(rows);
            QCOMPARE(openRowsOf(tree.view()), texts);
            const auto outer = std::ranges::find(*rows, "c", &NameRow::key);
            const bool isThere = outer != rows->end() && std::ranges::count(*outer->children, "d", &NameRow::key) > 0;
            QCOMPARE(tree.currentPath(), isThere ? QStringList({"c", "d"}) : QStringList());
        }
        QCOMPARE(announced.size(), 0);
    }

    void aHiddenWidgetCatchesUpOnceWhenItIsShown()
    {
        QWidget window;
        auto* panel = new QWidget(&window);
        int refreshes = 0;
        const auto refresh = whileShown(panel, [&] { ++refreshes; });
        refresh();
        refresh();
        QCOMPARE(refreshes, 0);
        window.show();
        QCOMPARE(refreshes, 1);
        refresh();
        panel->hide();
        panel->show();
        QCOMPARE(refreshes, 2);
    }

    void theProjectPanelFindsAMapByItsFilter()
    {
        Studio studio(longGame());
        const QTreeView& tree = *studio.shown<QTreeView>("projectTree");
        auto* filter = studio.shown<QLineEdit>("projectTree/filter");
        QTest::keyClicks(filter, "MAP-27");
        QCOMPARE(openRowsOf(tree), QStringList({"Maps", "map-27"}));
        QCOMPARE(studio.editor().cursor().mapName(), "main");
        QTest::keyClick(filter, Qt::Key_Return);
        QCOMPARE(studio.editor().cursor().mapName(), "map-27");
        filter->clear();
        QCOMPARE(tree.currentIndex().data(), "map-27");
        QVERIFY(openRowsOf(tree).contains("hero"));
    }

    void aLongListOfOwnersOpensOnlyWhereItIsAskedTo()
    {
        EventWriter studio(longGame());
        QTreeView& owners = *studio.shown<QTreeView>("ownerTree");
        QVERIFY(eventually([&] { return rowNamed(owners, "flag7").isValid(); }));
        QVERIFY(!openRowsOf(owners).contains("villager-1") && !openRowsOf(owners).contains("flag7"));
        QCOMPARE(owners.currentIndex().data(), "main");

        clickRowNamed(owners, "villager-1");
        QVERIFY(eventually([&] { return studio.shown<QLabel>("eventOwner")->text().contains("villager-1"); }));
        const QStringList open = openRowsOf(owners);
        const QPersistentModelIndex chosen = owners.currentIndex();
        studio.clickRow("Bram");
        studio.press(Qt::Key_Return);
        EventWriter::write("Zzz");
        QVERIFY(studio.tree().currentItem()->text(0).contains("Zzz"));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!studio.tree().currentItem()->text(0).contains("Zzz"));
        QCOMPARE(openRowsOf(owners), open);
        QCOMPARE(owners.currentIndex(), chosen);
    }

    void aVariableThatIsFoundByTheFilterIsRenamedOnEveryMapAndBack()
    {
        EventWriter studio(largeGame({.maps = 4, .side = 16, .lines = 40, .variables = 2}).project);
        QTreeView& owners = *studio.shown<QTreeView>("ownerTree");
        QTest::keyClicks(studio.shown<QLineEdit>("ownerTree/filter"), "fla");
        QVERIFY(eventually([&] { return openRowsOf(owners) == QStringList({"Variables", "flag0", "flag1"}); }));
        clickRowNamed(owners, "flag0");
        answerName("flame");
        studio.click("rename");
        QVERIFY(eventually([&] { return openRowsOf(owners) == QStringList({"Variables", "flag1", "flame"}); }));
        QCOMPARE(owners.currentIndex().data(), "flame");
        QCOMPARE(usesOf(studio.window.document().project(), Named::Variable, "flame").size(), 8U);
        QCOMPARE(studio.editor().cursor().mapName(), "main");

        studio.takeFocus();
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(eventually([&] { return openRowsOf(owners) == QStringList({"Variables", "flag0", "flag1"}); }));
    }

    void theMapThatIsOpenStaysSoUnderItsNewName()
    {
        Studio studio(largeGame({.maps = 4, .side = 16, .lines = 0}).project);
        clickRowNamed(*studio.shown<QTreeView>("projectTree"), "map-1");
        studio.window.document().editProject(
            [](Project& project) { renameEverywhere(project, Named::Map, "map-1", "cave"); }, "Rename");
        QCOMPARE(studio.editor().cursor().mapName(), "cave");
        QCOMPARE(studio.shown<QTreeView>("projectTree")->currentIndex().data(), "cave");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.editor().cursor().mapName(), "map-1");
    }

    void theViewportCatchesUpWithWhatChangedWhileItWasHidden()
    {
        Studio studio(largeGame({.maps = 1, .side = 16, .lines = 0}).project);
        const QImage before = studio.viewportPicture();
        studio.showTab("Events");
        studio.window.document().editSettings(
            [](Settings& settings) { settings.kinds["statue"].appearance.color = "red"; }, "Change");
        studio.showTab("main");
        QVERIFY(eventually([&] { return studio.viewportPicture() != before; }));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(eventually([&] { return studio.viewportPicture() == before; }));
    }
};

TSUMIKI_TEST(LongListsTest)
#include "LongListsTest.moc"
