#include "editor/map/MapCursor.h"

#include "editor/edits/Stroke.h"

#include <algorithm>

namespace tsumiki {

MapCursor::MapCursor(Document& document) : m_document(document)
{
    connect(&document, &Document::opened, this, [this] {
        noteMaps();
        showMap(m_document.project().startMap());
    });
    connect(&document, &Document::mapsChanged, this, &MapCursor::onMapsChanged);
    connect(&document, &Document::thingsChanged, this, [this](const QString& name) {
        if (name != m_mapName)
            showMap(name);
        chooseThings(m_things);
    });
    connect(&document, &Document::cellsChanged, this,
            [this](const QString& name, const core::CellRect& area, core::Layer layer) {
                // An undo on another map or layer would otherwise go unseen.
                if (name != m_mapName)
                    showMap(name);
                showLayer(layer);
                Q_EMIT cellsChanged(area, layer);
            });
    connect(&document, &Document::filesChanged, this, [this] { m_scenery.reset(); });
}

void MapCursor::showMap(const QString& name)
{
    m_mapName = name.isEmpty() ? kFirstMapName : name;
    m_anchor = m_current = {};
    m_things.clear();
    m_cutaway = {};
    onMapChanged(m_mapName);
}

void MapCursor::showLayer(core::Layer layer)
{
    if (std::exchange(m_layer, layer) == layer)
        return;
    for (const core::Layer each : layers()) {
        if (each == layer || (each.isOfFloor() && layer.isOfFloor() && each.number == layer.number))
            m_cutaway.hidden.reset(each.index());
    }
    Q_EMIT layerChanged();
}

std::vector<core::Layer> MapCursor::layers() const
{
    using enum core::Layer::Sort;
    if (!map())
        return {{Heights}};
    std::vector<core::Layer> all{{Heights}, {Paint}};
    int floors = 1;
    for (const core::Layer layer : map()->layers().present())
        floors = layer.isOfFloor() ? std::min(layer.number + 2, core::kMaxFloors) : floors;
    for (int floor = 0; floor < floors; ++floor)
        all.insert(all.end(), {{Bottom, floor}, {Top, floor}, {FloorPaint, floor}});
    for (int number = 0; number < std::ssize(map()->tiles()); ++number)
        all.push_back({Tiles, number});
    return all;
}

void MapCursor::setCutaway(const player::Cutaway& cutaway)
{
    if (std::exchange(m_cutaway, cutaway) != cutaway)
        Q_EMIT layerChanged();
}

const Scenery& MapCursor::scenery() const
{
    if (!m_scenery)
        m_scenery = sceneryOf(m_document.project(), *map());
    return *m_scenery;
}

core::CellRect MapCursor::selection() const
{
    return map() ? core::CellRect::spanning(m_anchor, m_current) : core::CellRect{};
}

void MapCursor::moveTo(core::Cell cell, bool extends)
{
    m_current = clamped(cell);
    if (!extends)
        m_anchor = m_current;
    Q_EMIT selectionChanged();
}

void MapCursor::select(const core::CellRect& area)
{
    m_anchor = clamped({area.endColumn() - 1, area.endRow() - 1});
    moveTo({area.column, area.row}, true);
}

void MapCursor::setHover(std::optional<core::Cell> cell)
{
    if (cell && !(map() && map()->heights().bounds().contains(*cell)))
        cell.reset();
    if (std::exchange(m_hover, cell) != cell)
        Q_EMIT hoverChanged();
}

core::CellRect MapCursor::hoverArea() const
{
    return m_hover ? core::CellRect{m_hover->column + m_hoverShape.column, m_hover->row + m_hoverShape.row,
                                    m_hoverShape.width, m_hoverShape.depth}
                   : core::CellRect{};
}

void MapCursor::setHoverShape(const core::CellRect& cells)
{
    m_hoverShape = cells;
    Q_EMIT hoverChanged();
}

void MapCursor::setHoverPicture(const QImage& picture)
{
    m_hoverPicture = picture;
    Q_EMIT hoverChanged();
}

void MapCursor::chooseThings(ThingSet things)
{
    std::erase_if(things, [this](ThingId id) { return !map() || !map()->things().find(id); });
    m_things = std::move(things);
    Q_EMIT thingsChanged();
}

core::CellRect MapCursor::areaOfInterest() const
{
    core::CellRect area;
    for (const ThingId id : m_things)
        area = area.united(Brush().around(nearestCell(*map(), map()->things().at(id))));
    return area.isEmpty() ? selection() : area;
}

void MapCursor::setReach(core::Heightmap reach)
{
    // A search may end after the map has changed its size.
    if (!map() || reach.bounds() != map()->heights().bounds())
        reach = {};
    if (std::exchange(m_reach, reach) != reach)
        Q_EMIT reachChanged();
}

void MapCursor::setOverlay(const QString& name, std::shared_ptr<MapOverlay> overlay)
{
    if (overlay)
        m_overlays[name] = std::move(overlay);
    else if (m_overlays.erase(name) == 0)
        return;
    Q_EMIT overlaysChanged();
}

/// A new map is shown, and so is the only one that an undo has changed. A renaming that reaches many is no reason to
/// leave.
void MapCursor::onMapsChanged(const QStringList& names)
{
    QString wanted = names.size() == 1 && m_document.map(names.first()) ? names.first() : m_mapName;
    // A map that comes with an edit of this one, as a house's inside does, is not turned to.
    const bool wasEditedHere = names.contains(m_mapName) && map();
    for (const QString& name : names) {
        if (!wasEditedHere && m_document.map(name) && !m_knownMaps.contains(name))
            wanted = name;
    }
    noteMaps();
    onMapChanged(wanted);
}

void MapCursor::noteMaps()
{
    m_knownMaps.clear();
    for (const auto& map : m_document.project().maps)
        m_knownMaps << map.first;
}

void MapCursor::onMapChanged(const QString& name)
{
    const Project& project = m_document.project();
    const QString before
        = std::exchange(m_mapName, project.maps.contains(name) || project.maps.empty() ? name : project.startMap());
    if (before != m_mapName)
        m_things.clear();
    m_anchor = clamped(m_anchor);
    m_current = clamped(m_current);
    m_hover.reset();
    m_reach = {};
    m_scenery.reset();
    if (const std::vector<core::Layer> all = layers(); std::count(all.begin(), all.end(), m_layer) == 0)
        m_layer = {};
    chooseThings(m_things);
    Q_EMIT reachChanged();
    Q_EMIT mapChanged();
    Q_EMIT layerChanged();
    Q_EMIT selectionChanged();
    Q_EMIT hoverChanged();
}

core::Cell MapCursor::clamped(core::Cell cell) const
{
    if (!map())
        return {};
    return {std::clamp(cell.column, 0, map()->heights().width() - 1),
            std::clamp(cell.row, 0, map()->heights().depth() - 1)};
}

} // namespace tsumiki
