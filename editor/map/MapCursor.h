#pragma once

#include "editor/document/Document.h"
#include "editor/edits/Things.h"
#include "graphics/scenery/Scenery.h"
#include "player/drawing/Chunks.h"

#include <QImage>

namespace tsumiki {

class MapOverlay;

/// Which map and which layer of it is being edited, which of its cells and things are selected and which is under the
/// pointer. The grid, the viewport and the inspector all share one. It keeps itself inside the map.
class MapCursor : public QObject {
    Q_OBJECT

public:
    explicit MapCursor(Document& document);

    Document& document() const { return m_document; }
    /// The name stays when there is no such map, as the one to make.
    const QString& mapName() const { return m_mapName; }
    const Map* map() const { return m_document.map(m_mapName); }
    void showMap(const QString& name);

    core::Layer layer() const { return m_layer; }
    MapLayer grid() const { return {m_mapName, m_layer}; }
    /// It is then not hidden.
    void showLayer(core::Layer layer);
    /// Those that can be edited: all that the map has, and one more floor while there is room.
    std::vector<core::Layer> layers() const;
    /// What neither view shows.
    const player::Cutaway& cutaway() const { return m_cutaway; }
    void setCutaway(const player::Cutaway& cutaway);
    /// There is a map.
    const Scenery& scenery() const;

    /// The corner of the selection that the arrow keys move.
    core::Cell current() const { return m_current; }
    /// Empty only when there is no map.
    core::CellRect selection() const;
    void moveTo(core::Cell cell, bool extends = false);
    void select(const core::CellRect& area);

    std::optional<core::Cell> hover() const { return m_hover; }
    void setHover(std::optional<core::Cell> cell);
    /// The cells that the tool would work on there.
    core::CellRect hoverArea() const;
    /// From the cell under the pointer.
    void setHoverShape(const core::CellRect& cells);
    /// What a click would put on those cells, seen from above. Null for nothing.
    const QImage& hoverPicture() const { return m_hoverPicture; }
    void setHoverPicture(const QImage& picture);
    /// The nearest cell of the map.
    core::Cell clamped(core::Cell cell) const;

    const ThingSet& chosenThings() const { return m_things; }
    void chooseThings(ThingSet things);
    /// Around the chosen things, or else the selection.
    core::CellRect areaOfInterest() const;

    /// 1 for each cell that the player can get to. Empty while that is not shown.
    const core::Heightmap& reach() const { return m_reach; }
    void setReach(core::Heightmap reach);

    /// They are drawn in the order of their names.
    const std::map<QString, std::shared_ptr<MapOverlay>>& overlays() const { return m_overlays; }
    /// Null takes it away. Set it again to have it drawn again.
    void setOverlay(const QString& name, std::shared_ptr<MapOverlay> overlay);

Q_SIGNALS:
    /// Another map, or the same one with another size, colours or things.
    void mapChanged();
    void cellsChanged(const tsumiki::core::CellRect& area, tsumiki::core::Layer layer);
    /// Another one is edited, or the cutaway is different.
    void layerChanged();
    void selectionChanged();
    void hoverChanged();
    /// The things, or which of them are chosen.
    void thingsChanged();
    void reachChanged();
    void overlaysChanged();

private:
    void onMapsChanged(const QStringList& names);
    void noteMaps();
    void onMapChanged(const QString& name);

    Document& m_document;
    QString m_mapName = kFirstMapName;
    /// Those that there were before the latest edit.
    QSet<QString> m_knownMaps;
    core::Cell m_anchor;
    core::Cell m_current;
    std::optional<core::Cell> m_hover;
    core::CellRect m_hoverShape{0, 0, 1, 1};
    QImage m_hoverPicture;
    core::Layer m_layer;
    player::Cutaway m_cutaway;
    /// Made when it is first asked for.
    mutable std::shared_ptr<const Scenery> m_scenery;
    ThingSet m_things;
    core::Heightmap m_reach;
    std::map<QString, std::shared_ptr<MapOverlay>> m_overlays;
};

} // namespace tsumiki
