#include "project/compile/MapNeeds.h"

#include "common/JsonText.h"
#include "project/actions/EventOwner.h"
#include "project/actions/EventParts.h"
#include "project/actions/Followers.h"
#include "project/model/PictureName.h"
#include "project/model/References.h"
#include "project/model/ScriptStrings.h"
#include "project/storage/TextFiles.h"

#include <bitset>
#include <mutex>

namespace tsumiki {
namespace {

/// What one part of a project names itself.
struct DirectNeeds {
    std::set<std::pair<Named, QString>> names = {};
    /// Whether it has a thing follow the player.
    bool follows = false;

    void add(Named what, const QString& name)
    {
        constexpr std::array wanted{Named::Asset, Named::Sprite, Named::Kind, Named::Look, Named::Event, Named::Map};
        if (what == Named::Picture && !name.isEmpty()) {
            names.emplace(what, name);
            Json picture = name;
            visitPictureName(picture, [this](const Json& file, Named sort) { add(sort, file.get<QString>()); });
        }
        if (std::ranges::count(wanted, what) > 0)
            names.emplace(what, name);
    }

    template<typename Record> void addRecord(const Record& record)
    {
        Json json = toJson(record);
        visitNames(describedFields<Record>(), json,
                   [this](const Json& name, Named what, const QString&) { add(what, name.get<QString>()); });
        visitPictures(describedFields<Record>(), json,
                      [this](const Json& name, const QString&) { add(Named::Picture, name.get<QString>()); });
    }

    void addEvents(Json events)
    {
        forEachPart(events, {}, [this](const EventPart& part) {
            follows = follows || (part.type && part.type->is<core::action::Follow>());
            for (const Field& field : part.fields) {
                const auto value = field.names ? part.value.find(field.key) : part.value.end();
                if (value != part.value.end() && value->is_string())
                    add(*field.names, value->get<QString>());
            }
        });
    }

    void addThing(const Thing& thing)
    {
        add(Named::Kind, thing.kind);
        addEvents(thing.events);
    }

    void addMaterial(const Material& material)
    {
        addRecord(material);
        addEvents(material.events);
    }
};

/// From 0.
std::set<int> materialsPaintedOn(const Map& map, qsizetype count)
{
    std::bitset<core::kMaxMaterials + 1> isPainted;
    for (const core::Layer layer : map.layers().present()) {
        if (!layer.holdsMaterials())
            continue;
        for (const std::size_t value : map.layers().find(layer)->values())
            isPainted[value < isPainted.size() ? value : 0] = true;
    }
    std::set<int> materials;
    for (int index = 0; index < std::min<qsizetype>(count, core::kMaxMaterials); ++index) {
        if (isPainted[index + 1])
            materials.insert(index);
    }
    return materials;
}

Needs allThatExistsIn(const Project& project)
{
    Needs all;
    for (const auto& file : project.files) {
        if (file.first.startsWith(kAssetFolder))
            all.assets.insert(all.assets.end(), nameAt(file.first));
        else if (file.first.startsWith(kSpriteFolder))
            all.sprites.insert(nameAt(file.first));
    }
    for (const auto& kind : project.settings.kinds)
        all.kinds.insert(kind.first);
    for (int index = 0; index < std::ssize(project.settings.materials); ++index)
        all.materials.insert(index);
    return all;
}

} // namespace

/// Which part of the project names which. Each part is looked into once, when it is first reached.
class MapNeeds::Graph {
public:
    Graph(Project project, Budget budget)
        : m_project(std::move(project)),
          m_everywhere(budget == Budget::Large ? reachedFrom(namedEverywhere()) : allThatExistsIn(m_project))
    {
    }

    const Project& project() const { return m_project; }
    const Needs& everywhere() const { return m_everywhere; }

    /// `direct` comes to follow if anything that it reaches does.
    Needs reach(DirectNeeds& direct)
    {
        Needs needs;
        std::vector waiting(direct.names.begin(), direct.names.end());
        while (!waiting.empty()) {
            const auto [what, name] = waiting.back();
            waiting.pop_back();
            if (what == Named::Picture)
                needs.pictures.insert(name);
            if (what == Named::Picture || !exists(m_project, what, name))
                continue;
            if (what == Named::Asset || what == Named::Map) {
                (what == Named::Asset ? needs.assets : needs.maps).insert(name);
                continue;
            }
            if (what == Named::Sprite || what == Named::Kind)
                (what == Named::Sprite ? needs.sprites : needs.kinds).insert(name);
            const DirectNeeds& next = namedBy(what, name);
            direct.follows = direct.follows || (what == Named::Event && next.follows);
            for (const auto& each : next.names) {
                if (direct.names.insert(each).second)
                    waiting.push_back(each);
            }
        }
        return needs;
    }

