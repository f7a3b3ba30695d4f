#include "tests/support/QuestGame.h"

namespace tsumiki {
namespace {

constexpr int kSideOfRoom = 9;
constexpr int kSideOfDungeon = 17;

constexpr auto kQuestSettings = R"json({"title": "A quest", "meta": {"lives": 1, "camera": "follow"}, "kinds": {
    "hero": {"body": "walker", "jump": 600, "health": "5 + 2 * level", "defence": "bonus(\"guard\")",
        "attack": {"with": "swing", "damage": "1 + level / 2 + bonus(\"power\")"}},
    "person": {"body": "walker", "solid": true}, "cat": {"body": "walker", "height": 600}, "mark": {},
    "gate": {"solid": true, "box": [1000, 3000, 1000]}, "block": {"pushable": true, "box": [900, 900, 900]},
    "coin": {"events": [{"on": "touch", "do": [{"add": "gold", "value": 1}, {"remove": "self"}]}]},
    "herb": {"events": [{"on": "touch", "do": [{"add": "herb", "value": 1}, {"remove": "self"}]}]},
    "slime": {"body": "walker", "height": 600, "moves": "chase", "speed": 50, "health": 3, "events": [
        {"on": "touch", "do": [{"hurt": 1}]},
        {"on": "defeated", "do": [{"add": "xp", "value": 5}, {"add": "gold", "value": "random(2, 4)"}]}]},
    "ogre": {"body": "walker", "solid": true, "moves": "chase", "speed": "40 + 40 * self.isAngry", "health": 30, "defence": 2,
        "attack": {"with": "swing", "damage": 3, "ticks": 30}}},
    "items": {"potion": {"price": 8, "use": [{"heal": 6}]}, "lantern": {"price": 40}, "hat": {"price": 4}, "pearl": {"price": 30},
        "sword": {"price": 25, "slot": "weapon", "bonus": {"power": 1}}, "axe": {"price": 90, "slot": "weapon", "bonus": {"power": 3}},
        "shield": {"slot": "arm", "bonus": {"guard": 1}}, "rope": {}, "herb": {}, "key": {}},
    "quests": {"story": {"steps": ["Find the gem.", "Tell the elder.", "Climb the tower."]},
        "cat": {"steps": ["Find the cat.", "Bring it home.", "Done."]}, "herbs": {"steps": ["Find four herbs.", "Done."]}},
    "events": [{"on": "when", "if": "xp >= nextLevel", "do": [{"while": "xp >= nextLevel", "do": [{"add": "level", "value": 1},
        {"add": "nextLevel", "value": "10 * level"}, {"heal": "player.maxHealth"}, {"if": "level > 1", "do": [{"say": "Level {level}!"}]}]}]}],
    "namedEvents": {"battle": {"do": [{"set": "foe", "value": "health"}, {"set": "turn", "value": 0},
        {"while": "foe > 0", "do": [{"add": "turn", "value": 1}, {"set": "blocks", "value": 0},
            {"if": "turn % 3 == 0", "do": [{"say": "It draws breath."}]},
            {"ask": "Your move.", "choices": [{"text": "Block", "do": [{"set": "blocks", "value": 1}]},
                {"text": "Drink", "if": "potion >= 1", "do": [{"add": "potion", "value": -1}, {"heal": 6}]},
                {"text": "Attack", "do": [{"add": "foe", "value": "-random(1, 2) - level - bonus(\"power\")"}, {"say": "A hit!"}]}]},
            {"if": "foe > 0 and not blocks", "do": [{"set": "damage", "value": "max(blow - bonus(\"guard\"), 1)"},
                {"if": "turn % 3 == 0", "do": [{"add": "damage", "value": "heavy"}]},
                {"add": "player.health", "value": "-damage"}, {"say": "Ouch."}]}]}]}}})json";

class QuestMaker {
public:
    explicit QuestMaker(const QuestGameOptions& options) : m_options(options), m_random(options.seed) {}

