#include "description/Describe.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// The keys that a game's events listen for, on every device.
class EventKeysTest : public QObject {
    Q_OBJECT

    using enum player::PadButton;

    static player::Description listeningFor(const QStringList& codes)
    {
        Json events = Json::array();
        for (const QString& code : codes)
            events.push_back({{"on", "press"}, {"key", code}, {"do", Json::array()}});
        Yard game("[]", R"({"meta": {"touchButtons": {"Map": {"key": "KeyM"}}}})");
        return describeGame(game.mapEvents(toBytes(events)).project, true, "en");
    }

    static std::string shown(FakeWindow& window, const std::string& text)
    {
        window.presenter.noteFrame({.labels = {{text}}}, player::Cause::Live);
        return window.hud().labels[0];
    }

private Q_SLOTS:
    void aPhoneHasAButtonForEachThatItLacks()
    {
        FakeWindow window(listeningFor({"KeyM", "KeyI", "KeyW", "KeyI", "Space"}), {.device = player::Device::Phone});
        QStringList labels;
        for (const player::PadKey& key : window.hud().keys)
            labels << QString::fromStdString(key.label);
        QCOMPARE(labels, QStringList({"Map", "I", "Jump"}));
        window.presenter.overlay().hold("KeyI", true);
        QCOMPARE(window.input(), QStringList{"+KeyI"});
        QCOMPARE(shown(window, R"({key("KeyM")})"), "“Map”");
    }

    void aGamepadHasThemOnItsSpareButtons()
    {
        FakeWindow window(listeningFor({"KeyM", "KeyI", "KeyQ"}));
        window.tapPad({Back, RightShoulder, LeftShoulder});
        QCOMPARE(window.input(), QStringList({"+KeyM", "-KeyM", "+KeyI", "-KeyI", "+KeyQ", "-KeyQ"}));
        QCOMPARE(shown(window, R"(Press M or { key( "KeyI" ) })"), "Press “Select” or “Right shoulder”");
    }

    void thoseThatNoButtonIsLeftForAreOnThePauseScreen()
    {
        FakeWindow window(listeningFor({"Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "KeyM"}));
        window.tapPad({Start});
        QCOMPARE(window.part("press-KeyM").text, "Map");
        window.tapPad({Down, South});
        QCOMPARE(window.input(), QStringList({"+KeyM", "-KeyM"}));
    }

    void theyAreListedAndCanBeMoved()
    {
        FakeWindow window(listeningFor({"KeyM", "KeyI", "KeyE"}));
        window.presenter.pauseWithMenu();
        for (const char* id : {"options", "keys", "key-KeyM"})
            window.presenter.menu().press(id);
        window.tap({"KeyN"});
        QCOMPARE(window.part("key-KeyM").text + ", " + window.part("key-KeyI").text, "Map: N, I key: I");
        QCOMPARE(window.controls().count("key-KeyE"), 1);
        window.presenter.setPaused(false);
        window.press("KeyN");
        QCOMPARE(window.input(), QStringList{"+KeyM"});
        QCOMPARE(shown(window, R"({key("KeyM")})"), "N");
    }

    void everyNameThatATextMayUseIsShownOnEveryDevice()
    {
        const player::Description game = listeningFor({});
        using enum player::InputDevice;
        for (const player::InputDevice device : {Keyboard, Gamepad, TouchScreen}) {
            const player::KeyHints hints(player::Translator(std::identity{}), game, {}, device);
            for (const QString& name : QString("move up down left right look jump run talk attack turnLeft turnRight "
                                               "pause KeyU Mouse2")
                                           .split(' ')) {
                const std::string text = hints.inHelp(fill(R"({key("%1")})", name).toStdString());
                QVERIFY2(!text.empty() && text.find('{') == std::string::npos, qPrintable(name));
            }
        }
    }
};

TSUMIKI_TEST(EventKeysTest)
#include "EventKeysTest.moc"
