#pragma once

#include "desktop/session/Session.h"

namespace tsumiki {

/// An editor's camera: it circles a target, slides with it, and moves nearer or further. Lengths are blocks.
class OrbitCamera {
public:
    /// The last two have no perspective.
    enum class Angle { Free, Top, Front };

    OrbitCamera() = default;
    OrbitCamera(float yawDegrees, float pitchDegrees, float distance, const QVector3D& target = {})
        : m_target(target), m_yawDegrees(yawDegrees), m_pitchDegrees(pitchDegrees), m_distance(distance)
    {
    }

    Angle angle() const { return m_angle; }
    void setAngle(Angle angle);
    /// 0 from the front, and 90 from the right.
    float yawDegrees() const { return m_yawDegrees; }
    void setTarget(const QVector3D& target) { m_target = target; }
    /// Looks at the whole of a box that stands on `base`, in a view of this shape.
    void frame(const QVector3D& base, const QVector3D& size, QSize viewSize);
    /// It frees the angle.
    void orbit(QPointF pixels);
    /// Moves so that the target follows the pointer.
    void pan(QPointF pixels, int viewHeight);
    /// Moves toward `focus`, which stays where it is in the view.
    void zoom(double notches, const std::optional<QVector3D>& focus);

    CameraPose pose() const;

private:
    QQuaternion rotation() const;

    QVector3D m_target;
    Angle m_angle = Angle::Free;
    float m_yawDegrees = 0;
    float m_pitchDegrees = 0;
    float m_distance = 20;
};

} // namespace tsumiki
