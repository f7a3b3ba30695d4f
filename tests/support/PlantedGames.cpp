#include "tests/support/PlantedGames.h"

#include <algorithm>

namespace tsumiki {
namespace {

using PlantedSort = playtest::Step::Sort;

constexpr int kPlantedWall = 9;
constexpr int kPlantedLedge = 3;

constexpr auto kPlantedKinds = R"({"kinds": {
    "hero": {"body": "walker", "speed": 125, "height": 1500},
    "person": {"radius": 400, "solid": true, "box": [600, 2400, 600]},
    "gate": {"solid": true, "box": [1000, 4000, 1000]},
    "crate": {"pushable": true, "box": [1000, 1000, 1000]},
    "thing": {"radius": 350},
    "coin": {"radius": 350, "events": [{"on": "touch", "do": [{"add": "coins", "value": 1}, {"remove": "self"}]}]},
    "spike": {"touch": {"result": "hurt"}},
    "goal": {"touch": {"result": "win"}}},
    "items": {"pass": {"price": 4}, "trinket": {"price": 2}, "herb": {"use": [{"heal": 1}]}}})";

Json plantedEvent(const char* trigger, std::initializer_list<Json> actions, const QString& condition = {})
{
    Json event{{"on", trigger}, {"do", std::vector<Json>(actions)}};
    if (!condition.isEmpty())
        event["if"] = condition;
    return event;
}

Json plantedAdd(const char* variable, int value)
{
    return {{"add", variable}, {"value", value}};
}

/// Two rooms side by side, with a passage to the goal beyond the second and a shed beside the first. The whole is
/// mirrored at random.
class Planter {
public:
    Planter(quint32 seed, bool isSafe) : m_random(seed), m_isSafe(isSafe)
    {
        m_roomWidth = m_random.bounded(5, 8);
        m_roomDepth = m_random.bounded(5, 8);
        m_isMirrored = m_random.bounded(2) == 0;
        m_passageRow = kFirstRow + m_random.bounded(m_roomDepth);
        m_heights = core::Heightmap(2 * m_roomWidth + 5, m_roomDepth + kFirstRow + 1, kPlantedWall);
        for (int room = 0; room < 2; ++room) {
            dig(cellsOf(room), 0);
            // Every other cell, so that what is solid never shuts a way.
            core::forEachCell(cellsOf(room).grown(-1), [&](core::Cell cell) {
                if ((cell.row - kFirstRow) % 2 == 1 && (cell.column - cellsOf(room).column) % 2 == 1)
                    m_spots[room].push_back(cell);
                else
                    m_gaps[room].push_back(cell);
            });
        }
        dig({cellsOf(1).endColumn(), m_passageRow, 3, 1}, 0);
        put("goal", {cellsOf(1).endColumn() + 2, m_passageRow});
        put("hero", {1, kFirstRow + m_random.bounded(m_roomDepth)})["role"] = "player1";
        put("person", spotIn(1))["events"] = Json::array({plantedEvent("talk", {{{"say", "Fine day."}}})});
        const std::array cameras{"fixed", "top", "follow"};
        m_game.patch({{"meta", {{"camera", cameras[m_random.bounded(3)]}}}});
    }

    Game make(PlantedSort sort)
    {
        switch (sort) {
        case PlantedSort::Spent:
            m_random.bounded(2) == 0 ? plantShed() : plantSweets();
            break;
        case PlantedSort::Bought:
            plantTrinkets();
            break;
        case PlantedSort::Sold:
        case PlantedSort::Used:
            plantGift(sort == PlantedSort::Sold);
            break;
        case PlantedSort::Door:
            plantDoor();
            break;
        case PlantedSort::Drop:
        case PlantedSort::Checkpoint:
            plantLedge(sort == PlantedSort::Checkpoint);
            break;
        case PlantedSort::Pushed:
            plantCrate();
            break;
        case PlantedSort::Changed:
            plantInsult();
            break;
        }
        Map& map = m_game.project.maps[kFirstMapName] = Map(m_heights);
        map.editThings() = Things(m_things);
        map.setEvents(m_events);
        return m_game;
    }

private:
    static constexpr int kFirstRow = 4;

