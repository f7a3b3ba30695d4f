#include "project/actions/PlaceNames.h"

namespace tsumiki {
namespace {

/// For the fields that no form has a row for.
QString labelOfKey(const QString& key)
{
    static const std::map<QString, const char*> labels{{"sprite", QT_TRANSLATE_NOOP("Text", "Sprite")},
                                                       {"model", QT_TRANSLATE_NOOP("Text", "Model")},
                                                       {"look", QT_TRANSLATE_NOOP("Text", "Look")},
                                                       {"texture", QT_TRANSLATE_NOOP("Text", "Texture")}};
    const auto found = labels.find(key);
    return found == labels.end() ? QString() : Text::tr(found->second);
}

/// That of the field which `place` leads to in a record.
QString labelAt(const Fields& fields, const QString& place)
{
    const QString key = place.section('.', 0, 0);
    const auto field = std::ranges::find_if(fields, [&](const Field& each) { return key == each.key; });
    if (field == fields.end())
        return {};
    if (field->members)
        return labelAt(*field->members, place.section('.', field->count == Field::Count::One ? 1 : 2));
    return field->rows.empty() ? labelOfKey(key) : Text::tr(field->rows.front().label);
}

PlaceName placeInSettings(const Project& project, const QString& place)
{
    const Settings& settings = project.settings;
    const auto entryOf = [&](const QString& list, const QStringList& names) {
        const QString name = leadingNameIn(place.sliced(list.size()), names);
        return std::pair(name, place.mid(list.size() + name.size() + 1));
    };
    if (const QString list = "kinds."; place.startsWith(list)) {
        const auto [name, rest] = entryOf(list, settings.kinds.names());
        return {titleOf(project, Named::Kind, name), labelAt(describedFields<Kind>(), rest)};
    }
    if (const QString list = "items."; place.startsWith(list)) {
        const auto [name, rest] = entryOf(list, settings.items.names());
        return {titleOf(project, Named::Item, name), labelAt(describedFields<Item>(), rest)};
    }
    if (const QString list = "meta.counters."; place.startsWith(list)) {
        const auto [name, rest] = entryOf(list, settings.meta.counters.names());
        return {fill(Text::tr("The counter %1"), name),
                rest.isEmpty() ? Text::tr("Variable") : labelAt(describedFields<Counter>(), rest)};
    }
    if (const QString list = "meta.sounds."; place.startsWith(list))
        return {fill(Text::tr("The signal %1"), place.sliced(list.size())), Text::tr("Sound")};
    const QString label = labelAt(describedFields<Settings>(), place);
    if (const QString list = "meta.looks."; place.startsWith(list))
        return {titleOf(project, Named::Look, entryOf(list, settings.meta.looks.names()).first), label};
    if (place.startsWith("meta.numbers."))
        return {fill(Text::tr("The menu's number %1"), place.section('.', 2, 2).toInt() + 1), label};
    if (const std::size_t index = place.section('.', 1, 1).toUInt();
        place.startsWith("materials.") && index < settings.materials.size())
        return {fill(Text::tr("The material %1"), settings.materials[index].name), label};
    return {Text::tr("Game settings"), label};
}

QString labelOnMap(const QString& place)
{
    static const std::map<QString, const char*> edges{{"north", QT_TRANSLATE_NOOP("Text", "Beyond its north edge")},
                                                      {"east", QT_TRANSLATE_NOOP("Text", "Beyond its east edge")},
                                                      {"south", QT_TRANSLATE_NOOP("Text", "Beyond its south edge")},
                                                      {"west", QT_TRANSLATE_NOOP("Text", "Beyond its west edge")}};
    if (const auto edge = edges.find(place.section('.', 1, 1)); place.startsWith("neighbours.") && edge != edges.end())
        return Text::tr(edge->second);
    if (place.startsWith("tiles."))
        return Text::tr("Tileset");
    return place == "music" ? Text::tr("Music") : QString();
}

} // namespace

QString leadingNameIn(const QString& place, const QStringList& names)
{
    QString name = place;
    while (name.contains('.') && !names.contains(name))
        name = name.section('.', 0, -2);
    return name;
}

PlaceName placeNameOf(const Project& project, const Reference& reference)
{
    if (reference.file == kSettingsFile)
        return placeInSettings(project, reference.place);
    if (reference.file.startsWith(kMapFolder))
        return {titleOf(project, Named::Map, nameAt(reference.file)), labelOnMap(reference.place)};
    if (reference.file.startsWith(kSpriteFolder))
        return {titleOf(project, Named::Sprite, nameAt(reference.file)), Text::tr("Image")};
    if (reference.file.endsWith(".js"))
        return {fill(Text::tr("%1, line %2"), reference.file, reference.place)};
    return {reference.file};
}

QString titleOf(const Project& project, Named what, const QString& name)
{
    switch (resolved(what, name)) {
    case Named::Map:
        return fill(Text::tr("The map %1"), name);
    case Named::Kind:
        return fill(Text::tr("The kind %1"), name);
    case Named::Sprite:
        return fill(Text::tr("The sprite %1"), name);
    case Named::Look:
        return fill(Text::tr("The look %1"), name);
    case Named::Event:
        return fill(Text::tr("The named event %1"), name);
    case Named::Thing:
        return fill(Text::tr("The thing %1"), name);
    case Named::Bonus:
        return fill(Text::tr("The bonus %1"), name);
    case Named::Asset:
    case Named::Picture:
        return fill(Text::tr("The file %1"), name);
    case Named::Item:
    case Named::Variable:
        break;
    }
    if (what == Named::Item || project.settings.items.contains(name))
        return fill(Text::tr("The item %1"), name);
    return fill(project.settings.quests.contains(name) ? Text::tr("The quest %1") : Text::tr("The variable %1"), name);
}

} // namespace tsumiki
