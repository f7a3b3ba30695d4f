#include "description/Describe.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// Changing the keys, and what a game's texts then say of them.
class KeyHintsTest : public QObject {
    Q_OBJECT

    /// Through the options of the pause menu. Each pair is a usual key, and the one to take its place.
    static void changeKeys(FakeWindow& window, std::initializer_list<std::pair<std::string, const char*>> changes)
    {
        window.presenter.pauseWithMenu();
        for (const char* id : {"options", "keys"})
            window.presenter.menu().press(id);
        for (const auto& [defaultKey, pressed] : changes) {
            window.presenter.menu().press("key-" + defaultKey);
            window.tap({pressed});
        }
        window.presenter.setPaused(false);
    }

    static QString shownAsLabel(FakeWindow& window, const QString& text)
    {
        window.presenter.noteFrame({.labels = {{text.toStdString()}}}, player::Cause::Live);
        return QString::fromStdString(window.hud().labels[0]);
    }

    static player::Description adventure(const char* language = "en")
    {
        player::Description game = describeGame(Game::fromTemplate("adventure").project, true, language);
        // With no game's menu, Options is on the pause screen.
        game.items.clear();
        game.quests.clear();
        game.hasMap = false;
        return game;
    }

private Q_SLOTS:
    void keysTradePlacesInOneGameAndTheMatchHearsTheUsualOnes()
    {
        FakeWindow first(soloGame());
        changeKeys(first, {{"Space", "KeyE"}, {"KeyW", "Escape"}});

        FakeWindow again(soloGame(), {}, first.stored);
        FakeWindow another(soloGame(), {},
                           {{player::StorageKey::Preferences, first.stored[player::StorageKey::Preferences]}});
        for (const char* key : {"KeyE", "Space", "KeyW"}) {
            again.press(key);
            another.press(key);
        }
        QCOMPARE(again.input(), QStringList({"+Space", "+KeyE", "+KeyW"}));
        QCOMPARE(another.input(), QStringList({"+KeyE", "+Space", "+KeyW"}));
    }

    void storedKeysThatCannotWorkAreLeftOut()
    {
        for (const char* keys :
             {R"({"Space": "Mouse0", "KeyW": []})", R"({"Space": "ControlLeft"})", "[3]", R"({"Space": "Escape"})"}) {
            FakeWindow window(soloGame(), {},
                              {{player::StorageKey::Choices, std::string(R"({"keys": )") + keys + '}'}});
            window.press("Space");
            QCOMPARE(window.input(), QStringList{"+Space"});
        }
    }

    void aKeyForShortcutsOrForPausingIsRefused()
    {
        player::Description game = soloGame();
        game.pauseKeys = {*core::keyNamed("KeyP")};
        FakeWindow window(game, {.hasStartScreen = true});
        for (const char* id : {"options", "keys", "key-ShiftLeft"})
            window.presenter.menu().press(id);
        QCOMPARE(window.part("key-Space").text, "Jump: Space");
        window.tap({"KeyP", "F5", "AltLeft", "ControlRight"});
        QCOMPARE(window.part("warning").text, "Right Ctrl is kept for shortcuts or for pausing.");
        window.tap({"ShiftRight"});
        QCOMPARE(window.part("key-ShiftLeft").text, "Run: Right Shift");
        QCOMPARE(window.part("warning").text, "");
    }

    void noKeyIsShownByItsCode()
    {
        static const QRegularExpression code(R"([a-z][A-Z\d]|^$)");
        const player::Translator english(std::identity{});
        for (core::Key key = 0; key < std::ssize(core::keys()); ++key) {
            const QString name = QString::fromStdString(player::readableName(english, key));
            QVERIFY2(!name.contains(code), qPrintable(name));
        }
    }

    void theSecondPersonRunsWithNoCtrlWhichOnlyAScriptHears()
    {
        for (const bool hasRules : {false, true}) {
            player::Description game = duelGame();
            game.hasRules = hasRules;
            FakeWindow window(game);
            window.presenter.menu().press("previous-opponent");
            window.presenter.menu().press("start");
            window.presenter.noteFrame({}, player::Cause::Live);
            window.press("Comma");
            QCOMPARE(window.input(), QStringList({"+Comma", "2 +ShiftLeft"}));
            window.press("ControlRight");
            QCOMPARE(window.input().join(""), hasRules ? "2 +ControlRight" : "");
        }
    }

