#pragma once

#include "web/PageParts.h"

namespace tsumiki {

/// A file of a site, as `Pack` in parts.ts.
struct Pack {
    /// It goes by the content, so that no cache mixes two exports.
    QString path = {};
    PartList parts = {};
    quint32 checksum = 0;
};

/// Which parts a page asks for together.
struct PartUses {
    /// All that the title screen waits for.
    PartList first = {};
    /// What the rules go by of each map. A match waits for all of these.
    PartList ofRules = {};
    /// A map's, or a stretch of a song. Those that are near each other in the game are so in this list too.
    std::vector<PartList> groups = {};
};

/// Puts each part into one of no more than `mostPacks`, so that little comes with a group that it has no use for.
std::vector<Pack> packsOf(const std::vector<StoredPart>& parts, const PartUses& uses, int mostPacks);

} // namespace tsumiki
