#include "editor/edits/NewSheets.h"
#include "editor/sprites/Swatches.h"
#include "graphics/scenery/Tilesets.h"
#include "importers/check/Audit.h"
#include "tests/support/Suite.h"
#include "tests/support/editor/WorldTab.h"

using namespace tsumiki;

/// Counts each click, drag and key, every letter of a name too.
class GestureCounter : public QObject {
public:
    GestureCounter() { qApp->installEventFilter(this); }

    int count = 0;

private:
    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress;
        if (event->type() == QEvent::Shortcut || (isPress && event->spontaneous() && receiver->isWidgetType()))
            ++count;
        return false;
    }
};

/// An author's whole first sitting, from the blank template.
class VillageTest : public QObject {
    Q_OBJECT

    static constexpr QRgb kPink = 0xfff07ab8;

    static void clickRow(QListView& list, qsizetype row)
    {
        const QModelIndex index = list.model()->index(static_cast<int>(row), 0);
        list.scrollTo(index);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
    }

    static void makePinkHero(Studio& studio)
    {
        studio.showTab("Sprites");
        onDialog<QDialog>([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        studio.click("new-character");
        studio.takeFocus();
        onDialog<QDialog>([](QDialog& dialog) {
            auto* colours = dialog.findChild<Swatches*>("newColours");
            clickRow(*colours, colours->colours().indexOf(kPink));
            QTest::mouseClick(dialog.findChild<QPushButton*>("makeLook"), Qt::LeftButton);
        });
        studio.click("swap-colours");
        studio.takeFocus();
    }

    static void buildHouses(Studio& studio)
    {
        studio.press(Qt::Key_1, Qt::AltModifier);
        studio.click("house");
        studio.click("houseInside");
        for (const core::Cell corner : {core::Cell{1, 1}, {6, 1}, {11, 1}, {1, 10}, {11, 10}})
            studio.dragInGrid({corner, corner + core::Cell{3, 3}});
    }

    static void joinField(Studio& studio, const QString& name, const QString& to)
    {
        const WorldTab world(studio);
        world.canvas().setFocus();
        answerName(name);
        studio.press(Qt::Key_N);
        studio.takeFocus();
        studio.press(Qt::Key_0, Qt::ControlModifier);
        world.dragBeside(name, to, core::Side::East);
    }

    static bool hasPink(const QImage& picture)
    {
        const auto* first = reinterpret_cast<const QRgb*>(picture.constBits());
        return std::count(first, first + picture.sizeInBytes() / sizeof(QRgb), kPink) > 0;
    }

private Q_SLOTS:
    void aVillageWithTwoFieldsAndItsOwnHeroTakesUnderSixtyGestures()
    {
        Studio studio(Game::fromTemplate("blank").project);
        const GestureCounter gestures;
        makePinkHero(studio);
        buildHouses(studio);
        studio.press(Qt::Key_W, Qt::AltModifier);
        QVERIFY(eventually([&] { return studio.shown<WorldCanvas>(); }));
        joinField(studio, "lea", "main");
        joinField(studio, "fen", "lea");
        qInfo("%d gestures", gestures.count);
        QVERIFY(gestures.count > 15 && gestures.count < 60);

        const Project project = studio.window.document().project();
        const WorldModel& world = WorldTab(studio).world();
        QCOMPARE(project.maps.size(), 8U);
        QCOMPARE(world.unreached(), QStringList());
        QCOMPARE(world.layout().joins.size(), 2U);
        QCOMPARE(project.maps.at("main").neighbours()[core::Side::East].map, "lea");
        QCOMPARE(std::ranges::count_if(world.arrows(), [](const DoorArrow& door) { return door.back.has_value(); }), 5);
        QVERIFY(hasPink(pictureNamed(project, project.settings.kinds.value(playerKindOf(project)).appearance.sprite)));
        QCOMPARE(Audit(project, inspectAll(project.assets())).messages(), QStringList());

        QVERIFY(studio.play());
        QTest::keyPress(&studio.view(), Qt::Key_D);
        for (const char* field : {"lea", "fen"})
            QVERIFY(eventually([&] { return studio.snapshot()["map"] == field; }));
        QTest::keyRelease(&studio.view(), Qt::Key_D);
    }
};

TSUMIKI_TEST(VillageTest)
#include "VillageTest.moc"
