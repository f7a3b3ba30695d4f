#include "core/saves/Saving.h"
#include "core/tick/Tick.h"
#include "project/compile/Blueprints.h"
#include "project/model/References.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// A saved game is a moment: the match goes on from it as it would have, and as well as it can after the author's
/// edits.
class ContinueTest : public QObject {
    Q_OBJECT

    /// All that a player could tell of a match.
    static QString sceneOf(core::World& world)
    {
        core::Fact parts;
        const core::Entities& entities = world.entities;
        entities.forEach([&](int slot) {
            core::Entities::Row row = entities.row(slot);
            row[static_cast<std::size_t>(core::Column::Kind)] = slot;
            core::appendTo(parts, core::factOf(u"\n" + entities.kindOf(slot).name, row));
        });
        const core::PresentationState& shown = world.presentation;
        core::appendTo(parts,
                       core::factOf(u"\n", world.mapIndex, world.flow.winner(), world.random, shown.pictures.shown,
                                    shown.darkness, shown.tint, shown.emotes.size(), shown.pan, shown.ambient,
                                    shown.jingle, shown.jingleAge, shown.music, shown.parts, shown.focus, shown.pull,
                                    shown.shake, world.fights.seatWounds[0], world.variables.all(),
                                    core::checksumOf(world.dialogue.messages())));
        QStringList words;
        for (const core::Name& part : parts)
            words << QString::fromStdU16String(part);
        return words.join(' ');
    }

    /// Saves at about one tick in `spacing`, and plays on beside a match that goes on from there.
    static void checkFutures(const Game& game, const Replay& input, int spacing, QRandomGenerator& random)
    {
        constexpr int futureTicks = 161;
        const auto blueprint = blueprintOf(game.project, game.project.startMap());
        const auto inputAt = [&](int tick) { return input.between(tick, tick).input; };
        core::World world(blueprint, {random.generate()});
        QVERIFY(core::startMatch(world));
        for (int tick = 0; tick < input.length() && world.flow.phase() != core::Phase::Over;
             core::playTick(world, inputAt(tick++))) {
            if (random.bounded(spacing) > 0 || world.flow.phase() != core::Phase::Play)
                continue;
            core::World original = world;
            core::World resumed(blueprint, {random.generate()});
            QVERIFY(core::startMatch(resumed, core::savedGameOf(original)));
            // Whoever comes back holds no key.
            core::InputEvents releases;
            for (int key = 0; key < 2 * std::ssize(core::keys()); ++key)
                releases.push_back({0, key % 2, core::KeyChange{static_cast<core::Key>(key / 2), false}});
            for (int later = 0; later < futureTicks; ++later) {
                if (later < 3 || later % 20 == 0)
                    QCOMPARE(sceneOf(resumed), sceneOf(original));
                core::playTick(original, later == 0 ? releases : inputAt(tick + later));
                core::playTick(resumed, later == 0 ? releases : inputAt(tick + later));
            }
        }
    }

    /// The hero pulls a lever by walking north, and `actions` follow.
    static Yard leverGame(const char* actions)
    {
        return Yard(fill(R"([{"id": "lever", "kind": "post", "z": -1000, "events": [{"on": "touch", "do": %1}]},
                             {"id": "gate", "kind": "wall", "x": 3000}])",
                         actions)
                        .toUtf8(),
                    R"({"namedEvents": {"open": {"do": [{"remove": "gate"}]}}})");
    }

