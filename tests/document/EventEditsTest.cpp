#include "editor/edits/EventLines.h"
#include "editor/edits/TouchPreset.h"
#include "editor/library/Library.h"
#include "editor/library/Recipes.h"
#include "importers/check/Audit.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// Events as part of a project: checking, renaming, rearranging and recipes.
class EventEditsTest : public QObject {
    Q_OBJECT

    static QString troublesOf(const Project& project)
    {
        const Audit audit(project);
        QStringList lines = audit.messages();
        for (const Problem& slip : audit.advice)
            lines << "advice: " + slip.message;
        return lines.join('\n');
    }

    static std::vector<EventPath> actionsIn(Json events)
    {
        std::vector<EventPath> paths;
        forEachPart(events, {}, [&](const EventPart& part) {
            if (part.type)
                paths.push_back(part.path);
        });
        return paths;
    }

private Q_SLOTS:
    void whatIsWrongIsNamed_data()
    {
        QTest::addColumn<QString>("event");
        QTest::addColumn<QString>("message");
        QTest::newRow("trigger") << R"({"on": "bump"})"
                                 << R"("kinds.a.events[0].on" is "bump", and must be one of: start)";
        QTest::newRow("period") << R"({"on": "every"})"
                                << R"("kinds.a.events[0].ticks" is missing)";
        QTest::newRow("unknown") << R"({"on": "talk", "do": [{"shout": 1}]})"
                                 << R"(events[0].do[0]" is no action)";
        QTest::newRow("two") << R"({"on": "talk", "else": [{"say": "", "win": true}]})"
                             << "several actions at once: say, win";
        QTest::newRow("choices") << R"({"on": "talk", "do": [{"ask": "", "choices": []}]})"
                                 << "has 0 choices";
        QTest::newRow("deep") << R"({"on": "talk", "do": [{"scene": [{"if": 1}]}]})"
                              << R"(do[0].scene[0].if" is 1)";
    }

    void whatIsWrongIsNamed()
    {
        QFETCH(QString, event);
        QFETCH(QString, message);
        VERIFY_CONTAINS(
            errorOf(readSettings(fill(R"({"format": 2, "kinds": {"a": {"events": [%1]}}})", event).toUtf8())), message);
    }

    void problemsListWhatLeadsNowhereOrIsLikelyASlip()
    {
        Yard game(
            R"([{"id": "gate", "kind": "post", "events": [{"on": "touch", "if": "kyes > 0",
            "do": [{"say": {"en": "Hi", "ja": "やあ"}}, {"say": "Bye"}, {"hide": "gate"}, {"go": "cave", "at": "gate"},
                   {"run": "nothing"}, {"call": "ring"}, {"sound": "no.wav"}]}]}])");
        const QString troubles = troublesOf(game.another("cave", "[]").project);
        for (const char* part :
             {R"(gate, on main: “Go to cave, at gate” names the thing "gate", which is not on the map "cave")",
              R"(names "nothing")", R"(calls "ring")", R"(names "no.wav")",
              R"(advice: gate, on main: “When the player touches it, if kyes > 0” reads the variable "kyes")",
              R"(advice: gate, on main has no Japanese for "Bye")"})
            VERIFY_CONTAINS(troubles, part);
        QCOMPARE(troubles.count('\n'), 5);
        QCOMPARE(troublesOf(library()), "");
        game.project.settings.kinds.erase("wall");
    }

    void renamesFollow()
    {
        Yard game(R"([{"id": "gate", "kind": "post"}])",
                  R"({"meta": {"counters": {"keys": {}}}, "namedEvents": {"open": {"do": []}}})");
        game.another("cave", R"([{"id": "gate", "kind": "post"}])")
            .rules("g.vars.keys + g.vars['keys'] + g.vars.keys2 + 'keys'");
        game.mapEvents(
            R"([{"on": "start", "if": "keys > 0", "do": [{"say": {"en": "{keys} keys", "ja": "{keys}"}},
            {"run": "open"}, {"spawn": "post", "at": "gate"}, {"go": "cave", "at": "gate"}, {"hide": "gate"}]}])");
        Project& project = game.project;
        renameEverywhere(project, Named::Variable, "keys", "カギ-1");
        renameEverywhere(project, Named::Event, "open", "unlock");
        renameEverywhere(project, Named::Kind, "post", "pole");
        renameEverywhere(project, Named::Map, "cave", "den");
        renameThing(project, "den", project.maps["den"].things().begin()->id, "mouth");
        COMPARE_JSON(project.maps[kFirstMapName].events(),
                     R"([{"on": "start", "if": "`カギ-1` > 0",
            "do": [{"say": {"en": "{`カギ-1`} keys", "ja": "{`カギ-1`}"}}, {"run": "unlock"}, {"spawn": "pole", "at": "gate"},
                   {"go": "den", "at": "mouth"}, {"hide": "mouth"}]}])");
        QCOMPARE(project.files[kRulesFile], "g.vars['カギ-1'] + g.vars['カギ-1'] + g.vars.keys2 + 'keys'");
        QCOMPARE(project.settings.meta.counters.names() + project.settings.namedEvents.names(),
                 QStringList({"カギ-1", "unlock"}));
    }

    void anyActionMovesThroughEveryGapAndBackAndNoneIsLost()
    {
        const Json events = eventsOf(
            library(),
            {EventOwner::Sort::Thing, "village", std::next(library().maps.at("village").things().begin(), 4)->id});
        const std::vector<EventPath> actions = actionsIn(events);
        QVERIFY(actions.size() > 8);
        for (const EventPath& first : actions) {
            Json moved = events;
            EventPath line = first;
            int steps = 0;
            for (; const std::optional<Gap> gap = neighbouringGap(moved, line, true); ++steps) {
                line = moveLine(moved, line, *gap).value_or(EventPath());
                QCOMPARE(moved[line], events[first]);
                QCOMPARE(actionsIn(moved).size(), actions.size());
            }
            while (steps-- > 0)
                line = moveLine(moved, line, neighbouringGap(moved, line, false).value_or(Gap())).value_or(EventPath());
            QCOMPARE(line.to_string(), first.to_string());
            QCOMPARE(nlohmann::json(moved), nlohmann::json(events));
        }
    }

    void everyFreshActionIsSound()
    {
        for (const ActionType& type : actionTypes()) {
            const Result<Json> action = freshAction(library(), {EventOwner::Sort::Map, "cave"}, type);
            VERIFY_OK(action);
            VERIFY_OK(schema::actions()(Json::array({*action}), type.key));
            QCOMPARE(actionTypeOf(*action), &type);
        }
    }

    void aScoreThatIsAnExpressionIsNoResult()
    {
        const Game game(R"({"kinds": {"coin": {"events": [{"on": "touch",
            "do": [{"signal": "touch:coin"}, {"add": "score", "value": "level * 2"}, {"remove": "self"}]}]}}})");
        QVERIFY(touchPresetOf(game.project.settings, "coin").result == TouchPreset::Result::None);
    }

    void aResultWritesAnOrdinaryEventAndIsReadBackFromIt()
    {
        using enum TouchPreset::Result;
        Settings settings = Yard("[]", R"({"kinds": {"post": {"events": [{"on": "talk"}]}}})").project.settings;
        const Settings before = settings;
        for (const TouchPreset& preset : {TouchPreset{.result = Collect, .score = 5, .sound = "a.wav"},
                                          {.result = Hurt},
                                          {.result = Win, .sound = "b.wav"},
                                          {.result = TouchPreset::Result::Map, .map = "cave"}}) {
            setTouchPreset(settings, "post", preset);
            QCOMPARE(toJson(touchPresetOf(settings, "post")), toJson(preset));
            // Just what an earlier format's `touch` comes to.
            const Json earlier{{"kinds", {{"post", {{"touch", toJson(preset)}, {"events", {{{"on", "talk"}}}}}}}}};
            QCOMPARE(settings, Yard("[]", toBytes(earlier)).project.settings);
        }
        setTouchPreset(settings, "post", {});
        QCOMPARE(settings, before);
    }

    void aResultLeavesAnEditedEventAloneAndACopyGetsItsOwnSound()
    {
        Settings settings = Game::fromTemplate("village").project.settings;
        settings.kinds["gem"] = settings.kinds.value("coin");
        setTouchPreset(settings, "gem", {.result = TouchPreset::Result::Collect, .sound = "win.wav"});
        QCOMPARE(touchPresetOf(settings, "gem").sound, "win.wav");
        QCOMPARE(touchPresetOf(settings, "coin").sound, "coin.wav");

        settings.kinds["coin"].events[0]["once"] = true;
        const Settings edited = settings;
        QCOMPARE(touchPresetOf(settings, "coin").result, TouchPreset::Result::None);
        setTouchPreset(settings, "coin", {});
        QCOMPARE(settings, edited);
    }

    void everyRecipeBringsAllThatItNeedsAndKeepsWhatIsThere()
    {
        Game game = Yard().file("assets/open.wav", library().files.at("assets/coin.wav"));
        int column = 0;
        for (const Recipe& recipe : recipes()) {
            applyRecipe(game.project, recipe.name, {kFirstMapName, {column % 11, 8 - column / 11}});
            ++column;
            QCOMPARE(troublesOf(game.project), "");
        }
        QCOMPARE(game.project.files["assets/open.wav"], library().files.at("assets/coin.wav"));
        QVERIFY(game.project.files.contains("assets/open-2.wav") && game.project.settings.kinds.contains("slime-2"));
        for (const QString& kind : library().settings.kinds.names())
            borrow(game.project, Named::Kind, kind);
        const Project once = game.project;
        borrow(game.project, Named::Kind, "king");
        QVERIFY(game.project == once);
        QCOMPARE(troublesOf(once), "");
    }

    void aSwitchOpensItsOwnGateOnly()
    {
        Yard game;
        applyRecipe(game.project, "switch-gate", {kFirstMapName, {5, 1}});
        applyRecipe(game.project, "switch-gate", {kFirstMapName, {1, 1}});
        NativeMatch match(game);
        QCOMPARE(match.hold("KeyW", 40).countOf("bars"), 1);
        QVERIFY(match.placeOf().z < -5000);
    }
};

TSUMIKI_TEST(EventEditsTest)
#include "EventEditsTest.moc"
