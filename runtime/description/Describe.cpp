#include "Describe.h"

#include "Keys.h"

#include <algorithm>

namespace tsumiki {
namespace {

std::string labelOf(const Json& item, const std::string& fallback)
{
    const std::string label = item.value("label", "");
    return label.empty() ? fallback : label;
}

player::Option optionOf(const std::string& name, const Json& range)
{
    const player::Option plain{name};
    const double stride = range.value("step", 0.0);
    return {name,
            labelOf(range, name),
            range.value("min", plain.least),
            range.value("max", plain.most),
            stride > 0 ? stride : plain.stride,
            range.value("default", plain.usual)};
}

player::Slot slotOf(const std::string& name, const Json& json)
{
    player::Slot slot{.name = name, .label = labelOf(json, name), .usual = json.value("default", "")};
    if (const std::string owner = json.value("owner", "each"); owner != "each")
        slot.owner = owner == "player2" ? 1 : 0;
    for (const Json& option : json.value("options", Json::array()))
        slot.options.push_back({option["id"], labelOf(option, option["id"]), option.value("description", "")});
    return slot;
}

/// Rules can give any walker a role. Without them, only a map's things have one.
bool playsAWalker(const Project& project)
{
    const Json kinds = project.kinds();
    const auto walks = [](const Json& kind) { return kind.value("body", "") == "walker"; };
    if (project.files.contains(kRulesFile))
        return std::any_of(kinds.begin(), kinds.end(), walks);
    for (const auto& entry : project.maps) {
        for (const Json& thing : entry.second.things()) {
            if (thing.value("role", Json()).is_string() && walks(kinds.value(thing.value("kind", ""), Json::object())))
                return true;
        }
    }
    return false;
}

} // namespace

player::Description describeGame(const Project& project, bool byTouch)
{
    const Json meta = project.meta();
    player::Description game{.title = project.title().toStdString(),
                             .help = meta.value("help", ""),
                             .seats = meta.value("seats", 1),
                             .opponents = meta.value("opponents", std::vector<std::string>()),
                             .hasRules = project.files.contains(kRulesFile),
                             .hasVisual = project.files.contains(kVisualFile),
                             .hasTouchControls = byTouch && meta.value("touchControls", playsAWalker(project))};
    const Json options = meta.value("options", Json::object());
    for (const auto& option : options.items())
        game.options.push_back(optionOf(option.key(), option.value()));
    const Json slots = meta.value("looks", Json::object());
    for (const auto& slot : slots.items())
        game.slots.push_back(slotOf(slot.key(), slot.value()));
    for (const std::string& name : meta.value("pauseKeys", std::vector<std::string>{"Escape"})) {
        if (const std::optional<core::Key> key = core::keyNamed(name))
            game.pauseKeys.push_back(*key);
    }
    if (const std::string devices = meta.value("devices", "both"); devices != "both")
        game.onlyFor = devices == "pc" ? player::Device::Computer : player::Device::Phone;
    return game;
}

} // namespace tsumiki
