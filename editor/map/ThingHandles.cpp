#include "editor/map/ThingHandles.h"

#include "core/base/IntegerMath.h"
#include "core/physics/Picking.h"

#include <QLineF>
#include <QtMath>

namespace tsumiki {
namespace {

constexpr float kKnobPixels = 7;
/// From a thing to its handles, at the least.
constexpr float kArmPixels = 42;

double roundedTo(double value, double step)
{
    return std::round(value / step) * step;
}

} // namespace

QVector3D inBlocks(const core::Vec3& point)
{
    return QVector3D(static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z))
        / core::kBlock;
}

QPointF ThingHandles::Sight::pointOf(const QVector3D& place) const
{
    const QPointF clip = camera.project(place);
    return {(clip.x() + 1) * size.width() / 2, (1 - clip.y()) * size.height() / 2};
}

float ThingHandles::Sight::blocksAPixel(const QVector3D& place) const
{
    double most = 1e-3;
    for (const QVector3D step : {QVector3D(0.1F, 0, 0), {0, 0.1F, 0}, {0, 0, 0.1F}})
        most = std::max(most, QLineF(pointOf(place), pointOf(place + step)).length());
    return static_cast<float>(0.1 / most);
}

core::Ray ThingHandles::Sight::rayAt(QPointF point) const
{
    // Long enough to tell cells apart across the largest map.
    constexpr int length = 1'000'000;
    return camera.rayThrough({2 * point.x() / size.width() - 1, 1 - 2 * point.y() / size.height()}, length);
}

const Thing* ThingHandles::chosenThing() const
{
    const ThingSet& chosen = m_cursor.chosenThings();
    return chosen.size() == 1 && m_cursor.map() ? m_cursor.map()->things().find(*chosen.begin()) : nullptr;
}

std::vector<ThingHandles::Handle> ThingHandles::handles(const Sight& sight) const
{
    const Thing* thing = chosenThing();
    if (!thing)
        return {};
    const Project& project = m_cursor.document().project();
    const std::vector<core::Vec3> stops = stopsOf(project, *m_cursor.map(), *thing);
    const QVector3D base = inBlocks(stops.front());
    const float arm = kArmPixels * sight.blocksAPixel(base);
    const float height = static_cast<float>(topOf(project, *m_cursor.map(), *thing) - stops.front().y) / core::kBlock;
    const auto around = [&](double degrees) {
        const auto angle = static_cast<float>(qDegreesToRadians(thing->facing + degrees));
        return base + std::max(arm, 1.1F) * QVector3D(std::sin(angle), 0, std::cos(angle));
    };
    std::vector<Handle> all{{Role::Raise, base + QVector3D(0, height + arm / 2, 0), base},
                            {Role::Turn, around(0), base},
                            {Role::Scale, around(90), base}};
    for (std::size_t stop = 1; stop < stops.size(); ++stop)
        all.push_back(
            {Role::RaiseStop, inBlocks(stops[stop]) + QVector3D(0, arm / 2, 0), inBlocks(stops[stop]), stop - 1});
    return all;
}

std::vector<Batch> ThingHandles::batches(const Sight& sight) const
{
    const std::array<QVector3D, 4> colours{
        {{0.1F, 0.9F, 0.15F}, {0.1F, 0.45F, 1}, {1, 0.12F, 0.1F}, {0.1F, 0.9F, 0.15F}}};
    std::vector<QVector3D> lines;
    std::vector<Knob> knobs;
    for (const Handle& handle : handles(sight)) {
        lines.insert(lines.end(), {handle.base, handle.place});
        knobs.push_back(
            {handle.place, kKnobPixels * sight.blocksAPixel(handle.place), colours.at(static_cast<int>(handle.role))});
    }
    for (const ThingId id : m_cursor.chosenThings()) {
        const Thing* thing = m_cursor.map() ? m_cursor.map()->things().find(id) : nullptr;
        if (!thing || thing->route.empty())
            continue;
        const std::vector<core::Vec3> stops = stopsOf(m_cursor.document().project(), *m_cursor.map(), *thing);
        for (std::size_t stop = 1; stop < stops.size(); ++stop)
            lines.insert(lines.end(), {inBlocks(stops[stop - 1]), inBlocks(stops[stop])});
    }
    std::vector<Batch> all{batchOfLines(lines), batchOfKnobs(knobs)};
    std::erase_if(all, [](const Batch& batch) { return batch.count() == 0; });
    return all;
}

std::optional<QPointF> ThingHandles::placeOf(Role role, const Sight& sight) const
{
    for (const Handle& handle : handles(sight)) {
        if (handle.role == role)
            return sight.pointOf(handle.place);
    }
    return std::nullopt;
}

bool ThingHandles::press(QPointF point, const Sight& sight)
{
    m_grip.reset();
    for (const Handle& handle : handles(sight)) {
        if (QLineF(point, sight.pointOf(handle.place)).length() <= 1.5 * kKnobPixels)
            m_grip = {handle, point, chosenThing()->scale, m_cursor.document().newGesture()};
    }
    return isHeld();
}

void ThingHandles::drag(QPointF point, const Sight& sight, bool isFine)
{
    if (!m_grip || !chosenThing())
        return;
    const Handle& handle = m_grip->handle;
    Thing thing = *chosenThing();
    const QPointF base = sight.pointOf(handle.base);
    if (handle.role == Role::Turn) {
        const core::Vec3 middle{qRound(thing.x), qRound(handle.base.y() * core::kBlock), qRound(thing.z)};
        if (const auto on = core::pickPlane(sight.rayAt(point), middle, {0, 1, 0}))
            thing.facing = core::wrap(
                qRound(roundedTo(qRadiansToDegrees(std::atan2(on->point.x - middle.x, on->point.z - middle.z)),
                                 isFine ? 1 : 15)),
                360);
    } else if (handle.role == Role::Scale) {
        const double ratio = QLineF(base, point).length() / std::max(QLineF(base, m_grip->pressedAt).length(), 1.0);
        thing.scale = std::clamp<double>(roundedTo(m_grip->scale * ratio, isFine ? 1 : 10), 10, core::kMaxScale);
    } else {
        // From straight above, a block up is no way at all on the screen.
        const double pixelsABlock = std::max(base.y() - sight.pointOf(handle.base + QVector3D(0, 1, 0)).y(),
                                             0.5 / sight.blocksAPixel(handle.base));
        const double blocks
            = std::clamp(handle.base.y() + (m_grip->pressedAt.y() - point.y()) / pixelsABlock, -1000.0, 1000.0);
        const double level = roundedTo(blocks * core::kBlock, isFine ? 10 : core::kBlock / 4);
        if (handle.role == Role::Raise)
            thing.y = level;
        else if (handle.waypoint < thing.route.size())
            thing.route[handle.waypoint].y = level;
    }
    m_cursor.document().changeThings(m_cursor.mapName(), putting({thing}), Text::tr("Change things"), m_grip->gesture);
}

} // namespace tsumiki
