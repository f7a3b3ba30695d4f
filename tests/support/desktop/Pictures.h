#pragma once

#include "tests/support/host/Match.h"

#include <QImage>
#include <QPainter>

namespace tsumiki {

/// The pixels of `match`'s latest frame.
QImage pictureOf(Match& match, QSize size);

/// A `visual.js` on a black 100 × 100 picture with no lights, whose orthographic camera shows x and y from -5 to 5.
/// `init` and `update` are function bodies. They can use `THREE`, `ctx`, `scene`, `snapshot`, `frame` (from 0),
/// `add(object, x, y, z)`, `square(material, side)`, `basic(color, more)` and `pixels(width, height, ...rgba)`.
class Sketch {
public:
    explicit Sketch(const QByteArray& init, const QByteArray& update = {}, Game game = Game());

    /// Makes the next frame.
    void next();
    /// The colour at a place of the scene.
    QColor at(double x, double y) const { return picture.pixelColor(qRound(50 + 10 * x), qRound(50 - 10 * y)); }

    Match match;
    QImage picture;
};

bool isNear(const QColor& a, const QColor& b, int tolerance);
int countPixels(const QImage& picture, const QColor& colour, int tolerance = 2);

} // namespace tsumiki

#define COMPARE_COLOUR(actual, expected, tolerance)                                                                    \
    QVERIFY2(tsumiki::isNear(actual, QColor(expected), tolerance),                                                     \
             qPrintable((actual).name() + " is not " + QColor(expected).name()))
