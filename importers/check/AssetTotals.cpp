#include "importers/check/AssetTotals.h"

#include <QSet>

#include <algorithm>

namespace tsumiki {
namespace {

/// Where in a list of gauges each total is.
enum TotalIndex { kFilesTotal, kSizeTotal, kPixelsTotal, kAudioTotal };

/// A damaged file may claim any size, and the sum of all files must still be a number.
Cost boundedCost(const Cost& cost)
{
    constexpr qint64 most = qint64{1} << 48;
    return {std::min(cost.bytes, most), std::min(cost.pixels, most), std::min(cost.audioBytes, most)};
}

std::vector<Gauge> gaugesOfBudget(Budget budget, qint64 files, const Cost& used)
{
    const AssetLimits most = assetLimitsOf(budget);
    const QString shrink = Text::tr("Remove an asset, or import a large one with fitting (--fit).");
    const QString stream
        = Text::tr("Import a song as music (--music), remove a sound, or import a large one with fitting (--fit).");
    std::vector<Gauge> gauges{
        {"total-files", Text::tr("Files in the project"), files, most.files, false, Text::tr("Remove an asset.")},
        {"total-size", Text::tr("Size of all assets"), used.bytes, most.bytes, true, shrink},
        {"total-pixels", Text::tr("Pixels in all images"), used.pixels, limits::kAssetPixels, false, shrink},
        {"total-audio", Text::tr("Decoded sound"), used.audioBytes, limits::kAudioBytes, true, stream},
    };
    const QString grow = Text::tr("%1 Or make the game large (\"budget\": \"large\" in project.json).");
    for (Gauge& gauge : gauges)
        gauge.remedy = budget == Budget::Small ? fill(grow, gauge.remedy) : gauge.remedy;
    return gauges;
}

/// Names the asset that takes the most of `gauge`, among those that `counts`.
template<typename Test>
void noteLargest(Gauge& gauge, const std::map<QString, Cost>& costs, qint64 Cost::*part, const Test& counts)
{
    qint64 most = 0;
    for (const auto& [name, cost] : costs) {
        if (cost.*part > most && counts(name)) {
            most = cost.*part;
            gauge.largest = fill("%1, %2", name, gauge.text(most));
        }
    }
}

} // namespace

AssetTotals::AssetTotals(const Project& project, const Inspections& assets, const MapNeeds& needs)
    : m_budget(project.settings.budget)
{
    for (const auto& [name, asset] : assets) {
        Cost cost = asset.cost;
        if (cost.audioBytes > 0 && project.isMusic(name))
            cost.audioBytes = 0;
        add(name, cost);
    }
    const auto costed = [this](const QString& map, const Needs& needed) {
        MapCost result{map, needed.assets};
        for (const QString& name : needed.assets)
            result.cost = result.cost + costOf(name);
        return result;
    };
    m_everywhere = costed({}, needs.everywhere());
    m_maps.reserve(project.maps.size());
    for (const auto& map : project.maps)
        m_maps.push_back(costed(map.first, needs.of(map.first)));
}

std::vector<Gauge> AssetTotals::gauges() const
{
    std::vector<Gauge> gauges = gaugesOfBudget(m_budget, std::ssize(m_costs), m_all);
    noteLargest(gauges[kSizeTotal], m_costs, &Cost::bytes, [](const QString&) { return true; });
    for (const auto& [index, part] : {std::pair(kPixelsTotal, &Cost::pixels), {kAudioTotal, &Cost::audioBytes}}) {
        const MapCost* worst = &m_everywhere;
        for (const MapCost& map : m_maps) {
            if (map.cost.*part > (worst == &m_everywhere ? 0 : worst->cost.*part))
                worst = &map;
        }
        if (m_budget == Budget::Large)
            gauges[index] = gaugesOn(*worst)[index - kPixelsTotal];
        noteLargest(gauges[index], m_costs, part, [&](const QString& name) {
            return m_budget == Budget::Small || worst->assets.contains(name) || m_everywhere.assets.contains(name);
        });
    }
    return gauges;
}

Problems AssetTotals::problems() const
{
    const std::vector<Gauge> whole = gaugesOfBudget(m_budget, std::ssize(m_costs), m_all);
    if (m_budget == Budget::Small)
        return overruns(whole);
    Problems problems = overruns({whole[kFilesTotal], whole[kSizeTotal]});
    // What is too much everywhere is not said again for each map.
    QSet<QString> overEverywhere;
    for (const Problem& problem : overruns(gaugesOn(m_everywhere))) {
        overEverywhere << problem.rule;
        problems.push_back(problem);
    }
    for (const MapCost& map : m_maps) {
        for (Problem& problem : overruns(gaugesOn(map))) {
            problem.cause = {Named::Map, map.map, mapPath(map.map)};
            if (!overEverywhere.contains(problem.rule))
                problems.push_back(problem);
        }
    }
    return problems;
}

bool AssetTotals::isSmallAndFilledTo(double share) const
{
    const auto isFilled = [share](const Gauge& gauge) {
        return static_cast<double>(gauge.used) >= share * static_cast<double>(gauge.limit);
    };
    return m_budget == Budget::Small
        && std::ranges::any_of(gaugesOfBudget(m_budget, std::ssize(m_costs), m_all), isFilled);
}

Cost AssetTotals::roomFor(const QString& name) const
{
    const Cost most{assetLimitsOf(m_budget).bytes, limits::kAssetPixels, limits::kAudioBytes};
    const Cost left = most - (mostHeldWith(name) - costOf(name));
    return {std::max<qint64>(left.bytes, 0), std::max<qint64>(left.pixels, 0), std::max<qint64>(left.audioBytes, 0)};
}

Problems AssetTotals::problemsOfAdding(const QString& name, const Cost& cost) const
{
    const Cost held = mostHeldWith(name);
    const std::vector<Gauge> before = gaugesOfBudget(m_budget, std::ssize(m_costs), held);
    std::vector<Gauge> after = gaugesOfBudget(m_budget, std::ssize(m_costs) + (m_costs.contains(name) ? 0 : 1),
                                              held - costOf(name) + boundedCost(cost));
    for (std::size_t index = 0; index < after.size(); ++index)
        after[index].used = after[index].used > before[index].used ? after[index].used : 0;
    if (m_budget == Budget::Small || !m_costs.contains(name))
        return overruns(after);
    // The totals of maps say which map it is.
    Problems problems = overruns(after);
    if (problems.empty())
        return problems;
    AssetTotals grown = *this;
    grown.add(name, cost);
    const Problems all = grown.problems();
    for (Problem& problem : problems) {
        const auto named = std::ranges::find_if(
            all, [&](const Problem& each) { return each.rule == problem.rule && each.actual == problem.actual; });
        if (named != all.end())
            problem = *named;
    }
    return problems;
}

void AssetTotals::add(const QString& name, const Cost& cost)
{
    const Cost change = boundedCost(cost) - costOf(name);
    m_costs[name] = boundedCost(cost);
    m_all = m_all + change;
    const auto update = [&](MapCost& map) { map.cost = map.assets.contains(name) ? map.cost + change : map.cost; };
    update(m_everywhere);
    std::ranges::for_each(m_maps, update);
}

Cost AssetTotals::costOf(const QString& name) const
{
    const auto found = m_costs.find(name);
    return found == m_costs.end() ? Cost() : found->second;
}

Cost AssetTotals::mostHeldWith(const QString& name) const
{
    if (m_budget == Budget::Small)
        return m_all;
    const bool isEverywhere = m_everywhere.assets.contains(name);
    // One that no map needs yet must at least fit on an empty one.
    Cost most = isEverywhere ? Cost() : costOf(name);
    for (const MapCost& map : m_maps) {
        if (isEverywhere || map.assets.contains(name))
            most = {0, std::max(most.pixels, map.cost.pixels), std::max(most.audioBytes, map.cost.audioBytes)};
    }
    most = most + m_everywhere.cost;
    most.bytes = m_all.bytes;
    return most;
}

std::vector<Gauge> AssetTotals::gaugesOn(const MapCost& map) const
{
    const bool isEverywhere = map.map.isEmpty();
    std::vector<Gauge> all = gaugesOfBudget(m_budget, 0, isEverywhere ? map.cost : map.cost + m_everywhere.cost);
    all[kPixelsTotal].label
        = isEverywhere ? Text::tr("Pixels on every map") : fill(Text::tr("Pixels on the map \"%1\""), map.map);
    all[kAudioTotal].label
        = isEverywhere ? Text::tr("Sound on every map") : fill(Text::tr("Sound on the map \"%1\""), map.map);
    if (!isEverywhere)
        all[kPixelsTotal].remedy = Text::tr("Use fewer or smaller images there, or split the map in two.");
    return {all[kPixelsTotal], all[kAudioTotal]};
}

} // namespace tsumiki
