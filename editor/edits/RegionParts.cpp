#include "editor/edits/RegionParts.h"

#include "editor/edits/ProjectParts.h"
#include "editor/edits/Things.h"

namespace tsumiki {
namespace {

/// By their numbers.
std::map<int, Json> materialsPaintedOn(const Region& region)
{
    const core::Layers& layers = region.map.layers();
    std::array<bool, core::kMaxMaterials + 1> isPainted{};
    for (const core::Layer layer : layers.present()) {
        for (const int number : layer.holdsMaterials() ? layers.find(layer)->values() : std::span<std::uint16_t>())
            isPainted[std::min(number, core::kMaxMaterials)] = true;
    }
    std::map<int, Json> materials;
    for (int number = 1; number <= std::ssize(region.parts.settings.materials); ++number) {
        if (isPainted.at(number))
            materials[number] = toJson(region.parts.settings.materials[number - 1]);
    }
    return materials;
}

/// Drops those that none of its tiles is from.
void dropUnusedTilesets(Map& map)
{
    for (int number = 0; number < std::ssize(map.tiles()); ++number) {
        TileLayer& layer = map.editTiles()[number];
        std::set<int> usedFirsts;
        std::vector<bool> isSeen(core::kFlipAcross);
        const core::Grid* cells = map.layers().find({core::Layer::Tiles, number});
        for (const int cell : cells ? cells->values() : std::span<std::uint16_t>()) {
            if (const Tileset* tileset = isSeen[core::tileIn(cell)] ? nullptr : layer.tilesetOf(core::tileIn(cell)))
                usedFirsts.insert(tileset->first);
            isSeen[core::tileIn(cell)] = true;
        }
        std::erase_if(layer.tilesets, [&](const Tileset& tileset) { return !usedFirsts.contains(tileset.first); });
    }
}

void visitPartsOn(Map& map, std::map<int, Json>& materials, const PartNameVisitor& visit)
{
    const auto visitText = [&](QString& text, Named what) {
        Json name = text;
        visit(name, what);
        text = name.get<QString>();
    };
    for (auto& material : materials)
        visitPartsInRecord(describedFields<Material>(), material.second, visit);
    for (TileLayer& layer : map.editTiles()) {
        for (Tileset& tileset : layer.tilesets)
            visitText(tileset.sprite, Named::Sprite);
    }
    ThingChanges changes;
    for (const Thing& thing : map.things()) {
        Thing visited = thing;
        visitText(visited.kind, Named::Kind);
        visitPartsInEvents(visited.events, visit);
        if (visited.kind != thing.kind || visited.events != thing.events)
            changes[thing.id] = std::move(visited);
    }
    map.editThings().apply(changes);
}

void collectSignals(const Json& lines, QStringList& found)
{
    for (const Json& line : lines) {
        if (line.is_object() && line.value("signal", Json()).is_string())
            found << line["signal"].get<QString>();
        if (line.is_structured())
            collectSignals(line, found);
    }
}

/// A coin's sound, for one, is that of the signal that it sends.
void bringSoundsOfSignals(Project& project, const Project& source, const Map& map)
{
    QStringList sent;
    QSet<QString> kinds;
    for (const Thing& thing : map.things()) {
        collectSignals(thing.events, sent);
        kinds << thing.kind;
    }
    for (const QString& kind : kinds)
        collectSignals(project.settings.kinds.value(kind).events, sent);
    for (const auto& [signal, asset] : source.settings.meta.sounds) {
        if (!sent.contains(signal) || project.settings.meta.sounds.contains(signal))
            continue;
        const PartRenames renames = copyParts(project, source, {{Named::Asset, asset}}, false);
        project.settings.meta.sounds[signal] = renames.empty() ? asset : renames.begin()->second;
    }
}

/// The number of the one that is most like it, which is added where none will do. `number` is its own.
Result<int> numberFor(std::vector<Material>& materials, Json wanted, int number, bool isOwn)
{
    Material added = fromJson<Material>(wanted);
    wanted.erase("name");
    // In its own project the name counts most, and elsewhere what it is made of. Its number settles a tie.
    std::tuple<bool, bool, bool> best;
    int found = 0;
    QStringList names;
    for (const Material& material : materials) {
        names << material.name;
        Json json = toJson(material);
        json.erase("name");
        const bool hasName = material.name == added.name;
        const bool hasNumber = names.size() == number;
        const bool isSame = isSameJson(json, wanted);
        const bool isEdited = isOwn && hasName && (hasNumber || !added.name.isEmpty());
        if (const std::tuple rank(isOwn ? isEdited : isSame, isOwn ? isSame : hasName, hasNumber);
            (isSame || isEdited) && rank > best) {
            best = rank;
            found = static_cast<int>(names.size());
        }
    }
    if (found > 0)
        return found;
    if (materials.size() == core::kMaxMaterials)
        return failure(Text::tr("it needs another material, and the project has all %1 already. Delete some."),
                       core::kMaxMaterials);
    added.name = added.name.isEmpty() ? added.name : freeName(names, added.name);
    materials.push_back(std::move(added));
    return static_cast<int>(materials.size());
}

} // namespace

Result<int> useMaterial(Settings& settings, const Material& material)
{
    return numberFor(settings.materials, toJson(material), 0, false);
}

Result<Map> bringParts(Project& project, const Region& region, bool isOwn)
{
    Map map = region.map;
    dropUnusedTilesets(map);
    std::map<int, Json> materials = materialsPaintedOn(region);
    std::set<PartName> wanted;
    visitPartsOn(map, materials, [&](const Json& name, Named what) { wanted.emplace(what, name.get<QString>()); });
    if (const PartRenames renames = copyParts(project, region.parts, wanted, isOwn); !renames.empty())
        visitPartsOn(map, materials, renamingBy(renames));
    if (!isOwn)
        bringSoundsOfSignals(project, region.parts, map);

    std::array<int, core::kMaxMaterials + 1> numbers{};
    for (auto& [number, material] : materials) {
        const Result<int> found = numberFor(project.settings.materials, std::move(material), number, isOwn);
        if (!found)
            return failure(found.error());
        numbers.at(number) = *found;
    }
    for (const core::Layer layer : map.layers().present()) {
        if (!layer.holdsMaterials())
            continue;
        core::Grid& paint = map.editLayers().edit(layer);
        core::forEachCell(paint.bounds(), [&](core::Cell cell) {
            paint.set(cell, numbers[std::min(paint.at(cell), core::kMaxMaterials)]);
        });
    }
    return map;
}

} // namespace tsumiki