private Q_SLOTS:
    void theFutureIsTheSameInRandomGames()
    {
        QRandomGenerator random(27);
        for (int run = 0; run < 40 && !QTest::currentTestFailed(); ++run)
            checkFutures(run % 2 == 0 ? randomLevel(random) : randomWorld(random), randomPlay(random, 300), 100,
                         random);
    }

    void theFutureIsTheSameInTheAdventure()
    {
        QRandomGenerator random(28);
        checkFutures(Game::fromTemplate("adventure"), playThrough("adventure"), 80, random);
    }

    void theFutureIsTheSameAmongEventsThatWaitSpawnAndFight()
    {
        Yard game(R"([{"id": "nest", "kind": "post", "x": 3000, "events": [{"on": "start", "do": [{"run": "breed"}]}]},
                {"id": "door", "kind": "post", "z": -2000, "events": [{"on": "touch", "do": [{"picture": "a.png"},
                    {"camera": "nest"}, {"wait": 5}, {"go": "cave", "at": "mouth"}, {"wait": 9}, {"picture": null}]}]}])",
                  R"({"meta": {"lives": 99}, "kinds": {"dart": {"radius": 100},
                "hero": {"health": 3, "feel": {"coyote": 4, "buffer": 5, "airJumps": 1}, "events": [
                    {"on": "every", "ticks": 50, "once": true, "do": [{"wait": 70}, {"add": "gift", "value": 1}]}]},
                "slime": {"moves": "chase", "findsWay": true, "speed": 40, "max": 4, "health": 2, "attack": {"with": "shot", "shot": "dart", "ticks": 40},
                    "events": [{"on": "touch", "do": [{"hurt": 1}, {"hurt": 1, "of": "self"}]},
                               {"on": "every", "ticks": 33, "do": [{"wait": 11}, {"chance": 50, "do": [{"add": "luck", "value": 1}]}]}]}},
                "namedEvents": {"ask": {"do": [{"ask": "{luck}?", "choices": [{"text": "a", "do": [{"shake": 20}]}, {"text": "b", "do": [{"hide": "player"}]}]}]},
                    "breed": {"do": [{"wait": 45}, {"spawn": "slime", "at": "self"}, {"run": "ask"}, {"run": "breed"}]}}})");
        game.another(
            "cave",
            R"([{"id": "mouth", "kind": "post", "events": [{"on": "touch", "do": [{"go": "main", "at": "nest"}]}]}])");
        QRandomGenerator random(29);
        for (int run = 0; run < 4 && !QTest::currentTestFailed(); ++run)
            checkFutures(game, randomPlay(random, 900), 40, random);
    }

    void aChangedEventStillOpensTheGateAndPaysOnce_data()
    {
        QTest::addColumn<QByteArray>("actions");
        const QByteArray start = R"([{"remove": "self"}, {"add": "gold", "value": 5}, )";
        QTest::newRow("unchanged") << start + R"({"wait": 50}, {"remove": "gate"}])";
        QTest::newRow("a longer wait") << start + R"({"wait": 60}, {"remove": "gate"}])";
        QTest::newRow("no wait") << start + R"({"remove": "gate"}])";
        QTest::newRow("more in front") << R"([{"shake": 1}, {"wait": 1}, )" + start.mid(1)
                + R"({"wait": 50}, {"remove": "gate"}])";
        QTest::newRow("another action") << start + R"({"wait": 50}, {"hide": "gate"}])";
        QTest::newRow("a named event") << start + R"({"wait": 50}, {"run": "open"}])";
        QTest::newRow("in an if") << start + R"({"wait": 50}, {"if": "gold > 0", "do": [{"remove": "gate"}]}])";
        QTest::newRow("turned round") << QByteArray(
            R"([{"remove": "gate"}, {"wait": 50}, {"add": "gold", "value": 5}, {"remove": "self"}])");
    }

    void aChangedEventStillOpensTheGateAndPaysOnce()
    {
        QFETCH(QByteArray, actions);
        NativeMatch first(
            leverGame(R"([{"remove": "self"}, {"add": "gold", "value": 5}, {"wait": 50}, {"remove": "gate"}])"));
        QCOMPARE(first.hold("KeyW", 10).countOf("wall"), 1);
        NativeMatch resumed(leverGame(actions), core::savedGameOf(first.world));
        QCOMPARE((QList<qint64>{resumed.wait(120).countOf("wall"), resumed["gold"]}), (QList<qint64>{0, 5}));
    }

    void aChangedQuestionIsAskedAgain()
    {
        NativeMatch first(leverGame(
            R"([{"add": "gold", "value": 5}, {"ask": "Open?", "choices": [{"text": "Yes", "do": [{"remove": "gate"}]}]}])"));
        NativeMatch resumed(
            leverGame(
                R"([{"add": "gold", "value": 5}, {"ask": "Open it?", "choices": [{"text": "No"}, {"text": "Yes", "do": [{"remove": "gate"}]}]}])"),
            core::savedGameOf(first.hold("KeyW", 10).world));
        QCOMPARE(resumed.wait(2).said(), "Open it?");
        QCOMPARE((QList<qint64>{resumed.tap("Digit2").countOf("wall"), resumed["gold"]}), (QList<qint64>{0, 5}));
    }

    void anEventThatIsGoneLeavesNoPictureOverTheGame()
    {
        NativeMatch first(leverGame(
            R"([{"picture": "veil.png"}, {"hide": "player"}, {"say": "Dark"}, {"picture": null}, {"show": "player"}])"));
        const NativeMatch resumed(Yard(), core::savedGameOf(first.hold("KeyW", 10).world));
        QVERIFY(resumed.world.presentation.pictures.shown.empty() && !resumed.world.presentation.parts[0].isHidden);
        QCOMPARE(resumed.said(), "");
    }

    void aStartEventRunsOnlyIfItIsNew()
    {
        const QString old = R"({"on": "start", "do": [{"add": "old", "value": 1}]})";
        const NativeMatch first(Yard().mapEvents(fill("[%1]", old).toUtf8()));
        const NativeMatch resumed(
            Yard().mapEvents(fill(R"([{"on": "start", "do": [{"add": "new", "value": 1}]}, %1])", old).toUtf8()),
            core::savedGameOf(first.world));
        QCOMPARE(std::pair(resumed["old"], resumed["new"]), std::pair(1LL, 1LL));
    }

    void aSaveFollowsEveryRenaming()
    {
        Yard game(
            R"([{"id": "key", "kind": "post", "z": -1000, "events": [{"on": "touch", "do": [{"add": "keys", "value": 1},
            {"remove": "self"}, {"spawn": "slime", "at": "self"}, {"move": "gate", "to": "self"}, {"wait": 30}, {"add": "keys", "value": 10}]}]},
            {"id": "gate", "kind": "post", "x": 3000}])");
        game.another("cave", "[]");
        const core::SavedGame saved = core::savedGameOf(NativeMatch(game).hold("KeyW", 20).world);
        Project& project = game.project;
        const auto thing = [&](int index) { return project.maps.at(project.startMap()).things().begin()[index].id; };
        renameThing(project, "main", thing(1), "brass");
        // Two maps trade names.
        for (const auto& [from, to] : {std::pair("main", "spare"), {"cave", "main"}, {"spare", "cave"}})
            renameEverywhere(project, Named::Map, from, to);
        renameThing(project, "cave", thing(2), "key");
        for (const auto& [from, to] : {std::pair("keys", "a"), {"a", "カギ"}})
            renameEverywhere(project, Named::Variable, from, to);
        renameEverywhere(project, Named::Kind, "slime", "blob");
        renameEverywhere(project, Named::Kind, "hero", "knight");
        COMPARE_JSON(project.settings.formerly, R"({"things": {"cave": {"key": "brass", "gate": "key"}},
            "maps": {"main": "cave", "cave": "main", "spare": "cave"}, "variables": {"keys": "カギ", "a": "カギ"},
            "kinds": {"slime": "blob", "hero": "knight"}})");

        NativeMatch resumed(game, saved);
        QCOMPARE(resumed.mapName(), "cave");
        QCOMPARE((QList{resumed.placeOf("knight").z, resumed.countOf("blob"), resumed.countOf("post"),
                        resumed.placeOf("post").x}),
                 (QList{-3000, 1, 1, 0}));
        QCOMPARE(resumed.wait(30)["カギ"], 11);
        // A save from after the renamings means the new names.
        NativeMatch again(game, core::savedGameOf(resumed.world));
        QCOMPARE(sceneOf(again.world), sceneOf(resumed.world));
    }

    void aOnceOfThePlayersKindIsOnceAGame()
    {
        Yard game(R"([{"kind": "post", "z": -1000, "events": [{"on": "touch", "do": [{"go": "cave"}]}]}])",
                  R"({"kinds": {"hero": {"events": [{"on": "start", "once": true, "do": [{"add": "gifts", "value": 1}]},
                      {"on": "when", "if": "gifts > 0", "do": [{"add": "level", "value": 1}]}]}}})");
        game.another("cave", R"([{"kind": "hero", "role": "player1"}])");
        NativeMatch resumed(game, core::savedGameOf(NativeMatch(game).world));
        QCOMPARE(resumed.hold("KeyW", 20).mapName(), "cave");
        QCOMPARE(std::pair(resumed["gifts"], resumed["level"]), std::pair(1LL, 1LL));
    }

    void thingsThatStandStillTakeNoRoom()
    {
        Yard game;
        for (int count = 0; count < 20'000; ++count)
            game.project.maps["main"].editThings().add({.kind = "post", .x = 3000});
        QVERIFY(core::savedGameOf(NativeMatch(game).wait(2).world).size() < 30);
    }
};

TSUMIKI_TEST(ContinueTest)
#include "ContinueTest.moc"
