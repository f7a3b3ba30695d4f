#pragma once

#include "common/Json.h"

#include <vector>

namespace tsumiki {

/// Puts a binary glTF file together.
class Glb {
public:
    /// A square of side 2 that faces +z, textured `#ff6633` and unlit, skinned to one bone.
    /// Its clip `idle` holds the bone still, and `walk` holds it 2 up.
    static Glb banner();
    /// A rolling grid of `side` × `side` vertices, with indices.
    static Glb hills(int side);
    /// In a T-pose, with its left side toward `left` along x. Its bones are `names`: the hips, then the upper and lower
    /// parts of the left arm, the right arm, the left leg and the right leg.
    static Glb person(const QStringList& names, double left);
    /// Such a person as VRM 0.x, which may not be sold, or as VRM 1.0, which may not be shared.
    static Glb vrm(bool isOld);

    /// A unit box, and hidden copies of it: one 5 along x, and a large one, node 3, that a clip shows after a second.
    static Glb blinker();
    /// One mesh of boxes, each as its least x, y and z and then its greatest.
    static Glb ofBoxes(const std::vector<std::array<float, 6>>& boxes);

    /// Both return the new item's index.
    int addView(const QByteArray& bytes);
    int addFloats(const char* type, const std::vector<float>& values);
    QByteArray bytes() const;

    Json json = {{"asset", {{"version", "2.0"}}}};
    QByteArray binary;
};

} // namespace tsumiki
