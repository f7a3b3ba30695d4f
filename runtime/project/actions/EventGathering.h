#pragma once

#include "project/actions/EventOwner.h"
#include "project/model/Project.h"

namespace tsumiki {

/// All that `find(owner, events, found)` adds for every owner of events, those of the settings first. What it adds for
/// a map is kept until that map changes, so it has to go by nothing but that map.
template<typename Item, typename Find> std::vector<Item> gatherFromEvents(const Project& project, const Find& find)
{
    // This type is another for each `Find`.
    struct OnMap {
        std::vector<Item> items;
    };
    std::vector<Item> all;
    forEachOwnerInSettings(project.settings,
                           [&](const EventOwner& owner, const Json& events) { find(owner, events, all); });
    for (const auto& each : project.maps) {
        const auto kept = each.second.memo().template get<OnMap>(each.first, [&] {
            OnMap found;
            forEachOwnerOnMap(each.first, each.second,
                              [&](const EventOwner& owner, const Json& events) { find(owner, events, found.items); });
            return found;
        });
        all.insert(all.end(), kept->items.begin(), kept->items.end());
    }
    return all;
}

} // namespace tsumiki
