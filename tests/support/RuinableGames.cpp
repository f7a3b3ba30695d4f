#include "tests/support/RuinableGames.h"

#include "tests/support/Searches.h"
#include "tests/support/Yard.h"

namespace tsumiki {

Game gameWithOneKey()
{
    return Yard("[]", kGoal)
        .patch(Json::parse(R"({"kinds": {
            "key": {"events": [{"on": "touch", "do": [{"add": "keys", "value": 1}, {"remove": "self"}]}]},
            "door": {"solid": true, "box": [1000, 4000, 1000],
                "events": [{"on": "touch", "if": "keys >= 1", "do": [{"add": "keys", "value": -1}, {"remove": "self"}]}]}}})"))
        .map("0,0,0,0,0,0,0,0,0\n6,6,6,6,0,6,6,6,6\n6,6,6,6,0,6,6,6,6",
             R"([{"kind": "hero", "role": "player1", "z": -1000}, {"kind": "key", "z": 1000},
            {"id": "shed", "kind": "door", "x": -2000, "z": -1000}, {"id": "gate", "kind": "door", "x": 2000, "z": -1000},
            {"kind": "goal", "x": 4000, "z": -1000}])");
}

Game gameWithSweets()
{
    return strip("0,0,0,0,0,0,0,0,0", R"({"kinds": {
        "penny": {"events": [{"on": "touch", "do": [{"add": "coins", "value": 1}, {"remove": "self"}]}]}}})",
                 R"([{"kind": "penny", "x": -3000}, {"kind": "penny", "x": -2000}, {"kind": "penny", "x": -1000},
        {"id": "gate", "kind": "wall", "x": 3000},
        {"id": "stall", "kind": "post", "x": 1000, "events": [{"on": "talk", "do": [{"ask": "Buy?", "choices": [
            {"text": "Sweets", "do": [{"if": "coins >= 1", "do": [{"add": "coins", "value": -1}]}]},
            {"text": "The way on", "do": [{"if": "coins >= 3", "do": [{"remove": "gate"}]}]}]}]}]}])");
}

Game gameWithPit(const char* things)
{
    Json all = Json::parse(things);
    all.push_back({{"id", "hero"}, {"kind", "hero"}, {"role", "player1"}, {"x", -3000}, {"z", -500}});
    all.push_back({{"id", "ledge"}, {"kind", "post"}, {"x", -2000}, {"z", -500}});
    all.push_back({{"kind", "goal"}, {"x", 3000}, {"z", -500}});
    return Yard("[]", kGoal).map("3,3,3,3,3,3,3\n3,3,3,0,0,3,3", toBytes(all));
}

} // namespace tsumiki
