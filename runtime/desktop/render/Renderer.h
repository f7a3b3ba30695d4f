#pragma once

#include "desktop/render/BatchLayer.h"
#include "desktop/render/Marks.h"

namespace tsumiki {

/// What the editor marks on the terrain.
struct Highlight {
    core::CellRect selection;
    core::CellRect hover;
    std::vector<Mark> things;
    /// A pixel for each cell, black where the player cannot get to. Null for no such overlay.
    std::shared_ptr<const Image> reach;
    /// Drawn last.
    std::vector<Batch> lines = {};
    /// Without it no cell is marked, and pictures lack the edges that plain colours always have.
    bool showsCells = false;
};

struct DrawCounts {
    qsizetype calls = 0;
    qsizetype triangles = 0;
};

/// Draws a `Scene` with Quick 3D: the shadow atlas if a lamp casts shadows, then the picture.
class Renderer {
public:
    /// `picture` is a `Picture.qml`.
    explicit Renderer(QObject& picture);

    DrawCounts draw(const Scene& scene, const Highlight& highlight, QSize viewSize, qreal pixelRatio,
                    const player::Detail& detail);

private:
    void drawShadows(const std::vector<Batch>& batches, const Pass& pass, qreal pixelRatio);

    QObject& m_picture;
    ShaderFiles m_shaders;
    Lighting m_lighting;
    const Scene* m_litScene = nullptr;
    std::shared_ptr<Image> m_poses = std::make_shared<Image>();
    BatchLayer m_main;
    std::unique_ptr<BatchLayer> m_shadows;
};

} // namespace tsumiki
