#pragma once

#include "project/model/AssetType.h"

#include <QDir>

namespace tsumiki {

/// Finds the files that a model names, as real files name them: with backslashes, `%20`, a trailing space, another
/// letter case, or a path from the author's computer. It looks only in the model's folder and the pack around it.
class SideFiles {
public:
    explicit SideFiles(const QString& modelPath);

    /// The file's path, or nothing.
    QString find(const QString& name);
    /// The images in the model's folder and in the pack's folders of textures, the nearest first.
    QStringList images() const;
    /// Those that have been found.
    const QStringList& found() const { return m_found; }

private:
    QString lookUp(const QString& relativePath);
    bool isInPack(const QString& path) const;

    QDir m_folder;
    QStringList m_roots;
    std::optional<QStringList> m_listing;
    QStringList m_found;
};

/// As `typeByEnding`, but also for the sources that a project's `assets/` passes over, such as `.aseprite`.
AssetType typeOfSource(const QString& path);

/// The files in `folder` and in the folders below it, as far down and as many as a pack of assets has.
QStringList filesUnder(const QString& folder);

} // namespace tsumiki
