#include "editor/edits/Names.h"

#include "importers/check/FileKind.h"
#include "project/actions/Followers.h"
#include "project/model/Pictures.h"
#include "project/model/References.h"

namespace tsumiki {
namespace {

template<typename Value> QStringList keysOf(const std::map<QString, Value>& values)
{
    QStringList keys;
    for (const auto& each : values)
        keys << each.first;
    return keys;
}

QStringList pictureNamesOf(const Project& project)
{
    QStringList names = keysOf(project.sprites()) + assetsOfType(project, AssetType::Image) + builtInPictureNames();
    names.removeDuplicates();
    return names;
}

} // namespace

QStringList assetsOfType(const Project& project, AssetType type)
{
    QStringList names;
    for (const auto& [path, bytes] : project.files) {
        if (path.startsWith(kAssetFolder) && kindOfContent(bytes).type == type)
            names << path.sliced(kAssetFolder.size());
    }
    return names;
}

QStringList namesOf(const Project& project, const Field& field)
{
    if (!field.names)
        return {};
    switch (*field.names) {
    case Named::Asset:
        return assetsOfType(project, field.assetType);
    case Named::Sprite:
        return keysOf(project.sprites());
    case Named::Picture:
        return pictureNamesOf(project);
    case Named::Map:
        return keysOf(project.maps);
    case Named::Kind:
        return project.settings.kinds.names();
    case Named::Look:
        return project.settings.meta.looks.names();
    case Named::Variable:
        return variablesOf(project);
    case Named::Event:
        return project.settings.namedEvents.names();
    case Named::Item:
        return project.settings.items.names();
    case Named::Bonus:
        return bonusesOf(project.settings.items);
    case Named::Thing:
        break;
    }
    return thingIdsOn(project, {});
}

QStringList allNamesOf(const Project& project, Named what)
{
    return what == Named::Asset ? project.assetNames() : namesOf(project, {.names = what});
}

QString freeVariable(const QStringList& taken, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + QString::number(number);
    return name;
}

QStringList thingIdsOn(const Project& project, const QString& map)
{
    QStringList ids = companionIdsOf(project);
    for (const auto& [name, each] : project.maps) {
        for (auto thing = each.things().begin(); (map.isEmpty() || name == map) && thing != each.things().end();
             ++thing)
            ids << thing->idText();
    }
    ids.removeDuplicates();
    ids.removeAll(QString());
    ids.sort();
    return ids;
}

} // namespace tsumiki
