#include "desktop/render/DataImages.h"
#include "desktop/render/OverlayView.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/player/Stock.h"

#include <QAccessible>

using namespace tsumiki;

/// The parts of screens as QML shows them, worked by the mouse, the keyboard and a screen reader.
class PartsTest : public QObject {
    Q_OBJECT

    struct Rig {
        explicit Rig(const player::Description& game = duelGame(), QSize size = {640, 480}) : window(game)
        {
            view.resize(size);
            view.show();
            view.requestActivate();
            QVERIFY(QTest::qWaitForWindowActive(&view));
        }

        QQuickItem& item(const QString& id) const
        {
            QQuickItem* found = overlayItem(view, id);
            if (!found)
                qFatal("The overlay has no %s.", qPrintable(id));
            return *found;
        }
        void click(const QString& id)
        {
            QTest::mouseClick(&view, Qt::LeftButton, {}, placeOf(item(id)).center().toPoint());
        }

        GameView view;
        FakeWindow window;
        OverlayView overlayView{view, window.presenter.overlay()};
    };

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:")); }

    void anEventsQuestionTakesKeysAnInputMethodAndTheGrid()
    {
        Rig rig(soloGame());
        const player::Speech question{.text = "Who?", .isTyped = true};
        rig.window.presenter.noteFrame({.eventOverlay = {.speech = question}}, player::Cause::Live);
        QTest::keyClick(&rig.view, Qt::Key_E);
        QInputMethodEvent committing;
        committing.setCommitString("太郎");
        QCoreApplication::sendEvent(rig.view.focusObject(), &committing);
        for (const char* id : {"alphabet2", "letter1", "vary"})
            rig.click(id);
        QTest::keyClick(&rig.view, Qt::Key_Return);
        QCOMPARE(rig.window.input(), QStringList{"enter e太郎が"});
    }

    void aMessageIsPaintedInItsColoursWithRubyOverIt()
    {
        Rig rig(soloGame());
        const auto placeOfColour = [&](const std::string& text, int age) {
            const player::Speech speech{.text = text, .age = age};
            rig.window.presenter.noteFrame({.step = age, .eventOverlay = {.speech = speech}}, player::Cause::Live);
            const QImage picture = rig.view.grabWindow();
            QRect place;
            for (int y = 0; y < picture.height(); ++y) {
                for (int x = 0; x < picture.width(); ++x) {
                    if (const QRgb pixel = picture.pixel(x, y);
                        qGreen(pixel) > qRed(pixel) + 70 && qGreen(pixel) > qBlue(pixel) + 30)
                        place |= QRect(x, y, 1, 1);
                }
            }
            return place;
        };
        QVERIFY(placeOfColour("White, then {wait:1}{color:#00ff00}HH", 10).isEmpty());
        const QRect plain = placeOfColour("White, then {wait:1}{color:#00ff00}HH", 100);
        QVERIFY(plain.left() > placeOf(rig.item("messageText")).left() + 50);
        const QRect withRuby = placeOfColour("White, then {color:#00ff00}|HH《HH》", 101);
        QVERIFY(withRuby.height() > plain.height() + 5);
        QVERIFY(placeOf(rig.item("messageText")).contains(QRectF(withRuby)));
    }

    void aSlotShowsItsPictureAndAClickLoadsIt()
    {
        Rig rig(soloGame());
        QImage red(640, 480, QImage::Format_RGB32);
        red.fill(Qt::red);
        rig.window.picture = thumbnailOf(red, {player::kSavePictureWidth, player::kSavePictureHeight});
        rig.window.presenter.noteFrame({.savedGame = R"([["map","cave"]])"}, player::Cause::Live);
        rig.window.presenter.showScreen(player::ScreenKind::SavedGames);
        const QColor shown
            = rig.view.grabWindow().pixelColor(placeOf(rig.item("latestSavePicture")).center().toPoint());
        QVERIFY(shown.red() > 240 && shown.green() < 15);
        rig.click("latestSave");
        QCOMPARE(rig.window.header["progress"][0][1], "cave");
    }

    void whatAnInputMethodIsComposingOutlastsARebuild()
    {
        Rig rig;
        rig.click("name");
        QTest::keyClick(&rig.view, Qt::Key_A);
        const QPointer<QObject> input = rig.view.focusObject();
        QInputMethodEvent composing("たろう", {});
        QCoreApplication::sendEvent(input, &composing);
        player::Description edited = duelGame();
        edited.help = "A new line above the field";
        rig.window.presenter.setGame(edited);
        rig.view.resize(800, 600);
        QVERIFY(eventually([&] { return rig.item("screenStart").width() == 800; }));
        QCOMPARE(rig.view.focusObject(), input.data());
        QCOMPARE(input->property("preeditText"), "たろう");

        QInputMethodEvent committing;
        committing.setCommitString("太郎");
        QCoreApplication::sendEvent(input, &committing);
        QCOMPARE(rig.window.part("name").text, "a太郎");
    }

