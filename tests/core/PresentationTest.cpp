#include "core/saves/Saving.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Fades, tints, emotes, pictures and the camera, as a match keeps them.
class PresentationTest : public QObject {
    Q_OBJECT

    static Game gameDoing(const QString& actions)
    {
        Yard game(R"([{"id": "west", "kind": "post", "x": -4000}, {"id": "east", "kind": "post", "x": 4000}])");
        game.another("cave", R"([{"id": "mouth", "kind": "post"}])");
        return game.mapEvents(fill(R"([{"on": "start", "do": [%1]}])", actions).toUtf8());
    }

    static QString picturesOf(const NativeMatch& match)
    {
        QStringList words;
        for (const core::ShownPicture& picture : match.world.presentation.pictures.shown) {
            const core::PicturePose pose = picture.pose();
            words << fill("%1 %2,%3 %4", QString::fromStdU16String(picture.name), pose.x, pose.y, pose.opacity);
        }
        return words.join("; ");
    }

private Q_SLOTS:
    void creditsHoldTheirEventUntilClosedAndOutlastASave()
    {
        Yard game;
        game.mapEvents(R"([{"on": "start", "do": [{"credits": "Thanks, {1 + 1}"}, {"set": "rolled", "value": 1}]}])");
        NativeMatch match(game);
        QCOMPARE(match.wait(50).said(), "Thanks, 2");
        NativeMatch continued(game, core::savedGameOf(match.world));
        QVERIFY(continued.wait(1).world.dialogue.shown()->isCredits);
        QCOMPARE(continued["rolled"], 0);
        continued.world.input.push(0, core::ScreenCommand(core::Close()));
        QCOMPARE(continued.wait(1)["rolled"], 1);
    }

    void aFadeLastsThroughADoorUntilItIsUndone()
    {
        NativeMatch match(gameDoing(R"({"fade": "out", "ticks": 10}, {"go": "cave", "at": "mouth"}, {"wait": 30},
                                       {"fade": "in", "ticks": 20}, {"set": "done", "value": 1})"));
        const core::Tween& darkness = match.world.presentation.darkness;
        match.wait(5);
        QCOMPARE(darkness.value(), 500);
        QVERIFY(match.mapName() != "cave");
        match.wait(30);
        QCOMPARE(std::pair(match.mapName(), darkness.value()), std::pair(QString("cave"), 1000));
        match.wait(14);
        QCOMPARE(std::pair(darkness.value(), match["done"]), std::pair(500, 0LL));
        match.wait(11);
        QCOMPARE(std::pair(darkness.value(), match["done"]), std::pair(0, 1LL));
    }

    void aFadeThatIsNotWaitedForGoesOnUnderAMessage()
    {
        NativeMatch match(gameDoing(R"({"fade": "out", "ticks": 10, "wait": false}, {"say": "Good night"})"));
        QCOMPARE(match.wait(1).said(), "Good night");
        QCOMPARE(match.wait(9).world.presentation.darkness.value(), 1000);
    }

    void losingALifeBringsThePictureBack()
    {
        NativeMatch match(gameDoing(R"({"fade": "out", "ticks": 5}, {"hurt": 1})"));
        match.wait(5 + core::kFadeTicks);
        QCOMPARE(match["lives"], 2);
        QCOMPARE(match.world.presentation.darkness.value(), 0);
    }

    void leavingTheEventThatWasToFadeInBringsThePictureBack()
    {
        Yard game(R"([{"kind": "post", "z": -2000, "events": [{"on": "touch", "do": [{"go": "cave"}]}]}])");
        game.another("cave", "[]");
        game.mapEvents(R"([{"on": "start", "do": [{"fade": "out", "ticks": 0}, {"wait": 900}, {"fade": "in"}]}])");
        NativeMatch match(game);
        QCOMPARE(match.wait(2).world.presentation.darkness.value(), 1000);
        QCOMPARE(match.hold("KeyW", 25).wait(core::kFadeTicks).mapName(), "cave");
        QCOMPARE(match.world.presentation.darkness.value(), 0);
    }

    void aDoorBesideAFadeInASceneLeavesItDark()
    {
        NativeMatch match(gameDoing(R"({"scene": [{"together": [{"fade": "out", "ticks": 5}, {"wait": 8}]},
            {"together": [{"go": "cave"}, {"wait": 5}]}, {"wait": 60}, {"fade": "in"}]})"));
        QCOMPARE(match.wait(40).mapName(), "cave");
        QCOMPARE(match.world.presentation.darkness.value(), 1000);
        QCOMPARE(match.wait(60).world.presentation.darkness.value(), 0);
    }

    void aSavedGameWhoseEventIsGoneIsNotLeftDark()
    {
        NativeMatch before(gameDoing(R"({"fade": "out", "ticks": 0}, {"wait": 90}, {"fade": "in"})"));
        NativeMatch after(Yard(), core::savedGameOf(before.wait(3).world));
        QCOMPARE(after.world.presentation.darkness.value(), 1000);
        QCOMPARE(after.wait(core::kFadeTicks).world.presentation.darkness.value(), 0);
    }

