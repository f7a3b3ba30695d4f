#include "desktop/render/GameView.h"
#include "editor/events/SentenceColours.h"
#include "editor/shell/Theme.h"
#include "editor/widgets/PicturePicker.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/editor/EventWriter.h"
#include "translations/Language.h"

#include <QQuickItem>

using namespace tsumiki;

/// What makes events quick to write and to read: keys, the search, colours, folds, speakers and faces.
class EventWritingTest : public QObject {
    Q_OBJECT

    static double contrastOf(const QColor& a, const QColor& b)
    {
        const auto luminanceOf = [](const QColor& colour) {
            const auto linear
                = [](double part) { return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4); };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF())
                + 0.05;
        };
        return std::max(luminanceOf(a) / luminanceOf(b), luminanceOf(b) / luminanceOf(a));
    }

private Q_SLOTS:
    void theKeysAddLinesWhereverTheyCannotBeText()
    {
        EventWriter studio(Yard().project);
        studio.add(Qt::Key_E, "every so");
        studio.add(Qt::Key_A, "remove a");
        QVERIFY(qobject_cast<QComboBox*>(QApplication::focusWidget()));
        studio.add(Qt::Key_A, "wait");
        studio.press(Qt::Key_2);
        studio.add(Qt::Key_A, "say");
        studio.press(Qt::Key_A);
        studio.press(Qt::Key_E);
        QCOMPARE(studio.sentences(), QStringList({"Every 1 s:", ".Remove itself", ".Wait 2 s", ".Say “ae”"}));
    }

    void aLetterOpensAListAndChangesNothingUnseen()
    {
        EventWriter studio(R"([{"on": "every", "ticks": 30, "do": []}])");
        studio.clickRow("Every");
        studio.press(Qt::Key_Return);
        studio.press(Qt::Key_W);
        const QAbstractItemView* list = studio.shown<QListView>("choices");
        QVERIFY(list && list->currentIndex().data().toString().startsWith("When"));
        QVERIFY(!studio.window.document().isModified());
        list->window()->close();
    }

    void theSearchTakesTheBestMatch_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("key");
        for (const char* language : {"en", "ja"}) {
            QTest::addRow("move %s", language) << language << "move a"
                                               << "move";
            QTest::addRow("point %s", language) << language << "point the"
                                                << "camera";
        }
        QTest::newRow("a later word") << "en"
                                      << "SAVE"
                                      << "save";
        QTest::newRow("hiragana") << "ja"
                                  << "せーぶ"
                                  << "save";
        QTest::newRow("full width") << "ja"
                                    << "ｂｇｍ　変え"
                                    << "music";
    }

    void theSearchTakesTheBestMatch()
    {
        QFETCH(QString, language);
        QFETCH(QString, typed);
        QFETCH(QString, key);
        useLanguage(QLocale(language));
        const auto restore = qScopeGuard([] { useLanguage(QLocale("en")); });
        EventWriter studio(R"([{"on": "start", "do": []}])");
        studio.add(Qt::Key_A, typed);
        QCOMPARE(actionTypeOf(studio.events()[0]["do"][0])->key, key);
    }

    void eachFamilyHasAColourThatCanBeReadInBothThemes()
    {
        EventWriter studio(R"([{"on": "start", "do": [{"say": "Hi"}, {"win": true}]}])");
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            useTheme(theme);
            QCoreApplication::processEvents();
            const QPalette palette = studio.tree().palette();
            QMap<QString, QRgb> families;
            for (const ActionType& type : actionTypes()) {
                QVERIFY2(contrastOf(colourOf(type, palette), palette.color(QPalette::Base)) >= 4.5, type.key);
                families.insert(type.group, families.value(type.group, colourOf(type, palette).rgb()));
            }
            QCOMPARE(QSet(families.begin(), families.end()).size(), families.size());
            QCOMPARE(studio.row("Say")->foreground(0).color(), colourOf(*actionTypeOf({{"say", ""}}), palette));
        }
    }

    void aFoldLastsThroughEditsAroundItAndOpensForANewLine()
    {
        EventWriter studio(
            R"([{"on": "start", "do": [{"wait": 30}, {"chance": 50, "do": [{"win": true}], "else": [{"lose": true}]}]}])");
        studio.clickRow("50 times");
        studio.press(Qt::Key_Left);
        QCOMPARE(studio.sentences(), QStringList({"When the map is entered:", ".Wait 1 s", ".50 times out of 100:"}));
        studio.press(Qt::Key_Up, Qt::ControlModifier);
        studio.type("chance", "20");
        QCOMPARE(studio.sentences(), QStringList({"When the map is entered:", ".20 times out of 100:", ".Wait 1 s"}));

        studio.clickRow("When");
        studio.press(Qt::Key_Left);
        QCOMPARE(studio.sentences().size(), 1);
        studio.add(Qt::Key_A, "heal");
        QCOMPARE(studio.sentences().size(), 4);
        studio.clickRow("20 times");
        studio.press(Qt::Key_Right);
        QVERIFY(studio.sentences().contains("..Lose the game"));
    }

    void aFaceIsPickedFromItsSheetKeptForTheNextLineAndShownInTheGame()
    {
        EventWriter studio(Yard()
                               .mapEvents(R"([{"on": "start", "do": []}])")
                               .tileset("people", sheetOfColours({"red", "lime", "blue", "yellow"}, 32, 2), 32)
                               .project);
        studio.add(Qt::Key_A, "say");
        studio.type("name", "Mina");
        onDialog<PicturePicker>([](PicturePicker& picker) {
            const auto* faces = picker.findChild<QListWidget*>("pictures");
            const QPoint third = faces->visualItemRect(faces->item(3)).center();
            const QColor shown = faces->viewport()->grab().toImage().pixelColor(third);
            QTest::mouseClick(faces->viewport(), Qt::LeftButton, {}, third);
            QCOMPARE(shown, QColor("blue"));
        });
        studio.click("face");
        studio.clickRow("Mina");
        studio.add(Qt::Key_A, "wait");
        studio.add(Qt::Key_A, "say");
        COMPARE_JSON(studio.events()[0]["do"][2], R"({"say": "", "name": "Mina", "face": "people/2"})");

        QVERIFY(studio.play() && studio.waitTicks(2));
        QVERIFY(eventually([&] {
            const QQuickItem* face = overlayItem(studio.view(), "face");
            return face && studio.view().grabWindow().pixelColor(placeOf(*face).center().toPoint()) == QColor("blue");
        }));
    }
};

TSUMIKI_TEST(EventWritingTest)
#include "EventWritingTest.moc"
