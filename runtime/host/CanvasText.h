#pragma once

#include "common/Json.h"

#include <QFont>
#include <QTransform>

namespace tsumiki {

/// One line of text, laid out as a 2D context's `font`, `textAlign` and `textBaseline` say.
struct CanvasText {
    explicit CanvasText(const Json& call);

    /// What `measureText` returns.
    Json metrics() const;
    /// From the text's own baseline origin to the canvas's user space, for `fillText(text, x, y, maxWidth)`.
    QTransform placement(QPointF anchor, qreal maxWidth) const;

    QString text;
    QFont font;
    /// QFont has whole pixel sizes only. This makes up the difference.
    qreal scale = 1;
    qreal width = 0;
    /// From the anchor to the start of the baseline.
    QPointF offset;
};

} // namespace tsumiki
