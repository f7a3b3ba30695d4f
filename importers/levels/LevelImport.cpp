#include "importers/levels/LevelImport.h"

#include "importers/check/Audit.h"
#include "importers/levels/DraftLayers.h"
#include "importers/levels/LevelFiles.h"
#include "importers/levels/LevelPlacing.h"
#include "importers/levels/LevelThings.h"

namespace tsumiki {
namespace {

/// More than a walker's usual jump.
constexpr int kWallHeight = 2;

class LevelImporter {
public:
    LevelImporter(Project project, const Levels& levels)
        : m_project(std::move(project)), m_levels(levels), m_pieces(levels)
    {
    }

    Result<ImportedLevels> run(const LevelOptions& options)
    {
        const QString tooLarge = Text::tr("it has too many different tiles for one game. Import it in parts.");
        std::vector<std::vector<DraftLayer>> drafts;
        for (const Level& level : m_levels.levels) {
            std::optional<std::vector<DraftLayer>> layers = draftLayersOf(level, m_levels, m_pieces);
            if (!layers)
                return failure(tooLarge);
            drafts.push_back(std::move(*layers));
        }
        const std::optional<LevelKinds> kinds = LevelKinds::add(m_project, m_levels, options.walls);
        if (!kinds)
            return failure(tooLarge);

        std::vector<LevelMap> made;
        made.reserve(drafts.size());
        for (std::size_t index = 0; index < drafts.size(); ++index)
            made.push_back({mapOf(m_levels.levels[index], drafts[index], options.walls)});
        addLevelThings(made, m_levels, *kinds, options.walls);
        return placeLevels(std::move(m_project), m_levels, std::move(made), options);
    }

private:
    QString addTileset(const LevelImage& image)
    {
        const SheetGrid grid = image.grid.value_or(SheetGrid());
        Sprite sprite;
        sprite.grid = grid;
        core::forEachCell({0, 0, grid.columns, grid.rows},
                          [&](core::Cell cell) { sprite.frames.push_back({grid.rectOf(cell.column, cell.row)}); });
        return addLevelTileset(m_project, plainNameOf(image.name, "tiles"), image, sprite);
    }

    QString addPieces(const Pieces::Page& page)
    {
        const LevelImage image{plainNameOf(m_levels.levels.front().name, "level") + "-pieces", page.sheet.image()};
        Sprite sprite;
        sprite.grid = SheetGrid::ofCells(image.pixels.size(), page.tile);
        sprite.clips = page.clips;
        for (const QRect& area : page.sheet.areas())
            sprite.frames.push_back({area});
        return addLevelTileset(m_project, image.name, image, sprite);
    }

    QString spriteOf(const TileSource& source)
    {
        QString& name = m_sprites[source];
        if (name.isEmpty())
            name = source.isPieces ? addPieces(m_pieces.pages()[source.index])
                                   : addTileset(m_levels.images[source.index]);
        return name;
    }

    Map mapOf(const Level& level, const std::vector<DraftLayer>& drafts, const QStringList& walls)
    {
        Map map(core::Heightmap(level.cells.width(), level.cells.height()));
        map.editColours().ground = level.background.value_or(MapColours().ground);
        for (const auto& [name, cells] : level.walls) {
            if (!walls.contains(name, Qt::CaseInsensitive))
                continue;
            core::Heightmap& heights = map.editHeights();
            for (const core::Cell cell : cells)
                heights.set(cell, kWallHeight);
            // A wall that no tile covers looks like the ground around it.
            map.editColours().levels = {map.colours().ground};
        }
        for (const DraftLayer& draft : drafts) {
            map.editLayers().edit({core::Layer::Tiles, static_cast<int>(map.tiles().size())}) = draft.cells;
            TileLayer& layer = map.editTiles().emplace_back(TileLayer{draft.name, {}, draft.isAbove});
            for (const auto& [source, first] : draft.firstTiles)
                layer.tilesets.push_back({spriteOf(source), first});
            std::ranges::sort(layer.tilesets, {}, &Tileset::first);
        }
        return map;
    }

    Project m_project;
    const Levels& m_levels;
    Pieces m_pieces;
    std::map<TileSource, QString> m_sprites;
};

} // namespace

Result<ImportedLevels> importLevels(Project project, const Levels& levels, const LevelOptions& options)
{
    const QStringList choices = levels.wallChoices();
    for (const QString& wall : options.walls) {
        if (!choices.contains(wall, Qt::CaseInsensitive))
            return failure(Text::tr("it has no layer \"%1\" to make walls of. Choose from: %2"), excerpt(wall),
                           choices.mid(0, 40).join(", "));
    }
    const Project before = project;
    // A picture is best seen from above, unless the game has maps that are seen otherwise.
    if (project.maps.empty() && project.settings.meta.camera == core::CameraMode::Fixed)
        project.settings.meta.camera = core::CameraMode::Top;
    Result<ImportedLevels> imported = LevelImporter(std::move(project), levels).run(options);
    if (!imported)
        return imported;
    removeOutdatedLevelFiles(imported->project, before);
    if (const Problems problems = AssetTotals(imported->project, inspectAll(imported->project.assets())).problems();
        !problems.empty())
        return failure(problems.front().message);
    return imported;
}

} // namespace tsumiki
