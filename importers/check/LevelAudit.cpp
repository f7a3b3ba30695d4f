#include "importers/check/LevelAudit.h"

namespace tsumiki {

QStringList missingFilesOf(const Map& map)
{
    const Source& file = map.parts().document;
    QStringList names;
    if (!file || !file->contains(kOriginMember) || !(*file)[kOriginMember].contains("missing"))
        return names;
    for (const Json& name : (*file)[kOriginMember]["missing"]) {
        if (name.is_string())
            names << name.get<QString>();
    }
    return names;
}

Problems adviceOnLevels(const Project& project)
{
    Problems advice;
    for (const auto& [name, map] : project.maps) {
        for (const QString& file : missingFilesOf(map))
            advice.push_back(
                {"level", file, nullptr,
                 fill(Text::tr("The map \"%1\" has holes, since its level names %2, which could not be read. "
                               "Put that file back, and import the level again."),
                      name, excerpt(file)),
                 Reference{Named::Map, name, mapPath(name), {}}});
    }
    return advice;
}

} // namespace tsumiki
