#pragma once

#include "importers/fit/Rig.h"

namespace tsumiki::gltf {

/// Each left one is followed by its right.
enum HumanBone {
    kHips,
    kSpine,
    kChest,
    kNeck,
    kHead,
    kUpperArm,
    kLowerArm = kUpperArm + 2,
    kHand = kLowerArm + 2,
    kUpperLeg = kHand + 2,
    kLowerLeg = kUpperLeg + 2,
    kFoot = kLowerLeg + 2,
    kHumanBoneCount = kFoot + 2
};

/// A pose of no skeleton in particular: how far each bone has turned, as the scene sees it, from a T-pose that faces
/// +z.
struct HumanPose {
    std::array<QQuaternion, kHumanBoneCount> turns;
    /// Of the hips, in lengths of a leg.
    QVector3D shift;
};

/// Says which of VRM's bones a node is, so that its name need not.
void markHumanBone(Json& node, const std::string& vrmName);

/// A skeleton with a person's hips, arms and legs.
class Humanoid {
public:
    static std::optional<Humanoid> of(const Model& model);

    const Rig& rig() const { return m_rig; }
    HumanPose humanPoseOf(const Pose& local) const;
    /// Adds the clip that `poseAt` gives for each time, to the model that this is of.
    void addClip(Model& model, const QString& name, double seconds,
                 const std::function<HumanPose(double)>& poseAt) const;

private:
    explicit Humanoid(const Model& model);
    bool isWhole() const;
    void measure();
    Pose poseOf(const HumanPose& human) const;

    Rig m_rig;
    std::array<int, kHumanBoneCount> m_nodes{};
    /// As the scene sees them: the way that it faces, its bones in a T-pose, and its hips.
    QQuaternion m_facing;
    std::array<QQuaternion, kHumanBoneCount> m_inTPose;
    QVector3D m_hips;
    float m_legLength = 1;
};

} // namespace tsumiki::gltf
