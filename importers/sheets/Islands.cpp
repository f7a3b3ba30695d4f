#include "importers/sheets/Islands.h"

#include <QMultiHash>

#include <cstring>

namespace tsumiki {

namespace {

/// Joins the runs of each row to those that they touch in the row above.
class IslandFinder {
public:
    void addRow(const quint8* mask, int width, int y)
    {
        const auto next = [&](int from, int value) {
            const auto* found = static_cast<const quint8*>(std::memchr(mask + from, value, width - from));
            return found ? static_cast<int>(found - mask) : width;
        };
        std::swap(m_above, m_runs);
        m_runs.clear();
        std::size_t first = 0;
        for (int start = next(0, 1), end = 0; start < width; start = next(end, 1)) {
            end = next(start, 0);
            while (first < m_above.size() && m_above[first].end < start)
                ++first;
            int island = -1;
            for (std::size_t at = first; at < m_above.size() && m_above[at].start <= end; ++at)
                island = joined(island, rootOf(m_above[at].island));
            if (island < 0) {
                island = static_cast<int>(m_parents.size());
                m_parents.push_back(island);
                m_islands.emplace_back();
            }
            grow(island, {QRect(start, y, end - start, 1), end - start});
            m_runs.push_back({start, end, island});
        }
    }

    std::vector<Island> take()
    {
        std::erase_if(m_islands, [](const Island& island) { return island.pixels == 0; });
        return std::move(m_islands);
    }

private:
    struct Span {
        int start;
        int end;
        int island;
    };

    int rootOf(int island)
    {
        while (m_parents[island] != island)
            island = m_parents[island] = m_parents[m_parents[island]];
        return island;
    }

    int joined(int kept, int other)
    {
        if (kept < 0 || kept == other)
            return other;
        m_parents[other] = kept;
        grow(kept, std::exchange(m_islands[other], {}));
        return kept;
    }

    void grow(int island, const Island& part)
    {
        m_islands[island].bounds |= part.bounds;
        m_islands[island].pixels += part.pixels;
    }

    std::vector<Span> m_above;
    std::vector<Span> m_runs;
    std::vector<int> m_parents;
    std::vector<Island> m_islands;
};

void absorbFragments(std::vector<Island>& islands)
{
    constexpr int bucketSide = 64;
    constexpr int fragmentShare = 5;
    std::stable_sort(islands.begin(), islands.end(),
                     [](const Island& a, const Island& b) { return a.pixels > b.pixels; });
    QMultiHash<QPoint, Island*> buckets;
    const auto bucketOf = [](QPoint point) { return QPoint(point.x() / bucketSide, point.y() / bucketSide); };
    for (Island& island : islands) {
        const auto [first, end] = buckets.equal_range(bucketOf(island.bounds.center()));
        const auto whole = std::find_if(first, end, [&](const Island* each) {
            return each->pixels > fragmentShare * island.pixels && each->bounds.intersects(island.bounds);
        });
        if (whole != end) {
            (*whole)->bounds |= std::exchange(island.bounds, {});
            continue;
        }
        const QRect covered(bucketOf(island.bounds.topLeft()), bucketOf(island.bounds.bottomRight()));
        for (int at = 0; at < covered.width() * covered.height(); ++at)
            buckets.insert(covered.topLeft() + QPoint(at % covered.width(), at / covered.width()), &island);
    }
    std::erase_if(islands, [](const Island& island) { return island.bounds.isNull(); });
}

} // namespace

std::vector<Island> islandsOf(const Sheet& sheet)
{
    IslandFinder finder;
    for (int y = 0; y < sheet.size().height(); ++y)
        finder.addRow(sheet.mask(y), sheet.size().width(), y);
    return finder.take();
}

std::vector<SpriteFrame> framesOfIslands(std::vector<Island> islands)
{
    absorbFragments(islands);
    std::stable_sort(islands.begin(), islands.end(),
                     [](const Island& a, const Island& b) { return a.bounds.top() < b.bounds.top(); });
    // A line of frames goes on while they start above the middle of its first.
    for (auto line = islands.begin(); line != islands.end();) {
        const auto end = std::find_if(
            line, islands.end(), [&](const Island& each) { return each.bounds.top() > line->bounds.center().y(); });
        std::stable_sort(line, end, [](const Island& a, const Island& b) { return a.bounds.left() < b.bounds.left(); });
        line = end;
    }
    std::vector<SpriteFrame> frames;
    frames.reserve(islands.size());
    for (const Island& island : islands)
        frames.push_back({island.bounds});
    return frames;
}

} // namespace tsumiki
