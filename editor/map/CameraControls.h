#pragma once

#include "editor/widgets/OrbitCamera.h"

class QKeyEvent;
class QWheelEvent;

// What keys, wheels and touchpads do to the camera of a map's 3D view.

namespace tsumiki {

/// Alt and an arrow go round, and with Shift they slide. Returns whether it was such a key.
bool moveCameraByKey(OrbitCamera& camera, const QKeyEvent& event, int viewHeight);

/// Up and down zooms toward `focus`, and sideways goes round. With Shift, both slide. So a wheel and two fingers need
/// not be told apart, which not every desktop can do.
void moveCameraByScroll(OrbitCamera& camera, const QWheelEvent& event, int viewHeight,
                        const std::optional<QVector3D>& focus);

/// The arrow key that goes over the grid in the way that `key` points in this camera's picture. Any other key stays.
int arrowInGrid(const OrbitCamera& camera, int key);

} // namespace tsumiki
