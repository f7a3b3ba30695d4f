#include "project/migrate/TouchToEvents.h"

#include "project/schema/Schema.h"

namespace tsumiki {
namespace {

schema::Check touchSchema()
{
    using namespace schema;
    return object({{"result", oneOf({"collect", "hurt", "win", "map"})},
                   {"score", integer(-1'000'000, 1'000'000)},
                   {"map", text()},
                   {"sound", text()}});
}

/// The studio's `TouchPreset` writes the same events today. This copy stays as it is when that one changes, so that an
/// earlier project always comes to the same game.
Json eventForTouch(const Json& touch, const std::string& signal)
{
    const Json& result = touch["result"];
    Json actions = Json::array({{{"signal", signal}}});
    if (result == "collect") {
        actions.push_back({{"add", "score"}, {"value", touch.value("score", 1)}});
        actions.push_back({{"remove", "self"}});
    } else if (result == "hurt") {
        actions[0]["unlessSafe"] = true;
        actions.push_back({{"hurt", 1}});
    } else if (result == "win") {
        actions.push_back({{"win", true}});
    } else {
        actions.push_back({{"go", touch.value("map", "")}});
    }
    return {{"on", "touch"}, {"do", actions}};
}

/// With `polish`, a kind that has events leaves a small effect when it goes, and one with only a `touch` did not.
void keepVanishing(Json& kind, const Json& touch)
{
    if (kind.contains("events") || kind.value("health", Json(0)) != 0 || !kind.value("appearance", Json()).is_object())
        return;
    if (touch["result"] != "collect")
        kind["appearance"].emplace("vanish", "none");
    else if (kind.value("body", Json()) == "walker")
        kind["appearance"].emplace("vanish", "sparkle");
}

} // namespace

Result<> touchToEvents(Json& settings)
{
    // What has another shape than these is left as it is, and the check that follows names it.
    const Json meta = settings.value("meta", Json::object());
    if (!settings.contains("kinds") || !settings["kinds"].is_object() || !meta.is_object())
        return {};
    Json sounds = meta.value("sounds", Json::object());
    if (!sounds.is_object())
        return {};

    for (const auto& [name, kind] : settings["kinds"].items()) {
        if (!kind.contains("touch") || !kind.value("events", Json::array()).is_array())
            continue;
        const Json touch = kind["touch"];
        if (Result<> valid = touchSchema()(touch, fill("kinds.%1.touch", QString::fromStdString(name))); !valid)
            return valid;
        kind.erase("touch");
        const std::string signal = "touch:" + name;
        if (touch.contains("sound"))
            sounds[signal] = touch["sound"];
        if (!touch.contains("result"))
            continue;
        if (meta.value("polish", Json()) == true)
            keepVanishing(kind, touch);
        Json& events = kind.emplace("events", Json::array()).first.value();
        events.insert(events.begin(), eventForTouch(touch, signal));
    }
    if (!sounds.empty())
        settings["meta"]["sounds"] = sounds;
    return {};
}

} // namespace tsumiki
