#include "desktop/render/StillCamera.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/desktop/Pictures.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// The HUD's pixels, on the desktop and in a page alike. `TSUMIKI_PICTURES` names a folder for pictures of both.
class PageHudTest : public QObject {
    Q_OBJECT

    struct Shot {
        QImage picture;
        /// By the parts' ids.
        QMap<QString, QRect> places = {};

        QImage of(const QString& id) const { return picture.copy(places.value(id, QRect(-9, -9, 1, 1))); }
    };

    std::unique_ptr<Browser> m_browser;
    std::unique_ptr<StillCamera> m_camera;

    /// The desktop's, and then the page's.
    std::array<Shot, 2> shotsOf(const Game& game, QSize size)
    {
        constexpr int ticks = 60;
        const bool isPhone = size.width() < 1000;
        Match match(game.project, {}, Session::Mode::Play);
        match.frame(ticks, {.size = size, .isMobile = isPhone});
        const player::Surroundings device{.device = isPhone ? player::Device::Phone : player::Device::Computer};
        Shot desktop{m_camera->photograph(match.session, size, {.surroundings = device})};
        for (const QQuickItem* item : overlayItems(m_camera->view()))
            desktop.places[item->objectName()] = placeOf(*item).toRect();

        m_browser->open(writeWebPage(game.project),
                        fill("{viewport: {width: %1, height: %2}, isMobile: %3, hasTouch: %3}", size.width(),
                             size.height(), isPhone ? "true" : "false"));
        m_browser->replay({}, ticks);
        const Json places = m_browser->run(R"(
            await page.waitForFunction(() => [...document.images].every((image) => image.complete));
            return page.$$eval('#overlay [id]', (parts) => parts.map((part) => {
                const { left, top, width, height } = part.getBoundingClientRect();
                return [part.id, ...[left, top, width, height].map(Math.round)];
            }));)");
        Shot page{m_browser->screenshot()};
        for (const Json& each : places)
            page.places[each[0].get<QString>()] = QRect(each[1], each[2], each[3], each[4]);
        if (const QString folder = qEnvironmentVariable("TSUMIKI_PICTURES"); !folder.isEmpty()) {
            desktop.picture.save(fill("%1/hud-%2-desktop.png", folder, QTest::currentDataTag()));
            page.picture.save(fill("%1/hud-%2-page.png", folder, QTest::currentDataTag()));
        }
        return {desktop, page};
    }

    static double shareOf(const QImage& picture, bool (*counts)(QRgb))
    {
        int count = 0;
        for (int at = 0; at < picture.width() * picture.height(); ++at)
            count += counts(picture.pixel(at % picture.width(), at / picture.width())) ? 1 : 0;
        return static_cast<double>(count) / (picture.width() * picture.height());
    }
    static bool isRed(QRgb pixel) { return qRed(pixel) > 190 && qRed(pixel) > qGreen(pixel) + 70; }
    static bool isLight(QRgb pixel) { return qGray(pixel) > 150; }
    static bool isDark(QRgb pixel) { return qGray(pixel) < 100; }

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

    void heartsBarsAndTheMinimapShowOnAnySky_data()
    {
        QTest::addColumn<QString>("sky");
        QTest::newRow("pale") << "#ffffff";
        QTest::newRow("dark") << "#000000";
    }
    void heartsBarsAndTheMinimapShowOnAnySky()
    {
        QFETCH(QString, sky);
        Yard game(R"([{"kind": "slime", "x": 3000}])", R"({"meta": {"hud": {"minimap": true}},
            "kinds": {"hero": {"health": 2}, "slime": {"health": 9, "boss": true}}})");
        game.mapEvents(R"([{"on": "start", "do": [{"hurt": 1}, {"add": "score", "value": 120},
                                                  {"bar": "a", "value": 25, "color": "red", "label": "Bat"}]}])");
        game.patch({{"meta", {{"sky", {{"top", sky}, {"horizon", sky}}}}}});
        for (const Shot& shot : shotsOf(game, {1280, 720})) {
            const QImage hearts = shot.of("health");
            const QImage full = hearts.copy(0, 0, hearts.width() / 2, hearts.height());
            const QImage empty = hearts.copy(hearts.width() / 2, 0, hearts.width() / 2, hearts.height());
            QVERIFY(shareOf(full, isRed) > 0.2 && shareOf(empty, isRed) == 0);
            for (const QImage& part : {empty, shot.of("score"), shot.of("bar0Text"), shot.of("bossName")})
                QVERIFY(shareOf(part, isLight) > 0.03 && shareOf(part, isDark) > 0.2);
            const QImage bar = shot.of("bar0");
            QVERIFY(std::abs(shareOf(bar.copy(0, bar.height() * 6 / 10, bar.width(), 1), isRed) - 0.25) < 0.03);
            QVERIFY(shareOf(shot.of("boss"), isRed) > 0.4);
            QVERIFY(countPixels(shot.of("minimap"), QColor(MapColours().ground)) > 5000);
        }
    }

    void aBattlesBarsPicturesAndQuestionAreAllInSight_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("upright") << QSize(360, 640);
        QTest::newRow("sideways") << QSize(640, 360);
    }
    void aBattlesBarsPicturesAndQuestionAreAllInSight()
    {
        QFETCH(QSize, size);
        QString bars;
        for (int bar = 0; bar < 6; ++bar)
            bars += fill(R"({"bar": "b%1", "value": 999, "max": 999, "label": "Cave bat"}, )", bar);
        Yard game("[]", R"({"kinds": {"hero": {"health": 30}}})");
        game.tileset("lime", sheetOfColours({"lime"}, 8), 8);
        game.mapEvents(fill(R"([{"on": "start", "do": [%1 {"picture": "lime", "size": 50},
            {"ask": "Now?", "choices": [{"text": "Fight"}, {"text": "Heal"}, {"text": "Run"}]}]}])",
                            bars)
                           .toUtf8());
        for (const Shot& shot : shotsOf(game, size)) {
            const QRect all = shot.places.value("bar0Label") | shot.places.value("bar5");
            QVERIFY(shot.places.contains("bar5") && shot.places.contains("choices")
                    && shot.picture.rect().contains(all));
            QVERIFY(!all.intersects(shot.places["choices"]) && !all.intersects(shot.places["message"]));
            QVERIFY(countPixels(shot.picture, "lime") > 9000);
        }
    }
};

TSUMIKI_TEST(PageHudTest)
#include "PageHudTest.moc"
