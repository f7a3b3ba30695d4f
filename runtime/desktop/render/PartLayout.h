#pragma once

#include "player/screens/Overlay.h"

#include <QQuickItem>

namespace tsumiki {

/// A part, and the item that shows it. The implicit size of one with no children is that of its content.
struct PartItem {
    player::ShownPart shown;
    const player::Style* style = nullptr;
    QQuickItem* item = nullptr;
    const PartItem* parent = nullptr;
    std::vector<const PartItem*> children;
};

/// Gives `root` this size, and every part under it its place and size. `page.css` asks the same of a browser.
void layOutParts(const PartItem& root, QSizeF size);

} // namespace tsumiki
