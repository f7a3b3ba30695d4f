#include "core/rules/Bars.h"
#include "core/rules/Stats.h"
#include "editor/edits/Things.h"
#include "editor/library/ReadyMadeItems.h"
#include "editor/library/Recipes.h"
#include "importers/check/Audit.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// The recipes of a role-playing game, each added twice to a blank project and played. The hero stands at column 5 and
/// row 5, and faces the first.
class ItemRecipesTest : public QObject {
    Q_OBJECT

    static Game blankWith(const QString& recipe, const Json& variables = Json::object())
    {
        Game game = Game::fromTemplate("blank")
                        .patch(Json::parse(
                            R"({"kinds": {"hero": {"body": "walker", "attack": {"with": "swing", "reach": 9000}}}})"))
                        .map(QString("0,0,0,0,0,0,0,0,0,0,0\n").repeated(11),
                             R"([{"kind": "hero", "role": "player1", "facing": 180}])");
        for (const core::Cell cell : {core::Cell{5, 4}, {5, 8}})
            applyRecipe(game.project, recipe, {kFirstMapName, cell});
        Json actions = Json::array();
        for (const auto& each : variables.items())
            actions.push_back({{"set", each.key()}, {"value", each.value()}});
        game.project.maps[kFirstMapName].setEvents(Json::array({{{"on", "start"}, {"do", actions}}}));
        // So that a test knows where they are.
        if (game.project.settings.kinds.contains("slime"))
            game.project.settings.kinds["slime"].moves = core::Behaviour::None;
        return game;
    }

    static void command(NativeMatch& match, const core::ScreenCommand& command)
    {
        match.world.input.push(0, command);
        match.wait(1);
    }

    static int playerOf(const NativeMatch& match) { return match.find("hero"); }
    static int health(NativeMatch& match) { return core::healthOf(match.world, playerOf(match)); }

    /// Gives each question that answer, until the event has no more to say.
    static QString talkThrough(NativeMatch& match, int choice = 0)
    {
        QStringList said;
        for (int quiet = 0; quiet < 70 && said.size() < 200; ++quiet) {
            const core::Dialogue::Message* message = match.wait(1).world.dialogue.shown();
            if (!message)
                continue;
            quiet = 0;
            said << match.said();
            command(match, message->offered.empty() ? core::ScreenCommand(core::Close()) : core::Choose{choice});
        }
        return said.join('|');
    }

private Q_SLOTS:
    void noneLeavesAProblemOrAddsToTheGameTwice()
    {
        for (const char* recipe : {"item-chest", "item-drop", "levels", "battle", "shop", "inn"}) {
            Project project = blankWith(recipe).project;
            const Audit audit(project);
            QCOMPARE(audit.messages(), QStringList());
            QCOMPARE(audit.advice.empty() ? QString() : audit.advice.front().message, "");
            const Settings before = project.settings;
            applyRecipe(project, recipe, {kFirstMapName, {0, 0}});
            QCOMPARE(toJson(project.settings), toJson(before));
        }
    }

    void everyReadyMadeItemIsSoundAndInOneLanguage()
    {
        Project project = Yard().project;
        for (const QString& variable : readyMadeItems().names())
            QCOMPARE(borrowItem(project, variable), variable);
        QVERIFY(project.settings.items.names().size() > 10);
        VERIFY_OK(readSettings(writeSettings(project.settings)));
        QCOMPARE(Audit(project).messages(), QStringList());
        QVERIFY(!writeSettings(project.settings).contains("\"ja\""));
    }

    void eachChestGivesOnePotion()
    {
        NativeMatch match(blankWith("item-chest"));
        QCOMPARE(talkThrough(match.wait(1).tap("KeyE")), "You found a potion!");
        QCOMPARE(talkThrough(match.tap("KeyE")), "");
        QCOMPARE(talkThrough(match.hold("KeyS", 30).tap("KeyE")), "You found a potion!");
        QCOMPARE(match["potion"], 2);
    }

    void theEnemyDropsAPotionThatHeals()
    {
        NativeMatch match(blankWith("item-drop", {{"player.health", 1}}));
        QCOMPARE(match.wait(1).tap("KeyF").wait(20).countOf("dropped-potion"), 1);
        QCOMPARE(match.hold("KeyW", 15)["potion"], 1);
        command(match, core::Use{u"potion"});
        QCOMPARE(health(match.wait(1)), 4);
    }

