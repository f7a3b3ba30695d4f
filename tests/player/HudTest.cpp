#include "player/HudPictures.h"
#include "player/screens/HudParts.h"
#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

#include <QImage>
#include <QRandomGenerator>

using namespace tsumiki;

/// Health, bars, a map's title, the maps and the pause at a death, as the player decides them.
class HudTest : public QObject {
    Q_OBJECT

    using Cause = player::Cause;

    static player::Part hudAfter(FakeWindow& window, const player::Status& status)
    {
        window.presenter.noteFrame(status, Cause::Live);
        return player::partsOf(player::Translator([](const std::string& text) { return text; }), window.hud(), {});
    }

    static player::Part hudWith(const player::Vitals& vitals, player::HealthLook look = player::HealthLook::Hearts)
    {
        player::Description game = soloGame();
        game.healthLook = look;
        FakeWindow window(game);
        return hudAfter(window, {.vitals = vitals});
    }

    /// A * for each full one, and a - for each empty one.
    static QString heartsIn(const player::Part* row)
    {
        QString hearts;
        for (const player::Part& heart : row ? row->children : std::vector<player::Part>())
            hearts += heart.text == player::heartPicture(true) ? '*' : '-';
        return hearts;
    }

    static QImage imageAt(const std::string& address)
    {
        return QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(address).split(',').last()), "PNG");
    }

    static player::Description mappedGame()
    {
        player::Description game = soloGame();
        game.hasMinimap = game.hasMap = true;
        return game;
    }

    /// Its upper half is blue, and the rest is unexplored.
    static player::MapPicture halfExplored() { return {.width = 12, .height = 12, .runs = {0x0000ff, 72, -1, 72}}; }

    static int ticksAfter(FakeWindow& window, double seconds)
    {
        window.now += seconds;
        return window.presenter.planFrame({}).ticks;
    }