    Needs reachedFrom(DirectNeeds direct) { return reach(direct); }

    /// With what is needed everywhere too, where it names any of that.
    Needs ofMap(const Map& map)
    {
        DirectNeeds direct;
        direct.addEvents(map.events());
        direct.add(Named::Asset,
                   map.music().is_string() ? map.music().get<QString>() : meta().music.value_or(QString()));
        for (const Thing& thing : map.things())
            direct.addThing(thing);
        for (const TileLayer& layer : map.tiles()) {
            for (const Tileset& tileset : layer.tilesets)
                direct.add(Named::Sprite, tileset.sprite);
        }
        const std::set<int> materials = materialsPaintedOn(map, std::ssize(m_project.settings.materials));
        for (const int index : materials)
            direct.addMaterial(m_project.settings.materials[index]);
        Needs needs = reach(direct);
        needs.materials = materials;
        return needs;
    }

    DirectNeeds namedEverywhere()
    {
        DirectNeeds direct;
        Meta screens = meta();
        // It is the music of each map that has none of its own.
        if (!m_project.maps.empty())
            screens.music.reset();
        direct.addRecord(screens);
        direct.addEvents(m_project.settings.events);
        for (const auto& [name, item] : m_project.settings.items) {
            direct.addRecord(item);
            direct.addEvents(eventsOf(m_project, {EventOwner::Sort::Item, name}));
        }
        addTravellers(direct);
        addNamesInScripts(direct);
        return direct;
    }

private:
    const Meta& meta() const { return m_project.settings.meta; }

    const DirectNeeds& namedBy(Named what, const QString& name)
    {
        const std::scoped_lock lock(m_mutex);
        const auto [entry, isNew] = m_known.try_emplace({what, name});
        DirectNeeds& direct = entry->second;
        if (isNew && what == Named::Sprite) {
            const Json sprite = parseJson(m_project.files.at(spritePath(name))).value_or(Json::object());
            direct.add(Named::Asset, sprite.value("image", QString()));
        } else if (isNew && what == Named::Kind) {
            direct.addRecord(*m_project.settings.kinds.find(name));
            direct.addEvents(m_project.settings.kinds.find(name)->events);
        } else if (isNew && what == Named::Look) {
            direct.addRecord(*meta().looks.find(name));
        } else if (isNew && what == Named::Event) {
            direct.addEvents(eventsOf(m_project, {EventOwner::Sort::Named, name}));
        }
        return direct;
    }

    /// The players and their companions, and the looks that events give them.
    void addTravellers(DirectNeeds& direct)
    {
        std::set<QString> ids{Json(kPlayerId).get<QString>()};
        const auto addTraveller = [&](const Thing& thing) {
            direct.addThing(thing);
            ids.insert(thing.idText());
        };
        for (const auto& [name, map] : m_project.maps) {
            if (!map.mayHaveString("player1") && !map.mayHaveString("player2"))
                continue;
            for (const Thing& thing : map.things()) {
                if (thing.role != Thing::Role::None)
                    addTraveller(thing);
            }
        }
        for (const auto& [map, index] : followersOf(m_project))
            addTraveller(m_project.maps.at(map).things().begin()[index]);
        for (const auto& [name, kind] : m_project.settings.kinds) {
            DirectNeeds ofEvents;
            ofEvents.addEvents(kind.events);
            std::erase_if(ofEvents.names, [](const auto& each) { return each.first != Named::Event; });
            reach(ofEvents);
            if (ofEvents.follows)
                direct.add(Named::Kind, name);
        }
        ids.erase(QString());
        forEachOwner(
            m_project, [&](const EventOwner&, const Json& events) { addLooksGivenTo(ids, events, direct); },
            core::action::Look::kKey);
    }

    /// It is far quicker than `forEachPart`, and has every event of the game to go through.
    static void addLooksGivenTo(const std::set<QString>& ids, const Json& json, DirectNeeds& direct)
    {
        const auto kind = json.find(core::action::Look::kKey);
        const auto thing = kind == json.end() ? kind : json.find("of");
        if (thing != json.end() && kind->is_string() && thing->is_string() && ids.contains(thing->get<QString>()))
            direct.add(Named::Kind, kind->get<QString>());
        for (const Json& part : json) {
            if (part.is_structured())
                addLooksGivenTo(ids, part, direct);
        }
    }

