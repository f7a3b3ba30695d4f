#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// What a window is told of the tree of parts.
class OverlayTest : public QObject {
    Q_OBJECT

    using Changes = std::vector<player::OverlayChange>;

    static void listen(FakeWindow& window, Changes& changes)
    {
        window.presenter.overlay().setListener([&](const player::OverlayChange& change) { changes.push_back(change); });
    }

    /// The latest that was sent of it.
    static player::ShownPart sent(const Changes& changes, const std::string& id)
    {
        player::ShownPart latest{.key = -1};
        for (const player::OverlayChange& change : changes) {
            for (const player::ShownPart& shown : change.parts)
                latest = shown.part.id == id ? shown : latest;
        }
        return latest;
    }

private Q_SLOTS:
    void aFrameSendsOnlyThePartThatHasChanged()
    {
        Changes changes;
        FakeWindow window(soloGame());
        listen(window, changes);
        window.presenter.noteFrame({.labels = {{"Help", 6}, {"0:01", 1}}}, player::Cause::Live);
        const int key = sent(changes, "label1").key;
        changes.clear();
        window.presenter.noteFrame({.step = 1, .labels = {{"Help", 6}, {"0:01", 1}}}, player::Cause::Live);
        window.presenter.resize(400, 200);
        QVERIFY(changes.empty());
        window.presenter.noteFrame({.step = 2, .labels = {{"Help", 6}, {"0:02", 1}}}, player::Cause::Live);
        QVERIFY(changes.size() == 1 && changes[0].parts.size() == 1 && changes[0].styles.empty());
        QCOMPARE(sent(changes, "label1").key, key);
        QCOMPARE(sent(changes, "label1").part.text, "0:02");
        window.presenter.noteFrame({.step = 3, .labels = {{"Help", 6}}}, player::Cause::Live);
        QCOMPARE(changes.back().removed, std::vector{key});
    }

    void aControlStaysWhenARowComesBeforeIt()
    {
        Changes changes;
        FakeWindow window(duelGame());
        listen(window, changes);
        changes.clear();
        window.presenter.overlay().press("previous-opponent");
        QVERIFY(sent(changes, "friendName").key > 0 && sent(changes, "opponent").hasFocus);
        QVERIFY(changes.back().removed.empty() && sent(changes, "option-speed").key < 0
                && sent(changes, "name").key < 0);
    }

    void theThemeHasEveryStyle()
    {
        const auto look = [](player::StyleName name) { return styleOf(name, player::themeWith({}), {1280, 720}); };
        const std::vector<std::string_view>& names = player::namesOf<player::StyleName>();
        for (int name = 1; name < std::ssize(names); ++name)
            QVERIFY2(look(static_cast<player::StyleName>(name)) != look(player::StyleName::Plain),
                     std::string(names[name]).c_str());
    }

    void theMessageBoxHasTheAuthorsColours()
    {
        const player::Theme theme = player::themeWith({.box = "#f80", .frame = "#102030"});
        const player::Style box = styleOf(player::StyleName::MessageBox, theme, {});
        QCOMPARE(box.fill, 0xffff8800);
        QCOMPARE(box.border, 0xff102030);
        QCOMPARE(styleOf(player::StyleName::MessageText, theme, {}).colour, 0xffffffff);
    }

    void aPadKeyUnderAMessageCanOnlyBeLetGoOf()
    {
        player::Description game = soloGame();
        game.hasTouchControls = true;
        FakeWindow window(game, {.device = player::Device::Phone});
        player::Overlay& overlay = window.presenter.overlay();
        overlay.hold("Space", true);
        QCOMPARE(window.input(), QStringList{"+Space"});
        window.presenter.noteFrame({.eventOverlay = {.speech = player::Speech{.text = "?"}}}, player::Cause::Live);
        overlay.hold("Space", false);
        overlay.hold("Space", true);
        overlay.press("message");
        QCOMPARE(window.input(), QStringList({"-Space", "close"}));
    }

    void theArrowsGoAcrossAndDownTheGridOfKeys()
    {
        FakeWindow window(soloGame());
        window.presenter.pauseWithMenu();
        window.presenter.showScreen(player::ScreenKind::Keys);
        window.presenter.menu().focus("key-KeyW");
        window.tap({"ArrowDown", "ArrowRight", "ArrowRight"});
        QCOMPARE(window.screen().focus, "key-KeyD");
    }
};

TSUMIKI_TEST(OverlayTest)
#include "OverlayTest.moc"