    void experienceRaisesTheLevelAndWithItTheHealth()
    {
        NativeMatch match(blankWith("levels"));
        QCOMPARE(talkThrough(match), "");
        COMPARE_JSON((Json{match["level"], health(match)}), "[1, 5]");
        QCOMPARE(talkThrough(match.tap("KeyF")), "You have reached level 2!");
        QCOMPARE(talkThrough(match.hold("KeyS", 5).tap("KeyF")), "");
        COMPARE_JSON((Json{match["experience"], match["nextLevel"], health(match)}), "[20, 30, 6]");

        NativeMatch veteran(blankWith("levels", {{"experience", 60}}));
        QCOMPARE(talkThrough(veteran).count("reached"), 3);
    }

    void theShopsSwordAndShieldCountInAFight()
    {
        NativeMatch match(blankWith("shop", {{"coins", 95}}));
        QCOMPARE(match.wait(1).tap("KeyE").said(), "Welcome! Have a look round.");
        match.tap("KeyE");
        for (const char16_t* item : {u"potion", u"sword", u"shield", u"potion"})
            command(match, core::Buy{item});
        command(match, core::Close());
        COMPARE_JSON((Json{match["coins"], match["potion"]}), "[5, 1]");
        for (const char16_t* item : {u"sword", u"shield"})
            command(match, core::Equip{item});
        QCOMPARE(core::hitsTaken(match.world, playerOf(match), 3), 2);
        QCOMPARE(core::damageOf(match.world, playerOf(match)), 3);
    }

    void theInnHealsThoseWhoCanPay()
    {
        NativeMatch match(blankWith("inn", {{"coins", 7}, {"player.health", 1}}));
        talkThrough(match.wait(1).tap("KeyE"), 1);
        COMPARE_JSON((Json{match["coins"], health(match)}), "[7, 1]");
        VERIFY_CONTAINS(talkThrough(match.tap("KeyE")), "Good morning");
        COMPARE_JSON((Json{match["coins"], health(match), match.saves.size()}), "[2, 5, 1]");
        VERIFY_CONTAINS(talkThrough(match.tap("KeyE")), "short");
    }

    void aBattleIsWonAndLeavesTheScreenClear()
    {
        NativeMatch match(blankWith("battle"));
        QCOMPARE(match.hold("KeyW", 10).said(), "A slime blocks the way!");
        const std::vector<core::BarReading> bars = core::barReadingsOf(match.world);
        QCOMPARE(bars.size(), 2U);
        COMPARE_JSON((Json{bars[0].value, bars[0].max, bars[1].value, bars[1].max}), "[6, 6, 5, 5]");
        VERIFY_CONTAINS(talkThrough(match), "You won");
        COMPARE_JSON((Json{match["coins"], match["experience"], match.countOf("battle-slime")}), "[5, 10, 1]");
        QVERIFY(health(match) < 5 && core::barReadingsOf(match.world).empty());
        QCOMPARE(match.hold("KeyS", 60).said(), "A slime blocks the way!");
        QCOMPARE(core::barReadingsOf(match.world).front().value, 6);
    }

    void aBattleIsLostOrFledAndPotionsAreUsedUp()
    {
        NativeMatch weak(blankWith("battle", {{"player.health", 1}}));
        const qint64 lives = weak.wait(1)["lives"];
        QVERIFY(!talkThrough(weak.hold("KeyW", 10)).contains("You won"));
        COMPARE_JSON((Json{lives - weak["lives"], weak.countOf("battle-slime"), weak["coins"]}), "[1, 2, 0]");

        // The second answer is the potion while there is one, and then running away.
        Game game = blankWith("battle", {{"potion", 2}});
        game.project.settings.kinds["hero"].health = 99;
        NativeMatch timid(game);
        const QString said = talkThrough(timid.hold("KeyW", 10), 1);
        QCOMPARE(said.count("You feel better."), 2);
        QVERIFY2(said.endsWith("You got away."), qPrintable(said));
        QCOMPARE(timid["potion"], 0);
    }
};

TSUMIKI_TEST(ItemRecipesTest)
#include "ItemRecipesTest.moc"
