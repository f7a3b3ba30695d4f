#pragma once

#include <QRect>

#include <optional>

namespace tsumiki {

/// Where the parts of an RPG Maker window skin lie in its image. What a version lacks is empty.
struct WindowSkin {
    /// The one that an image of this size is.
    static std::optional<WindowSkin> ofSize(QSize size);

    QSize size = {};
    QRect background = {};
    QRect pattern = {};
    QRect frame = {};
    /// The side of the frame's corners. Arrows lie in its middle.
    int corner = 0;
    QRect cursor = {};
    int cursorCorner = 0;
    /// The squares of the usual text's colour and of the headings'.
    QRect text = {};
    QRect heading = {};
    /// How many of our pixels one of its own is.
    int scale = 1;
    bool repeatsSides = true;
};

} // namespace tsumiki
