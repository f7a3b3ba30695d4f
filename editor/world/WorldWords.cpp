#include "editor/world/WorldWords.h"

namespace tsumiki {

QString nameOfSide(core::Side side)
{
    return std::array{Text::tr("North"), Text::tr("East"), Text::tr("South"), Text::tr("West")}.at(
        static_cast<std::size_t>(side));
}

QString nameOfCell(const QString& map, core::Cell cell)
{
    return fill(Text::tr("%1, row %2, column %3"), map, cell.row + 1, cell.column + 1);
}

QString sentenceOf(const Join& join)
{
    const std::array sentences{Text::tr("%1 lies north of %2"), Text::tr("%1 lies east of %2"),
                               Text::tr("%1 lies south of %2"), Text::tr("%1 lies west of %2")};
    return fill(sentences.at(static_cast<std::size_t>(join.side)), join.neighbour.map, join.map);
}

QString sentenceOf(const MapMove& move)
{
    if (move.taken && move.joins.empty())
        return fill(Text::tr("These will not join. An edge leads to one map, and %1."), sentenceOf(*move.taken));
    QStringList others;
    for (const Join& join : move.joins)
        others << join.neighbour.map;
    return others.isEmpty() ? Text::tr("It joins any map that it touches. With Shift, joined maps come along.")
                            : fill(Text::tr("Let go to join it to %1."), others.join(", "));
}

} // namespace tsumiki
