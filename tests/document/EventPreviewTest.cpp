#include "editor/edits/EventPreview.h"

#include "editor/edits/EventWalks.h"
#include "editor/edits/Openings.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// The games that Preview makes, and the walks that the viewport draws.
class EventPreviewTest : public QObject {
    Q_OBJECT

    static EventOwner lastThingOf(const Game& game, const QString& map)
    {
        return {EventOwner::Sort::Thing, map, std::prev(game.project.maps.at(map).things().end())->id};
    }

    static NativeMatch previewOf(Game game, const EventOwner& owner, const char* line)
    {
        game.project = must(EventPreview(owner, EventPath(line), kFirstMapName).gameOf(game.project));
        return NativeMatch(game);
    }

private Q_SLOTS:
    void anEventPlaysOnItsMapWhateverItsTriggerAndItsIf()
    {
        const Game game = Yard().another("cave", R"([{"kind": "post", "x": 3000, "z": -3000, "events": [
            {"on": "talk", "if": "keys > 5", "once": true, "do": [{"say": "At {self.x}"}], "else": [{"say": "No"}]}]}])");
        NativeMatch match = previewOf(game, lastThingOf(game, "cave"), "/0");
        QCOMPARE(match.wait(1).mapName(), "cave");
        QCOMPARE(match.said(), "At 3000");
        QCOMPARE(match.placeOf().x, 3000);
        QCOMPARE(match.placeOf().z, -2000);
        // The game goes on from there as it is written.
        QCOMPARE(match.tap("KeyE").wait(2).tap("KeyE").said(), "No");
    }

    void aSceneInsideAChoicePlaysAloneAndIsKnownByItsOwnLines()
    {
        const Game game
            = Yard().mapEvents(R"([{"on": "start", "do": [{"add": "n", "value": 1}, {"ask": "?", "choices": [
            {"text": "a", "do": [{"scene": [{"add": "n", "value": 10}, {"say": "Scene"}]}, {"add": "n", "value": 100}]}]}]}])");
        const EventOwner owner{EventOwner::Sort::Map, kFirstMapName};
        NativeMatch match = previewOf(game, owner, "/0/do/1/choices/0/do/0");
        QCOMPARE(match.wait(1).said(), "Scene");
        QCOMPARE(match.tap("KeyE").wait(5)["n"], 10);

        EventPreview preview(owner, EventPath("/0/do/1/choices/0/do/0"), {});
        must(preview.gameOf(game.project));
        QCOMPARE(preview.originalOf({"maps/main", "/1/do/0/scene/1"}).path, "/0/do/1/choices/0/do/0/scene/1");
        QCOMPARE(preview.originalOf({"maps/main", "/10/do/0"}).path, "/10/do/0");
    }

    void whatSetsTheMapUpRunsButTheOpeningDoesNot()
    {
        const Game game = Yard(R"([{"kind": "post", "x": 3000, "events": [{"on": "touch", "do": [{"say": "{n}"}]}]}])",
                               R"({"namedEvents": {"opening": {"do": [{"say": "Long ago"}, {"run": "opening"}]}}})")
                              .mapEvents(R"([{"on": "start", "do": [{"run": "opening"}]},
                                             {"on": "start", "do": [{"set": "n", "value": 7}]}])");
        NativeMatch match = previewOf(game, lastThingOf(game, kFirstMapName), "/0");
        QCOMPARE(match.wait(1).said(), "7");
        QCOMPARE(match.tap("KeyE").wait(5).said(), "");
    }

    void aNamedEventPlaysWhereItsThingsAre()
    {
        const Game game = Yard("[]", R"({"namedEvents": {"meet": {"do": [{"hide": "bat"}]}}})")
                              .another("cave", R"([{"id": "bat", "kind": "post", "x": 3000}])");
        NativeMatch match = previewOf(game, {EventOwner::Sort::Named, "meet"}, "/0");
        QCOMPARE(match.wait(1).mapName(), "cave");
        QCOMPARE(match.countOf("post"), 0);
    }

    void aKindWithNoThingGetsOne()
    {
        const Game game = Yard(
            "[]", R"({"kinds": {"post": {"events": [{"on": "hit", "do": [{"look": "wall"}, {"say": "Ow"}]}]}}})");
        NativeMatch match = previewOf(game, {EventOwner::Sort::Kind, "post"}, "/0");
        QCOMPARE(match.wait(1).said(), "Ow");
        QCOMPARE(match.countOf("post"), 1);
    }

    void aStartingPointPassesOverTheGamesOpening()
    {
        Yard game("[]", R"({"events": [{"on": "start", "once": true, "do": [
            {"set": "gold", "value": 10}, {"say": "Long ago"}, {"set": "luck", "value": 3}]}]})");
        leaveOutOpening(game.project, {{"gold", 500}});
        NativeMatch match(game);
        COMPARE_JSON((Json{match.wait(1).said(), match["gold"], match["luck"]}), R"(["", 0, 3])");
    }

    void aLineThatIsGoneIsRefused()
    {
        const Game game = Yard().mapEvents(R"([{"on": "start", "do": [{"wait": 1}]}])");
        for (const char* line : {"/1", "/0/do/0"})
            VERIFY_CONTAINS(
                errorOf(EventPreview({EventOwner::Sort::Map, kFirstMapName}, EventPath(line), {}).gameOf(game.project)),
                "is gone");
    }

    void eachWalkSetsOutFromWhereTheLastEndedAndGoesRoundWalls()
    {
        const Game game = Yard(R"([{"id": "a", "kind": "mark", "x": -3000}, {"id": "b", "kind": "mark", "x": 4000},
                                   {"kind": "wall", "x": 2000}])",
                               R"({"kinds": {"mark": {}, "hero": {"jump": 0}}})")
                              .mapEvents(R"([{"on": "start", "do": [{"walk": "player", "to": "a"},
            {"chance": 50, "do": [{"walk": "player", "to": "b"}], "else": [{"walk": "player", "to": "b"}]}]}])");
        const std::vector<EventWalk> walks
            = walksOf(game.project, {EventOwner::Sort::Map, kFirstMapName}, EventPath("/0"), kFirstMapName);
        Json ends = Json::array();
        for (const EventWalk& walk : walks)
            ends.push_back({walk.places.front().x, walk.places.back().x, walk.isFound});
        COMPARE_JSON(ends, "[[0, -3000, true], [-3000, 4000, true], [-3000, 4000, true]]");
        QVERIFY(std::ranges::any_of(walks[1].places, [](const core::Vec3& place) { return std::abs(place.z) > 500; }));
    }
};

TSUMIKI_TEST(EventPreviewTest)
#include "EventPreviewTest.moc"
