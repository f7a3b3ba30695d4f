#pragma once

#include "core/base/RandomNumbers.h"
#include "editor/edits/Stroke.h"

#include <QSet>

namespace tsumiki {

struct ScatterBrush {
    /// Each thing is of any one of them. One that the project lacks is taken from the library.
    QStringList kinds = {"tree"};
    /// In cells across.
    int size = 5;
    /// The share of cells that get a thing, in percent.
    int density = 15;
    /// How much larger or smaller each may be, in percent.
    int variety = 25;
    bool turns = true;
    /// Whether it takes things of those kinds away instead: half of them, or the density if that is more.
    bool thins = false;

    core::CellRect around(core::Cell cell) const { return Brush{.size = size}.around(cell); }
};

/// The ready-made kinds that are meant for it.
QStringList kindsToScatter();

/// One drag of the Scatter tool, and one undo step. Each cell has one chance, however often it is crossed.
/// Things go only on dry, open, free ground, and not on a wall. They keep off paths, unless the stroke begins on one.
class ScatterStroke {
public:
    ScatterStroke(Document& document, QString mapName, ScatterBrush brush, core::Cell start, quint64 seed);

    /// It stops placing at a limit on things, and fails if that has let it place none.
    Result<> moveTo(core::Cell cell);

private:
    const Map& map() const { return *m_document.map(m_mapName); }
    /// Those under the brush that can be walked to from its middle, and have not had their chance.
    std::vector<core::Cell> newCellsAround(core::Cell middle);
    Result<> scatter(const std::vector<core::Cell>& cells, const core::CellRect& area);
    /// All at once, since only the first edit of an undo step can add to the settings.
    void borrowKinds();
    void thinOut(const std::vector<core::Cell>& cells, const core::CellRect& area);
    Thing randomThingAt(core::Cell cell, const QString& kind);

    Document& m_document;
    QString m_mapName;
    ScatterBrush m_brush;
    core::Cell m_last;
    core::Random m_random;
    int m_gesture;
    bool m_keepsOffPaths;
    bool m_hasPlaced = false;
    QSet<std::pair<int, int>> m_tried;
};

} // namespace tsumiki
