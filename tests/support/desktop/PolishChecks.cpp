#include "tests/support/desktop/PolishChecks.h"

#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Pictures.h"

namespace tsumiki {
namespace {

constexpr QRgb kBare = 0xffd8c89a;

/// A polished yard, from 12 blocks off and 40° above. The hero's chest is in the middle, and a block there is 62
/// pixels.
Yard polished(const char* things = "[]", const char* more = "{}")
{
    Yard yard(things, R"({"meta": {"polish": true, "camera": "diorama", "framing": {"distance": 12000}}})");
    yard.patch(Json::parse(more));
    return yard;
}

/// Where a point, in blocks, is in such a picture while the hero stands in the middle of the yard.
QPoint seenAt(QVector3D point)
{
    const QVector3D chest(0, 1.275F, 0);
    const float pitch = qDegreesToRadians(40.0F);
    QMatrix4x4 lens;
    lens.viewport(0, 400, 640, -400);
    lens.perspective(30, 1.6F, 1, 100);
    lens.lookAt(chest + 12 * QVector3D(0, std::sin(pitch), std::cos(pitch)), chest, {0, 1, 0});
    return lens.map(point).toPoint();
}

int lightAt(const QImage& picture, QVector3D point)
{
    return qGray(picture.pixel(seenAt(point)));
}

/// The pixels that differ clearly, within that many of a point.
int changesAround(const QImage& one, const QImage& other, QVector3D point, int reach = 60)
{
    int count = 0;
    for (int y = -reach; y < reach; ++y) {
        for (int x = -reach; x < reach; ++x) {
            const QPoint place = seenAt(point) + QPoint(x, y);
            count += isNear(one.pixelColor(place), other.pixelColor(place), 8) ? 0 : 1;
        }
    }
    return count;
}

Game withSprite(Game game)
{
    return game.tileset("doll", sheetOfColours({"transparent", "white", "transparent"}, 8).scaled(24, 24), 24);
}

void edgesAreSmooth(const Photographer& draw)
{
    const auto blends = [&](const Game& game) {
        const QImage part = draw(game, {}, 1).copy({seenAt({3, 0.3F, 0}) - QPoint(45, 45), QSize(90, 90)});
        return 90 * 90 - countPixels(part, Qt::black, 12) - countPixels(part, kBare, 12);
    };
    Game game = polished(R"([{"kind": "post", "x": 3000, "facing": 30}])",
                         R"({"meta": {"gridLines": false}, "kinds": {"post": {"appearance": {"color": "black"}}}})");
    QVERIFY(blends(game) > 50);
    QCOMPARE(blends(game.patch({{"meta", {{"polish", false}}}})), 0);
}

void gridLinesAreASetting(const Photographer& draw)
{
    const auto darkest = [&](const char* settings) {
        const QImage picture = draw(polished("[]", settings), {}, 1);
        int least = 255;
        for (int step = 0; step < 100; ++step)
            least = std::min(least, lightAt(picture, {2 + 0.01F * static_cast<float>(step), 0, 0}));
        return least;
    };
    QVERIFY(darkest("{}") >= qGray(kBare) - 1);
    QVERIFY(darkest(R"({"meta": {"gridLines": true}})") < qGray(kBare) - 15);
    QVERIFY(darkest(R"({"meta": {"polish": false}})") < qGray(kBare) - 15);
}

void cornersAreShaded(const Photographer& draw)
{
    Game game = polished();
    for (const core::Cell cell : {core::Cell{7, 3}, {8, 3}, {9, 3}, {9, 4}})
        game.project.maps[kFirstMapName].editHeights().set(cell, 1);
    const QImage picture = draw(game, {}, 1);
    const int open = lightAt(picture, {2.3F, 0, -0.6F});
    QVERIFY(std::abs(open - qGray(kBare)) < 2);
    QVERIFY(lightAt(picture, {2.3F, 0, -1.42F}) < open - 30);
    QVERIFY(lightAt(picture, {3.3F, 0, -1.42F}) < lightAt(picture, {2.3F, 0, -1.42F}) - 10);
    QVERIFY(lightAt(picture, {2.3F, 0.08F, -1.5F}) < lightAt(picture, {2.3F, 0.85F, -1.5F}) - 15);
}

void shadowsAreSoft(const Photographer& draw)
{
    const Game game = polished(R"([{"kind": "post", "x": 2000, "z": -1000, "facing": 20}])",
                               R"({"meta": {"light": {"shadows": true, "direction": 180, "height": 45}},
        "kinds": {"post": {"solid": true, "appearance": {"size": [1000, 2500, 1000]}}}})");
    const QImage picture = draw(game, {}, 1);
    const int dark = lightAt(picture, {2, 0, 0.8F});
    QVERIFY(dark < qGray(kBare) - 40);
    // Each row crosses the edge in several steps, and none of them is steep.
    for (int y = seenAt({2, 0, 0.2F}).y(); y < seenAt({2, 0, 1}).y(); ++y) {
        for (int x = seenAt({2, 0, 0.6F}).x(); x < seenAt({3.2F, 0, 0.6F}).x(); ++x)
            QVERIFY(std::abs(qGray(picture.pixel(x + 1, y)) - qGray(picture.pixel(x, y))) < (qGray(kBare) - dark) / 2);
    }
}

void aSpriteTakesTheLightAndCastsItsOwnShape(const Photographer& draw)
{
    Game game = withSprite(polished(R"([{"kind": "post", "x": 2500}])",
                                    R"({"meta": {"light": {"shadows": true, "direction": 180, "height": 45}},
        "kinds": {"post": {"body": "walker", "appearance": {"sprite": "doll", "color": null}}}})"));
    const QImage day = draw(game, {}, 1);
    QVERIFY(lightAt(day, {2.5F, 1, 0}) > 250);
    QVERIFY(lightAt(day, {2.5F, 0, 1.2F}) < qGray(kBare) - 40);
    QVERIFY(lightAt(day, {3.1F, 0, 1.2F}) > qGray(kBare) - 4);
    const QColor night
        = draw(game.patch({{"meta", {{"light", {{"color", "#4060ff"}}}}}}), {}, 1).pixelColor(seenAt({2.5F, 1, 0}));
    QVERIFY(night.red() < 100 && night.blue() > 200);
}

void aBlobLiesWhereAWalkerWillLand(const Photographer& draw)
{
    const QImage picture = draw(polished(R"([{"kind": "slime", "x": 2500, "y": 2500}])",
                                         R"({"kinds": {"slime": {"appearance": {"shape": "sphere"}}}})"),
                                {}, 1);
    QVERIFY(lightAt(picture, {2.5F, 0, 0}) < qGray(kBare) - 50);
    QVERIFY(lightAt(picture, {2.5F, 0, 0.8F}) > qGray(kBare) - 2);
}

void aKindGlows(const Photographer& draw)
{
    const QImage picture = draw(polished(R"([{"kind": "post", "x": 2500}])", R"({"meta": {"light": {"brightness": 5}},
        "kinds": {"post": {"appearance": {"glow": "#00ff00", "glowReach": 3000}}}})"),
                                {}, 1);
    const QColor near = picture.pixelColor(seenAt({2.5F, 0, 1}));
    QVERIFY(near.green() > 130 && near.red() < 80);
    QVERIFY(lightAt(picture, {-3, 0, 1}) < 70);
    QVERIFY(picture.pixelColor(seenAt({2.5F, 0.3F, 0.3F})).red() > 200);
}