    Game make()
    {
        addTown();
        addFields();
        addCave();
        addTower();
        addSideQuests();
        for (const auto& [name, things] : m_things)
            m_game.project.maps[name].editThings() = Things(things);
        return m_game;
    }

private:
    /// Things stand on cells whose row and column are even, counted from the middle, and pillars where both are odd.
    void addMap(const QString& name, int side, int percentOfPillars = 0)
    {
        core::Heightmap heights(side, side);
        core::forEachCell(heights.bounds(), [&](core::Cell cell) {
            const bool isOdd = (cell.column - side / 2) % 2 != 0 && (cell.row - side / 2) % 2 != 0;
            heights.set(cell, isOdd && m_random.bounded(100) < percentOfPillars ? 3 : 0);
        });
        m_game.project.maps[name] = Map(heights);
        m_things[name] = Json::array();
    }

    /// With a wall across its middle, and a gate in that.
    void addDungeon(const QString& name, const QString& gateEvents)
    {
        addMap(name, kSideOfDungeon);
        for (int column = 0; column < kSideOfDungeon; ++column)
            m_game.project.maps[name].editHeights().set({column, kSideOfDungeon / 2},
                                                        column == kSideOfDungeon / 2 ? 0 : 3);
        put(name, "gate", {0, 0}, gateEvents, "gate");
    }

    void put(const QString& map, const char* kind, core::Cell cell, const QString& events = "[]",
             const QString& id = {})
    {
        m_taken.emplace(map, cell.column, cell.row);
        m_things[map].push_back({{"kind", kind},
                                 {"x", cell.column * 1000},
                                 {"z", cell.row * 1000},
                                 {"events", Json::parse(events.toStdString())}});
        if (!id.isEmpty())
            m_things[map].back()["id"] = id;
    }

    core::Cell freeCellOf(const QString& map)
    {
        const int reach = m_game.project.maps[map].heights().width() / 4 - 1;
        while (true) {
            const int column = 2 * m_random.bounded(-reach, reach + 1);
            const int row = 2 * m_random.bounded(-reach, reach + 1);
            if (!m_taken.contains({map, column, row}))
                return {column, row};
        }
    }

    void scatter(const QString& map, const char* kind, const QString& events = "[]", const QString& id = {})
    {
        put(map, kind, freeCellOf(map), events, id);
    }

    /// Both ways. The player comes out south of the outer door, and north of the inner one.
    void addDoor(const QString& outside, core::Cell cell, const QString& inside, const QString& condition = "1")
    {
        const QString events
            = R"([{"on": "touch", "if": "%1", "do": [{"go": "%2", "at": "from-%3"}], "else": [{"say": "Not yet."}]}])";
        const int edge = m_game.project.maps[inside].heights().width() / 2;
        put(outside, "mark", cell, fill(events, condition, inside, outside));
        put(outside, "mark", cell + core::Cell{0, 2}, "[]", "from-" + inside);
        put(inside, "mark", {0, edge}, fill(events, "1", outside, inside));
        put(inside, "mark", {0, edge - 2}, "[]", "from-" + outside);
    }

    void join(const QString& one, core::Side side, const QString& other)
    {
        for (const auto& [from, way, to] :
             {std::tuple(one, side, other), std::tuple(other, core::opposite(side), one)}) {
            Neighbours neighbours = m_game.project.maps[from].neighbours();
            neighbours[way] = {to, 0};
            m_game.project.maps[from].setNeighbours(neighbours);
        }
    }

