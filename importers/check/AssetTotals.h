#pragma once

#include "importers/check/Inspection.h"
#include "project/compile/MapNeeds.h"

namespace tsumiki {

/// By asset name.
using Inspections = std::map<QString, Inspection>;

/// The assets that one map needs, beyond those that every map does.
struct MapCost {
    /// Empty for what every map needs.
    QString map = {};
    std::set<QString> assets = {};
    Cost cost = Cost();
};

/// What a project's assets take of its budget. In a large game, pixels and decoded sound count by map.
class AssetTotals {
public:
    /// Of a small game with no assets.
    AssetTotals() = default;
    /// `assets` are the project's own. Its music is counted as such.
    AssetTotals(const Project& project, const Inspections& assets)
        : AssetTotals(project, assets, MapNeeds(project, Budget::Large))
    {
    }
    AssetTotals(const Project& project, const Inspections& assets, const MapNeeds& needs);

    Budget budget() const { return m_budget; }
    /// Files, size, pixels and decoded sound. In a large game, the last two are of the map that needs the most.
    std::vector<Gauge> gauges() const;
    /// One for each total that is over, and in a large game for each map on which it is.
    Problems problems() const;
    /// Whether it is a small game that has reached that share of a total.
    bool isSmallAndFilledTo(double share) const;

    /// In both budgets, though a small game holds all of its assets on every map.
    const MapCost& everywhere() const { return m_everywhere; }
    const std::vector<MapCost>& maps() const { return m_maps; }

    /// What is left for a file that comes in under `name`, in the place of any that has it now.
    Cost roomFor(const QString& name = {}) const;
    /// The totals that such a file would take over their limits, or further over.
    Problems problemsOfAdding(const QString& name, const Cost& cost) const;
    void add(const QString& name, const Cost& cost);

private:
    Cost costOf(const QString& name) const;
    /// The most that is held at once together with that asset, which is included.
    Cost mostHeldWith(const QString& name) const;
    /// Those of pixels and decoded sound.
    std::vector<Gauge> gaugesOn(const MapCost& map) const;

    Budget m_budget = Budget::Small;
    std::map<QString, Cost> m_costs;
    Cost m_all;
    MapCost m_everywhere;
    std::vector<MapCost> m_maps;
};

} // namespace tsumiki
