#include "playtest/SearchNodes.h"

#include <algorithm>

namespace tsumiki::playtest {

NodeId SearchNodes::add(SearchNode node, core::Bytes match)
{
    m_entries.push_back({std::move(node)});
    keep(count() - 1, std::move(match));
    return count() - 1;
}

void SearchNodes::keep(NodeId id, core::Bytes match)
{
    constexpr std::size_t overhead = 80;
    if (m_entries[id].match)
        return;
    match.shrink_to_fit();
    m_bytes += match.size() + overhead;
    m_entries[id].match = std::make_shared<const core::Bytes>(std::move(match));
    // At random, so that most nodes keep an ancestor close by.
    while (m_bytes > m_mostBytes && !m_kept.empty()) {
        std::swap(m_kept[m_random.below(static_cast<int>(m_kept.size()))], m_kept.back());
        m_bytes -= std::exchange(m_entries[m_kept.back()].match, nullptr)->size() + overhead;
        m_kept.pop_back();
    }
    if (id > 0)
        m_kept.push_back(id);
}

SearchNodes::Recipe SearchNodes::recipeFor(NodeId id) const
{
    NodeId ancestor = id;
    while (!m_entries[ancestor].match)
        ancestor = m_entries[ancestor].node.parent;
    return {m_entries[ancestor].match, routeBetween(ancestor, id)};
}

SearchNodes::Recipe SearchNodes::recipeFor(const Lead& lead, int tick) const
{
    NodeId ancestor = lead.node;
    while (ancestor > 0 && (!m_entries[ancestor].match || m_entries[ancestor].node.ticks > tick))
        ancestor = m_entries[ancestor].node.parent;
    Route route = routeBetween(ancestor, lead.node);
    route.append(lead.route);
    return {m_entries[ancestor].match, route.part(0, tick - m_entries[ancestor].node.ticks)};
}

Route SearchNodes::routeBetween(NodeId ancestor, NodeId id) const
{
    std::vector<const Route*> legs;
    for (; id != ancestor; id = m_entries[id].node.parent)
        legs.push_back(&m_entries[id].node.route);
    Route route;
    std::for_each(legs.rbegin(), legs.rend(), [&](const Route* leg) { route.append(*leg); });
    return route;
}

} // namespace tsumiki::playtest
