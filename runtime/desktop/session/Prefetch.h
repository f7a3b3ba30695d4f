#pragma once

#include "desktop/audio/Sound.h"
#include "graphics/scenery/Scenery.h"
#include "project/compile/MapNeeds.h"

namespace tsumiki {

/// What a large game has ready for one map and for those that its doors lead to. A map is not read again, nor a
/// scenery made again, while anyone holds it, so holding this is all that it takes to make a door quick.
struct Prefetched {
    std::vector<Map> maps = {};
    std::vector<std::shared_ptr<const Scenery>> sceneries = {};
    DecodedSounds sounds = {};
};

/// For a thread of the pool. It also has the project's `source` keep those maps' assets. Where there are many doors,
/// it leaves out the maps that there is no room for. `before` saves decoding a sound twice.
Prefetched prefetchAround(const QString& map, const Project& project, const MapNeeds& needs,
                          const DecodedSounds& before);

} // namespace tsumiki
