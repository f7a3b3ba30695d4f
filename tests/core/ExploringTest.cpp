#include "core/rules/Exploring.h"

#include "core/match/WorldBytes.h"
#include "core/saves/Saving.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Where the players have been, the pictures of that, and maps' titles.
class ExploringTest : public QObject {
    Q_OBJECT

    /// The hero is in the middle of a flat square. G leads to a cave, and from there back.
    static Game plainOf(int side, const char* settings = R"({"meta": {"hud": {"map": true}}})")
    {
        Yard game(R"([{"id": "home", "kind": "post"}])", settings);
        auto& plain = game.project.maps.at(kFirstMapName);
        plain = plain.resized(side, side, {1, 1});
        game.another("cave", R"([{"id": "mouth", "kind": "post"}])");
        game.project.maps.at("cave").setTitle({{"ja", "洞窟"}});
        game.mapEvents(R"([{"on": "press", "key": "KeyG", "do": [{"go": "cave", "at": "mouth"}]}])");
        return game.mapEvents(R"([{"on": "press", "key": "KeyG", "do": [{"go": "main", "at": "home"}]}])", "cave");
    }

    static int colourIn(const core::MapPicture& picture, core::Cell cell)
    {
        const core::Cell pixel = cell - picture.corner;
        return core::CellRect{0, 0, picture.width, picture.height}.contains(pixel)
            ? picture.pixels[pixel.row * picture.width + pixel.column]
            : core::kNoColour;
    }

    static bool showsCell(const core::World& world, core::Cell cell)
    {
        return colourIn(core::pictureOfExplored(world), cell) != core::kNoColour;
    }

private Q_SLOTS:
    void onlyWhatIsNearTheWayIsExplored()
    {
        NativeMatch match(plainOf(101));
        QVERIFY(showsCell(match.world, {55, 50}) && !showsCell(match.world, {70, 50}));
        match.hold("KeyD", 130);
        QVERIFY(showsCell(match.world, {70, 50}) && showsCell(match.world, {45, 50}));
        QVERIFY(!showsCell(match.world, {60, 35}) && !showsCell(match.world, {90, 50}));
    }

    void aGameWithNoMapKeepsNothing()
    {
        NativeMatch match(plainOf(101, "{}"));
        QVERIFY(match.hold("KeyD", 60).world.hud.explored.maps().empty());
    }

    void itLastsThroughDoorsRewindingAndASavedGame()
    {
        const Game game = plainOf(101);
        NativeMatch match(game);
        match.hold("KeyD", 130).tap("KeyG");
        QCOMPARE(match.mapName(), "cave");
        QCOMPARE(core::worldFrom(match.world.game, core::bytesOf(match.world)).value().hud.explored.maps(),
                 match.world.hud.explored.maps());
        NativeMatch resumed(game, core::savedGameOf(match.world));
        QCOMPARE(resumed.world.hud.explored.maps().size(), 2);
        QVERIFY(showsCell(resumed.tap("KeyG").world, {70, 50}) && !showsCell(resumed.world, {30, 50}));
    }

    void aCopySharesItUntilItGetsSomewhereNew()
    {
        const NativeMatch match(plainOf(101));
        NativeMatch copy = match;
        QCOMPARE(&copy.wait(9).world.hud.explored.maps(), &match.world.hud.explored.maps());
        QVERIFY(showsCell(copy.hold("KeyD", 130).world, {70, 50}) && !showsCell(match.world, {70, 50}));
    }

    void allOfAHugeMapIsSmallToKeepAndToDraw()
    {
        const Game game = plainOf(1024);
        NativeMatch match(game);
        const std::size_t before = core::bytesOf(match.world).size();
        for (int patch = 0; patch < 256 * 256; ++patch)
            match.world.hud.explored.visit(match.world.mapIndex, {patch % 256 * 4, patch / 256 * 4});
        QVERIFY(core::bytesOf(match.world).size() < before + 4000);
        const core::MapPicture picture
            = core::pictureOfExplored(NativeMatch(game, core::savedGameOf(match.world)).world);
        QVERIFY(picture.width <= 192 && picture.width * picture.cellsInAPixel >= 1024);
        QCOMPARE(std::ranges::count(picture.pixels, core::kNoColour), 0);
    }

    void factsThatMakeNoSenseArePassedOver()
    {
        const Game game = plainOf(21);
        core::SavedGame saved = core::savedGameOf(NativeMatch(game).world);
        saved.insert(saved.end(),
                     {{u"explored", u"gone", u"0", u"1"},
                      {u"explored", u"cave", u"-5", u"1", u"999999", u"1"},
                      {u"bar", u"none", u"main", u"map", u"7", u"", u"1", u"99", u"-3", u"5", u"-1"}});
        const NativeMatch match(game, saved);
        QCOMPARE(match.world.hud.explored.maps().size(), 1);
        QVERIFY(match.world.hud.bars.empty());
    }

    void thePictureHasMaterialsWallsAndHoles()
    {
        Yard game("[]", R"({"meta": {"hud": {"minimap": true}},
                            "materials": [{"color": "#0000ff"}, {"hole": true}]})");
        game.map("0,0,0,0,2", R"([{"kind": "hero", "role": "player1"}])").paint("2,1,0,0,1");
        const core::MapPicture picture = core::pictureAround(NativeMatch(game).world, {2, 0});
        QCOMPARE(colourIn(picture, {0, 0}), core::kNoColour);
        QCOMPARE(colourIn(picture, {1, 0}), 0x0000ff);
        QCOMPARE(colourIn(picture, {2, 0}), static_cast<int>(MapColours().ground));
        QVERIFY(colourIn(picture, {4, 0}) > 0x80 && colourIn(picture, {4, 0}) < 0xc0);
    }

    void theMinimapFollowsThePlayerUpToTheEdge()
    {
        const NativeMatch match(plainOf(101));
        QCOMPARE(core::pictureAround(match.world, {50, 40}).corner, (core::Cell{34, 24}));
        QCOMPARE(core::pictureAround(match.world, {2, 99}).corner, (core::Cell{0, 68}));
    }

    void aTitleIsShownForAWhileAtEachArrival()
    {
        NativeMatch match(plainOf(21));
        QCOMPARE(match.world.hud.titleTicks, 0);
        QVERIFY(match.tap("KeyG").world.hud.titleTicks > 80);
        QCOMPARE(match.wait(core::kTitleTicks).world.hud.titleTicks, 0);
        QVERIFY(match.tap("KeyG").tap("KeyG").world.hud.titleTicks > 80);
        QCOMPARE(match.tap("KeyG").world.hud.titleTicks, 0);
    }
};

TSUMIKI_TEST(ExploringTest)
#include "ExploringTest.moc"
