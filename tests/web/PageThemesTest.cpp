#include "desktop/render/StillCamera.h"
#include "media/FontFile.h"
#include "tests/files/ThemeFiles.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/desktop/Pictures.h"
#include "web/PageFonts.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// Themes and fonts by their pixels, on the desktop and in a page alike. `TSUMIKI_PICTURES` names a folder for them.
class PageThemesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;
    std::unique_ptr<StillCamera> m_camera;

    /// It asks over a black screen.
    static Game asking(const QString& question, const Json& meta = Json::object())
    {
        Yard game;
        game.mapEvents(fill(R"([{"on": "start", "do": [{"fade": "out", "ticks": 0},
            {"ask": "%1", "choices": [{"text": "Yes"}, {"text": "No"}]}]}])",
                            question)
                           .toUtf8());
        return game.patch({{"meta", meta}});
    }

    /// The desktop's, and then the page's.
    std::array<QImage, 2> picturesOf(const Game& game)
    {
        constexpr int ticks = 30;
        Match match(game.project, {}, Session::Mode::Play);
        const QImage desktop
            = m_camera->photograph(match.frame(ticks, {.size = Browser::kSize}).session, Browser::kSize);
        m_browser->open(writeWebPage(game.project));
        m_browser->replay({}, ticks);
        m_browser->run(R"(await page.evaluate(() => Promise.all(
            [...document.getElementById('overlay').innerHTML.matchAll(/blob:[\w/-]+/g)].map(
                ([src]) => Object.assign(new Image(), { src }).decode()))))");
        const QImage page = m_browser->screenshot();
        if (const QString folder = qEnvironmentVariable("TSUMIKI_PICTURES"); !folder.isEmpty()) {
            const QString stem = fill("%1/%2-%3", folder, QTest::currentTestFunction(), QTest::currentDataTag());
            desktop.save(stem + "-desktop.png");
            page.save(stem + "-page.png");
        }
        return {desktop, page};
    }

    QRect place(const QString& id) const { return placeOf(*overlayItem(m_camera->view(), id)).toRect(); }

    static Characters charactersIn(const PageFont& font) { return must(FontFile::read(font.file)).characters(); }

