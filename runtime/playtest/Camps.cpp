#include "playtest/Camps.h"

#include <algorithm>

namespace tsumiki::playtest {

CampId Camps::add(Camp camp, core::Bytes match)
{
    m_entries.push_back({std::move(camp)});
    keep(count() - 1, std::move(match));
    return count() - 1;
}

void Camps::keep(CampId id, core::Bytes match)
{
    constexpr std::size_t overhead = 80;
    if (m_entries[id].match)
        return;
    match.shrink_to_fit();
    m_bytes += match.size() + overhead;
    m_entries[id].match = std::make_shared<const core::Bytes>(std::move(match));
    // At random, so that most camps keep an ancestor close by.
    while (m_bytes > m_mostBytes && !m_kept.empty()) {
        std::swap(m_kept[m_random.below(static_cast<int>(m_kept.size()))], m_kept.back());
        m_bytes -= std::exchange(m_entries[m_kept.back()].match, nullptr)->size() + overhead;
        m_kept.pop_back();
    }
    if (id > 0)
        m_kept.push_back(id);
}

Camps::Recipe Camps::recipeFor(CampId id) const
{
    CampId ancestor = id;
    while (!m_entries[ancestor].match)
        ancestor = m_entries[ancestor].camp.parent;
    return {m_entries[ancestor].match, routeBetween(ancestor, id)};
}

Route Camps::routeBetween(CampId ancestor, CampId id) const
{
    std::vector<const Route*> legs;
    for (; id != ancestor; id = m_entries[id].camp.parent)
        legs.push_back(&m_entries[id].camp.route);
    Route route;
    std::for_each(legs.rbegin(), legs.rend(), [&](const Route* leg) { route.append(*leg); });
    return route;
}

} // namespace tsumiki::playtest
