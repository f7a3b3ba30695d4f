#pragma once

#include "common/SizeLimits.h"

namespace tsumiki {

/// A small game holds all of its assets at once. A large one holds those that the present map needs.
enum class Budget { Small, Large };

/// Of all of a game's assets together.
struct AssetLimits {
    int files = 0;
    qint64 bytes = 0;
};

constexpr AssetLimits assetLimitsOf(Budget budget)
{
    return budget == Budget::Large ? AssetLimits{limits::kLargeAssetFiles, limits::kLargeAssetBytes}
                                   : AssetLimits{limits::kAssetFiles, limits::kAssetBytes};
}

} // namespace tsumiki
