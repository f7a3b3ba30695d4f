#pragma once

#include "desktop/render/DrawList.h"

#include <QHash>
#include <QTemporaryDir>
#include <QUrl>

namespace tsumiki {

using player::SceneFeatures;

/// The `#define` lines that make the shaders do just what `batch` needs. Equal lines mean one compiled program.
QByteArray definesOfBatch(const Batch& batch, const SceneFeatures& scene);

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
