#include "project/compile/MapNeeds.h"

#include "common/JsonText.h"
#include "project/actions/EventOwner.h"
#include "project/actions/Followers.h"
#include "project/actions/Grammar.h"
#include "project/compile/DirectNeeds.h"
#include "project/model/Joins.h"
#include "project/model/References.h"
#include "project/model/ScriptStrings.h"
#include "project/storage/TextFiles.h"

#include <bitset>
#include <mutex>

namespace tsumiki {
namespace {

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
    Graph(Project project, Budget budget) : m_project(std::move(project))
    {
        if (budget == Budget::Small) {
            m_everywhere = allThatExistsIn(m_project);
            return;
        }
        DirectNeeds direct = namedByGame();
        addTravellers(direct);
        m_everywhere = reach(direct.names);
    }

    const Project& project() const { return m_project; }
    const Needs& everywhere() const { return m_everywhere; }

    /// Those parts, and all that they name in turn.
    Needs reach(std::set<PartName> names)
    {
        Needs needs;
        const std::map<Named, std::set<QString>*> lists{{Named::Asset, &needs.assets},
                                                        {Named::Sprite, &needs.sprites},
                                                        {Named::Picture, &needs.pictures},
                                                        {Named::Kind, &needs.kinds},
                                                        {Named::Map, &needs.maps}};
        for (const auto& [what, name] : closureOf(std::move(names))) {
            if (lists.contains(what) && (what == Named::Picture || exists(m_project, what, name)))
                lists.at(what)->insert(name);
        }
        return needs;
    }

    /// Of a map that exists. What is needed everywhere is not taken out.
    struct OnMap {
        Needs needs;
        Needs carried;
        std::set<QString> tilesets;
    };
    const OnMap& on(const QString& name)
    {
        if (const std::scoped_lock lock(m_mutex); m_maps.contains(name))
            return m_maps.at(name);
        const Map map = m_project.maps.at(name).unshared();
        DirectNeeds direct = namedOn(map)->all;
        if (!map.music().is_string())
            direct.add(Named::Asset, meta().music.value_or(QString()));
        if (const auto arrivals = m_arrivals.find(name); arrivals != m_arrivals.end())
            direct.names.insert(arrivals->second.begin(), arrivals->second.end());
        const std::set<int> materials = materialsPaintedOn(map, std::ssize(m_project.settings.materials));
        for (const int index : materials) {
            direct.addRecord(m_project.settings.materials[index]);
            direct.addEvents(m_project.settings.materials[index].events);
        }
        OnMap result{reach(direct.names), {}, {}};
        result.needs.materials = materials;
        for (const TileLayer& layer : map.tiles()) {
            for (const Tileset& tileset : layer.tilesets)
                result.tilesets.insert(tileset.sprite);
        }
        // While it is held, this does not read it again.
        map.edges();
        for (const QString& kind : result.needs.kinds)
            direct.add(namedBy({Named::Kind, kind}));
        for (const std::vector<PartName>& journey : direct.journeys) {
            if (const Needs needs = reach({journey.begin(), journey.end()}); !needs.maps.empty())
                result.carried.add(needs);
        }
        const std::scoped_lock lock(m_mutex);
        return m_maps.try_emplace(name, std::move(result)).first->second;
    }

    /// What is drawn of a map from one that is joined to it. It has no `materials`.
    const Needs& seenOf(const QString& name)
    {
        if (const std::scoped_lock lock(m_mutex); m_seen.contains(name))
            return m_seen.at(name);
        const OnMap& map = on(name);
        DirectNeeds direct;
        for (const QString& kind : map.needs.kinds)
            direct.addRecord(m_project.settings.kinds.find(kind)->appearance);
        for (const int index : map.needs.materials)
            direct.addRecord(m_project.settings.materials[index]);
        for (const QString& sprite : map.tilesets)
            direct.add(Named::Sprite, sprite);
        Needs seen = reach(direct.names);
        seen.kinds.insert(map.needs.kinds.begin(), map.needs.kinds.end());
        const std::scoped_lock lock(m_mutex);
        return m_seen.try_emplace(name, std::move(seen)).first->second;
    }

    /// By its screens, its items, its own events and its scripts.
    DirectNeeds namedByGame() const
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
        addNamesInScripts(direct);
        return direct;
    }

private:
    const Meta& meta() const { return m_project.settings.meta; }

    /// With `through`, only parts of that sort are looked into.
    std::set<PartName> closureOf(std::set<PartName> names, std::optional<Named> through = {})
    {
        for (std::vector<PartName> waiting(names.begin(), names.end()); !waiting.empty();) {
            const PartName part = std::move(waiting.back());
            waiting.pop_back();
            const bool namesNothing = part.first == Named::Asset || part.first == Named::Map;
            if (namesNothing || part.first != through.value_or(part.first))
                continue;
            for (const PartName& next : namedBy(part).names) {
                if (names.insert(next).second)
                    waiting.push_back(next);
            }
        }
        return names;
    }

    const DirectNeeds& namedBy(const PartName& part)
    {
        const std::scoped_lock lock(m_mutex);
        const auto [entry, isNew] = m_known.try_emplace(part);
        const auto& [what, name] = part;
        DirectNeeds& direct = entry->second;
        if (!isNew || what == Named::Picture || !exists(m_project, what, name))
            return direct;
        if (what == Named::Sprite) {
            const QByteArray file = m_project.file(spritePath(name)).value_or(QByteArray());
            direct.add(Named::Asset, parseJson(file).value_or(Json::object()).value("image", QString()));
        } else if (what == Named::Kind) {
            direct.addRecord(*m_project.settings.kinds.find(name));
            direct.addEvents(m_project.settings.kinds.find(name)->events);
        } else if (what == Named::Look) {
            direct.addRecord(*meta().looks.find(name));
        } else if (what == Named::Event) {
            direct.addEvents(eventsOf(m_project, {EventOwner::Sort::Named, name}));
        }
        return direct;
    }

