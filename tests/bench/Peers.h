#pragma once

#include "desktop/render/Scene.h"
#include "tests/bench/Launch.h"

#include <QDir>

namespace tsumiki {

/// Nothing where a peer is missing, fails or takes too long. That is printed, and the benchmarks go on.
using FrameTime = std::optional<double>;

/// One of our scenes, made again in Godot and in three.js.
class PeerScene {
public:
    /// `Alike` has our meshes, with instances and the lighting that is nearest to ours. `Usual` has what their users
    /// reach for first: a cube for each block, a node for each object, and the default material.
    enum class Style { Alike, Usual };
    static inline const QStringList kGodotDrivers{"GLES2", "GLES3"};

    PeerScene(QString name, const Scene& scene, Style style);

    /// The time of a frame, in milliseconds.
    FrameTime drawInGodot(const QString& driver) const;
    FrameTime drawInThree() const;
    std::optional<Command> godotCommand(const QString& driver) const;

private:
    QString m_name;
    QString m_style;
    /// It is kept, so that the scene can be opened in Godot.
    QDir m_folder;
    bool m_isInGodot = false;
};

/// The time of a frame of our exported page, taken just as three.js's is.
FrameTime drawAsPage(const QString& name, const Project& project);

} // namespace tsumiki
