#include "editor/events/OwnerRows.h"

#include "editor/events/OwnerList.h"

namespace tsumiki {
namespace {

using OwnerSort = EventOwner::Sort;

const QString kVariablesKey = "variables";
const std::map<OwnerSort, QString> kGroupKeys{{OwnerSort::Map, "maps"},    {OwnerSort::Kind, "kinds"},
                                              {OwnerSort::Named, "named"}, {OwnerSort::Material, "materials"},
                                              {OwnerSort::Game, "game"},   {OwnerSort::Item, "items"}};

NameRow groupRow(const QString& key, const QString& title, const NameRows& rows)
{
    return {.key = key,
            .text = title,
            .isBold = true,
            .isOpen = !rows || std::ssize(*rows) <= NameTree::kMostOpenRows,
            .children = rows};
}

NameRow groupRow(OwnerSort sort, const QString& title, std::vector<NameRow> rows)
{
    return groupRow(kGroupKeys.at(sort), title, shareRows(std::move(rows)));
}

QString rowKeyOf(ThingId id)
{
    return QString::number(static_cast<quint64>(id));
}

NameRows thingRowsOn(const Map& map, ThingId current)
{
    const Thing* chosen = map.things().find(current);
    const ThingId extra = chosen && chosen->events.empty() ? current : ThingId::None;
    return map.memo().get<std::vector<NameRow>>(extra, [&] {
        std::vector<NameRow> rows;
        for (qsizetype index = 0; index < map.things().size(); ++index) {
            if (const Thing& thing = map.things().begin()[index]; !thing.events.empty() || thing.id == extra)
                rows.push_back({.key = rowKeyOf(thing.id),
                                .text = keyOfThing({}, thing, index).section('/', 2),
                                .isFaint = thing.events.empty()});
        }
        return rows;
    });
}

NameRow groupOfMaps(const Project& project, ThingId current)
{
    std::vector<NameRow> maps;
    qsizetype count = 0;
    for (const auto& [name, map] : project.maps) {
        maps.push_back({.key = name, .text = name, .children = thingRowsOn(map, current)});
        count += 1 + std::ssize(*maps.back().children);
    }
    for (NameRow& map : maps)
        map.isOpen = count <= NameTree::kMostOpenRows;
    NameRow group = groupRow(OwnerSort::Map, OwnerList::tr("Maps and things"), std::move(maps));
    group.isOpen = true;
    return group;
}

} // namespace

NameRows ownerRowsOf(const Project& project, const std::optional<EventOwner>& current, const NameRows& variables)
{
    const Settings& settings = project.settings;
    std::vector<NameRow> kinds;
    for (const auto& [name, kind] : settings.kinds)
        kinds.push_back({.key = name, .text = name, .isFaint = kind.events.empty()});
    std::vector<NameRow> named;
    for (const QString& name : settings.namedEvents.names())
        named.push_back({.key = name, .text = name});
    std::vector<NameRow> items;
    for (const auto& [name, item] : settings.items) {
        if (!item.use.empty() || EventOwner{OwnerSort::Item, name} == current)
            items.push_back({.key = name, .text = name, .isFaint = item.use.empty()});
    }
    std::vector<NameRow> materials;
    materials.reserve(settings.materials.size());
    for (const Material& material : settings.materials)
        materials.push_back(
            {.key = QString::number(materials.size()), .text = material.name, .isFaint = material.events.empty()});

    std::vector<NameRow> groups{{.key = kGroupKeys.at(OwnerSort::Game),
                                 .text = Text::tr("The whole game"),
                                 .isBold = true,
                                 .isFaint = settings.events.empty()},
                                groupOfMaps(project, current ? current->thing : ThingId::None),
                                groupRow(OwnerSort::Kind, OwnerList::tr("Kinds"), std::move(kinds)),
                                groupRow(OwnerSort::Named, OwnerList::tr("Named events"), std::move(named))};
    if (!items.empty())
        groups.push_back(groupRow(OwnerSort::Item, OwnerList::tr("Uses of items"), std::move(items)));
    groups.push_back(groupRow(kVariablesKey, OwnerList::tr("Variables"), variables));
    groups.push_back(groupRow(OwnerSort::Material, OwnerList::tr("Materials"), std::move(materials)));
    return shareRows(std::move(groups));
}

NameRows variableRowsOf(const QStringList& names)
{
    std::vector<NameRow> rows;
    for (const QString& name : names)
        rows.push_back({.key = name, .text = name});
    return shareRows(std::move(rows));
}

QStringList pathOfOwner(const EventOwner& owner)
{
    if (owner.sort == OwnerSort::Thing)
        return {kGroupKeys.at(OwnerSort::Map), owner.name, rowKeyOf(owner.thing)};
    if (owner.sort == OwnerSort::Game)
        return {kGroupKeys.at(owner.sort)};
    return {kGroupKeys.at(owner.sort),
            owner.sort == OwnerSort::Material ? QString::number(owner.material) : owner.name};
}

std::optional<EventOwner> ownerAtPath(const QStringList& path)
{
    const auto group = std::ranges::find_if(kGroupKeys, [&](const auto& each) { return each.second == path.value(0); });
    if (group == kGroupKeys.end() || (path.size() == 1 && group->first != OwnerSort::Game))
        return std::nullopt;
    if (path.size() == 3)
        return EventOwner{OwnerSort::Thing, path[1], ThingId{path[2].toULongLong()}};
    if (group->first == OwnerSort::Material)
        return EventOwner{.sort = OwnerSort::Material, .material = path[1].toInt()};
    return EventOwner{group->first, path.value(1)};
}

QStringList pathOfVariable(const QString& name)
{
    return {kVariablesKey, name};
}

QString variableAtPath(const QStringList& path)
{
    return path.value(0) == kVariablesKey ? path.value(1) : QString();
}

} // namespace tsumiki
