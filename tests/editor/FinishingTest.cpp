#include "app/player/PlayerWindow.h"
#include "editor/assets/ImportDialog.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/editor/Studio.h"

#include <SDL.h>

using namespace tsumiki;

/// What finishes a game, in the real windows: presets, feel, music, context menus and a gamepad.
class FinishingTest : public QObject {
    Q_OBJECT

    static QMenu* rightClick(QWidget* widget, QPoint point)
    {
        QTest::mouseClick(widget->window()->windowHandle(), Qt::RightButton, {},
                          widget->mapTo(widget->window(), point));
        return qobject_cast<QMenu*>(QApplication::activePopupWidget());
    }

    static void pick(QMenu* menu, const QString& name)
    {
        QVERIFY2(menu, qPrintable(name));
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, name, &QObject::objectName);
        QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(name));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    }

    static const Project& projectOf(Studio& studio) { return studio.editor().cursor().document().project(); }

private Q_SLOTS:
    void aRightClickOnTheGridOrInTheViewportActsOnWhatIsThere()
    {
        Studio studio(Yard(R"([{"kind": "post", "x": 3000}, {"kind": "post", "x": -3000}])").project);
        const auto posts = [&] { return studio.editor().cursor().map()->things().size() - 1; };
        pick(rightClick(studio.grid().viewport(), studio.inGrid({8, 5})), "erase-selection");
        QCOMPARE(posts(), 1);

        studio.viewportPicture();
        QTest::mousePress(&studio.view(), Qt::RightButton, {}, studio.inViewport({2, 5}));
        QTest::mouseRelease(&studio.view(), Qt::RightButton, {}, studio.inViewport({2, 5}));
        pick(qobject_cast<QMenu*>(QApplication::activePopupWidget()), "duplicate");
        QCOMPARE(posts(), 2);

        QTest::mousePress(&studio.view(), Qt::RightButton, {}, {50, 50});
        QTest::mouseMove(&studio.view(), {120, 50});
        QTest::mouseRelease(&studio.view(), Qt::RightButton, {}, {120, 50});
        QVERIFY(!QApplication::activePopupWidget());
    }

    void everyListOfEveryTabHasAMenu()
    {
        Studio studio(Game::fromTemplate("adventure").project);
        auto* tabs = studio.window.centralWidget()->findChild<QTabWidget*>();
        QStringList silent;
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            for (QAbstractItemView* list : studio.window.findChildren<QAbstractItemView*>()) {
                if (!list->isVisible() || qobject_cast<QHeaderView*>(list))
                    continue;
                QContextMenuEvent event(QContextMenuEvent::Mouse, {8, 8}, list->viewport()->mapToGlobal(QPoint(8, 8)));
                // Some menus run an event loop of their own.
                bool hasMenu = false;
                QTimer::singleShot(0, this, [&] {
                    hasMenu = QApplication::activePopupWidget() != nullptr;
                    if (hasMenu)
                        QApplication::activePopupWidget()->close();
                });
                QApplication::sendEvent(list->viewport(), &event);
                QCoreApplication::processEvents();
                if (!hasMenu)
                    silent << fill("%1 \"%2\"", tabs->tabText(tab), list->accessibleName());
            }
        }
        QCOMPARE(silent.join(", "), "");
    }

    void theProjectPanelRenamesByItsMenu()
    {
        Studio studio(Yard().project);
        auto* tree = studio.shown<QTreeView>("projectTree");
        QMenu* menu = rightClick(tree->viewport(), tree->visualRect(rowNamed(*tree, "post")).center());
        answerName("pole");
        pick(menu, "rename-row");
        QVERIFY(projectOf(studio).settings.kinds.contains("pole"));
    }

    void newKindsDifferInColourAndANewHeroHasFeelAnArcAndSounds()
    {
        Studio studio(Game::fromTemplate("blank").map("0,0,0\n0,0,0").project);
        studio.showTab("Kinds");
        QSet<QString> colours;
        for (const char* name : {"coin", "goal", "hero"}) {
            answerName(name);
            studio.click("add");
            colours << projectOf(studio).settings.kinds.value(name).appearance.color;
        }
        QCOMPARE(colours.size(), 3);
        QVERIFY(!studio.shown<QWidget>("jumpArc"));
        studio.choose("body", "Walker: falls and jumps");
        QCOMPARE(studio.shown<QComboBox>("feelPreset")->currentText(), "Forgiving");

        auto* arc = studio.shown<QWidget>("jumpArc");
        const QImage before = arc->grab().toImage();
        studio.type("jump", "3");
        VERIFY_CONTAINS(arc->accessibleDescription(), "A jump: 3.0 high");
        QVERIFY(arc->grab().toImage() != before);
        studio.choose("feelPreset", "Nimble, with a double jump");
        VERIFY_CONTAINS(arc->accessibleDescription(), "At its best: 6.0 high");
        studio.type("feel/airJumps", "2");
        QCOMPARE(studio.shown<QComboBox>("feelPreset")->currentText(), "Your own");

        placeThing(studio.editor().cursor().document(), kFirstMapName, {Placeable::Type::Kind, "hero"}, {1, 1});
        QVERIFY(projectOf(studio).assets().contains(projectOf(studio).sounds().value("slot:jump")));
    }

    void aMapTakesAPresetForItsSkyAndLightInOneStep()
    {
        Studio studio(Yard().project);
        const QColor day = studio.viewportPicture().pixelColor(studio.inViewport({2, 2}));
        studio.click("ownWeather");
        QCOMPARE(studio.shown<QComboBox>("weatherPreset")->currentText(), "Day");
        studio.choose("weatherPreset", "Night");
        QCOMPARE(studio.shown<QComboBox>("weatherPreset")->currentText(), "Night");
        QVERIFY(studio.viewportPicture().pixelColor(studio.inViewport({2, 2})).red() < day.red() * 2 / 3);
        QVERIFY(projectOf(studio).settings.meta.light.brightness == 100);
        studio.trigger("undo");
        QCOMPARE(studio.shown<QComboBox>("weatherPreset")->currentText(), "Day");
    }

    void aMapDoesWithoutTheGamesSeaAndRain()
    {
        Studio studio(Yard("[]", R"({"meta": {"sky": {"surroundings": "sea", "weather": "rain"}}})").project);
        studio.click("ownWeather");
        studio.choose("sky/surroundings", "Only sky");
        studio.choose("sky/weather", "Indoors");
        const Json sky = projectOf(studio).maps.at(kFirstMapName).weather()["sky"];
        COMPARE_JSON(sky.value("surroundings", Json()), R"("none")");
        COMPARE_JSON(sky.value("weather", Json()), R"("none")");
    }

    void theImportDialogOffersMusicForALongFile()
    {
        Studio studio(Yard().project);
        for (const bool keepsMusic : {true, false}) {
            const QString name = keepsMusic ? "a.wav" : "b.wav";
            onDialog<ImportDialog>([&](ImportDialog& dialog) {
                const auto closing = qScopeGuard([&] { dialog.accept(); });
                auto* isMusic = dialog.findChild<QCheckBox*>("isMusic");
                QVERIFY(isMusic->isVisible() && isMusic->isChecked());
                if (!keepsMusic)
                    QTest::mouseClick(isMusic, Qt::LeftButton, {}, {8, isMusic->height() / 2});
            });
            studio.drop({{name, wavOf(keepsMusic ? 1 : 2, 30 * 8000, 8000)}});
            QVERIFY(eventually([&] { return projectOf(studio).assets().contains(name); }));
            QCOMPARE(projectOf(studio).isMusic(name), keepsMusic);
        }
    }

    void aVirtualGamepadPlaysVillageFromItsStartScreenToItsResult()
    {
        PlayerWindow window;
        window.resize(480, 300);
        window.show();
        window.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        // On the desktop, a game with nothing to choose has a start screen only for its picture.
        Game village = Game::fromTemplate("village").patch({{"meta", {{"titlePicture", "star.png"}, {"lives", 99}}}});
        window.play(village.project, {}, std::make_unique<Session>(Session::Mode::Play));
        const auto shows = [&](const QString& kind) {
            return kind == "None" ? !window.overlay().property("hasMenu").toBool()
                                  : overlayItem(window, "screen" + kind) != nullptr;
        };
        QVERIFY(eventually([&] { return shows("Start") && SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }));

        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(index);
        const auto unplugging = qScopeGuard([&] {
            SDL_JoystickClose(pad);
            SDL_JoystickDetachVirtual(index);
        });
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(pad, trigger, SDL_JOYSTICK_AXIS_MIN);
        const auto press = [&](int button, const char* kind) {
            SDL_JoystickSetVirtualButton(pad, button, 1);
            QVERIFY2(eventually([&] { return shows(kind); }), kind);
            SDL_JoystickSetVirtualButton(pad, button, 0);
            QVERIFY(eventually([&] { return SDL_JoystickGetButton(pad, button) == 0; }));
        };
        press(SDL_CONTROLLER_BUTTON_A, "None");
        press(SDL_CONTROLLER_BUTTON_START, "Pause");
        press(SDL_CONTROLLER_BUTTON_B, "None");
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -24'000);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        QTRY_COMPARE_WITH_TIMEOUT(overlayText(window, "title"), "Clear!", 120'000);
    }
};

TSUMIKI_TEST(FinishingTest)
#include "FinishingTest.moc"
