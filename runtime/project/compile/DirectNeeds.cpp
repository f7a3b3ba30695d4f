#include "project/compile/DirectNeeds.h"

#include "project/actions/Grammar.h"
#include "project/model/PictureName.h"

#include <array>

namespace tsumiki {
namespace {

void listPart(std::vector<PartName>& names, Named what, const QString& name)
{
    constexpr std::array wanted{Named::Asset, Named::Sprite, Named::Picture, Named::Kind,
                                Named::Look,  Named::Event,  Named::Map};
    if (name.isEmpty() || std::ranges::count(wanted, what) == 0)
        return;
    names.emplace_back(what, name);
    if (what == Named::Picture) {
        Json picture = name;
        visitPictureName(picture, [&](const Json& file, Named sort) { names.emplace_back(sort, file.get<QString>()); });
    }
}

/// Goes through one event. `forEachPart` would copy it and spell out each path, and a game has tens of thousands.
class EventNameLister {
public:
    EventNameLister(const Json& event, DirectNeeds& needs) : m_needs(needs)
    {
        addFields(eventFields(), event);
        addBranches(event);
    }

    const std::vector<PartName>& names() const { return m_names; }

private:
    void addFields(const Fields& fields, const Json& part)
    {
        for (const Field& field : fields) {
            const auto value = field.names ? part.find(field.key) : part.end();
            if (value != part.end() && value->is_string())
                listPart(m_names, *field.names, value->get<QString>());
        }
    }

    void addBranches(const Json& holder)
    {
        addBlock(holder, "do");
        addBlock(holder, "else");
    }

    void addBlock(const Json& holder, const char* key)
    {
        if (const auto block = holder.find(key); block != holder.end()) {
            for (const Json& action : *block)
                addAction(action);
        }
    }

    void addAction(const Json& action)
    {
        const ActionType& type = *actionTypeOf(action);
        addFields(type.fields, action);
        m_needs.follows = m_needs.follows || type.is<core::action::Follow>();
        if (type.is<core::action::Look>()) {
            const Json& kind = action.at(core::action::Look::kKey);
            if (const Json thing = action.value("of", Json()); kind.is_string() && thing.is_string())
                m_needs.looks.emplace(thing.get<QString>(), kind.get<QString>());
        }
        if (type.blocks == ActionType::Blocks::DoAndElse)
            addBranches(action);
        if (type.blocks == ActionType::Blocks::Own || type.blocks == ActionType::Blocks::Do)
            addBlock(action, type.blockKey());
        if (type.blocks == ActionType::Blocks::Choices && action.contains("choices")) {
            for (const Json& choice : action["choices"]) {
                addFields(choiceFields(), choice);
                addBlock(choice, "do");
            }
        }
    }

    DirectNeeds& m_needs;
    std::vector<PartName> m_names;
};

} // namespace

void DirectNeeds::add(Named what, const QString& name)
{
    std::vector<PartName> parts;
    listPart(parts, what, name);
    names.insert(parts.begin(), parts.end());
}

void DirectNeeds::add(const DirectNeeds& more)
{
    names.insert(more.names.begin(), more.names.end());
    journeys.insert(more.journeys.begin(), more.journeys.end());
    looks.insert(more.looks.begin(), more.looks.end());
    follows = follows || more.follows;
}

void DirectNeeds::addFields(const Fields& fields, Json record)
{
    visitNames(fields, record,
               [this](const Json& name, Named what, const QString&) { add(what, name.get<QString>()); });
    visitPictures(fields, record,
                  [this](const Json& name, const QString&) { add(Named::Picture, name.get<QString>()); });
}

void DirectNeeds::addEvents(const Json& events)
{
    const auto mayLeave = [](const PartName& part) { return part.first == Named::Map || part.first == Named::Event; };
    for (const Json& event : events) {
        const EventNameLister lister(event, *this);
        names.insert(lister.names().begin(), lister.names().end());
        if (std::ranges::any_of(lister.names(), mayLeave))
            journeys.insert(lister.names());
    }
}

void DirectNeeds::addThing(const Thing& thing)
{
    add(Named::Kind, thing.kind);
    addEvents(thing.events);
}

std::shared_ptr<const NamedOnMap> namedOn(const Map& map)
{
    return map.memo().get<NamedOnMap>(0, [&] {
        NamedOnMap named;
        named.all.addEvents(map.events());
        if (map.music().is_string())
            named.all.add(Named::Asset, map.music().get<QString>());
        for (const TileLayer& layer : map.tiles()) {
            for (const Tileset& tileset : layer.tilesets)
                named.all.add(Named::Sprite, tileset.sprite);
        }
        for (const Thing& thing : map.things()) {
            named.all.addThing(thing);
            if (thing.role != Thing::Role::None) {
                named.players.addThing(thing);
                named.playerIds.insert(thing.idText());
            }
        }
        return named;
    });
}

} // namespace tsumiki
