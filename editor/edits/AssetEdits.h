#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// Gives each of `assets` that credit, licence or folder. An empty `text` takes it away.
void setAssetNotes(Dictionary<QString>& notes, const QStringList& assets, const QString& text);

/// What deleting some assets would mean. Working it out goes through the whole project.
struct AssetRemoval {
    AssetRemoval(const Project& project, QStringList names);

    /// With their notes, and `sprites`.
    void applyTo(Project& project) const;

    QStringList assets;
    /// Those of them that the game names.
    QStringList used;
    /// Those that are cut from the others. Nothing names them either.
    QStringList sprites;
};

} // namespace tsumiki