    void addTown()
    {
        addMap(kFirstMapName, m_options.side, 15);
        put(kFirstMapName, "hero", {0, 0});
        m_things[kFirstMapName].back()["role"] = "player1";
        int column = -6;
        for (const char* room : {"hall", "shop", "inn", "house"}) {
            addMap(room, kSideOfRoom);
            addDoor(kFirstMapName, {std::exchange(column, column + 4), -6}, room);
        }
        for (int villager = 0; villager < 12; ++villager) {
            scatter(
                kFirstMapName, "person",
                fill(
                    R"([{"on": "talk", "if": "met%1 < 2", "do": [{"say": "Hello."}, {"add": "met%1", "value": 1}], "else": [{"say": "Yes?"}]}])",
                    villager));
        }
        put("hall", "mark", {-2, -2}, "[]", "window");
        put("hall", "person", {0, -2}, R"json([{"on": "talk", "do": [
            {"if": "story == 0", "do": [{"scene": [{"input": "name"}, {"walk": "self", "to": "window"}, {"wait": 300},
                {"say": "Find the gem, {name}."}]}, {"set": "story", "value": 1}]},
            {"if": "story == 2", "do": [{"set": "code", "value": "random(1000, 9999)"},
                {"scene": [{"fade": "out"}, {"say": "The tower's code is {code}."}, {"fade": "in"}]}, {"set": "story", "value": 3}]}]}])json");
        put("shop", "person", {0, -2},
            R"([{"on": "talk", "do": [{"say": "Welcome."}, {"shop": ["hat", "potion", "sword", "axe", "lantern"]}]}])");
        put("inn", "person", {0, -2}, R"([{"on": "talk", "do": [{"ask": "A bed is 3.", "choices": [{"text": "No"},
            {"text": "Yes", "if": "gold >= 3", "do": [{"add": "gold", "value": -3}, {"heal": "player.maxHealth"}, {"checkpoint": true}]}]}]}])");
        put("house", "person", {0, -2}, R"([{"on": "talk", "do": [
            {"if": "cat == 0", "do": [{"ask": "Find my cat?", "choices": [{"text": "No"}, {"text": "Yes", "do": [{"set": "cat", "value": 1}]}]}]},
            {"if": "cat == 2", "do": [{"unfollow": "cat"}, {"set": "cat", "value": 3}, {"add": "rope", "value": 1}]}]}])");
    }

    void addFields()
    {
        for (const char* field : {"meadow", "woods", "hills", "lake"})
            addMap(field, m_options.side, 25);
        join(kFirstMapName, core::Side::East, "meadow");
        join("meadow", core::Side::East, "woods");
        join("meadow", core::Side::North, "hills");
        join("hills", core::Side::East, "lake");
        join("woods", core::Side::North, "lake");
        addMap("hut", kSideOfRoom);
        addDoor("lake", {4, -4}, "hut");
        for (const char* field : {"woods", "hills"})
            m_taken.insert({{field, 0, -6}, {field, 0, -4}});
        for (const char* field : {"meadow", "woods", "hills", "lake"}) {
            scatter(field, "herb");
            for (int coin = 0; coin < 5; ++coin)
                scatter(field, "coin");
        }
        for (int den = 0; den < 3; ++den)
            scatter("meadow", "mark", R"([{"on": "start", "do": [{"spawn": "slime"}]}])");
        scatter("woods", "person", R"([{"on": "talk", "once": true, "do": [{"add": "pearl", "value": 1}]}])");
        if (m_options.hasCat)
            scatter("lake", "cat",
                    R"([{"on": "talk", "if": "cat == 1", "do": [{"follow": "self"}, {"set": "cat", "value": 2}]}])",
                    "cat");
        put("hut", "person", {0, -2},
            R"([{"on": "talk", "do": [{"if": "herbs == 0", "do": [{"set": "herbs", "value": 1}, {"stop": true}]},
            {"if": "herbs == 1 and herb >= 4", "do": [{"add": "herb", "value": -4}, {"add": "shield", "value": 1}, {"set": "herbs", "value": 2}]}]}])");
    }

    static QString battle(int health, int blow, int heavy)
    {
        return fill(R"({"run": "battle", "with": {"health": %1, "blow": %2, "heavy": %3}})", health, blow, heavy);
    }

    void addCave()
    {
        addDungeon(
            "cave-1",
            R"([{"on": "touch", "if": "key >= 1", "do": [{"add": "key", "value": -1}, {"remove": "self"}], "else": [{"say": "Locked."}]}])");
        put("cave-1", "person", {6, 4}, R"([{"on": "talk", "once": true, "do": [{"add": "key", "value": 1}]}])");
        put("cave-1", "slime", {-4, -4});

        addDungeon("cave-2", R"json([{"on": "when", "do": [{"remove": "self"}],
            "if": "distance(thing(\"a\"), thing(\"p\")) < 500 and distance(thing(\"b\"), thing(\"q\")) < 500"}])json");
        put("cave-2", "block", {-2, 4}, "[]", "a");
        put("cave-2", "block", {2, 3}, "[]", "b");
        put("cave-2", "mark", {m_random.bounded(4, 7), 5}, "[]", "p");
        put("cave-2", "mark", {-m_random.bounded(4, 7), 2}, "[]", "q");
        put("cave-2", "mark", {-2, 4}, "[]", "a-home");
        put("cave-2", "mark", {2, 3}, "[]", "b-home");
        put("cave-2", "person", {-4, 8}, R"([{"on": "talk", "do": [{"ask": "Put them back?", "choices": [{"text": "No"},
            {"text": "Yes", "do": [{"move": "a", "to": "a-home"}, {"move": "b", "to": "b-home"}]}]}]}])");

        addDungeon("cave-3",
                   fill(R"([{"on": "touch", "do": [%1, {"add": "xp", "value": 20}, {"remove": "self"}]}])",
                        battle(m_random.bounded(20, 30), 2, 1)));
        put("cave-3", "mark", {0, -6},
            R"([{"on": "touch", "do": [{"set": "story", "value": 2}, {"remove": "self"}]}])");
        addDoor("woods", {0, -6}, "cave-1", "story >= 1 and lantern");
        addDoor("cave-1", {0, -8}, "cave-2");
        addDoor("cave-2", {0, -8}, "cave-3");
    }

    void addTower()
    {
        addDungeon(
            "tower-1",
            R"([{"on": "talk", "do": [{"input": "answer"}, {"if": "story == 3 and answer == code", "do": [{"remove": "self"}]}]}])");

        addDungeon("tower-2", "[]");
        put("tower-2", "person", {6, 6},
            R"([{"on": "talk", "do": [{"hide": "gate"}, {"wait": 100}, {"show": "gate"}]}])");
        put("tower-2", "person", {6, -6}, R"([{"on": "talk", "do": [{"remove": "gate"}]}])");

        addDungeon("tower-3", R"([{"on": "when", "if": "isOgreDead", "do": [{"remove": "self"}]}])");
        put("tower-3", "ogre", {-6, 2},
            R"([{"on": "hit", "if": "self.health <= 15", "do": [{"set": "self.isAngry", "value": 1}]},
            {"on": "defeated", "do": [{"set": "isOgreDead", "value": 1}, {"add": "xp", "value": 30}]}])");

        addDungeon(
            "tower-4",
            fill(R"([{"on": "talk", "do": [%1, {"remove": "self"}]}])", battle(m_random.bounded(110, 150), 3, 99)));
        put("tower-4", "person", {0, -6},
            R"([{"on": "talk", "do": [{"scene": [{"say": "Thank you."}, {"wait": 600}]}, {"credits": "The end"}, {"win": true}]}])");
        addDoor("hills", {0, -6}, "tower-1", "rope");
        for (int floor = 1; floor < 4; ++floor)
            addDoor(fill("tower-%1", floor), {0, -8}, fill("tower-%1", floor + 1));
    }

    void addSideQuests()
    {
        const QStringList maps{kFirstMapName, "meadow", "woods", "hills", "lake"};
        for (int quest = 0; quest < m_options.sideQuests; ++quest) {
            scatter(
                maps[quest % maps.size()], "person",
                fill(
                    R"([{"on": "talk", "do": [{"if": "side%1 == 0", "do": [{"say": "I lost it."}, {"set": "side%1", "value": 1}]},
                        {"if": "side%1 == 2", "do": [{"add": "gold", "value": 3}, {"set": "side%1", "value": 3}]}]}])",
                    quest));
            scatter(
                maps[m_random.bounded(maps.size())], "mark",
                fill(
                    R"([{"on": "touch", "if": "side%1 == 1", "do": [{"set": "side%1", "value": 2}, {"remove": "self"}]}])",
                    quest));
        }
    }

    QuestGameOptions m_options;
    QRandomGenerator m_random;
    Game m_game{kQuestSettings};
    std::map<QString, Json> m_things;
    /// By map, column and row.
    std::set<std::tuple<QString, int, int>> m_taken;
};

} // namespace

Game questGame(const QuestGameOptions& options)
{
    return QuestMaker(options).make();
}

} // namespace tsumiki