    core::CellRect cellsOf(int room) const { return {1 + room * m_roomWidth, kFirstRow, m_roomWidth, m_roomDepth}; }
    core::Cell mirrored(core::Cell cell) const
    {
        return {m_isMirrored ? m_heights.width() - 1 - cell.column : cell.column, cell.row};
    }
    void dig(const core::CellRect& cells, int height)
    {
        core::forEachCell(cells, [&](core::Cell cell) { m_heights.set(mirrored(cell), height); });
    }
    core::Cell takeOne(std::vector<core::Cell>& cells)
    {
        std::swap(cells[m_random.bounded(static_cast<int>(cells.size()))], cells.back());
        const core::Cell cell = cells.back();
        cells.pop_back();
        return cell;
    }
    core::Cell spotIn(int room) { return takeOne(m_spots[room]); }
    core::Cell gapIn(int room) { return takeOne(m_gaps[room]); }

    Json& put(const char* kind, core::Cell cell, const char* id = nullptr)
    {
        const core::Vec3 top = m_heights.topOf(mirrored(cell));
        m_things.push_back({{"kind", kind}, {"x", top.x}, {"z", top.z}});
        if (id)
            m_things.back()["id"] = id;
        return m_things.back();
    }
    void putPickup(const char* variable, int room)
    {
        put("thing", gapIn(room))["events"]
            = Json::array({plantedEvent("touch", {plantedAdd(variable, 1), {{"remove", "self"}}})});
    }
    Json& putGate() { return put("gate", {cellsOf(1).endColumn(), m_passageRow}, "gate"); }
    static Json lockFor(const char* variable)
    {
        return Json::array(
            {plantedEvent("touch", {plantedAdd(variable, -1), {{"remove", "self"}}}, fill("%1 >= 1", variable))});
    }
    /// With a well that makes up for any that are wasted, where the game is safe.
    void putCoins(int count, int needed)
    {
        for (int coin = 0; coin < count; ++coin)
            put("coin", gapIn(coin % 2));
        Json& well = put("person", spotIn(0));
        if (m_isSafe)
            well["events"] = Json::array({plantedEvent("talk", {plantedAdd("coins", 1)}, fill("coins < %1", needed))});
    }

    void plantShed()
    {
        const int column = 1 + m_random.bounded(2 * m_roomWidth);
        dig({column, 1, 1, kFirstRow - 1}, 0);
        put("coin", {column, 1});
        put("gate", {column, kFirstRow - 1}, kPlantedId)["events"] = lockFor("keys");
        putGate()["events"] = lockFor("keys");
        for (int key = 0; key < (m_isSafe ? 2 : 1); ++key)
            putPickup("keys", m_random.bounded(2));
    }

    void plantSweets()
    {
        const int price = m_random.bounded(2, 5);
        putCoins(price + m_random.bounded(4), price);
        putGate();
        const auto offer = [](const char* text, int cost, const Json& action) {
            return Json{{"text", text}, {"do", {{{"if", fill("coins >= %1", cost)}, {"do", Json::array({action})}}}}};
        };
        const Json choices{offer("Sweets", 1, plantedAdd("coins", -1)), offer("The way", price, {{"remove", "gate"}})};
        put("person", spotIn(m_random.bounded(2)), kPlantedId)["events"]
            = Json::array({plantedEvent("talk", {{{"ask", "Buy?"}, {"choices", choices}}})});
    }

    void plantTrinkets()
    {
        putCoins(4 + m_random.bounded(2), 4);
        putGate()["events"] = lockFor("pass");
        put("person", spotIn(m_random.bounded(2)), kPlantedId)["events"]
            = Json::array({plantedEvent("talk", {{{"shop", {"pass", "trinket"}}, {"money", "coins"}}})});
    }

    void plantGift(bool isSold)
    {
        const char* item = isSold ? "pass" : "herb";
        putGate()["events"] = lockFor(item);
        Json gift = plantedEvent("talk", {plantedAdd(item, 1)}, fill("%1 == 0", item));
        gift["once"] = !m_isSafe;
        put("person", spotIn(0))["events"] = Json::array({gift});
        if (isSold)
            put("person", spotIn(1), kPlantedId)["events"]
                = Json::array({plantedEvent("talk", {{{"shop", {"trinket"}}, {"money", "coins"}}})});
    }