    /// Whether those events, or named ones that they run, have something follow the player.
    bool hasFollow(const DirectNeeds& events)
    {
        return events.follows
            || std::ranges::any_of(closureOf(events.names, Named::Event), [this](const PartName& part) {
                   return part.first == Named::Event && namedBy(part).follows;
               });
    }

    /// The players, their companions and the looks that events give them. On the way, it notes `m_arrivals`.
    void addTravellers(DirectNeeds& direct)
    {
        DirectNeeds allEvents = direct;
        for (const auto& [name, kind] : m_project.settings.kinds) {
            DirectNeeds own;
            own.addEvents(kind.events);
            if (hasFollow(own))
                direct.add(Named::Kind, name);
            allEvents.add(own);
        }
        for (const Material& material : m_project.settings.materials)
            allEvents.addEvents(material.events);
        // A map that has none of these words is left unread.
        QStringList words{"player1", "player2", core::action::Spawn::kKey, core::action::Look::kKey};
        for (const auto& event : m_project.settings.namedEvents) {
            const DirectNeeds& own = namedBy({Named::Event, event.first});
            allEvents.add(own);
            if (std::ranges::count(own.names, Named::Kind, &PartName::first) > 0
                && !words.contains(core::action::Run::kKey))
                words << core::action::Run::kKey;
        }

        std::set<QString> ids{kPlayerId};
        for (const auto& entry : m_project.maps) {
            const Map& map = entry.second;
            if (std::ranges::none_of(words, [&](const QString& word) { return map.mayHaveString(word); }))
                continue;
            const std::shared_ptr<const NamedOnMap> named = namedOn(map.unshared());
            direct.add(named->players);
            ids.insert(named->playerIds.begin(), named->playerIds.end());
            allEvents.looks.insert(named->all.looks.begin(), named->all.looks.end());
            allEvents.journeys.insert(named->all.journeys.begin(), named->all.journeys.end());
        }
        for (const auto& [name, index] : followersOf(m_project)) {
            const Map map = m_project.maps.at(name).unshared();
            direct.addThing(map.things().begin()[index]);
            ids.insert(map.things().begin()[index].idText());
        }
        for (const auto& [id, kind] : allEvents.looks) {
            if (!id.isEmpty() && ids.contains(id))
                direct.add(Named::Kind, kind);
        }
        for (const std::vector<PartName>& journey : allEvents.journeys)
            noteArrivals(journey);
    }

    /// A kind that an event names after a `go` belongs to the map that it went to.
    void noteArrivals(const std::vector<PartName>& journey)
    {
        std::set<QString> destinations;
        for (const PartName& step : journey) {
            const std::set<PartName> parts = closureOf({step}, Named::Event);
            for (const QString& map : destinations) {
                std::ranges::copy_if(parts, std::inserter(m_arrivals[map], m_arrivals[map].end()),
                                     [](const PartName& part) { return part.first == Named::Kind; });
            }
            for (const auto& [what, name] : parts) {
                if (what == Named::Map)
                    destinations.insert(name);
            }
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
    Needs m_everywhere;
    /// By map: the kinds that events bring to it from elsewhere.
    std::map<QString, std::set<PartName>> m_arrivals;
    /// For the three below, which fill as they are asked for.
    std::mutex m_mutex;
    std::map<PartName, DirectNeeds> m_known;
    std::map<QString, OnMap> m_maps;
    std::map<QString, Needs> m_seen;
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
    if (!m_graph->project().maps.contains(map))
        return {};
    Needs needs = m_graph->on(map).needs;
    for (const NearbyMap& nearby : mapsNear(m_graph->project(), map)) {
        needs.add(m_graph->seenOf(nearby.name));
        needs.maps.insert(nearby.name);
    }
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
    Needs carried = m_graph->project().maps.contains(map) ? m_graph->on(map).carried : Needs();
    carried.remove(everywhere());
    return carried;
}

Needs MapNeeds::appearancesIn(const Needs& needs) const
{
    DirectNeeds direct;
    for (const QString& kind : needs.kinds)
        direct.addRecord(m_graph->project().settings.kinds.find(kind)->appearance);
    return m_graph->reach(direct.names);
}

Needs MapNeeds::ofName(Named what, const QString& name) const
{
    DirectNeeds direct;
    direct.add(what, name);
    return m_graph->reach(direct.names);
}

Needs MapNeeds::unused() const
{
    const Project& project = m_graph->project();
    DirectNeeds direct = m_graph->namedByGame();
    direct.addRecord(project.settings.meta);
    for (const auto& kind : project.settings.kinds)
        direct.add(Named::Kind, kind.first);
    for (const auto& event : project.settings.namedEvents)
        direct.add(Named::Event, event.first);
    for (const Material& material : project.settings.materials) {
        direct.addRecord(material);
        direct.addEvents(material.events);
    }
    Needs unused = allThatExistsIn(project);
    unused.materials.clear();
    Needs used = m_graph->reach(direct.names);
    for (const auto& map : project.maps)
        used.add(m_graph->on(map.first).needs);
    unused.remove(used);
    return unused;
}

} // namespace tsumiki
