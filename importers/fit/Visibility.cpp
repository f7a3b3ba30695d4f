#include "importers/fit/Visibility.h"

#include <QRegularExpression>

#include <set>

namespace tsumiki::gltf {
namespace {

bool startsVisible(const Json& node)
{
    return node.value(Json::json_pointer("/extensions/KHR_node_visibility/visible"), true);
}

std::optional<std::size_t> nodeShownBy(const Json& channel)
{
    static const QRegularExpression visible(R"(\A/nodes/(\d{1,9})/extensions/KHR_node_visibility/visible\z)");
    const QRegularExpressionMatch match = visible.match(
        channel.value(Json::json_pointer("/target/extensions/KHR_animation_pointer/pointer"), QString()));
    return match.hasMatch() ? std::optional<std::size_t>(match.captured(1).toUInt()) : std::nullopt;
}

/// Gives what a node holds to a new child, whose scale no other channel needs.
std::size_t addVisibilitySwitch(Model& model, std::size_t index)
{
    Json::array_t& nodes = model.items("nodes");
    const int scale = startsVisible(nodes.at(index)) ? 1 : 0;
    Json holder{{"scale", {scale, scale, scale}}};
    for (const char* key : {"mesh", "skin", "weights", "children"}) {
        if (nodes[index].contains(key))
            holder[key] = nodes[index][key];
        nodes[index].erase(key);
    }
    nodes[index]["children"].push_back(nodes.size());
    nodes.push_back(holder);
    return nodes.size() - 1;
}

/// Returns the switch of each node that a clip shows or hides.
std::map<std::size_t, std::size_t> animateVisibility(Model& model)
{
    std::map<std::size_t, std::size_t> switches;
    for (Json& clip : model.items("animations")) {
        for (Json& channel : clip.at("channels")) {
            const std::optional<std::size_t> node = nodeShownBy(channel);
            if (!node)
                continue;
            if (!switches.contains(*node))
                switches[*node] = addVisibilitySwitch(model, *node);
            const Json sampler = clip.at("samplers").at(channel.at("sampler").get<std::size_t>());
            Values scales{"VEC3", {}};
            for (const double isVisible : model.read(sampler.at("output")).parts)
                scales.parts.insert(scales.parts.end(), 3, isVisible != 0 ? 1 : 0);
            channel
                = {{"sampler", clip["samplers"].size()}, {"target", {{"node", switches[*node]}, {"path", "scale"}}}};
            clip["samplers"].push_back(
                {{"input", sampler.at("input")}, {"output", model.addAccessor(scales)}, {"interpolation", "STEP"}});
        }
    }
    return switches;
}

} // namespace

void applyVisibility(Model& model)
{
    const std::map<std::size_t, std::size_t> switches = animateVisibility(model);
    Json::array_t& nodes = model.items("nodes");
    std::vector<std::size_t> waiting;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (!startsVisible(nodes[index]) && !switches.contains(index))
            waiting.push_back(index);
    }
    // The nodes stay, since they may be the bones of what shows.
    std::set<std::size_t> hidden;
    while (!waiting.empty()) {
        const std::size_t index = waiting.back();
        waiting.pop_back();
        if (!hidden.insert(index).second)
            continue;
        for (const char* key : {"mesh", "skin", "weights"})
            nodes[index].erase(key);
        const Json& children = listOf(nodes[index], "children");
        waiting.insert(waiting.end(), children.begin(), children.end());
    }
    if (!hidden.empty())
        model.note(Text::tr("Left out what is hidden in it."));

    // Morphs go where their mesh has gone.
    for (Json& clip : model.items("animations")) {
        for (Json& channel : clip.at("channels")) {
            Json& target = channel.at("target");
            if (target.value("path", "") != "weights" || !target.contains("node"))
                continue;
            if (const auto found = switches.find(target["node"]); found != switches.end())
                target["node"] = found->second;
            if (hidden.contains(target["node"]))
                target.erase("node");
        }
    }
}

} // namespace tsumiki::gltf
