#pragma once

#include "importers/levels/Levels.h"
#include "project/model/Project.h"

#include <QSet>

// The sprites and images that levels bring. Each sprite keeps a checksum of what it was made from, by which a later
// import tells whether the level has changed it, and whether the author has.

namespace tsumiki {

/// As an asset's name may have it, with room for a number.
QString plainNameOf(const QString& text, const QString& fallback);

/// `wanted`, or that with the first number which makes it free.
QString numberedName(const QString& wanted, const std::function<bool(const QString&)>& isFree);

/// These give it a name that is free, and return that. An image that is there already is not added again.
QString addLevelImage(Project& project, const QString& wanted, const QImage& image);
QString addLevelSprite(Project& project, const QString& wanted, Sprite sprite, const QString& sum);
/// Empty for a sprite that no level made.
QString levelSumOf(const Project& project, const QString& sprite);
void replaceLevelSprite(Project& project, const QString& name, Sprite sprite, const QString& sum);

/// The name of the sprite that has those tiles. One that was made from the same pixels stays as it is, with whatever
/// has been drawn on it. One from an earlier state of the same file is brought up to date, if it is untouched.
QString addLevelTileset(Project& project, const QString& wanted, const LevelImage& source, Sprite sprite);

/// Removes the tilesets and images that levels brought and `before` used, and that nothing uses any more. Any that the
/// author has drawn on stays.
void removeOutdatedLevelFiles(Project& project, const Project& before);

} // namespace tsumiki