void eachSmallEffectShowsAndPasses(const Photographer& draw)
{
    const char* mark = R"([{"id": "mark", "kind": "nothing", "x": 2500}])";
    const QImage plain = draw(polished(mark), {}, 8);
    for (const char* effect : {"sparkle", "dust", "splash", "puff"}) {
        const Game game = polished(mark).mapEvents(
            fill(R"([{"on": "every", "ticks": 2, "once": true, "do": [{"effect": "%1", "at": "mark"}]}])", effect)
                .toUtf8());
        QVERIFY2(changesAround(plain, draw(game, {}, 8), {2.5F, 0.4F, 0}) > 150, effect);
        QCOMPARE(changesAround(plain, draw(game, {}, 30), {2.5F, 0.4F, 0}), 0);
    }
}

void aCoinSparklesAndAPondSplashesByThemselves(const Photographer& draw)
{
    const auto whites = [&](const Game& game, int ticks) { return countPixels(draw(game, {}, ticks), Qt::white, 40); };
    const char* coin = R"([{"kind": "post", "z": 100}])";
    QVERIFY(
        whites(polished(coin, R"({"kinds": {"post": {"touch": {"result": "collect"}}}})"), 8) > 60
            + whites(polished(
                         coin,
                         R"({"kinds": {"post": {"touch": {"result": "collect"}, "appearance": {"vanish": "none"}}}})"),
                     8));
    Game pond = polished();
    pond.project.settings.materials = {{.color = "#2050a0", .liquid = true}};
    pond.paint(QString("1,1,1,1,1,1,1,1,1,1,1\n").repeated(11));
    QVERIFY(whites(pond, 8) > 60 + whites(pond, 40));
}

