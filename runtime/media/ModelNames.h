#pragma once

#include "common/Json.h"

#include <QStringList>

namespace tsumiki {

/// What a character's clip can be for. An appearance's `clips` has these keys.
inline constexpr std::array kClipRoles{"idle", "walk", "run", "jump", "fall", "attack", "hurt"};

/// What an appearance can name in a model.
struct ModelNames {
    ModelNames() = default;
    explicit ModelNames(const Json& gltf);
    /// A damaged file has none.
    static ModelNames ofGlb(const QByteArray& glb);

    /// In the file's order. One with no name has that which three.js gives it.
    QStringList clips;
    /// The named nodes that hold a mesh.
    QStringList parts;
};

/// The words of a clip's or a bone's name, in lower case, without an exporter's `Armature|` or `mixamorig:`.
QStringList wordsOfName(const QString& name);

/// The likeliest of `clips` for each role that has one, as in `{"idle": "Idle", "walk": "Walking_A"}`.
Json guessRoles(const QStringList& clips);

} // namespace tsumiki