private Q_SLOTS:
    void healthIsHeartsUntilThereAreTooMany()
    {
        QCOMPARE(heartsIn(hudWith({.health = 3, .fullHealth = 5}).find("health")), "***--");
        const player::Part many = hudWith({.health = 3, .fullHealth = 12});
        QCOMPARE(many.find("healthBar")->value, 0.25);
        QCOMPARE(many.find("healthText")->text, "3 / 12");
    }

    void theAuthorMayChooseABarOrNothing()
    {
        QCOMPARE(hudWith({.health = 1, .fullHealth = 2}, player::HealthLook::Bar).find("healthBar")->value, 0.5);
        QVERIFY(!hudWith({.health = 1, .fullHealth = 2}, player::HealthLook::Hidden).find("health"));
    }

    void livesAreTheHeartsOfAPlayerWithNoHealth()
    {
        QCOMPARE(heartsIn(hudWith({.lives = 2}).find("lives")), "**");
        QCOMPARE(hudWith({.lives = 20}).find("lives")->text, "× 20");
        QCOMPARE(hudWith({.health = 1, .fullHealth = 1, .lives = 2}).find("lives")->text, "× 2");
        QVERIFY(!hudWith({.health = 1, .fullHealth = 1, .lives = 1}).find("lives"));
    }

    void forgedNumbersAreKeptWithinLimits()
    {
        const player::BarStatus wild{.label = std::string(999, 'a'), .value = 5, .max = -3};
        const player::Part hud = hudWith(
            {.health = 99, .fullHealth = 2, .bars = std::vector(50, wild), .boss = player::BarStatus{"", -9}});
        QCOMPARE(heartsIn(hud.find("health")), "**");
        QVERIFY(hud.find("bar5")->value == 1 && !hud.find("bar6") && hud.find("boss")->value == 0);
        QCOMPARE(hud.find("bar0Label")->text.size(), 60);
    }

    void aFadeLeavesOnlyTheBarsOfEvents()
    {
        FakeWindow window(soloGame());
        const player::Part hud = hudAfter(
            window,
            {.eventOverlay = {.darkness = 1},
             .vitals
             = {.health = 1, .fullHealth = 1, .score = "4", .bars = {{"Bat", 1, 4}}, .boss = player::BarStatus()}});
        QCOMPARE(hud.find("bar0")->value, 0.25);
        QVERIFY(!hud.find("health") && !hud.find("score") && !hud.find("boss"));
    }

    void aMapsTitleFadesInAndOut()
    {
        FakeWindow window(soloGame());
        const auto opacityAt = [&](int ticksLeft) {
            const bool isShown
                = hudAfter(window, {.whereabouts = {.title = "Cave", .titleTicks = ticksLeft}}).find("mapTitle");
            return isShown ? window.hud().mapTitleOpacity : 0;
        };
        QCOMPARE((QList{opacityAt(85), opacityAt(45), opacityAt(2), opacityAt(0)}), (QList{0.5, 1.0, 0.2, 0.0}));
    }

    void aDeathRunsNoTickForAMoment()
    {
        FakeWindow window(soloGame());
        for (int frame = 0; frame < 3; ++frame) {
            window.presenter.noteFrame({.step = 9, .vitals = {.hasDied = true}}, Cause::Live);
            QVERIFY(window.hud().tintStrength > 0);
            QCOMPARE(ticksAfter(window, 0.25), 0);
        }
        window.presenter.noteFrame({.step = 9, .vitals = {.hasDied = true}}, Cause::Live);
        // The time is not caught up on.
        QCOMPARE(ticksAfter(window, 0.11), 3);
        window.presenter.noteFrame({.step = 12}, Cause::Live);
        QCOMPARE(window.hud().tintStrength, 0);
        window.presenter.noteFrame({.step = 99, .vitals = {.hasDied = true}}, Cause::Live);
        QCOMPARE(ticksAfter(window, 0.25), 0);
    }

    void gameOverWaitsForTheLastDeathToBeSeen()
    {
        FakeWindow window(soloGame());
        const player::Status end{.isOver = true, .vitals = {.fullHealth = 3, .hasDied = true}};
        QCOMPARE(heartsIn(hudAfter(window, end).find("health")), "---");
        QCOMPARE(window.presenter.state(), player::State::Playing);
        window.now += 1;
        window.presenter.noteFrame(end, Cause::Live);
        QCOMPARE(window.screen().kind, player::ScreenKind::Result);
    }

    void theMinimapIsKeptBetweenPicturesAndShowsThePlayer()
    {
        FakeWindow window(mappedGame());
        hudAfter(window, {.whereabouts = {.marker = player::MapMarker{2, 2}, .nearby = halfExplored()}});
        const std::string first = window.hud().minimap;
        hudAfter(window, {.whereabouts = {.marker = player::MapMarker{2, 2, 10}}});
        QCOMPARE(window.hud().minimap, first);
        hudAfter(window, {.whereabouts = {.marker = player::MapMarker{9, 2}}});
        const QImage map = imageAt(window.hud().minimap).scaled(120, 120);
        QCOMPARE(map.pixel(25, 25), 0xff0000ff);
        QCOMPARE(qAlpha(map.pixel(25, 90)), 0);
        QVERIFY(qRed(map.pixel(95, 25)) > 200 && qBlue(map.pixel(95, 25)) < 120);
        window.presenter.startMatch();
        QVERIFY(!hudAfter(window, {}).find("minimap"));
    }

    void aForgedPictureIsLeftOutOrCutShort()
    {
        FakeWindow window(mappedGame());
        const auto minimapOf = [&](const player::MapPicture& picture) {
            hudAfter(window, {.whereabouts = {.marker = player::MapMarker{INT_MAX, INT_MIN, -7}, .nearby = picture}});
            return imageAt(window.hud().minimap);
        };
        QVERIFY(minimapOf({.width = 99999, .height = 99999}).isNull());
        QVERIFY(minimapOf({.width = 3, .height = 3, .cellsInAPixel = 0}).isNull());
        QVERIFY(!minimapOf({.column = INT_MIN, .width = 3, .height = 3, .runs = {5, INT_MAX, 7}}).isNull());
    }

    void theMenusMapListsEachPlaceOnceAndLightsThePresentOne()
    {
        player::Maps maps;
        const player::Whereabouts still{.title = "Tower",
                                        .explored = halfExplored(),
                                        .visited = std::vector<std::string>{"Town", "Tower", "Tower"}};
        QVERIFY(maps.take(still));
        QVERIFY(!maps.take({.title = "Tower", .visited = still.visited}));
        const player::Part page = maps.page(player::Translator([](const std::string& text) { return text; }), true);
        QCOMPARE(imageAt(page.find("exploredMap")->text).pixel(9, 9), 0xff0000ff);
        QVERIFY(!page.find("place0")->isLit && page.find("place1")->isLit && !page.find("place2"));
    }

    void pausingAsksForTheMenusMap()
    {
        FakeWindow window(mappedGame());
        ticksAfter(window, 0.1);
        window.presenter.pauseWithMenu();
        QCOMPARE(window.presenter.waitForFrame(60), 0);
        QCOMPARE(window.presenter.planFrame({}).seconds, 0);
    }

    void anyBitmapIsAPngOfItsPixels()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 60; ++round) {
            player::Bitmap bitmap(random.bounded(1, 150), random.bounded(1, 40));
            QImage expected(bitmap.width(), bitmap.height(), QImage::Format_ARGB32);
            expected.fill(0);
            for (int square = 0; square < round; ++square) {
                const QRect place(random.bounded(-9, 150), random.bounded(-9, 40), 1 + square, 1 + square);
                const QRgb colour = random.generate();
                bitmap.fillSquare(place.x(), place.y(), place.width(), colour);
                for (int at = 0; at < expected.width() * expected.height(); ++at) {
                    if (const QPoint pixel(at % expected.width(), at / expected.width()); place.contains(pixel))
                        expected.setPixel(pixel, colour);
                }
            }
            QCOMPARE(imageAt(bitmap.dataUrl()), expected);
        }
    }
};

TSUMIKI_TEST(HudTest)
#include "HudTest.moc"
