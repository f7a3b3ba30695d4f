#include "tests/support/Shopping.h"

#include "core/match/WorldBytes.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Yard.h"

namespace tsumiki {
namespace {

/// Returns the last save.
core::SavedGame playSitting(Sitting& sitting, const core::SavedGame& from)
{
    NativeMatch match(shoppingGame(), from);
    for (int tick = 0; tick < sitting.ticks; ++tick) {
        for (const core::InputEvent& event : sitting.input.between(tick, tick).input)
            match.world.input.push(event.seat, event.change);
        match.wait(1);
    }
    sitting.hash = QString::number(core::hashOf(match.world), 16).rightJustified(16, '0');
    return match.saves.empty() ? core::SavedGame() : match.saves.back();
}

} // namespace

Game shoppingGame()
{
    return Yard(
        R"([{"id": "keeper", "kind": "post", "x": 800, "events": [{"on": "talk", "do": [
                {"shop": ["potion", "sword", "key"], "money": "gold"}, {"set": "errand", "value": 1}]}]},
            {"id": "rock", "kind": "rock", "z": -1500},
            {"kind": "wall", "z": -3500, "events": [{"on": "touch",
                "if": "key and level == 2 and equipped(\"sword\") and player.health == player.maxHealth", "do": [{"win": true}]}]}])",
        R"({"kinds": {"hero": {"health": "3 + level", "attack": {"with": "swing", "damage": "level + bonus(\"power\") "}},
            "rock": {"health": 4, "solid": true, "events": [{"on": "defeated", "do": [
                {"add": "xp", "value": 10}, {"add": "gem", "value": 2}, {"hurt": 2}]}]}},
        "meta": {"numbers": [{"label": "Power", "value": "level + bonus(\"power\") "}]},
        "items": {"potion": {"price": 10, "use": [{"heal": 3}, {"save": true}]},
            "sword": {"price": 50, "slot": "weapon", "bonus": {"power": 3}}, "key": {"price": 30}, "gem": {"price": 25}},
        "quests": {"errand": {"steps": ["Break the rock.", "Done."]}},
        "events": [{"on": "start", "once": true, "do": [{"set": "gold", "value": 80}, {"set": "level", "value": 1}]},
            {"on": "when", "if": "xp >= 10 * level", "do": [{"add": "level", "value": 1}, {"set": "errand", "value": 2}]},
            {"on": "press", "key": "KeyB", "do": [{"shop": ["key"]}]}]})");
}

std::array<Sitting, 2> shoppingSittings()
{
    const auto sittingOf = [](const char* lines, int ticks) {
        return Sitting{.input = readReplay(lines).value_or(Replay()), .ticks = ticks, .hash = {}};
    };
    Sitting first = sittingOf(R"({"seed": 0}
        {"tick": 2, "down": ["KeyE"], "up": ["KeyE"]}
        {"tick": 5, "command": {"buy": "sword"}}
        {"tick": 6, "command": {"buy": "potion", "count": 2}}
        {"tick": 7, "command": {"buy": "key", "count": 1}}
        {"tick": 8, "command": {"close": true}}
        {"tick": 10, "command": {"equip": "sword"}}
        {"tick": 12, "down": ["KeyW"]}
        {"tick": 25, "up": ["KeyW"], "down": ["KeyF"]}
        {"tick": 27, "up": ["KeyF"]}
        {"tick": 70, "command": {"use": "potion"}})",
                              80);
    Sitting second = sittingOf(R"({"seed": 0}
        {"tick": 2, "down": ["KeyB"], "up": ["KeyB"]}
        {"tick": 5, "command": {"sell": "gem", "count": 2}}
        {"tick": 6, "command": {"buy": "key"}}
        {"tick": 7, "command": {"close": true}}
        {"tick": 9, "down": ["KeyW"]})",
                               120);
    const core::SavedGame saved = playSitting(first, {});
    Json& facts = second.input.header["progress"] = Json::array();
    for (const core::Fact& fact : saved) {
        Json& words = facts.emplace_back(Json::array());
        for (const core::Name& word : fact)
            words.push_back(QString::fromStdU16String(word));
    }
    playSitting(second, saved);
    return {first, second};
}

} // namespace tsumiki
