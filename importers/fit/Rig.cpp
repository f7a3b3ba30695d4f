#include "importers/fit/Rig.h"

namespace tsumiki::gltf {

Placement Placement::of(const Json& node)
{
    if (node.contains("matrix")) {
        const QMatrix4x4 matrix = QMatrix4x4(node["matrix"].get<std::array<float, 16>>().data()).transposed();
        const auto axis = [&](int index) { return matrix.column(index).toVector3D(); };
        const float handedness = matrix.determinant() < 0 ? -1 : 1;
        return {axis(3),
                QQuaternion::fromAxes(axis(0).normalized() * handedness, axis(1).normalized(), axis(2).normalized()),
                {axis(0).length() * handedness, axis(1).length(), axis(2).length()}};
    }
    const auto shift = node.value("translation", std::array<float, 3>{});
    const auto turn = node.value("rotation", std::array<float, 4>{0, 0, 0, 1});
    const auto size = node.value("scale", std::array<float, 3>{1, 1, 1});
    return {{shift[0], shift[1], shift[2]}, {turn[3], turn[0], turn[1], turn[2]}, {size[0], size[1], size[2]}};
}

Placement Placement::operator*(const Placement& child) const
{
    return {translation + rotation * (scale * child.translation), rotation * child.rotation, scale * child.scale};
}

Rig::Rig(const Model& model)
{
    const Json& nodes = model.json.at("nodes");
    parents.assign(nodes.size(), kNone);
    for (const Json& node : nodes) {
        for (const Json& child : listOf(node, "children"))
            parents.at(child) = static_cast<int>(names.size());
        names << node.value("name", QString());
        rest.push_back(Placement::of(node));
    }
    for (int node = 0; node < std::ssize(parents); ++node) {
        if (parents[node] == kNone)
            order.push_back(node);
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const Json& child : listOf(nodes[order[next]], "children"))
            order.push_back(child);
    }
}

Pose Rig::inScene(const Pose& local) const
{
    Pose placed = local;
    for (const int node : order) {
        if (parents[node] != kNone)
            placed[node] = placed[parents[node]] * local[node];
    }
    return placed;
}

ClipPlayer::ClipPlayer(const Model& model, const Json& clip)
{
    for (const Json& channel : clip.at("channels")) {
        const Json& target = channel.at("target");
        const Json& sampler = clip.at("samplers").at(channel.at("sampler").get<std::size_t>());
        if (target.at("path") != "rotation" && target["path"] != "translation")
            continue;
        m_channels.push_back(
            {target.at("node"), target["path"], model.read(sampler.at("input")), model.read(sampler.at("output"))});
        const std::vector<double>& times = m_channels.back().times.parts;
        m_seconds = std::max(m_seconds, times.at(times.size() - 1));
    }
}

Pose ClipPlayer::poseAt(double time, Pose rest) const
{
    for (const Channel& channel : m_channels) {
        const std::vector<double>& times = channel.times.parts;
        const std::size_t after = std::min<std::size_t>(
            std::upper_bound(times.begin(), times.end(), time) - times.begin(), times.size() - 1);
        const std::size_t before = after > 0 ? after - 1 : 0;
        const double span = times[after] - times[before];
        const auto share = static_cast<float>(span > 0 ? std::clamp((time - times[before]) / span, 0.0, 1.0) : 0);
        const auto valueAt = [&](std::size_t key) {
            // A cubic spline has a tangent on each side of every value.
            const std::size_t item = channel.values.count() == 3 * times.size() ? 3 * key + 1 : key;
            QVector4D value;
            for (int part = 0; part < std::min<int>(4, static_cast<int>(channel.values.width())); ++part)
                value[part] = static_cast<float>(channel.values.parts.at(item * channel.values.width() + part));
            return value;
        };
        if (channel.path == "rotation")
            rest.at(channel.node).rotation
                = QQuaternion::slerp(QQuaternion(valueAt(before)), QQuaternion(valueAt(after)), share);
        else
            rest.at(channel.node).translation = (valueAt(before) * (1 - share) + valueAt(after) * share).toVector3D();
    }
    return rest;
}

void addChannel(Model& model, Json& clip, std::size_t node, const std::string& path, const Json& sampler)
{
    if (Json& moved = model.items("nodes").at(node); moved.contains("matrix")) {
        const auto [shift, turn, size] = Placement::of(moved);
        moved.erase("matrix");
        moved.update({{"translation", {shift.x(), shift.y(), shift.z()}},
                      {"rotation", {turn.x(), turn.y(), turn.z(), turn.scalar()}},
                      {"scale", {size.x(), size.y(), size.z()}}});
    }
    clip["samplers"].push_back(sampler);
    const Json channel{{"sampler", clip["samplers"].size() - 1}, {"target", {{"node", node}, {"path", path}}}};
    clip["channels"].push_back(channel);
}

} // namespace tsumiki::gltf
