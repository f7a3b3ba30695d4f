#pragma once

#include "importers/fit/Model.h"

#include <QMatrix4x4>
#include <QQuaternion>

namespace tsumiki::gltf {

/// Where a node is, as its parent sees it.
struct Placement {
    QVector3D translation;
    QQuaternion rotation;
    QVector3D scale{1, 1, 1};

    static Placement of(const Json& node);
    /// That of `child` as this one's parent sees it. A skeleton has no shear, so nothing is lost.
    Placement operator*(const Placement& child) const;
};

/// One for each node.
using Pose = std::vector<Placement>;

/// A model's nodes as a tree.
struct Rig {
    static constexpr int kNone = -1;

    explicit Rig(const Model& model);
    /// Each node as the scene sees it.
    Pose inScene(const Pose& local) const;

    QStringList names;
    std::vector<int> parents;
    /// Parents come before their children.
    std::vector<int> order;
    Pose rest;
};

/// Plays one of a model's clips.
class ClipPlayer {
public:
    ClipPlayer(const Model& model, const Json& clip);
    double seconds() const { return m_seconds; }
    Pose poseAt(double time, Pose rest) const;

private:
    struct Channel {
        std::size_t node;
        std::string path;
        Values times;
        Values values;
    };

    std::vector<Channel> m_channels;
    double m_seconds = 0;
};

/// Adds a channel to `clip`, given its sampler. A node that it moves can have no matrix, so that is taken apart.
void addChannel(Model& model, Json& clip, std::size_t node, const std::string& path, const Json& sampler);

} // namespace tsumiki::gltf
