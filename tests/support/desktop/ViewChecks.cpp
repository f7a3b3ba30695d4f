#include "tests/support/desktop/ViewChecks.h"

#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Pictures.h"

namespace tsumiki {
namespace {

constexpr QPoint kHerosChest(320, 200);

/// A yard under a black sky, seen from behind the hero.
Yard followed(const char* things = "[]", const char* more = "{}")
{
    Yard yard(things,
              R"({"meta": {"camera": "follow", "gridLines": false, "sky": {"top": "#000000", "horizon": "#000000"}}})");
    yard.patch(Json::parse(more));
    return yard;
}

/// Walls of three blocks around `area`, and a roof on them, as the manual builds a house.
Game withHouse(Game game, const core::CellRect& area)
{
    core::Layers& layers = game.project.maps[kFirstMapName].editLayers();
    core::forEachCell(area, [&](core::Cell cell) {
        layers.edit({}).set(cell, area.grown(-1).contains(cell) ? 0 : 3);
        layers.edit({core::Layer::Bottom}).set(cell, 3);
        layers.edit({core::Layer::Top}).set(cell, 4);
    });
    return game;
}

Game withNothingCleared(Game game)
{
    return game.patch(Json::parse(R"({"meta": {"framing": {"clearsView": false}}})"));
}

/// How many pixels have much more of one channel than of the others: 0 is red, 1 green and 2 blue.
int pixelsOfChannel(const QImage& picture, int channel)
{
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb pixel = picture.pixel(x, y);
            const std::array parts{qRed(pixel), qGreen(pixel), qBlue(pixel)};
            count += parts[channel] > 40 + std::max(parts[(channel + 1) % 3], parts[(channel + 2) % 3]) ? 1 : 0;
        }
    }
    return count;
}

int pixelsThatDiffer(const QImage& one, const QImage& other)
{
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x)
            count += isNear(one.pixelColor(x, y), other.pixelColor(x, y), 8) ? 0 : 1;
    }
    return count;
}

