#include "project/model/Pictures.h"

#include "project/actions/EventGathering.h"
#include "project/actions/EventParts.h"

#include <QDir>

namespace tsumiki {

const QStringList& builtInPictureNames()
{
    static const QStringList names = [] {
        QStringList found;
        for (const QFileInfo& file : QDir(":/item-icons").entryInfoList(QDir::Files, QDir::Name))
            found << file.completeBaseName();
        return found;
    }();
    return names;
}

bool isBuiltInPicture(const Project& project, const QString& name)
{
    return builtInPictureNames().contains(name) && !project.files.contains(spritePath(name));
}

QString pathOfBuiltInPicture(const QString& name)
{
    return ":/item-icons/" + name + ".png";
}

std::vector<Reference> picturesIn(const Project& project)
{
    std::vector<Reference> pictures;
    Json settings = toJson(project.settings);
    visitPictures(describedFields<Settings>(), settings, [&](const Json& name, const QString& path) {
        pictures.push_back({Named::Picture, name.get<QString>(), kSettingsFile, path});
    });
    const auto find = [&](const EventOwner& owner, Json events, std::vector<Reference>& found) {
        forEachPart(events, {}, [&](const EventPart& part) {
            visitPictures(part.fields, part.value, [&](const Json& name, const QString&) {
                Reference& picture = found.emplace_back(referenceTo(project, owner, part.path));
                picture.what = Named::Picture;
                picture.name = name.get<QString>();
            });
        });
    };
    std::ranges::move(gatherFromEvents<Reference>(project, find), std::back_inserter(pictures));
    return pictures;
}

} // namespace tsumiki