    void addNamesInScripts(DirectNeeds& direct) const
    {
        ScriptStrings strings;
        for (const QString& file : {kRulesFile, kVisualFile})
            strings.addScript(scriptText(m_project.file(file).value_or(QByteArray())));
        const auto offer = [&](Named what, const QString& name) {
            if (strings.mayHave(name))
                direct.add(what, name);
        };
        for (const auto& file : m_project.files) {
            if (file.first.startsWith(kAssetFolder) || file.first.startsWith(kSpriteFolder))
                offer(file.first.startsWith(kAssetFolder) ? Named::Asset : Named::Sprite, nameAt(file.first));
        }
        for (const auto& kind : m_project.settings.kinds)
            offer(Named::Kind, kind.first);
        for (const auto& event : m_project.settings.namedEvents)
            offer(Named::Event, event.first);
        for (const auto& map : m_project.maps)
            offer(Named::Map, map.first);
    }

    const Project m_project;
    std::mutex m_mutex;
    std::map<std::pair<Named, QString>, DirectNeeds> m_known;
    const Needs m_everywhere;
};

void Needs::add(const Needs& more)
{
    for (const auto part : {&Needs::assets, &Needs::sprites, &Needs::pictures, &Needs::kinds, &Needs::maps})
        (this->*part).insert((more.*part).begin(), (more.*part).end());
    materials.insert(more.materials.begin(), more.materials.end());
}

void Needs::remove(const Needs& others)
{
    for (const auto part : {&Needs::assets, &Needs::sprites, &Needs::pictures, &Needs::kinds})
        std::erase_if(this->*part, [&](const QString& name) { return (others.*part).contains(name); });
    std::erase_if(materials, [&](int index) { return others.materials.contains(index); });
}

MapNeeds::MapNeeds(const Project& project, Budget budget) : m_graph(std::make_shared<Graph>(project, budget)) {}

const Needs& MapNeeds::everywhere() const
{
    return m_graph->everywhere();
}

Needs MapNeeds::of(const QString& map) const
{
    const auto found = m_graph->project().maps.find(map);
    if (found == m_graph->project().maps.end())
        return {};
    Needs needs = m_graph->ofMap(found->second);
    needs.remove(everywhere());
    needs.maps.erase(map);
    return needs;
}

Needs MapNeeds::atOnceOn(const QString& map) const
{
    Needs needs = of(map);
    needs.add(everywhere());
    return needs;
}

Needs MapNeeds::carriedFrom(const QString& map) const
{
    const Project& project = m_graph->project();
    const auto found = project.maps.find(map);
    if (found == project.maps.end())
        return {};
    Needs carried;
    const auto offer = [&](const Json& events) {
        for (const Json& event : events) {
            DirectNeeds direct;
            direct.addEvents(Json::array({event}));
            if (const Needs needs = m_graph->reach(direct); !needs.maps.empty())
                carried.add(needs);
        }
    };
    offer(found->second.events());
    for (const Thing& thing : found->second.things())
        offer(thing.events);
    const Needs own = m_graph->ofMap(found->second);
    for (const QString& kind : own.kinds)
        offer(project.settings.kinds.find(kind)->events);
    for (const int index : own.materials)
        offer(project.settings.materials[index].events);
    carried.remove(everywhere());
    return carried;
}

Needs MapNeeds::appearancesIn(const Needs& needs) const
{
    DirectNeeds direct;
    for (const QString& kind : needs.kinds)
        direct.addRecord(m_graph->project().settings.kinds.find(kind)->appearance);
    return m_graph->reach(direct);
}

Needs MapNeeds::ofName(Named what, const QString& name) const
{
    DirectNeeds direct;
    direct.add(what, name);
    return m_graph->reach(direct);
}

Needs MapNeeds::unused() const
{
    const Project& project = m_graph->project();
    DirectNeeds direct = m_graph->namedEverywhere();
    direct.addRecord(project.settings.meta);
    for (const auto& kind : project.settings.kinds)
        direct.add(Named::Kind, kind.first);
    for (const auto& event : project.settings.namedEvents)
        direct.add(Named::Event, event.first);
    for (const Material& material : project.settings.materials)
        direct.addMaterial(material);
    Needs unused = allThatExistsIn(project);
    unused.materials.clear();
    unused.remove(m_graph->reach(direct));
    for (const auto& map : project.maps)
        unused.remove(m_graph->ofMap(map.second));
    return unused;
}

} // namespace tsumiki
