#include "importers/check/Audit.h"
#include "project/model/References.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// What `check`, the list of variables and renaming make of the names inside expressions.
class ExpressionCheckTest : public QObject {
    Q_OBJECT

    static QStringList foundIn(const Problems& problems)
    {
        QStringList found;
        for (const Problem& problem : problems)
            found << fill("%1 %2", problem.rule, problem.cause.place);
        return found;
    }

    static Yard shop()
    {
        return Yard(R"([{"id": "boss", "kind": "slime"}])", R"({"kinds": {"hero": {"speed": "100+gold"}},
            "namedEvents": {"pay": {"do": [{"add": "gold", "value": "-gold2"}, {"run": "own", "with": {"gold": "gold"}}]},
                            "own": {"do": [{"say": "{gold}"}]}}})")
            .mapEvents(
                R"([{"on": "when", "if": "gold>=2*gold2 and self.gold", "do": [{"set": "gold2", "value": "\"gold\""},
                {"set": "a-b", "value": 1}, {"add": "thing(\"boss\").rage", "value": "thing(\"boss\").health"},
                {"ask": {"en": "gold {gold}, {{gold} {a-b}", "ja": "{gold + gold}"}, "choices": [{"text": "{gold}", "if": "not gold"}]}]}])");
    }

private Q_SLOTS:
    void aBadExpressionIsNamedWithItsPlace()
    {
        Yard game("[]",
                  R"({"kinds": {"hero": {"attack": {"damage": "2 *"}}}, "events": [{"on": "start", "if": "a = 1"}]})");
        game.mapEvents(R"([{"on": "start", "if": " ", "do": [{"set": "gold", "value": 1}, {"scene": [{"wait": "1.5"}]},
            {"say": "{gold +} {^_^} {{ {key(\"talk\")}"}, {"ask": "?", "choices": [{"text": "a", "if": "("}]}]}])");
        const Audit audit(game.project);
        QCOMPARE(foundIn(audit.problems),
                 (QStringList{"syntax kinds.hero.attack.damage", "syntax events.0", "syntax events.0.do.1.scene.0",
                              "syntax events.0.do.3.choices.0", "syntax events.0.do.2"}));
        VERIFY_CONTAINS(audit.problems[1].message, "\"a = 1\", at character 3. Write ==");
        QCOMPARE(foundIn(audit.advice), QStringList{"syntax events.0.do.2"});
    }

    void whatCannotBeMeantOfItemsIsNamed()
    {
        const Yard game("[]", R"({"kinds": {"hero": {"defence": "bonus(\"guard\") + bonus(\"gaurd\") "}},
            "items": {"key": {"price": 1, "use": [{"sound": "gone.wav"}]}, "letter": {"bonus": {"guard": 1}}, "sword": {"slot": "weapon", "bonus": {"power": 1}}},
            "events": [{"on": "start", "if": "key", "do": [{"shop": ["key", "letter", "ghost"], "money": "gold"}, {"equip": "key"}]}]})");
        const Audit audit(game.project);
        QCOMPARE(foundIn(audit.problems), (QStringList{"missing events.0.do.0", "missing items.key.use.0"}));
        QCOMPARE(foundIn(audit.advice),
                 (QStringList{"item kinds.hero.defence", "item events.0.do.0", "item events.0.do.1",
                              "item items.letter", "item items.sword"}));
    }

    void parametersAndOwnVariablesAreNotTheGames()
    {
        Yard game = shop();
        game.patch(Json::parse(
            R"({"namedEvents": {"pay": {"do": [{"run": "own", "with": {"price": 3}}]}, "own": {"do": [{"set": "gold", "value": "price"}]}}})"));
        QCOMPARE(variablesOf(game.project), (QStringList{"a-b", "gold", "gold2", "lives", "score"}));
        const Audit audit(game.project);
        QCOMPARE(foundIn(audit.problems), QStringList());
        QVERIFY(foundIn(audit.advice).filter("unset").isEmpty());
    }

    void aRenameReachesInsideAndChangesNothingElse()
    {
        Project project = shop().project;
        renameEverywhere(project, Named::Variable, "gold", "my coins");
        renameEverywhere(project, Named::Variable, "a-b", "c");
        renameThing(project, kFirstMapName, project.maps[kFirstMapName].things().begin()[1].id, "king");
        COMPARE_JSON(project.maps[kFirstMapName].events(),
                     R"([{"on": "when", "if": "`my coins`>=2*gold2 and self.gold", "do": [
            {"set": "gold2", "value": "\"gold\""}, {"set": "c", "value": 1}, {"add": "thing(\"king\").rage", "value": "thing(\"king\").health"},
            {"ask": {"en": "gold {`my coins`}, {{gold} {c}", "ja": "{`my coins` + `my coins`}"},
             "choices": [{"text": "{`my coins`}", "if": "not `my coins`"}]}]}])");
        COMPARE_JSON(toJson(project.settings)["namedEvents"], R"({"pay": {"do": [{"add": "my coins", "value": "-gold2"},
            {"run": "own", "with": {"gold": "`my coins`"}}]}, "own": {"do": [{"say": "{gold}"}]}})");
        QCOMPARE(project.settings.kinds["hero"].speed.toJson(), "100+`my coins`");
    }
};

TSUMIKI_TEST(ExpressionCheckTest)
#include "ExpressionCheckTest.moc"
