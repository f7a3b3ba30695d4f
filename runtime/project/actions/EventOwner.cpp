#include "project/actions/EventOwner.h"

#include "core/match/Blueprint.h"
#include "project/model/Project.h"

namespace tsumiki {
namespace {

Json asOneEvent(const Json& actions)
{
    Json events;
    events[0]["do"] = actions.is_null() ? Json::array() : actions;
    return events;
}

Json actionsOfOnly(const Json& events)
{
    return events.empty() ? Json::array() : events[0].value("do", Json::array());
}

void offerOwner(const EventOwner& owner, const Json& events, const OwnerVisitor& visit)
{
    if (!events.empty())
        visit(owner, events);
}

/// Those of the settings, but for the game itself.
void forEachListedOwner(const Settings& settings, const OwnerVisitor& visit)
{
    using enum EventOwner::Sort;
    for (const auto& [name, kind] : settings.kinds)
        offerOwner({Kind, name}, kind.events, visit);
    for (int index = 0; index < std::ssize(settings.materials); ++index)
        offerOwner({.sort = Material, .material = index}, settings.materials[index].events, visit);
    for (const auto& [name, event] : settings.namedEvents)
        visit({Named, name}, asOneEvent(event.actions));
    for (const auto& [name, item] : settings.items) {
        if (!item.use.empty())
            visit({Item, name}, asOneEvent(item.use));
    }
}

} // namespace

QString EventOwner::file() const
{
    return map().isEmpty() ? kSettingsFile : mapPath(name);
}

bool exists(const Project& project, const EventOwner& owner)
{
    switch (owner.sort) {
    case EventOwner::Sort::Map:
        return project.maps.contains(owner.name);
    case EventOwner::Sort::Thing:
        return project.maps.contains(owner.name) && project.maps.at(owner.name).things().find(owner.thing);
    case EventOwner::Sort::Kind:
        return project.settings.kinds.contains(owner.name);
    case EventOwner::Sort::Material:
        return owner.material >= 0 && owner.material < std::ssize(project.settings.materials);
    case EventOwner::Sort::Game:
        return true;
    case EventOwner::Sort::Item:
        return project.settings.items.contains(owner.name);
    case EventOwner::Sort::Named:
        break;
    }
    return project.settings.namedEvents.contains(owner.name);
}

Json eventsOf(const Project& project, const EventOwner& owner)
{
    const auto stored = [&]() -> Json {
        switch (owner.sort) {
        case EventOwner::Sort::Map:
            return project.maps.at(owner.name).events();
        case EventOwner::Sort::Thing:
            return project.maps.at(owner.name).things().at(owner.thing).events;
        case EventOwner::Sort::Kind:
            return project.settings.kinds.find(owner.name)->events;
        case EventOwner::Sort::Material:
            return project.settings.materials[owner.material].events;
        case EventOwner::Sort::Game:
            return project.settings.events;
        case EventOwner::Sort::Item:
            return asOneEvent(project.settings.items.find(owner.name)->use);
        case EventOwner::Sort::Named:
            break;
        }
        return asOneEvent(project.settings.namedEvents.find(owner.name)->actions);
    };
    const Json events = exists(project, owner) ? stored() : Json();
    return events.is_null() ? Json::array() : events;
}

void setEvents(Project& project, const EventOwner& owner, const Json& events)
{
    // With none, no key is left either.
    const Json stored = events.empty() ? Json() : events;
    if (owner.sort == EventOwner::Sort::Map) {
        project.maps.at(owner.name).setEvents(stored);
    } else if (owner.sort == EventOwner::Sort::Thing) {
        Thing thing = project.maps.at(owner.name).things().at(owner.thing);
        thing.events = stored;
        project.maps.at(owner.name).editThings().apply({{thing.id, thing}});
    } else {
        setEvents(project.settings, owner, events);
    }
}

void setEvents(Settings& settings, const EventOwner& owner, const Json& events)
{
    const Json stored = events.empty() ? Json() : events;
    switch (owner.sort) {
    case EventOwner::Sort::Map:
    case EventOwner::Sort::Thing:
        Q_UNREACHABLE();
    case EventOwner::Sort::Kind:
        settings.kinds[owner.name].events = stored;
        break;
    case EventOwner::Sort::Material:
        settings.materials[owner.material].events = stored;
        break;
    case EventOwner::Sort::Game:
        settings.events = stored;
        break;
    case EventOwner::Sort::Named:
        settings.namedEvents[owner.name].actions = actionsOfOnly(events);
        break;
    case EventOwner::Sort::Item:
        settings.items[owner.name].use = actionsOfOnly(events).empty() ? Json() : actionsOfOnly(events);
        break;
    }
}

void forEachOwner(const Project& project, const OwnerVisitor& visit, const char* word)
{
    offerOwner({EventOwner::Sort::Game}, project.settings.events, visit);
    for (const auto& [name, map] : project.maps) {
        if (!word || map.mayHaveString(word))
            forEachOwnerOnMap(name, map, visit);
    }
    forEachListedOwner(project.settings, visit);
}

void forEachOwnerOnMap(const QString& name, const Map& map, const OwnerVisitor& visit)
{
    offerOwner({EventOwner::Sort::Map, name}, map.events(), visit);
    for (const Thing& thing : map.things())
        offerOwner({EventOwner::Sort::Thing, name, thing.id}, thing.events, visit);
}

void forEachOwnerInSettings(const Settings& settings, const OwnerVisitor& visit)
{
    offerOwner({EventOwner::Sort::Game}, settings.events, visit);
    forEachListedOwner(settings, visit);
}

QString keyOf(const Project& project, const EventOwner& owner)
{
    switch (owner.sort) {
    case EventOwner::Sort::Map:
        return "maps/" + owner.name;
    case EventOwner::Sort::Thing: {
        const Things& things = project.maps.at(owner.name).things();
        return keyOfThing(owner.name, things.at(owner.thing), things.indexOf(owner.thing).value_or(0));
    }
    case EventOwner::Sort::Kind:
        return "kinds/" + owner.name;
    case EventOwner::Sort::Material:
        return "materials/" + project.settings.materials[owner.material].name;
    case EventOwner::Sort::Game:
        return "game";
    case EventOwner::Sort::Item:
        return QStringView(core::kItemPrefix).toString() + owner.name;
    case EventOwner::Sort::Named:
        break;
    }
    return QString::fromStdU16String(core::Name(core::kNamedEventPrefix)) + owner.name;
}

QString keyOfThing(const QString& map, const Thing& thing, qsizetype index)
{
    return fill("maps/%1/%2", map, thing.idText().isEmpty() ? fill("%1 #%2", thing.kind, index + 1) : thing.idText());
}

} // namespace tsumiki