    void aTintHasItsColourAtOnceAndThenBlendsIntoTheNext()
    {
        NativeMatch match(gameDoing(R"({"tint": "#f00", "strength": 60, "ticks": 10},
            {"tint": "#0000fe", "strength": 60, "ticks": 10}, {"tint": null, "ticks": 10})"));
        const core::Tint& tint = match.world.presentation.tint;
        const auto after = [&](int ticks) {
            match.wait(ticks);
            return std::pair(tint.colour().packed(), tint.strength.value());
        };
        QCOMPARE(after(5), std::pair(0xff0000, 300));
        QCOMPARE(after(9).first, 0x80007f);
        QCOMPARE(after(20), std::pair(0x0000fe, 0));
    }

    void anEmoteOfAnyNameStaysForItsTimeAndOnItsMap()
    {
        NativeMatch match(
            gameDoing(R"({"emote": "puzzled", "of": "west", "ticks": 5}, {"emote": "heart", "of": "player"},
                                       {"wait": 10}, {"go": "cave"})"));
        const std::map<int, core::ShownEmote>& emotes = match.world.presentation.emotes;
        QCOMPARE(emotes.size(), 2);
        match.wait(6);
        QCOMPARE(emotes.size(), 1);
        QVERIFY(emotes.begin()->second.name == u"heart");
        match.wait(5);
        QCOMPARE(emotes.size(), 0);
    }

    void theCameraPansForItsTimeFromOneThingToTheNextAndBack()
    {
        NativeMatch match(gameDoing(R"({"camera": "west", "ticks": 60}, {"camera": "east", "ticks": 40}, {"wait": 5},
                                       {"camera": "player", "ticks": 50})"));
        const core::PresentationState& shown = match.world.presentation;
        const auto after = [&](int ticks) {
            match.wait(ticks);
            return std::pair(shown.focusPoint.x, shown.pullShare());
        };
        QCOMPARE(after(30), std::pair(-4000, 500));
        QVERIFY(std::abs(after(49).first) < 100);
        QCOMPARE(after(22), std::pair(4000, 1000));
        QCOMPARE(after(28), std::pair(4000, 500));
        QCOMPARE(after(25), std::pair(4000, 0));
    }

    void picturesComeAndGoEachByItsNumber()
    {
        NativeMatch match(
            gameDoing(R"({"picture": "b.png", "number": 2, "x": -20, "slide": "left", "ticks": 10, "wait": false},
            {"picture": "a.png", "y": 10, "ticks": 10}, {"wait": 5}, {"picture": null},
            {"picture": null, "number": 2, "ticks": 10})"));
        QCOMPARE(picturesOf(match.wait(5)), "a.png 0,100 500; b.png -600,0 1000");
        QCOMPARE(picturesOf(match.wait(7)), "a.png 0,100 1000; b.png -200,0 1000");
        QCOMPARE(picturesOf(match.wait(7)), "b.png -200,0 500");
        QCOMPARE(picturesOf(match.wait(5)), "");
    }

    void theWeatherLastsThroughADoorAndASave()
    {
        const Game game = gameDoing(
            R"({"weather": "snow"}, {"wait": 5}, {"go": "cave", "at": "mouth"}, {"wait": 30}, {"weather": null})");
        NativeMatch match(game);
        QVERIFY(match.world.presentation.weather.isOfThisMap);
        NativeMatch resumed(game, core::savedGameOf(match.wait(10).world));
        const core::EventWeather& weather = resumed.world.presentation.weather;
        QVERIFY(weather.isSet && weather.falling == core::Precipitation::Snow && !weather.isOfThisMap);
        resumed.wait(40);
        QVERIFY(weather.isSet && weather.falling == core::Precipitation::None);
    }

    void aGameThatIsSavedInTheMiddleOfAllOfThemGoesOnAlike()
    {
        const Game game = gameDoing(R"({"fade": "out", "ticks": 40, "wait": false}, {"tint": "#123456", "wait": false},
            {"emote": "note", "of": "east"}, {"camera": "west", "ticks": 50, "wait": false}, {"ambient": "rain.ogg"},
            {"jingle": "inn.ogg"}, {"picture": "a.png", "number": 3, "slide": "top", "ticks": 30}, {"fade": "in"})");
        NativeMatch original(game);
        NativeMatch resumed(game, core::savedGameOf(original.wait(12).world));
        const auto factsOf = [](NativeMatch& match) {
            core::SavedGame facts;
            core::FactSaver saver{facts};
            match.world.presentation.listFacts(saver);
            return facts;
        };
        QCOMPARE(resumed.world.presentation.emotes.size(), 1);
        for (int tick = 0; tick < 60; ++tick)
            QVERIFY2(factsOf(original.wait(1)) == factsOf(resumed.wait(1)), qPrintable(QString::number(tick)));
    }
};

TSUMIKI_TEST(PresentationTest)
#include "PresentationTest.moc"
