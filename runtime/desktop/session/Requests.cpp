#include "desktop/session/Requests.h"

namespace tsumiki {
namespace {

wire::CameraPose headerOf(const CameraPose& camera)
{
    const auto triple = [](const QVector3D& point) { return std::tuple(point.x(), point.y(), point.z()); };
    return {triple(camera.position), triple(camera.target), camera.fovDegrees, camera.span};
}

} // namespace

wire::View headerOf(const View& view)
{
    wire::View header{.width = std::max(view.size.width(), 1),
                      .height = std::max(view.size.height(), 1),
                      .dt = view.seconds,
                      .alpha = view.alpha,
                      .device = view.isMobile ? wire::ViewDevice::Mobile : wire::ViewDevice::Pc};
    const QStringList languages = view.languages.isEmpty() ? QStringList{studioLanguage()} : view.languages;
    header.languages.assign(languages.begin(), languages.end());
    header.looks = view.looks;
    if (!view.talkKey.isEmpty())
        header.talkKey = view.talkKey;
    if (view.asksForSave)
        header.asksForSave = true;
    if (view.seat)
        header.role = static_cast<wire::Role>(*view.seat);
    if (const auto& preview = view.preview) {
        wire::ViewPreview shown{preview->slot, static_cast<wire::Role>(preview->seat), {}, preview->covered};
        for (const QPointF tap : preview->taps)
            shown.taps.emplace_back(tap.x(), tap.y());
        header.preview = shown;
    }
    if (view.look)
        header.look = wire::ViewLook{view.look->yaw, view.look->pitch, view.turns};
    if (view.camera)
        header.camera = headerOf(*view.camera);
    if (const auto& [camera, chosen, showsShapes, showsSolids] = view.gizmos;
        camera || chosen || showsShapes || showsSolids) {
        wire::ViewGizmos gizmos{
            .chosen = chosen ? chosen->id : QString(), .showsShapes = showsShapes, .showsSolids = showsSolids};
        if (camera)
            gizmos.camera = headerOf(*camera);
        header.gizmos = gizmos;
    }
    return header;
}

wire::Ray headerOf(const core::Ray& ray)
{
    const auto point = [](const core::Vec3& at) {
        return wire::Point{static_cast<double>(at.x), static_cast<double>(at.y), static_cast<double>(at.z)};
    };
    return {point(ray.origin), point(ray.direction)};
}

std::vector<Json> linesOf(const std::vector<MapEdit>& edits)
{
    return Replay{.edits = edits}.lines().get<Json::array_t>();
}

} // namespace tsumiki
