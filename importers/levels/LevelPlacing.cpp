#include "importers/levels/LevelPlacing.h"

#include "importers/levels/LevelFiles.h"
#include "importers/levels/LevelJoins.h"
#include "importers/levels/LevelUpdate.h"
#include "project/model/LayerCheck.h"
#include "project/model/References.h"
#include "project/storage/FileNames.h"

namespace tsumiki {
namespace {

/// Whether nothing has been done to it since it was added.
bool isUntouched(const Map& map)
{
    return map.layers().isPlain() && map.heights().isBlank() && map.things().empty() && map.tiles().empty()
        && map.weather().empty() && map.events().is_null() && map.music().is_null() && map.title().is_null()
        && map.neighbours().empty() && map.colours() == MapColours() && LevelOrigin::of(map).key.isEmpty();
}

QString freeMapName(const Project& project, const QStringList& alsoTaken, const QString& wanted)
{
    QStringList taken = alsoTaken;
    for (const auto& map : project.maps)
        taken << map.first;
    return numberedName(wanted, [&](const QString& name) { return !taken.contains(name, Qt::CaseInsensitive); });
}

/// One for each level.
QStringList mapNamesFor(const Project& project, const Levels& levels, const QString& firstName)
{
    QStringList names;
    for (const Level& level : levels.levels) {
        const bool isFirst = names.isEmpty();
        const QString earlier = mapMadeFrom(project, level);
        if (isFirst && !firstName.isEmpty())
            names << firstName;
        else if (!earlier.isEmpty() && !names.contains(earlier))
            names << earlier;
        else if (isFirst && project.maps.empty())
            names << kFirstMapName;
        else if (isFirst && isUntouched(project.maps.at(project.startMap())))
            names << project.startMap();
        else
            names << freeMapName(project, names, checkName(level.name) ? portableNameOf(level.name) : "level");
    }
    return names;
}

/// A map with no record of the level may be from an older Tsumiki, or from the file before that was moved or renamed.
bool mayUpdate(const Map& map, const Levels& levels, const Level& level, const Map& made)
{
    const QString key = LevelOrigin::of(map).key;
    const bool isAnotherOfTheFile = std::ranges::count(levels.levels, key, &Level::key) > 0;
    return key == level.key || (!isAnotherOfTheFile && sharesTiles(map, made));
}

QSet<QString> thingsNamedOn(const Project& project, const QString& mapName)
{
    QSet<QString> ids;
    for (const Reference& use : referencesIn(project)) {
        if (use.what == Named::Thing && (use.map.isEmpty() || use.map == mapName))
            ids << use.name;
    }
    return ids;
}

} // namespace

QString mapMadeFrom(const Project& project, const Level& level)
{
    for (const auto& [name, map] : project.maps) {
        if (!level.key.isEmpty() && LevelOrigin::of(map).key == level.key)
            return name;
    }
    return {};
}

std::optional<LevelOptions> earlierOptions(const Project& project, const Levels& levels)
{
    for (const Level& level : levels.levels) {
        const QString name = mapMadeFrom(project, level);
        if (name.isEmpty())
            continue;
        LevelOptions options{&level == &levels.levels.front() ? name : QString(),
                             LevelOrigin::of(project.maps.at(name)).walls};
        const QStringList choices = levels.wallChoices();
        options.walls.removeIf([&](const QString& wall) { return !choices.contains(wall, Qt::CaseInsensitive); });
        return options;
    }
    return std::nullopt;
}

Result<ImportedLevels> placeLevels(Project project, const Levels& levels, std::vector<LevelMap> made,
                                   const LevelOptions& options)
{
    const QStringList names = mapNamesFor(project, levels, options.mapName);
    QStringList notes = joinLevels(made, levels, names);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString& name = names[index];
        const Level& level = levels.levels[index];
        Result<UpdatedMap> placed = UpdatedMap{made[index].map, made[index], {}};
        if (const auto present = project.maps.find(name);
            present != project.maps.end() && !isUntouched(present->second)) {
            const Map& map = present->second;
            if (!mayUpdate(map, levels, level, made[index].map))
                return failure(
                    Text::tr(
                        "the project has a map \"%1\" already, which is not from this level. Choose another name."),
                    name);
            const std::optional<LevelMap> before = LevelOrigin::of(map).made();
            // A map that comes alone says nothing about its world.
            if (before && !level.place)
                made[index].map.setNeighbours(before->map.neighbours());
            placed = updateFromLevel(map, before, made[index], thingsNamedOn(project, name));
            notes << fill(Text::tr("The map \"%1\" was updated, and keeps what was done to it in the studio."), name);
        }
        if (const Result<> fits
            = placed.and_then([&](const UpdatedMap& each) { return checkLayers(project, each.map); });
            !fits)
            return failure(fits.error());
        if (!placed->keptThings.isEmpty())
            notes << fill(Text::tr("These are no longer in the level, and stay on \"%1\" because they were edited or "
                                   "an event names them: %2"),
                          name, placed->keptThings.mid(0, 20).join(", "));
        project.putMap(name, LevelOrigin(levels, level, options.walls, placed->made).notedIn(placed->map));
    }
    return ImportedLevels{std::move(project), names, notes};
}

} // namespace tsumiki
