#include "editor/widgets/OrbitCamera.h"

#include <QQuaternion>
#include <QtMath>

#include <algorithm>

namespace tsumiki {
namespace {

constexpr float kFovDegrees = 40;
constexpr float kDegreesAPixel = 0.4F;
constexpr float kNearest = 0.2F;
constexpr float kFurthest = 12'000;

float halfFovTangent()
{
    return std::tan(qDegreesToRadians(kFovDegrees / 2));
}

} // namespace

void OrbitCamera::setAngle(Angle angle)
{
    // Free is from the front and a little to the right, so that the map lies as it does in the grid and two walls show.
    m_angle = angle;
    m_yawDegrees = angle == Angle::Free ? 20 : 0;
    m_pitchDegrees = angle == Angle::Free ? 38 : angle == Angle::Top ? 90 : 0;
}

void OrbitCamera::frame(const QVector3D& base, const QVector3D& size, QSize viewSize)
{
    const QVector3D lift(0, size.y() / (m_angle == Angle::Free ? 6 : 2), 0);
    m_target = base + lift;
    const float aspect
        = static_cast<float>(std::max(viewSize.width(), 1)) / static_cast<float>(std::max(viewSize.height(), 1));
    m_distance = kNearest;
    for (int corner = 0; corner < 8; ++corner) {
        const QVector3D point
            = size * QVector3D(corner & 1 ? 0.5F : -0.5F, corner & 2 ? 1 : 0, corner & 4 ? 0.5F : -0.5F);
        const QVector3D seen = rotation().conjugated() * (point - lift);
        const float reach = std::max(std::abs(seen.x()) / aspect, std::abs(seen.y()));
        m_distance = std::max(m_distance, (m_angle == Angle::Free ? seen.z() : 0) + 1.05F * reach / halfFovTangent());
    }
}

void OrbitCamera::orbit(QPointF pixels)
{
    m_angle = Angle::Free;
    m_yawDegrees = std::fmod(m_yawDegrees - static_cast<float>(pixels.x()) * kDegreesAPixel, 360.0F);
    m_pitchDegrees = std::clamp(m_pitchDegrees + static_cast<float>(pixels.y()) * kDegreesAPixel, 1.0F, 89.0F);
}

void OrbitCamera::pan(QPointF pixels, int viewHeight)
{
    const float blocksAPixel = 2 * m_distance * halfFovTangent() / static_cast<float>(std::max(viewHeight, 1));
    m_target += rotation() * QVector3D(QPointF(-pixels.x(), pixels.y())) * blocksAPixel;
}

void OrbitCamera::zoom(double notches, const std::optional<QVector3D>& focus)
{
    const float distance = std::clamp(m_distance * static_cast<float>(std::pow(0.85, notches)), kNearest, kFurthest);
    if (focus)
        m_target = *focus + (m_target - *focus) * distance / m_distance;
    m_distance = distance;
}

CameraPose OrbitCamera::pose() const
{
    if (m_angle == Angle::Free)
        return {m_target + rotation() * QVector3D(0, 0, m_distance), m_target, kFovDegrees};
    // From outside the largest map, however far in it is zoomed.
    const QVector3D back = m_angle == Angle::Top ? QVector3D(0, 400, 0) : QVector3D(0, 0, 2200);
    return {m_target + back, m_target, 0, 2 * m_distance * halfFovTangent()};
}

QQuaternion OrbitCamera::rotation() const
{
    return QQuaternion::fromEulerAngles(-m_pitchDegrees, m_yawDegrees, 0);
}

} // namespace tsumiki
