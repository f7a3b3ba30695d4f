#pragma once

#include "editor/edits/Landscapes.h"
#include "editor/map/MapCursor.h"

class QWidget;

namespace tsumiki {

/// One way to make terrain from a seed, a height and one more number.
struct Generator {
    struct Number {
        const char* name;
        QString label;
        int min;
        int max;
        /// What it starts at, for an area of this width.
        std::function<int(int)> usual;
    };

    /// That of its action.
    const char* name;
    QString menuText;
    QString title;
    Number height;
    Number shape;
    std::function<Landscape(QSize, quint32 seed, int height, int shape)> make;
};

std::vector<Generator> generators();

/// Fills the selection, if it is at least 3 cells each way, or else the whole map.
void askAndGenerate(MapCursor& cursor, QWidget& panel, const Generator& generator);

} // namespace tsumiki
