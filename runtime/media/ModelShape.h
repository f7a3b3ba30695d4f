#pragma once

#include <QByteArray>
#include <QStringList>

#include <array>
#include <vector>

namespace tsumiki {

/// The triangles of a glb's scene as it stands unposed, in its own units.
struct ModelShape {
    using Point = std::array<double, 3>;
    using Triangle = std::array<Point, 3>;

    /// A damaged file has none.
    explicit ModelShape(const QByteArray& glb, int turnDegrees = 0, const QStringList& hiddenParts = {});

    Point extent() const { return {high[0] - low[0], high[1] - low[1], high[2] - low[2]}; }

    std::vector<Triangle> triangles;
    /// The corners of the box around them.
    Point low{};
    Point high{};
};

} // namespace tsumiki
