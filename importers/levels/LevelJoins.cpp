#include "importers/levels/LevelJoins.h"

namespace tsumiki {
namespace {

/// Two levels that have some of an edge in common.
struct Meeting {
    /// The other is east or south of the one.
    int one = 0;
    int other = 0;
    core::Side side = core::Side::East;
    /// In the pixels of the world.
    int offset = 0;
    int length = 0;
};

std::vector<Meeting> meetingsOf(const std::vector<Level>& levels)
{
    const auto areaOf = [](const Level& level) {
        return QRect(level.place.value_or(QPoint()),
                     QSize(level.cells.width() * level.tile.width(), level.cells.height() * level.tile.height()));
    };
    std::vector<Meeting> meetings;
    for (int one = 0; one < std::ssize(levels); ++one) {
        for (int other = 0; other < std::ssize(levels); ++other) {
            if (!levels[one].place || !levels[other].place || levels[one].world != levels[other].world)
                continue;
            const QRect a = areaOf(levels[one]);
            const QRect b = areaOf(levels[other]);
            if (const QRect edge = a.translated(1, 0) & b; b.left() == a.right() + 1 && !edge.isEmpty())
                meetings.push_back({one, other, core::Side::East, b.top() - a.top(), edge.height()});
            if (const QRect edge = a.translated(0, 1) & b; b.top() == a.bottom() + 1 && !edge.isEmpty())
                meetings.push_back({one, other, core::Side::South, b.left() - a.left(), edge.width()});
        }
    }
    std::ranges::stable_sort(meetings, std::greater(), &Meeting::length);
    return meetings;
}

} // namespace

QStringList joinLevels(std::vector<LevelMap>& made, const Levels& levels, const QStringList& names)
{
    QStringList notes;
    for (const auto& [one, other, side, offset, length] : meetingsOf(levels.levels)) {
        Neighbours ours = made[one].map.neighbours();
        Neighbours theirs = made[other].map.neighbours();
        const QSize tile = levels.levels[one].tile;
        const int step = core::runsAlongX(side) ? tile.width() : tile.height();
        if (tile != levels.levels[other].tile || length < step) {
            notes << fill(
                Text::tr("\"%1\" and \"%2\" are not joined, since their cells do not meet. Give them a door."),
                names[one], names[other]);
        } else if (ours.contains(side) || theirs.contains(core::opposite(side))) {
            notes << fill(
                Text::tr("\"%1\" and \"%2\" are not joined, since an edge leads on to one map only. Give them a door."),
                names[one], names[other]);
        } else {
            const int cells = qRound(static_cast<double>(offset) / step);
            ours[side] = {names[other], cells};
            theirs[core::opposite(side)] = {names[one], -cells};
            made[one].map.setNeighbours(ours);
            made[other].map.setNeighbours(theirs);
        }
    }
    return notes;
}

} // namespace tsumiki
