#include "importers/fit/Humanoid.h"

#include "media/ModelNames.h"

#include <QtMath>

namespace tsumiki::gltf {
namespace {

const Json::json_pointer kHumanBoneMark("/extras/humanBone");

/// By VRM's names, and those of Mixamo, Unity, Unreal, Biped and Blender.
std::optional<int> humanBoneNamed(const QString& name)
{
    static const QHash<QString, HumanBone> bones{
        {"hips", kHips},        {"hip", kHips},          {"pelvis", kHips},       {"spine", kSpine},
        {"abdomen", kSpine},    {"chest", kChest},       {"torso", kChest},       {"neck", kNeck},
        {"head", kHead},        {"upperarm", kUpperArm}, {"arm", kUpperArm},      {"lowerarm", kLowerArm},
        {"forearm", kLowerArm}, {"hand", kHand},         {"wrist", kHand},        {"upperleg", kUpperLeg},
        {"upleg", kUpperLeg},   {"thigh", kUpperLeg},    {"lowerleg", kLowerLeg}, {"leg", kLowerLeg},
        {"calf", kLowerLeg},    {"shin", kLowerLeg},     {"foot", kFoot}};
    static const QStringList prefixes{"j", "bip", "c", "def"};
    QStringList words = wordsOfName(name);
    const bool isLeft = words.removeAll("left") + words.removeAll("l") > 0;
    const bool isRight = words.removeAll("right") + words.removeAll("r") > 0;
    words.removeIf([](const QString& word) { return word[0].isDigit() || prefixes.contains(word); });
    const auto found = bones.find(words.join(QString()));
    if (found == bones.end() || (*found >= kUpperArm) != (isLeft || isRight))
        return std::nullopt;
    return *found + (isRight ? 1 : 0);
}

} // namespace

void markHumanBone(Json& node, const std::string& vrmName)
{
    node["extras"] = Json::object();
    node[kHumanBoneMark] = vrmName;
}

std::optional<Humanoid> Humanoid::of(const Model& model)
{
    Humanoid humanoid(model);
    if (!humanoid.isWhole())
        return std::nullopt;
    humanoid.measure();
    return humanoid;
}

Humanoid::Humanoid(const Model& model) : m_rig(model)
{
    const Json& nodes = model.json.at("nodes");
    const bool areMarked
        = std::any_of(nodes.begin(), nodes.end(), [](const Json& node) { return node.contains(kHumanBoneMark); });
    m_nodes.fill(Rig::kNone);
    for (const int node : m_rig.order) {
        const auto bone = humanBoneNamed(areMarked ? nodes[node].value(kHumanBoneMark, QString()) : m_rig.names[node]);
        if (bone && m_nodes[*bone] == Rig::kNone && !nodes[node].contains("mesh"))
            m_nodes[*bone] = node;
    }
}

bool Humanoid::isWhole() const
{
    const auto hangsFrom = [&](int bone, int above) {
        int node = m_nodes[bone];
        while (node != Rig::kNone && node != m_nodes[above])
            node = m_rig.parents[node];
        return node != Rig::kNone;
    };
    constexpr std::array limbs{kUpperArm + 0, kUpperArm + 1, kUpperLeg + 0, kUpperLeg + 1};
    if (m_nodes[kHips] == Rig::kNone
        || !std::all_of(limbs.begin(), limbs.end(), [&](int upper) { return hangsFrom(upper + 2, upper); }))
        return false;
    // A horse may have the same names, but its shoulders are not above its hips.
    const Pose placed = m_rig.inScene(m_rig.rest);
    const auto between
        = [&](int left) { return placed[m_nodes[left]].translation + placed[m_nodes[left + 1]].translation; };
    return (between(kUpperArm) - between(kUpperLeg)).normalized().y() > 0.7F;
}

void Humanoid::measure()
{
    const Pose placed = m_rig.inScene(m_rig.rest);
    const auto placeOf = [&](int bone) { return placed[m_nodes[bone]].translation; };
    const QVector3D toLeft = placeOf(kUpperLeg) - placeOf(kUpperLeg + 1);
    m_facing = QQuaternion::fromAxisAndAngle(0, 1, 0, qRadiansToDegrees(std::atan2(-toLeft.z(), toLeft.x())));
    m_hips = placeOf(kHips);
    m_legLength = std::max(2 * placeOf(kUpperLeg).distanceToPoint(placeOf(kLowerLeg)), 1e-6F);
    // It may rest in an A-pose, so each limb is first straightened. A hand goes with its arm.
    std::array<QQuaternion, kHumanBoneCount> straightening;
    for (int bone = 0; bone < kHumanBoneCount; ++bone) {
        if (m_nodes[bone] == Rig::kNone)
            continue;
        const bool isArm = bone >= kUpperArm && bone < kUpperLeg;
        const bool isLimb = (bone >= kUpperArm && bone < kHand) || (bone >= kUpperLeg && bone < kFoot);
        const QVector3D straight = isArm ? QVector3D((bone - kUpperArm) % 2 == 0 ? 1 : -1, 0, 0) : QVector3D(0, -1, 0);
        if (isLimb && m_nodes[bone + 2] != Rig::kNone)
            straightening[bone] = QQuaternion::rotationTo(placeOf(bone + 2) - placeOf(bone), m_facing * straight);
        else if (isArm || isLimb)
            straightening[bone] = straightening[bone - 2];
        m_inTPose[bone] = straightening[bone] * placed[m_nodes[bone]].rotation;
    }
}

HumanPose Humanoid::humanPoseOf(const Pose& local) const
{
    const Pose placed = m_rig.inScene(local);
    HumanPose human;
    for (int bone = 0; bone < kHumanBoneCount; ++bone) {
        // One that it lacks goes with the bone above.
        human.turns[bone] = m_nodes[bone] == Rig::kNone
            ? human.turns[bone - (bone < kUpperArm ? 1 : 2)]
            : m_facing.conjugated() * placed[m_nodes[bone]].rotation * m_inTPose[bone].conjugated() * m_facing;
    }
    human.shift = m_facing.conjugated() * (placed[m_nodes[kHips]].translation - m_hips) / m_legLength;
    return human;
}

Pose Humanoid::poseOf(const HumanPose& human) const
{
    Pose local = m_rig.rest;
    Pose placed = local;
    for (const int node : m_rig.order) {
        const Placement parent = m_rig.parents[node] == Rig::kNone ? Placement() : placed[m_rig.parents[node]];
        const auto bone = std::find(m_nodes.begin(), m_nodes.end(), node) - m_nodes.begin();
        if (bone < kHumanBoneCount)
            local[node].rotation = (parent.rotation.conjugated() * m_facing * human.turns[bone] * m_facing.conjugated()
                                    * m_inTPose[bone])
                                       .normalized();
        if (bone == kHips)
            local[node].translation
                += parent.rotation.conjugated() * (m_facing * human.shift * m_legLength) / parent.scale;
        placed[node] = parent * local[node];
    }
    return local;
}

void Humanoid::addClip(Model& model, const QString& name, double seconds,
                       const std::function<HumanPose(double)>& poseAt) const
{
    constexpr double keysASecond = 30;
    constexpr double mostSteps = 3600;
    const int steps = qRound(std::clamp(seconds * keysASecond, 1.0, mostSteps));
    Values times{"SCALAR", {}};
    Values shifts{"VEC3", {}};
    std::vector<Values> turns(kHumanBoneCount, {"VEC4", {}});
    for (int step = 0; step <= steps; ++step) {
        times.parts.push_back(std::max(seconds, 1 / keysASecond) * step / steps);
        const Pose pose = poseOf(poseAt(times.parts.back()));
        const QVector3D shift = pose[m_nodes[kHips]].translation;
        shifts.parts.insert(shifts.parts.end(), {shift.x(), shift.y(), shift.z()});
        for (int bone = 0; bone < kHumanBoneCount; ++bone) {
            const QQuaternion turn = m_nodes[bone] == Rig::kNone ? QQuaternion() : pose[m_nodes[bone]].rotation;
            turns[bone].parts.insert(turns[bone].parts.end(), {turn.x(), turn.y(), turn.z(), turn.scalar()});
        }
    }
    Json clip{{"name", name}};
    const std::size_t input = model.addAccessor(times);
    addChannel(model, clip, m_nodes[kHips], "translation", {{"input", input}, {"output", model.addAccessor(shifts)}});
    for (int bone = 0; bone < kHumanBoneCount; ++bone) {
        if (m_nodes[bone] != Rig::kNone)
            addChannel(model, clip, m_nodes[bone], "rotation",
                       {{"input", input}, {"output", model.addAccessor(turns[bone])}});
    }
    model.items("animations").push_back(clip);
}

} // namespace tsumiki::gltf