    void tabGoesThroughARowThatHasComeBetween()
    {
        Rig rig;
        rig.click("previous-opponent");
        QStringList order;
        for (int count = 0; count < 3; ++count) {
            QTest::keyClick(&rig.view, Qt::Key_Tab);
            order << QString::fromStdString(rig.window.screen().focus);
        }
        QCOMPARE(order, QStringList({"friendName", "option-speed", "start"}));
    }

    void aScreenReaderFindsEachControlByItsRoleAndName()
    {
        Rig rig;
        const auto has = [&](QAccessible::Role role, const QString& name) -> QAccessibleInterface* {
            QList<QAccessibleInterface*> left{QAccessible::queryAccessibleInterface(&rig.view)};
            while (!left.isEmpty() && (left.first()->role() != role || left.first()->text(QAccessible::Name) != name)) {
                const QAccessibleInterface* parent = left.takeFirst();
                for (int child = 0; child < parent->childCount(); ++child)
                    left << parent->child(child);
            }
            return left.value(0);
        };
        QVERIFY(has(QAccessible::Dialog, "Solo") && has(QAccessible::Heading, "Solo"));
        QVERIFY(has(QAccessible::EditableText, "Your name") && has(QAccessible::Grouping, "You play"));
        QVERIFY(has(QAccessible::Button, "You play: next") && has(QAccessible::Button, "Options"));
        has(QAccessible::Button, "Options")->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(has(QAccessible::Slider, "Music"));
    }

    void aCardThatIsTooTallScrollsToTheFocus()
    {
        player::Description game = soloGame();
        for (int count = 0; count < 20; ++count)
            game.options.push_back({.name = std::to_string(count)});
        Rig rig(game, {480, 300});
        const QRectF view(QPointF(), rig.view.size());
        QVERIFY(view.contains(placeOf(rig.item("card"))) && !view.contains(placeOf(rig.item("start"))));
        for (int count = 0; count < 20; ++count)
            QTest::keyClick(&rig.view, Qt::Key_Down);
        rig.click("start");
        QCOMPARE(rig.window.presenter.state(), player::State::Playing);
    }

    void aShopIsWorkedByTheMouseAndScrollsToTheKeys()
    {
        player::Description game = stockedGame();
        player::Status status = shoppingStatus();
        for (int count = 0; count < 200; ++count) {
            game.items.push_back({.id = std::to_string(count), .name = "Pebble", .price = 2, .sellingPrice = 1});
            status.belongings.items.push_back({std::to_string(count), 5});
        }
        Rig rig(game);
        rig.window.presenter.noteFrame(status, player::Cause::Live);
        for (const char* id : {"more", "trade", "tab-sell"})
            rig.click(id);
        QTest::keyClick(&rig.view, Qt::Key_Up);
        QVERIFY(placeOf(rig.item("pageWindow")).contains(placeOf(rig.item("item-199"))));
        for (const char* id : {"item-198", "fewer", "trade", "close"})
            rig.click(id);
        QCOMPARE(rig.window.input(), QStringList({"buy potion 2", "sell 198 5", "close"}));
    }

    void creditsRollUpFromUnderTheView()
    {
        Rig rig(soloGame());
        const auto topAt = [&](int age) {
            const player::Speech speech{.text = "Thank you", .age = age, .isCredits = true};
            rig.window.presenter.noteFrame({.step = age, .eventOverlay = {.speech = speech}}, player::Cause::Live);
            return placeOf(rig.item("credit0")).top();
        };
        QVERIFY(topAt(0) >= rig.view.height());
        QVERIFY(topAt(150) > 100 && topAt(150) < 380);
        rig.click("close");
        QCOMPARE(rig.window.input(), QStringList{"close"});
    }

    void theLooksScreenTellsOfTapsOnThePictureAndOfWhatItCovers()
    {
        Rig rig;
        rig.click("looks");
        QTest::mouseClick(&rig.view, Qt::LeftButton, {}, {30, 40});
        rig.click("detail");
        const player::Preview preview = rig.window.presenter.planStill().preview.value_or(player::Preview());
        COMPARE_JSON(player::toJson(preview.taps), R"([{"x": 30, "y": 40}])");
        QCOMPARE(preview.covered, rig.view.height() - placeOf(rig.item("looksPanel")).top());
    }
};

TSUMIKI_TEST(PartsTest)
#include "PartsTest.moc"
