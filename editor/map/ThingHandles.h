#pragma once

#include "desktop/render/Marks.h"
#include "editor/map/MapCursor.h"

namespace tsumiki {

/// The handles of the one chosen thing in the viewport: to raise, turn and scale it, and to raise each stop of its
/// route. Places are in the view's pixels. A drag is one undo step, in round amounts unless Shift is held.
class ThingHandles {
public:
    enum class Role { Raise, Turn, Scale, RaiseStop };

    /// How the view is being drawn.
    struct Sight {
        Camera camera;
        QSize size;

        QPointF pointOf(const QVector3D& place) const;
        /// How large a pixel is at that place.
        float blocksAPixel(const QVector3D& place) const;
        core::Ray rayAt(QPointF point) const;
    };

    explicit ThingHandles(MapCursor& cursor) : m_cursor(cursor) {}

    /// The handles, and the routes of all chosen things.
    std::vector<Batch> batches(const Sight& sight) const;
    /// Where the first with that role is.
    std::optional<QPointF> placeOf(Role role, const Sight& sight) const;

    /// Returns whether there is one there.
    bool press(QPointF point, const Sight& sight);
    bool isHeld() const { return m_grip.has_value(); }
    void drag(QPointF point, const Sight& sight, bool isFine);
    void release() { m_grip.reset(); }

private:
    struct Handle {
        Role role;
        /// In blocks: itself, and the base of what it moves.
        QVector3D place;
        QVector3D base;
        std::size_t waypoint = 0;
    };
    struct Grip {
        Handle handle;
        QPointF pressedAt;
        double scale;
        int gesture;
    };

    /// Null unless just one is chosen.
    const Thing* chosenThing() const;
    std::vector<Handle> handles(const Sight& sight) const;

    MapCursor& m_cursor;
    std::optional<Grip> m_grip;
};

/// From rule units.
QVector3D inBlocks(const core::Vec3& point);

} // namespace tsumiki
