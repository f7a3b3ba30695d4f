#pragma once

#include "editor/document/Document.h"

namespace tsumiki {

enum class Tool {
    Select,
    Raise,
    Lower,
    Set,
    Flatten,
    Smooth,
    Line,
    Rectangle,
    Fill,
    Ramp,
    Shift,
    Bridge,
    House,
    Scatter,
    Stamp,
    Eyedropper,
    Things,
    Place,
    Route
};

struct Brush {
    /// In cells across.
    int size = 1;
    bool isRound = true;
    /// What Set, Line, Rectangle and Fill write on a layer of heights.
    int height = 1;
    /// Left to right, and top to bottom, about the middle of the map.
    bool mirrorsAcross = false;
    bool mirrorsDown = false;
    /// What they write on the other layers. Tiles repeat as a block.
    int material = 1;
    core::Grid tiles{1, 1, 1};

    /// The square that it fits in. It may reach off the map.
    core::CellRect around(core::Cell cell) const
    {
        return {cell.column - (size - 1) / 2, cell.row - (size - 1) / 2, size, size};
    }
};

/// An unbroken line with both its ends, for a pointer that has moved faster than its events.
std::vector<core::Cell> cellsAlong(core::Cell from, core::Cell to);

/// One drag of a tool that changes a layer, from `Raise` to `Shift`. It works from the map as it was at the press, so
/// crossing itself changes nothing twice, and it is one undo step. Any other edit, an undo included, ends it.
/// On paint and tiles, Raise and Ramp paint, Lower rubs out, and Smooth takes what most neighbours have.
class Stroke : public QObject {
public:
    /// `selection` is what `Tool::Shift` carries along.
    Stroke(Document& document, MapLayer grid, Tool tool, const Brush& brush, core::Cell start,
           const core::CellRect& selection = {});

    void moveTo(core::Cell cell);
    bool hasEnded() const { return m_hasEnded; }

    static QString nameOf(Tool tool, core::Layer layer = {});

private:
    /// These paint `m_after`, without mirrors.
    void dab(core::Cell centre);
    void dabAlong(core::Cell from, core::Cell to);
    void flood();
    void paint(core::Cell cell);
    int valueFor(core::Cell cell) const;
    int smoothed(core::Cell cell) const;
    bool stamps() const;
    void publish();

    Document& m_document;
    MapLayer m_grid;
    Tool m_tool;
    Brush m_brush;
    core::CellRect m_selection;
    int m_gesture;
    core::Cell m_start;
    core::Cell m_last;
    core::Layers m_layersBefore;
    const core::Grid& m_before;
    core::Grid m_after;
    /// What has been painted since the document last heard, and by the whole stroke.
    core::CellRect m_unpublished;
    core::CellRect m_painted;
    bool m_isWriting = false;
    bool m_hasEnded = false;
};

} // namespace tsumiki
