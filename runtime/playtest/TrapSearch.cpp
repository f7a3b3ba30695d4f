#include "playtest/TrapSearch.h"

#include <algorithm>
#include <numeric>

namespace tsumiki::playtest {
namespace {

/// A route takes room, and nobody watches so many.
constexpr std::size_t kMostTraps = 50;

} // namespace

void TrapSearch::run(const CheckLimits& limits)
{
    m_found.clear();
    m_unchecked = 0;
    checkDeadEnds(limits);
    checkCheckpoints(limits);
}

void TrapSearch::checkDeadEnds(const CheckLimits& limits)
{
    const SearchArchive& archive = m_main.archive();
    ReachabilityGraph graph = archive.graph();
    for (const PlaceId place : m_escapes)
        graph.markExit(place);
    // Nothing is known of where a place leads until it has been surveyed.
    for (PlaceId place = 0; place < graph.count(); ++place) {
        if (!archive.nodes()[archive.pioneerAt(place)].isSurveyed)
            graph.markExit(place);
    }
    // A part of a dead end that can be left may be one that cannot.
    std::set<PlaceId> undecided;
    for (bool hasEscaped = true; std::exchange(hasEscaped, false);) {
        const std::vector<bool> leadsOut = graph.leadingOut(true);
        for (const std::vector<PlaceId>& places : graph.deadEnds()) {
            const PlaceId first = places.front();
            if (m_confirmed.contains(first) || undecided.contains(first) || m_confirmed.size() >= kMostTraps)
                continue;
            const NodeId node = archive.pioneerAt(first);
            const std::optional<Verdict> verdict = search({node}, archive.nodes()[node].ticks, leadsOut, true, limits);
            if (!verdict || verdict->isTrap) {
                (verdict ? m_confirmed : undecided).insert(first);
                continue;
            }
            graph.markExit(m_escapes.emplace_back(first));
            hasEscaped = true;
        }
    }
    m_unchecked += static_cast<int>(undecided.size());
    for (const std::vector<PlaceId>& places : graph.deadEnds()) {
        if (m_confirmed.contains(places.front()))
            m_found.push_back({archive.tripTo(archive.pioneerAt(places.front())), archive.cellCountOf(places)});
    }
}

void TrapSearch::checkCheckpoints(const CheckLimits& limits)
{
    const SearchArchive& archive = m_main.archive();
    const std::vector<bool> walksOut = archive.graph().leadingOut(false);
    // One pit may have several checkpoints.
    std::set<PlaceId> toldOf;
    for (const StepLog::Entry& entry : archive.stepLog().entries()) {
        for (const auto& [taken, lead] : entry.samples) {
            // One that is touched in the air is at no place.
            const std::optional<PlaceId> place = archive.graph().find(taken->to);
            if (taken->step.sort != Step::Sort::Checkpoint || (place && walksOut[*place]))
                continue;
            const auto known = m_checkpoints.find(taken);
            const std::optional<Verdict> verdict = known != m_checkpoints.end()
                ? known->second
                : search(lead, taken->step.ends, walksOut, false, limits);
            if (!verdict) {
                ++m_unchecked;
                break;
            }
            m_checkpoints[taken] = *verdict;
            // Where nothing harms, it is a dead end like any other.
            if (!verdict->isTrap || !verdict->harms)
                continue;
            if (std::ranges::any_of(verdict->places, [&](PlaceId each) { return toldOf.contains(each); }))
                break;
            toldOf.insert(verdict->places.begin(), verdict->places.end());
            Trip trip = archive.tripTo(lead.node);
            trip.route.append(lead.route);
            m_found.push_back(
                {{taken->to.map, taken->to.cell, trip.feet, std::move(trip.route)}, verdict->cells, true});
            break;
        }
    }
}

std::optional<TrapSearch::Verdict> TrapSearch::search(const Lead& lead, int tick, const std::vector<bool>& leadsOut,
                                                      bool harmCounts, const CheckLimits& limits) const
{
    using Incident = SearchArchive::Incident;
    const std::optional<core::World> world
        = m_context.allowance.gone() < limits.until ? m_main.matchAt(lead, tick) : std::nullopt;
    if (!world)
        return std::nullopt;
    const SearchArchive& main = m_main.archive();
    const auto isOut = [&](const core::World&, const ProgressKey&, const Place& place) {
        const std::optional<PlaceId> known = main.graph().find(place);
        return known && leadsOut[*known];
    };
    Exploration search(m_context, *world,
                       {.seed = main.setup().seed + tick, .bytes = limits.bytes, .parent = &main, .aim = isOut});
    const SearchArchive& archive = search.archive();
    const auto hasEscaped = [&] {
        return archive.isWon() || archive.hasSeen(Incident::NewMap) || (harmCounts && archive.hasSeen(Incident::Harm));
    };
    search.run(1, [&] {
        return hasEscaped() || archive.isExhausted() || archive.ticks() >= limits.ticks
            || m_context.allowance.gone() >= limits.until;
    });
    if (hasEscaped())
        return Verdict();
    if (!archive.isExhausted())
        return std::nullopt;
    std::vector<PlaceId> places(archive.graph().count());
    std::iota(places.begin(), places.end(), 0);
    Verdict verdict{true, archive.cellCountOf(places), archive.hasSeen(Incident::Harm)};
    for (const PlaceId place : places) {
        if (const std::optional<PlaceId> known = main.graph().find(archive.graph()[place]))
            verdict.places.push_back(*known);
    }
    return verdict;
}

} // namespace tsumiki::playtest
