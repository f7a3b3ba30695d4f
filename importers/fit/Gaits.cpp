#include "importers/fit/Gaits.h"

#include <numbers>

namespace tsumiki::gltf {
namespace {

const Json::json_pointer kGaitMark("/extras/madeByTsumiki");

/// In degrees. Each is forward of hanging straight down, or for a knee or an elbow, how far it is bent.
struct Limbs {
    double thigh = 0;
    double knee = 0;
    double arm = 0;
    double elbow = 0;
};

QQuaternion turnAbout(const QVector3D& axis, double degrees)
{
    return QQuaternion::fromAxisAndAngle(axis, static_cast<float>(degrees));
}

/// `lean` is forward, `twist` brings the left shoulder back, and `spread` is of the arms from the body.
HumanPose stance(const Limbs& left, const Limbs& right, double lean, double twist, double spread, double rise)
{
    const auto forward = [](double degrees) { return turnAbout({1, 0, 0}, -degrees); };
    HumanPose pose;
    pose.shift.setY(static_cast<float>(rise));
    pose.turns[kHips] = turnAbout({0, 1, 0}, -twist / 2);
    pose.turns[kSpine] = forward(-lean);
    pose.turns[kChest] = turnAbout({0, 1, 0}, twist) * forward(-lean);
    pose.turns[kNeck] = forward(-lean / 2);
    for (int side = 0; side < 2; ++side) {
        const auto& [thigh, knee, arm, elbow] = side == 0 ? left : right;
        const QQuaternion lowered = turnAbout({0, 0, 1}, (side == 0 ? -1 : 1) * (90 - spread));
        pose.turns[kUpperArm + side] = forward(arm) * lowered;
        pose.turns[kLowerArm + side] = pose.turns[kHand + side] = forward(arm + elbow) * lowered;
        pose.turns[kUpperLeg + side] = forward(thigh);
        pose.turns[kLowerLeg + side] = forward(thigh - knee);
        pose.turns[kFoot + side] = forward(std::min(thigh - knee, 0.0) / 2);
    }
    return pose;
}

// `phase` goes once round a circle.
HumanPose idling(double phase)
{
    const double breath = std::sin(phase);
    const Limbs limbs{2, 4, breath, 12 + 2 * breath};
    return stance(limbs, limbs, 1 + 1.5 * breath, 0, 14 + breath, 0.004 * (breath - 1));
}

/// A knee bends most while its leg swings forward, and an arm swings against its leg.
Limbs striding(double phase, const Limbs& reach)
{
    return {reach.thigh * (0.15 + std::sin(phase)), 6 + reach.knee * std::pow(0.5 + std::cos(phase + 0.5) / 2, 2),
            -reach.arm * std::sin(phase), reach.elbow * (1 - 0.2 * std::sin(phase))};
}

HumanPose walking(double phase)
{
    const Limbs reach{24, 52, 22, 20};
    return stance(striding(phase, reach), striding(phase + std::numbers::pi, reach), 3, 6 * std::sin(phase), 14,
                  0.025 * (std::cos(2 * phase) - 1));
}

HumanPose running(double phase)
{
    const Limbs reach{42, 95, 42, 80};
    return stance(striding(phase, reach), striding(phase + std::numbers::pi, reach), 12, 12 * std::sin(phase), 18,
                  -0.03 * std::cos(2 * phase) - 0.02);
}

HumanPose jumping(double phase)
{
    const double tuck = std::sin(phase / 4);
    return stance({55 * tuck, 80 * tuck, -30 * tuck, 40}, {-10 * tuck, 45 * tuck, 60 * tuck, 60}, 6 * tuck, 0,
                  20 + 15 * tuck, 0);
}

} // namespace

void addGaits(Model& model, const Humanoid& humanoid)
{
    const auto add = [&](const char* name, double seconds, HumanPose (*poseAt)(double)) {
        humanoid.addClip(model, name, seconds,
                         [=](double time) { return poseAt(2 * std::numbers::pi * time / seconds); });
        model.items("animations").back()[kGaitMark] = true;
    };
    add("Idle", 3, idling);
    add("Walk", 0.9, walking);
    add("Run", 0.6, running);
    add("Jump", 0.3, jumping);
}

bool isOurGait(const Json& clip)
{
    return clip.contains(kGaitMark);
}

} // namespace tsumiki::gltf
