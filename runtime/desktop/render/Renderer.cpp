#include "desktop/render/Renderer.h"

#include <QColor>
#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>
#include <QSGTextureProvider>

#include <algorithm>

namespace tsumiki {
namespace {

QObject& child(const QObject& parent, const char* name)
{
    return *parent.property(name).value<QObject*>();
}

/// From its first corner to its last, in cells.
QVector4D cornersOf(const core::CellRect& area)
{
    return {static_cast<float>(area.column), static_cast<float>(area.row), static_cast<float>(area.endColumn()),
            static_cast<float>(area.endRow())};
}

/// Left to itself, Qt 6.4 draws the shadows in the middle of the main layer's frame, and counts their meshes and
/// textures as that layer's. A frame with no new shadows then drops them all, and each reload leaks its bindings.
void drawBeforeTheMainLayer(QQuickItem& shadows)
{
    // It belongs to the render thread, which may ask the item for it only while the two are synchronised.
    const auto node = std::make_shared<QPointer<QSGTextureProvider>>();
    const auto find = [node, &shadows] { *node = shadows.isVisible() ? shadows.textureProvider() : nullptr; };
    const auto draw = [node] {
        // The slot is not public API, and a later Qt may drop it.
        if (*node)
            QMetaObject::invokeMethod(*node, "render", Qt::DirectConnection);
    };
    QObject::connect(shadows.window(), &QQuickWindow::afterSynchronizing, &shadows, find, Qt::DirectConnection);
    // The main layer connects to this too, but only once it is first drawn.
    QObject::connect(shadows.window(), &QQuickWindow::beforeRendering, &shadows, draw, Qt::DirectConnection);
}

} // namespace

Renderer::Renderer(QObject& picture) : m_picture(picture), m_main(child(picture, "main"), m_shaders)
{
    drawBeforeTheMainLayer(static_cast<QQuickItem&>(child(picture, "shadows")));
}

DrawCounts Renderer::draw(const Scene& scene, const Highlight& highlight, QSize viewSize, qreal pixelRatio,
                          const player::Detail& detail)
{
    const Frame& frame = scene.frame();
    const double resolution
        = player::scaleFor(detail, frame.isPolished, pixelRatio * pixelRatio * viewSize.width() * viewSize.height());
    m_picture.setProperty("resolution", resolution);
    m_picture.setProperty("background", QColor(frame.background));
    if (std::exchange(m_litScene, &scene) != &scene)
        m_lighting = {};
    m_lighting.update(frame, detail);
    const int revision = m_poses->revision + 1;
    *m_poses = tableOf(frame.poses);
    m_poses->revision = revision;

    Pass pass{scene, m_lighting.features(), m_lighting.uniforms(), m_poses};
    pass.uniforms["screen"] = pack(QVector4D(QVector2D(QPointF(viewSize.height(), pixelRatio * resolution)),
                                             frame.seconds, static_cast<float>(std::max(resolution, 1.0))));
    const auto flag = [](bool isSet) { return isSet ? 1.0F : 0.0F; };
    pass.uniforms["marks"] = pack(cornersOf(scene.terrain().heights().bounds()), cornersOf(highlight.selection),
                                  cornersOf(highlight.hover),
                                  {flag(highlight.reach != nullptr), flag(highlight.showsCells || frame.gridLines[1]),
                                   flag(frame.gridLines[0]), 0});
    pass.reach = highlight.reach;
    pass.features.showsCellEdges = frame.gridLines[0] || frame.gridLines[1];
    pass.features.marksCells = highlight.showsCells;

    std::vector<Batch> batches
        = scene.terrain().batchesAround(frame, viewSize.height() * pixelRatio * resolution, m_lighting.shadowViews());
    if (!highlight.things.empty())
        batches.push_back(batchOfMarks(highlight.things));
    batches.insert(batches.end(), highlight.lines.begin(), highlight.lines.end());
    std::erase_if(batches, [](const Batch& batch) { return batch.geometry->indices.isEmpty(); });

    drawShadows(batches, pass, pixelRatio);
    if (!m_lighting.atlasSize().isEmpty())
        pass.shadowAtlas = &child(m_picture, "atlas");

    std::erase_if(batches, [](const Batch& batch) { return !batch.has(Batch::InView); });
    m_main.draw(batches, pass);

    DrawCounts counts{std::ssize(batches), 0};
    for (const Batch& batch : batches)
        counts.triangles += batch.geometry->triangleCount() * batch.count();
    return counts;
}

void Renderer::drawShadows(const std::vector<Batch>& batches, const Pass& pass, qreal pixelRatio)
{
    m_picture.setProperty("atlasSize", QSizeF(m_lighting.atlasSize()) / pixelRatio);
    if (!m_shadows && !m_lighting.atlasSize().isEmpty())
        m_shadows = std::make_unique<BatchLayer>(child(m_picture, "shadows"), m_shaders);
    if (!m_shadows)
        return;
    SceneFeatures features;
    features.castsShadows = true;
    features.sharesAtlas = pass.features.sharesAtlas;
    m_shadows->draw(m_lighting.shadowBatches(batches),
                    {pass.scene, features, {{"atlas", pass.uniforms.at("atlas")}}, pass.poses});
}

} // namespace tsumiki
