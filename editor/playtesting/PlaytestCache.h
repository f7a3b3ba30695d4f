#pragma once

#include "playtest/KnownTracks.h"

#include <QString>

// What playtests have learned, in the user's cache: a file for each game, by its `home`, which is the folder or the
// bundle that it came from. It only saves time, so whatever goes wrong with it is passed over in silence.

namespace tsumiki {

/// Past either, the files that were written longest ago are deleted.
inline constexpr int kMostCachedPlaytests = 50;
inline constexpr qint64 kMostPlaytestCacheBytes = qint64{32} << 20;

QString playtestCachePath(const QString& home);

/// Empty where there is no such file, or it is damaged.
playtest::KnownTracks loadKnownTracks(const QString& home, const core::Blueprint& game);
void keepKnownTracks(const QString& home, const playtest::KnownTracks& known, const core::Blueprint& game);

} // namespace tsumiki