void whatIsHitFlashes(const Photographer& draw)
{
    const Game game = polished(R"([{"kind": "post", "x": 1200}])", R"({"kinds": {
        "post": {"health": 5, "events": [{"on": "every", "ticks": 3, "once": true, "do": [{"hurt": 1, "of": "self"}]}]}}})");
    COMPARE_COLOUR(draw(game, {}, 4).pixelColor(seenAt({1.2F, 0.6F, 0})), Qt::white, 2);
    COMPARE_COLOUR(draw(game, {}, 20).pixelColor(seenAt({1.2F, 0.6F, 0})), Qt::red, 2);
}

void aKindSpinsAndBobs(const Photographer& draw)
{
    for (const auto& [motion, moves] : {std::pair("{}", false), {R"({"spin": 90})", true}, {R"({"bob": 600})", true}}) {
        const Game game = polished(R"([{"kind": "post", "x": 2500}])")
                              .patch({{"kinds", {{"post", {{"appearance", Json::parse(motion)}}}}}});
        QCOMPARE(changesAround(draw(game, {}, 1), draw(game, {}, 16), {2.5F, 0.4F, 0}) > 200, moves);
    }
}

void theHeroShowsThroughWhatHidesIt(const Photographer& draw)
{
    Game game = polished();
    const QColor inSight = draw(game, {}, 1).pixelColor(seenAt({0, 1, 0}));
    QVERIFY(inSight.blue() > 180 && inSight.red() < 5);
    game.project.maps[kFirstMapName].editHeights().set({5, 6}, 4);
    COMPARE_COLOUR(draw(game, {}, 1).pixelColor(seenAt({0, 1, 0})), "#39477a", 3);
}

} // namespace

const QMap<QString, void (*)(const Photographer&)>& polishChecks()
{
    static const QMap<QString, void (*)(const Photographer&)> checks{
        {"edges", edgesAreSmooth},
        {"grid lines", gridLinesAreASetting},
        {"corners", cornersAreShaded},
        {"shadows", shadowsAreSoft},
        {"sprites", aSpriteTakesTheLightAndCastsItsOwnShape},
        {"blob", aBlobLiesWhereAWalkerWillLand},
        {"glow", aKindGlows},
        {"effects", eachSmallEffectShowsAndPasses},
        {"usual effects", aCoinSparklesAndAPondSplashesByThemselves},
        {"flash", whatIsHitFlashes},
        {"spin and bob", aKindSpinsAndBobs},
        {"showing through", theHeroShowsThroughWhatHidesIt}};
    return checks;
}

} // namespace tsumiki