void seaAndHillsLieBeyondTheEdge(const Photographer& draw)
{
    const auto beyond
        = [&](const char* settings) { return draw(followed("[]", settings), {}, 1).copy(0, 105, 640, 20); };
    QCOMPARE(countPixels(beyond("{}"), Qt::black), 640 * 20);
    QVERIFY(pixelsOfChannel(beyond(R"({"meta": {"sky": {"surroundings": "sea"}}})"), 2) > 640 * 10);
    QVERIFY(
        pixelsOfChannel(beyond(R"({"meta": {"sky": {"surroundings": "hills", "surroundingsColor": "#ff0000"}}})"), 0)
        > 640 * 15);
}

void aMapsOwnEdgeIsCarriedIntoFog(const Photographer& draw)
{
    Game game = followed("[]", R"({"meta": {"sky": {"surroundings": "sea"}}})");
    game.project.maps[kFirstMapName].setWeather(Json::parse(R"({"sky": {"surroundings": "edge"}})"));
    const QImage picture = draw(game, {}, 1);
    COMPARE_COLOUR(picture.pixelColor(100, 120), picture.pixelColor(100, 380), 3);
    const int inFog = qGray(picture.pixel(100, 45));
    QVERIFY(inFog > 10 && inFog < qGray(picture.pixel(100, 380)) - 20);
    COMPARE_COLOUR(picture.pixelColor(100, 10), Qt::black, 3);
}

void theCameraLooksIntoAHouse(const Photographer& draw)
{
    for (const char* settings :
         {"{}", R"({"meta": {"framing": {"smooth": true}}})", R"({"meta": {"camera": "diorama"}})"}) {
        const int inTheOpen = pixelsOfChannel(draw(followed("[]", settings), {}, 1), 2);
        const int indoors = pixelsOfChannel(draw(withHouse(followed("[]", settings), {2, 2, 7, 7}), {}, 1), 2);
        QVERIFY2(inTheOpen > 500 && std::abs(indoors - inTheOpen) < inTheOpen / 20, settings);
    }
    const Game diorama = withHouse(followed("[]", R"({"meta": {"camera": "diorama"}})"), {2, 2, 7, 7});
    QCOMPARE(pixelsOfChannel(draw(withNothingCleared(diorama), {}, 1), 2), 0);
}

void aRoofComesOffForWhoeverSpeaks(const Photographer& draw)
{
    Game game = withHouse(
        followed(
            R"([{"kind": "ghost", "x": 2000, "y": 0, "z": -3000, "events": [{"on": "every", "ticks": 10, "once": true, "do": [{"say": "Boo"}]}]}])",
            R"({"kinds": {"ghost": {"body": "walker", "appearance": {"color": "#ff0000"}}}})"),
        {5, 0, 5, 5});
    game.project.maps[kFirstMapName].editColours().levels = {0x808080};
    QCOMPARE(pixelsOfChannel(draw(game, {}, 2), 0), 0);
    QVERIFY(pixelsOfChannel(draw(game, {}, 20), 0) > 500);
}

void whatHidesTheHeroIsFaded(const Photographer& draw)
{
    for (const char* kinds :
         {R"({"kinds": {"post": {"body": "walker", "height": 3000, "appearance": {"size": [1500, 3000, 400]}}}})",
          R"({"kinds": {"post": {"solid": true, "appearance": {"size": [1500, 3000, 400]}}}})",
          R"({"kinds": {"post": {"appearance": {"sprite": "tree", "size": 3000}}}})"}) {
        const Game game
            = followed(R"([{"kind": "post", "z": 1000}])", kinds).tileset("tree", sheetOfColours({"white"}, 8), 8);
        const QColor faded = draw(game, {}, 1).pixelColor(kHerosChest);
        QVERIFY2(faded.blue() > 120 && faded.red() > 30 && faded.red() < 110, kinds);
        QVERIFY2(draw(withNothingCleared(game), {}, 1).pixelColor(kHerosChest).blue() < 5, kinds);
    }
}

void aTreeGoesAsItNearsTheCamera(const Photographer& draw)
{
    const auto treeAt = [](int z) -> Game {
        return followed(fill(R"([{"kind": "post", "x": 1800, "z": %1}])", z).toUtf8(),
                        R"({"kinds": {"post": {"appearance": {"sprite": "tree", "size": 3000}}}})")
            .tileset("tree", sheetOfColours({"white"}, 8), 8);
    };
    QVERIFY(countPixels(draw(withNothingCleared(treeAt(4200)), {}, 1), Qt::red) > 640 * 400 / 8);
    QCOMPARE(pixelsOfChannel(draw(treeAt(4200), {}, 1), 0), 0);
    QVERIFY(countPixels(draw(treeAt(-1000), {}, 1), Qt::red) > 10'000);
}

void spritesInARowOverlapCleanly(const Photographer& draw)
{
    Json trees = Json::array();
    for (int column = -5; column <= 5; ++column)
        trees.push_back({{"kind", "post"}, {"x", 1000 * column + 130}, {"z", -3170}});
    const Game game
        = followed(
              toBytes(trees),
              R"({"kinds": {"post": {"solid": true, "appearance": {"sprite": "tree", "color": null, "size": 2700}}}})")
              .tileset("tree", sheetOfColours({"lime", "red"}, 8).scaled(16, 16), 16);
    // Every tree shows only its green half, but for the one that lies over its neighbour at the end of the row.
    const QImage picture = draw(game, {}, 1);
    QVERIFY(pixelsOfChannel(picture.copy(200, 0, 400, 400), 1) > 20'000);
    QCOMPARE(pixelsOfChannel(picture.copy(40, 60, 480, 100), 0), 0);
}

/// The pixels of the black sky that something has fallen in front of.
int dropsIn(const QImage& picture)
{
    return 640 * 100 - countPixels(picture.copy(0, 0, 640, 100), Qt::black, 20);
}

void rainAndSnowFallAndStop(const Photographer& draw)
{
    for (const char* weather : {"rain", "snow"}) {
        const Game game = followed().mapEvents(
            fill(R"([{"on": "start", "do": [{"wait": 5}, {"weather": "%1"}, {"wait": 60}, {"weather": null}]}])",
                 weather)
                .toUtf8());
        QCOMPARE(dropsIn(draw(game, {}, 2)), 0);
        QVERIFY2(dropsIn(draw(game, {}, 60)) > 300, weather);
        QCOMPARE(dropsIn(draw(game, {}, 120)), 0);
    }
}

void aMapKeepsItsOwnWeather(const Photographer& draw)
{
    const auto afterDoor = [&](const char* own) {
        Game game = followed()
                        .another("cave", R"([{"id": "mouth", "kind": "nothing", "facing": 180}])")
                        .mapEvents(R"([{"on": "start", "do": [{"weather": "rain"}, {"go": "cave", "at": "mouth"}]}])");
        game.project.maps["cave"].setWeather(Json::parse(own));
        return dropsIn(draw(game, {}, 30));
    };
    QVERIFY(afterDoor("{}") > 300);
    QCOMPARE(afterDoor(R"({"sky": {"weather": "none"}})"), 0);
    QVERIFY(dropsIn(draw(followed("[]", R"({"meta": {"sky": {"weather": "snow"}}})"), {}, 2)) > 300);
}

void noSnowFallsUnderARoof(const Photographer& draw)
{
    const Game game = withHouse(followed("[]", R"({"meta": {"camera": "first-person", "sky": {"weather": "snow"}}})"),
                                {0, 0, 11, 11});
    QCOMPARE(pixelsThatDiffer(draw(game, {}, 5), draw(game, {}, 25)), 0);
}

void numbersFlyOffAHitAndAHeal(const Photographer& draw)
{
    Game game
        = followed(R"([{"id": "foe", "kind": "foe", "x": 2500}])", R"({"meta": {"hitNumbers": true},
        "kinds": {"hero": {"health": 9}, "foe": {"health": 99}}})")
              .mapEvents(
                  R"([{"on": "start", "do": [{"wait": 2}, {"hurt": 12, "of": "foe"}, {"hurt": 4}, {"wait": 40}, {"heal": 3}]}])");
    const QRect overThem(220, 40, 400, 230);
    const auto inked
        = [&](int ticks, const char* ink) { return countPixels(draw(game, {}, ticks).copy(overThem), QColor(ink), 4); };
    QVERIFY(inked(12, "#ffffff") > 200);
    QVERIFY(inked(12, "#e2303e") > 100);
    QCOMPARE(inked(40, "#ffffff"), 0);
    QVERIFY(inked(52, "#78f078") > 100);
    game.patch(Json::parse(R"({"meta": {"polish": true, "hitNumbers": false}})"));
    QCOMPARE(inked(52, "#78f078"), 0);
}

} // namespace

const QMap<QString, void (*)(const Photographer&)>& viewChecks()
{
    static const QMap<QString, void (*)(const Photographer&)> checks{{"sea and hills", seaAndHillsLieBeyondTheEdge},
                                                                     {"edge", aMapsOwnEdgeIsCarriedIntoFog},
                                                                     {"house", theCameraLooksIntoAHouse},
                                                                     {"speaker", aRoofComesOffForWhoeverSpeaks},
                                                                     {"fading", whatHidesTheHeroIsFaded},
                                                                     {"near tree", aTreeGoesAsItNearsTheCamera},
                                                                     {"row of trees", spritesInARowOverlapCleanly},
                                                                     {"rain and snow", rainAndSnowFallAndStop},
                                                                     {"own weather", aMapKeepsItsOwnWeather},
                                                                     {"shelter", noSnowFallsUnderARoof},
                                                                     {"numbers", numbersFlyOffAHitAndAHeal}};
    return checks;
}

} // namespace tsumiki
