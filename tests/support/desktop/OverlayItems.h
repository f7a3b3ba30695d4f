#pragma once

#include "desktop/render/GameView.h"

#include <QQuickItem>

/// What a view shows over its picture, by the ids of the parts.
namespace tsumiki {

/// Each before those under it.
inline QList<QQuickItem*> overlayItems(const GameView& view)
{
    QList<QQuickItem*> items{view.overlay().property("parts").value<QQuickItem*>()};
    for (qsizetype at = 0; at < items.size(); ++at)
        items << items[at]->childItems();
    items.removeIf([](const QQuickItem* item) { return item->objectName().isEmpty(); });
    return items;
}

/// Null where there is none.
inline QQuickItem* overlayItem(const GameView& view, const QString& id)
{
    const QList<QQuickItem*> items = overlayItems(view);
    const auto found = std::ranges::find(items, id, &QObject::objectName);
    return found == items.end() ? nullptr : *found;
}

inline QString overlayText(const GameView& view, const QString& id)
{
    const QQuickItem* item = overlayItem(view, id);
    return item ? item->property("text").toString() : QString();
}

inline QRectF placeOf(const QQuickItem& item)
{
    return item.mapRectToScene({{}, item.size()});
}

} // namespace tsumiki
