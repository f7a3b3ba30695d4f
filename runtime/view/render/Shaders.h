#pragma once

#include "DrawList.h"

#include <QHash>
#include <QTemporaryDir>
#include <QUrl>

namespace tsumiki {

/// What the scene as a whole asks of every shader.
struct SceneFeatures {
    /// GLSL that adds up the lamps: with their shadows, and without.
    QByteArray lampsWithShadows;
    QByteArray lamps;
    bool hasLocalLamps = false;
    bool hasFog = false;
    /// Whether this is the pass that draws depths into the shadow atlas.
    bool castsShadows = false;

    bool operator==(const SceneFeatures&) const = default;
};

/// The `#define` lines that make the shaders do just what `batch` needs. Equal lines mean one compiled program.
QByteArray definesFor(const Batch& batch, const SceneFeatures& scene);

/// The variants of the shaders in `resources/shaders`. Quick 3D takes a shader only by URL, so they are files.
class ShaderFiles {
public:
    struct Pair {
        QUrl vertex;
        QUrl fragment;
    };

    Pair variant(const QByteArray& defines);

private:
    QTemporaryDir m_folder;
    QHash<QByteArray, Pair> m_variants;
};

} // namespace tsumiki