    /// The second room is walled off, and a door leads there.
    void plantDoor()
    {
        dig({cellsOf(1).column, kFirstRow, 1, m_roomDepth}, kPlantedWall);
        putPickup("keys", 0);
        putGate()["events"] = lockFor("keys");
        const auto doorTo = [](const char* mark) -> Json {
            return Json::array({plantedEvent("touch", {{{"move", "player"}, {"to", mark}}})});
        };
        put("thing", spotIn(0), kPlantedId)["events"] = doorTo("there");
        put("thing", {1, kFirstRow}, "here");
        put("thing", {cellsOf(1).endColumn() - 1, kFirstRow}, "there");
        if (m_isSafe)
            put("thing", spotIn(1))["events"] = doorTo("here");
    }

    /// The first room is too high to get back to. With a checkpoint, dying is the way back.
    void plantLedge(bool hasCheckpoint)
    {
        dig(cellsOf(0), kPlantedLedge);
        putPickup("keys", 0);
        putGate()["events"] = lockFor("keys");
        if (hasCheckpoint) {
            put("spike", spotIn(1));
            put("thing", spotIn(m_isSafe ? 0 : 1), kPlantedId)["events"]
                = Json::array({plantedEvent("touch", {{{"checkpoint", true}}})});
        } else if (m_isSafe) {
            for (int stair = 0; stair + 1 < kPlantedLedge; ++stair)
                dig({cellsOf(1).column + stair, kFirstRow, 1, 1}, kPlantedLedge - 1 - stair);
        }
    }

    void plantCrate()
    {
        const core::Cell start = spotIn(0);
        putGate();
        put("crate", start, kPlantedId);
        put("thing", start, "start");
        put("thing", gapIn(0), "plate");
        m_events = Json::array({plantedEvent("when", {{{"remove", "gate"}}},
                                             fill(R"(distance(thing("%1"), thing("plate")) == 0)", kPlantedId))});
        // The crate is kept out of the second room, where it could stop up the passage.
        dig(cellsOf(1), 1);
        Json& keeper = put("person", spotIn(1));
        if (m_isSafe)
            keeper["events"] = Json::array({plantedEvent("talk", {{{"move", kPlantedId}, {"to", "start"}}})});
    }

    void plantInsult()
    {
        const auto setAnger = [](int value) { return Json{{{"set", "angry"}, {"value", value}}}; };
        putPickup("keys", 0);
        putGate()["events"] = Json::array({plantedEvent("touch", {{{"remove", "self"}}}, "keys >= 1 and angry == 0")});
        const Json choices{{{"text", "Good day"}, {"do", m_isSafe ? setAnger(0) : Json::array()}},
                           {{"text", "Fool"}, {"do", setAnger(1)}}};
        put("person", spotIn(1), kPlantedId)["events"]
            = Json::array({plantedEvent("talk", {{{"ask", "Yes?"}, {"choices", choices}}})});
    }

    QRandomGenerator m_random;
    bool m_isSafe;
    int m_roomWidth = 0;
    int m_roomDepth = 0;
    int m_passageRow = 0;
    bool m_isMirrored = false;
    core::Heightmap m_heights;
    /// By room, the free cells for solid things, and for others.
    std::array<std::vector<core::Cell>, 2> m_spots;
    std::array<std::vector<core::Cell>, 2> m_gaps;
    Json m_things = Json::array();
    Json m_events = Json::array();
    Game m_game{kPlantedKinds};
};

} // namespace

playtest::Step::Sort plantedSort(quint32 seed)
{
    // Keys and coins are both spent.
    constexpr quint32 sorts = static_cast<quint32>(PlantedSort::Changed) + 1;
    return PlantedSort(seed % (sorts + 1) % sorts);
}

Game plantedGame(quint32 seed, bool isSafe)
{
    return Planter(seed, isSafe).make(plantedSort(seed));
}

} // namespace tsumiki
