#include "editor/map/CameraControls.h"

#include "core/base/IntegerMath.h"

#include <QKeyEvent>

namespace tsumiki {
namespace {

/// A key or a notch counts as a drag this long. Going round, it is 15 degrees.
constexpr double kPixelsAStep = 37.5;

} // namespace

bool moveCameraByKey(OrbitCamera& camera, const QKeyEvent& event, int viewHeight)
{
    // The camera goes the arrow's way, as it does when the map is dragged the other way.
    static const QHash<int, QPointF> drags{
        {Qt::Key_Left, {1, 0}}, {Qt::Key_Right, {-1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (!event.modifiers().testFlag(Qt::AltModifier) || !drags.contains(event.key()))
        return false;
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        camera.pan(drags[event.key()] * kPixelsAStep, viewHeight);
    else
        camera.orbit(drags[event.key()] * kPixelsAStep);
    return true;
}

void moveCameraByScroll(OrbitCamera& camera, const QWheelEvent& event, int viewHeight,
                        const std::optional<QVector3D>& focus)
{
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        camera.pan(notches * kPixelsAStep, viewHeight);
    else if (std::abs(notches.x()) > std::abs(notches.y()))
        camera.orbit({notches.x() * kPixelsAStep, 0});
    else
        camera.zoom(notches.y(), focus);
}

int arrowInGrid(const OrbitCamera& camera, int key)
{
    static const QList<int> arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};
    const auto arrow = static_cast<int>(arrows.indexOf(key));
    return arrow < 0 ? key : arrows[core::wrap(arrow + qRound(camera.yawDegrees() / 90), 4)];
}

} // namespace tsumiki
