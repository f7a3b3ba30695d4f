#pragma once

#include "project/model/Project.h"

/// The studio keeps its stamps among a project's files. They are no part of the game.
namespace tsumiki {

inline const QString kStampFolder = "stamps/";

inline QString stampPath(const QString& name)
{
    return kStampFolder + name + ".json";
}

inline bool isStampPath(const QString& path)
{
    return path.startsWith(kStampFolder);
}

inline Project withoutStamps(Project project)
{
    std::erase_if(project.files, [](const auto& file) { return isStampPath(file.first); });
    return project;
}

} // namespace tsumiki