private Q_SLOTS:
    void initTestCase()
    {
        m_browser = std::make_unique<Browser>();
        m_camera = std::make_unique<StillCamera>();
    }

    void init() { QTest::failOnWarning(QRegularExpression("qrc:")); }

    void cleanupTestCase()
    {
        m_camera.reset();
        m_browser.reset();
    }

    void ourThemesHaveTheirFillAndFrame_data()
    {
        QTest::addColumn<Json>("theme");
        QTest::addColumn<QColor>("fill");
        QTest::addColumn<QColor>("frame");
        QTest::newRow("royal") << Json("royal") << QColor("#1c264e") << QColor("#c4ac78");
        QTest::newRow("parchment") << Json("parchment") << QColor("#e8dab5") << QColor("#6b4423");
        QTest::newRow("forest") << Json("forest") << QColor("#193425") << QColor("#936a3e");
        QTest::newRow("candy") << Json("candy") << QColor("#f8ecee") << QColor("#ff92b8");
        QTest::newRow("neon") << Json("neon") << QColor("#0e1526") << QColor("#35e0f0");
        QTest::newRow("retro") << Json("retro") << QColor("#08080c") << QColor("white");
        QTest::newRow("coloured") << Json{{"base", "retro"}, {"color", "#ffe000"}, {"accent", "#0000c0"}}
                                  << QColor("#ecd000") << QColor("#0000c0");
    }

    void ourThemesHaveTheirFillAndFrame()
    {
        QFETCH(Json, theme);
        QFETCH(QColor, fill);
        QFETCH(QColor, frame);
        for (const QImage& picture : picturesOf(asking("Well?", {{"theme", theme}}))) {
            const QPoint middle = place("message").center();
            COMPARE_COLOUR(picture.pixelColor(middle), fill, 14);
            QVERIFY(countPixels(picture.copy(place("message").left() - 4, middle.y() - 4, 10, 8), frame, 40) >= 8);
        }
    }

    void aWindowSkinIsKnownByItsSize_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(192, 192), QSize(128, 128), QSize(192, 128), QSize(160, 80)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void aWindowSkinIsKnownByItsSize()
    {
        QFETCH(QSize, size);
        const Game game = asking("HHHH", {{"theme", {{"skin", "window.png"}}}, {"font", "own.ttf"}})
                              .file("assets/window.png", encoded(windowSkinOf(size), "PNG"))
                              .file("assets/own.ttf", blockFont());
        for (const QImage& picture : picturesOf(game)) {
            const QImage box = picture.copy(place("message").adjusted(-4, -4, 4, 4));
            QVERIFY(countPixels(box, "navy") > box.width() * box.height() / 2);
            QVERIFY(countPixels(box, "red", 30) > 2 * box.width());
            QCOMPARE(countPixels(box, "blue") > 50, size.width() == size.height());
            QVERIFY(countPixels(box, size == QSize(192, 128) ? "white" : "yellow") > 400);
            QVERIFY(countPixels(picture.copy(place("choice0")), "green") > 400);
            QCOMPARE(countPixels(picture.copy(place("choice1").adjusted(0, 8, 0, 0)), "green"), 0);
            QCOMPARE(countPixels(picture, "magenta", 60), 0);
        }
    }

    void aNineSlicePictureKeepsItsCornersAndItsTextReadable()
    {
        const Game game = asking("HHHH", {{"theme", {{"picture", "frame.png"}}}, {"font", "own.ttf"}})
                              .file("assets/frame.png", encoded(nineSliceOf(Qt::white), "PNG"))
                              .file("assets/own.ttf", blockFont());
        for (const QImage& picture : picturesOf(game)) {
            const QRect box = place("message");
            COMPARE_COLOUR(picture.pixelColor(box.bottomRight() - QPoint(3, 3)), "lime", 2);
            COMPARE_COLOUR(picture.pixelColor(box.bottomRight() - QPoint(20, 3)), "red", 2);
            COMPARE_COLOUR(picture.pixelColor(box.center()), "white", 2);
            QVERIFY(picture.pixelColor(place("messageText").topLeft() + QPoint(20, 10)).value() < 80);
        }
    }

    void aBoxOfItsOwnColoursStaysPlain()
    {
        for (const QImage& picture :
             picturesOf(asking("Well?", {{"theme", "candy"}, {"box", {{"color", "#006030"}}}}))) {
            const QRect box = place("message");
            COMPARE_COLOUR(picture.pixelColor(box.center()), "#006030", 2);
            COMPARE_COLOUR(picture.pixelColor(box.left(), box.center().y()), core::kDefaultFrameColour, 30);
        }
    }

    void japaneseThatTheFontLacksIsStillDrawn()
    {
        const Game game = asking("一一一一一一一一", {{"theme", "retro"}, {"font", "own.woff2"}})
                              .file("assets/own.woff2", asWoff2(blockFont()));
        for (const QImage& picture : picturesOf(game)) {
            QVERIFY(countPixels(picture.copy(place("choice1")), "white") > 200);
            // One stroke each. A box would have two, and sides.
            const QImage text = picture.copy(place("messageText"));
            int litRows = 0;
            for (int y = 0; y < text.height(); ++y)
                litRows += countPixels(text.copy(0, y, 100, 1), "white", 170) > 0 ? 1 : 0;
            QVERIFY2(litRows >= 1 && litRows <= 3, QByteArray::number(litRows));
        }
        COMPARE_JSON(m_browser->run("return page.evaluate(() => [...document.fonts].map((font) => font.family))"),
                     R"(["game", "fallback"])");
    }

    void aPageCarriesOnlyTheLettersThatItNeeds()
    {
        QVERIFY(fontsForPage(asking("Café?").project, "設定").empty());
        QVERIFY(!writeWebPage(asking("Café?").project).contains("Open Font License"));
        QVERIFY(
            writeWebPage(asking("勇者").project)
                .contains("Permission is hereby granted, free of charge, to any person\nobtaining a copy of the Font"));

        // Its font has 一 and 丁, and not 勇.
        const Game game = asking("一勇", {{"font", "own.ttf"}}).file("assets/own.ttf", blockFont(u'一', u'丁'));
        const std::vector<PageFont> fonts = fontsForPage(game.project, "設定");
        QCOMPARE(fonts.size(), 2);
        QCOMPARE(charactersIn(fonts[0]), Characters{U'一'});
        const Characters ours = charactersIn(fonts[1]);
        QVERIFY(std::ranges::includes(ours, Characters{U'A', U'ぽ', U'ヴ', U'勇', U'設'}));
        QVERIFY(!ours.contains(U'一') && !ours.contains(U'者'));
        QVERIFY(fonts[1].file.size() < 100'000);
    }
};

TSUMIKI_TEST(PageThemesTest)
#include "PageThemesTest.moc"
