#include "editor/map/Footprints.h"

#include "core/physics/Space.h"
#include "desktop/render/Marks.h"
#include "project/compile/Blueprints.h"
#include "project/compile/SolidForms.h"

#include <QRegion>
#include <QTransform>

namespace tsumiki {
namespace {

/// In blocks. A thing's own dot says enough of one that is narrower.
constexpr double kNarrowestFootprint = 1.25;
constexpr std::size_t kMostFootprints = 2000;
/// Eaves and treetops, which are higher, are walked under.
constexpr int kHighestObstacle = 3 * core::kBlock / 2;
constexpr BandStyle kFootprintStyle{.width = 0.22F, .colour = {1, 0.17F, 0.03F, 0.85F}};

} // namespace

Footprints::Footprints(MapCursor& cursor) : m_cursor(cursor)
{
    const auto forgetThings = [this] {
        m_all.reset();
        m_outlines.reset();
    };
    const auto forgetKinds = [this, forgetThings] {
        m_shapesOfKinds.clear();
        forgetThings();
    };
    connect(&cursor, &MapCursor::cellsChanged, this, [this] { m_outlines.reset(); });
    connect(&cursor, &MapCursor::mapChanged, this, forgetKinds);
    connect(&cursor.document(), &Document::filesChanged, this, forgetKinds);
    connect(&cursor.document(), &Document::thingsChanged, this, forgetThings);
}

const std::vector<Footprints::Footprint>& Footprints::all()
{
    if (m_all)
        return *m_all;
    m_all.emplace();
    if (!m_cursor.map())
        return *m_all;
    for (const Thing& thing : m_cursor.map()->things()) {
        const QPainterPath& shape = shapeOfKind(thing.kind);
        const QRectF bounds = shape.boundingRect();
        const double scale = thing.scale / core::kFullScale;
        if (std::max(bounds.width(), bounds.height()) * scale < kNarrowestFootprint)
            continue;
        QTransform place = QTransform::fromTranslate(thing.x / core::kBlock, thing.z / core::kBlock);
        m_all->push_back({thing.id, place.rotate(-thing.facing).scale(scale, scale).map(shape)});
        if (m_all->size() == kMostFootprints)
            break;
    }
    return *m_all;
}

std::optional<ThingId> Footprints::thingOver(core::Cell cell)
{
    if (!m_cursor.map() || !m_cursor.map()->heights().bounds().contains(cell))
        return std::nullopt;
    const core::Vec3 top = m_cursor.map()->heights().topOf(cell);
    std::optional<ThingId> last;
    for (const Footprint& each : all()) {
        if (each.shape.contains(QPointF(top.x, top.z) / core::kBlock))
            last = each.thing;
    }
    return last;
}

const Batch& Footprints::outlines()
{
    if (m_outlines)
        return *m_outlines;
    std::vector<QVector3D> ends;
    if (!all().empty()) {
        const Map& map = *m_cursor.map();
        const core::Land land(map.layers(), substancesOf(m_cursor.document().project().settings));
        for (const Footprint& each : all()) {
            // The cursor is the first to hear that one is gone.
            const Thing* thing = map.things().find(each.thing);
            if (!thing)
                continue;
            const double level = thing->y ? *thing->y : core::restingLevel(land, {placeOf(*thing)});
            const auto at = [&](QPointF point) {
                return QVector3D(QVector2D(point).x(), static_cast<float>(level / core::kBlock), QVector2D(point).y());
            };
            for (const QPolygonF& ring : each.shape.toSubpathPolygons()) {
                for (qsizetype corner = 1; corner < ring.size(); ++corner)
                    ends.insert(ends.end(), {at(ring[corner - 1]), at(ring[corner])});
            }
        }
    }
    return m_outlines.emplace(batchOfBands(ends, kFootprintStyle));
}

const QPainterPath& Footprints::shapeOfKind(const QString& kind)
{
    if (const auto known = m_shapesOfKinds.constFind(kind); known != m_shapesOfKinds.cend())
        return *known;
    const Project& project = m_cursor.document().project();
    const core::Form form = formOf(project, project.settings.kinds.value(kind));
    QRegion ground;
    for (const core::Box& box : form.boxes) {
        if (box.low.y < form.bounds.low.y + kHighestObstacle)
            ground += QRect(box.low.x, box.low.z, box.high.x - box.low.x, box.high.z - box.low.z);
    }
    QPainterPath shape;
    shape.addRegion(ground);
    return m_shapesOfKinds[kind]
        = QTransform::fromScale(1.0 / core::kBlock, 1.0 / core::kBlock).map(shape.simplified());
}

} // namespace tsumiki