    void aTextNamesTheKeyInForce_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* written, const char* shown) { QTest::newRow(written) << written << shown; };
        row("Stand near, and press E to talk.", "Stand near, and press J to talk.");
        row("Press [E] or space.", "Press [J] or Right Shift.");
        row("人の近くで E をおすと話せます。", "人の近くで J をおすと話せます。");
        row("「Ｅ」キー、スペースキー", "「J」キー、Right Shiftキー");
        row("Press J, or hold WASD.", "Press E, or hold ↑ASD.");
        row(R"({key("talk")}, {key("run")}, {key("KeyU")}, {key("pause")})", "J, Left Shift, U, Esc");
        const char* plain = R"(Vitamin E. E: no. Express E. Press Eject. Space to let. {key("fly")} {key(")";
        row(plain, plain);
    }

    void aTextNamesTheKeyInForce()
    {
        QFETCH(QString, written);
        QFETCH(QString, shown);
        FakeWindow window(soloGame());
        changeKeys(window, {{"KeyE", "KeyJ"}, {"Space", "ShiftRight"}, {"KeyW", "ArrowUp"}});
        QCOMPARE(shownAsLabel(window, written), shown);

        const player::Speech speech{.text = written.toStdString(), .choices = {written.toStdString()}, .age = 99};
        window.presenter.noteFrame({.step = 99, .eventOverlay = {.speech = speech}}, player::Cause::Live);
        const player::MessageBox box = window.hud().box.value_or(player::MessageBox());
        QCOMPARE(box.choices, std::vector{shown.toStdString()});
        QVERIFY(!box.typed.empty() && shown.startsWith(QString::fromStdString(box.typed)));
    }

    void theHelpAndTheBubbleFollowAChangeAndComeBack()
    {
        const player::Description game = adventure();
        FakeWindow window(game);
        const QString help = QString::fromStdString(game.help);
        QCOMPARE(shownAsLabel(window, help), help);
        changeKeys(window, {{"KeyE", "KeyJ"}, {"KeyF", "Numpad0"}, {"KeyA", "Tab"}});
        const QString changed = "W/Tab/S/D: walk   Space: jump   J: talk\nNumber pad 0 or click: swing   Mouse: look";
        QCOMPARE(shownAsLabel(window, help), changed);
        QCOMPARE(window.presenter.planStill().talkKey, "J");

        FakeWindow page(game, {.hasStartScreen = true}, window.stored);
        QCOMPARE(page.part("detail").text, changed.toStdString());
        for (const char* id : {"options", "keys", "resetKeys", "back", "back"})
            page.presenter.menu().press(id);
        QCOMPARE(page.part("detail").text, game.help);
    }

    void aPhoneIsToldOfItsButtons()
    {
        FakeWindow window(adventure(), {.device = player::Device::Phone});
        QCOMPARE(shownAsLabel(window, "Press E to talk. Press F to swing. Press A. Press U."),
                 "Press “Talk” to talk. Press “Attack” to swing. Press A. Press U.");
        QCOMPARE(shownAsLabel(window, R"({key("move")} {key("look")} {key("pause")})"), "“Stick” “Drag” “Ⅱ”");
    }

    void aGamepadIsToldOfItsButtonsForAsLongAsItIsInHand()
    {
        const player::Description game = adventure("ja");
        const QString help = QString::fromStdString(game.help);
        FakeWindow window(game);
        window.presenter.notePads({{.id = 1}});
        QCOMPARE(shownAsLabel(window, help), help);
        window.presenter.notePads({{.id = 1, .buttons = 1}});
        QCOMPARE(shownAsLabel(window, help),
                 "“Left stick”: 歩く　“Bottom button”: ジャンプ　“Right button”: 話す\n"
                 "“Left button” か“Right trigger”: 剣　“Right stick”: 見回す");
        QCOMPARE(window.presenter.planStill().talkKey, "Gamepad");
        window.tap({"KeyW"});
        QCOMPARE(shownAsLabel(window, help), help);
    }

    void noTemplatesHelpNamesAKeyThatHasMoved()
    {
        static const QRegularExpression defaultKeys(R"(\b(WASD|Space|E|F|S)\b)");
        player::KeyBindings keys;
        int digit = 0;
        const player::Translator english(std::identity{});
        for (const player::KeyAction& action : player::keyActions(english))
            keys.bind(*core::keyNamed("Digit" + std::to_string(digit++)), action.key);
        for (const char* name : {"adventure", "blocks", "village", "dodge", "dodge3d", "shooter", "cube", "dice"}) {
            for (const char* language : {"en", "ja"}) {
                const player::Description game = describeGame(Game::fromTemplate(name).project, true, language);
                const QString help = QString::fromStdString(player::KeyHints(english, game, keys).inHelp(game.help));
                QVERIFY2(!help.contains(defaultKeys), qPrintable(help));
            }
        }
    }
};

TSUMIKI_TEST(KeyHintsTest)
#include "KeyHintsTest.moc"
