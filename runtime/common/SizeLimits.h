#pragma once

#include <QtGlobal>

/// The numbers of docs/limits.md. Those of the simulation are in the core.
namespace tsumiki::limits {

inline constexpr qint64 kMiB = qint64{1024} * 1024;

inline constexpr int kJsonDepth = 64;
/// Lists of actions and of choices inside one another. They do not count toward `kJsonDepth`.
inline constexpr int kEventDepth = 128;
/// Objects keep their order by linear search, so a huge one would take quadratic time.
inline constexpr int kJsonKeys = 8192;
inline constexpr qint64 kScriptBytes = 2 * kMiB;
inline constexpr qint64 kSettingsBytes = 16 * kMiB;
inline constexpr qint64 kMapBytes = 64 * kMiB;
/// In all of one map's layers. The rules' memory has to hold them twice over.
inline constexpr qint64 kLayerCells = 16 * kMiB;
inline constexpr qint64 kReplayBytes = 64 * kMiB;
inline constexpr int kSpriteFrames = 65'536;
/// Of those that an atlas makes.
inline constexpr int kSpriteClips = 1024;
/// Room for a large game with a sprite for each asset, and for its maps.
inline constexpr int kProjectFiles = 10'240;
inline constexpr qint64 kProjectBytes = 640 * kMiB;

/// Of a small game.
inline constexpr int kAssetFiles = 64;
inline constexpr qint64 kAssetBytes = 20 * kMiB;
inline constexpr int kLargeAssetFiles = 4096;
inline constexpr qint64 kLargeAssetBytes = 400 * kMiB;
/// Of what is held at once: all of a small game, or what one map of a large one needs.
inline constexpr qint64 kAssetPixels = 32 * kMiB;
inline constexpr qint64 kAudioBytes = 24 * kMiB;

inline constexpr int kNameLength = 40;

inline constexpr qint64 kImagePixels = qint64{4096} * 4096;
inline constexpr int kImageSide = 8192;

inline constexpr qint64 kModelBytes = 8 * kMiB;
inline constexpr int kModelNodes = 2000;
inline constexpr int kModelMeshes = 500;
inline constexpr int kModelPrimitives = 2000;
inline constexpr int kModelImages = 20;
inline constexpr qint64 kModelElements = 4'000'000;
inline constexpr qint64 kAnimationBytes = 8 * kMiB;
inline constexpr int kBytesAKey = 16;

/// As a file, and unpacked from WOFF2.
inline constexpr qint64 kFontBytes = 16 * kMiB;
inline constexpr qint64 kUnpackedFontBytes = 32 * kMiB;

/// Of the assets of a game that is exported as one page.
inline constexpr qint64 kPageAssetBytes = 64 * kMiB;
/// What itch.io takes of a site's zip, unpacked.
inline constexpr int kSiteFiles = 1000;
inline constexpr qint64 kSiteBytes = 500'000'000;
inline constexpr qint64 kSiteFileBytes = 200'000'000;

/// For a file that is to be made to fit.
inline constexpr qint64 kSourceBytes = 512 * kMiB;
inline constexpr int kSourceSide = 16'384;

} // namespace tsumiki::limits
