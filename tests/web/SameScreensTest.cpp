#include "desktop/render/StillCamera.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/desktop/Pictures.h"
#include "translations/Language.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// Holds the page's layout of every screen to the desktop's. `TSUMIKI_PICTURES` names a folder for pictures of both.
class SameScreensTest : public QObject {
    Q_OBJECT

    using Kind = player::ScreenKind;

    /// Qt and a browser round a line's height differently, which adds up over a card, and take a space between
    /// Japanese letters from different fonts.
    static constexpr double kMostPixelsApart = 8;

    std::unique_ptr<Browser> m_browser;
    std::unique_ptr<StillCamera> m_camera;

    static void addViews()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QSize>("size");
        for (const char* locale : {"en", "ja"}) {
            for (const QSize size : {QSize(1280, 720), QSize(360, 640), QSize(640, 360)})
                QTest::addRow("%s-%dx%d", locale, size.width(), size.height()) << locale << size;
        }
    }

    static bool isPhone(QSize size) { return size.width() < 1000; }

    void open(const Game& game)
    {
        QFETCH(QString, locale);
        QFETCH(QSize, size);
        useLanguage(QLocale(locale));
        const QString options = fill("{viewport: {width: %1, height: %2}, locale: '%3', isMobile: %4, hasTouch: %4}",
                                     size.width(), size.height(), locale, isPhone(size) ? "true" : "false");
        QCOMPARE(m_browser->open(writeWebPage(game.project), options), Json());
    }

    /// Runs `steps` in the page, and compares each part that has an id there with the desktop's.
    void compare(Match& match, Kind kind, const QString& steps, const QString& name)
    {
        using player::Command;
        QFETCH(QSize, size);
        const player::Surroundings page{
            .commands = {Command::FullScreen, Command::Language, Command::Licences, Command::SaveMyRun},
            .device = isPhone(size) ? player::Device::Phone : player::Device::Computer,
            .hasStartScreen = true};
        const QImage picture
            = m_camera->photograph(match.session, size, {.kind = kind, .slot = "dice", .surroundings = page});
        const Json places = m_browser->run(steps
                                           + fill(R"(;
            return page.$$eval('%1 [id]', (parts) => parts.map((part) => {
                const { left, top, width, height } = part.getBoundingClientRect();
                return [part.id, left, top, width, height];
            }));)",
                                                  kind == Kind::None ? "#overlay" : "[role=dialog]"));
        if (const QString folder = qEnvironmentVariable("TSUMIKI_PICTURES"); !folder.isEmpty()) {
            picture.save(fill("%1/%2-%3-desktop.png", folder, QTest::currentDataTag(), name));
            m_browser->screenshot().save(fill("%1/%2-%3-page.png", folder, QTest::currentDataTag(), name));
        }
        QVERIFY2(places.is_array() && places.size() > 3, toBytes(places));

        QStringList differences;
        for (const Json& place : places) {
            const QQuickItem* item = overlayItem(m_camera->view(), place[0]);
            const QRectF here = item ? placeOf(*item) : QRectF();
            const QRectF there(place[1].get<double>(), place[2].get<double>(), place[3].get<double>(),
                               place[4].get<double>());
            const double apart
                = std::max({std::abs(here.left() - there.left()), std::abs(here.top() - there.top()),
                            std::abs(here.right() - there.right()), std::abs(here.bottom() - there.bottom())});
            if (apart > kMostPixelsApart)
                differences << fill("%1 is at %2,%3 %4x%5", toBytes(place), here.x(), here.y(), here.width(),
                                    here.height());
        }
        QVERIFY2(differences.isEmpty(), qPrintable(name + ": " + differences.join("; ")));
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_browser = std::make_unique<Browser>();
        m_camera = std::make_unique<StillCamera>();
    }

    void cleanupTestCase()
    {
        m_camera.reset();
        m_browser.reset();
    }

    void theMenusAreLaidOutAlike_data() { addViews(); }
    void theMenusAreLaidOutAlike()
    {
        QFETCH(QSize, size);
        // A line that only just fits might wrap in one of the two.
        const Game game
            = Game::fromTemplate("dice").patch({{"meta", {{"help", "Flick a die.\nKnock the other over."}}}});
        open(game);
        Match match(game.project, {}, Session::Mode::Play);
        match.frame(0, {.size = size, .isMobile = isPhone(size)});
        const auto press = [](const QString& ids) {
            return fill("for (const id of '%1'.split(' ')) await page.$eval('#' + id, (part) => part.click())", ids);
        };
        compare(match, Kind::Start, {}, "title");
        compare(match, Kind::Looks, press("looks"), "looks");
        compare(match, Kind::Options, press("back options"), "options");
        if (!isPhone(size))
            compare(match, Kind::Keys, press("keys"), "keys");
        compare(match, Kind::Pause,
                press(isPhone(size) ? "back start" : "back back start")
                    + "; await page.evaluate(() => dispatchEvent(new Event('blur')))",
                "pause");
    }

    void theShopAndTheBagAreLaidOutAlike_data() { addViews(); }
    void theShopAndTheBagAreLaidOutAlike()
    {
        QFETCH(QSize, size);
        Yard game("[]", R"({"meta": {"numbers": [{"label": "Gold", "value": "gold"}]}, "items": {
            "potion": {"icon": "potion", "description": {"en": "Heals.", "ja": "回復する。"}, "price": 10, "use": [{"heal": 1}]},
            "sword": {"icon": "sword", "price": 90, "slot": "weapon"}}})");
        game.mapEvents(R"([{"on": "start", "do": [{"set": "gold", "value": 50}, {"set": "potion", "value": 2},
                                                  {"shop": ["potion", "sword"]}]}])");
        open(game);
        Match match(game.project, *readReplay(R"({"tick": 5, "command": {"close": true}})"), Session::Mode::Play);
        const View view{.size = size, .isMobile = isPhone(size)};
        compare(match.frame(3, view), Kind::Shop, "await page.click('#start'); await page.waitForSelector('#trade')",
                "shop");
        compare(match.frame(9, view), Kind::GameMenu, R"(
            await page.click('#close');
            await page.waitForSelector('#trade', { state: 'detached' });
            await page.evaluate(() => dispatchEvent(new Event('blur'))))",
                "bag");
    }

    void theScreenForTypingIsLaidOutAlike_data() { addViews(); }
    void theScreenForTypingIsLaidOutAlike()
    {
        QFETCH(QSize, size);
        Yard game;
        game.mapEvents(
            R"([{"on": "start", "do": [{"input": "name", "prompt": {"en": "Your name?", "ja": "名前は？"}}]}])");
        open(game);
        Match match(game.project, {}, Session::Mode::Play);
        compare(match.frame(3, {.size = size, .isMobile = isPhone(size)}), Kind::TextEntry,
                "await page.click('#start'); await page.waitForSelector('#typed')", "typing");
    }

    void theHudTheMessageAndTheResultAreLaidOutAlike_data() { addViews(); }
    void theHudTheMessageAndTheResultAreLaidOutAlike()
    {
        QFETCH(QSize, size);
        Yard game("[]", R"({"meta": {"counters": {"gold": {"icon": "dot"}, "keys": {}}}})");
        game.mapEvents(R"([{"on": "start", "do": [{"name": "Aki", "face": "dot", "ask":
            {"en": "The mill has stopped. Will you look at it?", "ja": "水車が止まってしまいました。見てくれますか？"},
            "choices": [{"text": {"en": "Yes", "ja": "はい"}}, {"text": {"en": "Not just now", "ja": "いまはむり"}}]}]}])");
        game.tileset("dot", sheetOfColours({"red"}, 8), 8).rules(R"(
            export function init(g) { for (const at of ['top-left', 'top-right', 'left', 'center', 'right']) g.label(at, at, at); }
            export function tick(g) { if (g.input().pressed('KeyX')) g.endMatch('player1', { score: 12 }); })");
        open(game);
        Match match(game.project, *readReplay(R"({"tick": 5, "down": ["KeyX"]})"), Session::Mode::Play);
        const View view{.size = size, .isMobile = isPhone(size)};
        compare(match.frame(3, view), Kind::None, "await page.evaluate(() => tsumiki.replay({}, [], 3))", "message");
        compare(match.frame(9, view), Kind::Result, R"(
            await page.reload();
            await page.click('#start');
            await tab.until((s) => s.phase === 'play' && s.tick > 2);
            await page.keyboard.press('KeyX');
            await page.waitForSelector('#again:enabled'))",
                "result");
    }
};

TSUMIKI_TEST(SameScreensTest)
#include "SameScreensTest.moc"
