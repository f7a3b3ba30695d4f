#include "desktop/rewind/Revision.h"

#include "project/compile/SolidForms.h"
#include "project/model/StampFiles.h"
#include "project/schema/Field.h"
#include "project/storage/SameBytes.h"

namespace tsumiki {

namespace {

/// More than this, as from a generator, is another map rather than an edit to one.
constexpr std::size_t kMostEditedCells = 10'000;

/// It stops one past the most.
std::vector<MapEdit::Change> changesIn(core::Layer layer, const core::Layers& before, const core::Layers& after)
{
    std::vector<MapEdit::Change> cells;
    core::forEachCell(before.find(layer) == after.find(layer) ? core::CellRect() : after.bounds(),
                      [&](core::Cell cell) {
                          if (before.at(layer, cell) != after.at(layer, cell) && cells.size() <= kMostEditedCells)
                              cells.push_back({cell, before.at(layer, cell), after.at(layer, cell)});
                      });
    return cells;
}

std::optional<std::vector<MapEdit>> editsBetween(const Project& before, const Project& after)
{
    std::vector<MapEdit> edits;
    if (before.maps.size() != after.maps.size())
        return std::nullopt;
    for (const auto& [name, map] : after.maps) {
        const auto old = before.maps.find(name);
        if (old != before.maps.end() && old->second == map)
            continue;
        if (old == before.maps.end() || old->second.heights().bounds() != map.heights().bounds())
            return std::nullopt;
        for (int index = 0; index < core::kLayerCount; ++index) {
            const core::Layer layer = core::Layer::at(index);
            std::vector<MapEdit::Change> cells = changesIn(layer, old->second.layers(), map.layers());
            if (cells.size() > kMostEditedCells)
                return std::nullopt;
            if (!cells.empty())
                edits.push_back({0, name, std::move(cells), layer});
        }
    }
    return edits;
}

/// Those that `audience` is given.
FileSet filesFor(Audience audience, const Project& project)
{
    QSet<QString> forRules{kRulesFile};
    for (const auto& kind : project.settings.kinds)
        forRules << kAssetFolder + kind.second.collider;
    FileSet files = project.files;
    std::erase_if(files, [&](const auto& file) {
        return audience == Audience::Rules ? !forRules.contains(file.first)
                                           : file.first == kRulesFile || isStampPath(file.first);
    });
    return files;
}

/// Whether `audience` is given other settings or files.
bool differFor(Audience audience, const Project& before, const Project& after)
{
    const auto settingsOf = [audience](const Project& project) {
        return partFor(audience, describedFields<Settings>(), toJson(project.settings));
    };
    return (before.settings != after.settings && settingsOf(before) != settingsOf(after))
        || (!areSameFiles(before.files, after.files)
            && !areSameFiles(filesFor(audience, before), filesFor(audience, after)));
}

/// But for their cells. Both have maps of the same names.
bool haveSameMaps(const Project& before, const Project& after)
{
    return std::equal(before.maps.begin(), before.maps.end(), after.maps.begin(), [](const auto& was, const auto& is) {
        return was.second == is.second
            || (was.second.things() == is.second.things() && was.second.colours() == is.second.colours()
                && was.second.tiles() == is.second.tiles() && was.second.weather() == is.second.weather()
                && was.second.events() == is.second.events() && was.second.music() == is.second.music()
                && was.second.title() == is.second.title() && was.second.neighbours() == is.second.neighbours());
    });
}

} // namespace

Revision::Revision(const Project& before, const Project& after) : mapEdits(editsBetween(before, after))
{
    // What is solid of a kind goes by how it is drawn.
    const Dictionary<Kind>& kinds = after.settings.kinds;
    const bool hasOtherForm
        = differFor(Audience::Scene, before, after) && std::any_of(kinds.begin(), kinds.end(), [&](const auto& kind) {
              return formOf(after, kind.second).boxes != formOf(before, before.settings.kinds.value(kind.first)).boxes;
          });
    needsRules = !mapEdits || hasOtherForm || !haveSameMaps(before, after) || before.startMap() != after.startMap()
        || differFor(Audience::Rules, before, after);
}

} // namespace tsumiki
