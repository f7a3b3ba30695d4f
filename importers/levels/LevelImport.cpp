#include "importers/levels/LevelImport.h"

#include "common/SizeLimits.h"
#include "core/base/IntegerMath.h"
#include "graphics/scenery/Tilesets.h"
#include "importers/check/Audit.h"
#include "importers/check/ImageCheck.h"
#include "importers/levels/LevelPlacing.h"

#include <QPainter>
#include <QRegularExpression>

namespace tsumiki {
namespace {

/// More than a walker's usual jump.
constexpr int kWallHeight = 2;
constexpr int kPieces = -1;

QString plainName(const QString& text, const QString& fallback)
{
    static const QRegularExpression odd("[^a-z0-9_]+");
    static const QRegularExpression ends("\\A[-_]+|-+\\z");
    const QString name = text.toLower().replace(odd, "-").left(limits::kNameLength - 14).remove(ends);
    return name.isEmpty() ? fallback : name;
}

/// Different pictures, gathered for one sheet.
class PictureSet {
public:
    int add(const QImage& picture)
    {
        const QImage plain = picture.convertedTo(QImage::Format_ARGB32);
        const QByteArray key = QByteArray::number(plain.width()) + ' '
            + QByteArray(reinterpret_cast<const char*>(plain.constBits()), plain.sizeInBytes());
        if (!m_numbers.contains(key)) {
            m_numbers.insert(key, static_cast<int>(m_pictures.size()));
            m_pictures << plain;
            m_cell = m_cell.expandedTo(plain.size());
        }
        return m_numbers[key];
    }

    int count() const { return static_cast<int>(m_pictures.size()); }
    SheetGrid grid() const
    {
        const int columns = std::max(qCeil(std::sqrt(count())), 1);
        return {m_cell, columns, (count() + columns - 1) / columns};
    }
    QSize sheetSize() const { return {grid().columns * m_cell.width(), grid().rows * m_cell.height()}; }
    QRect areaOf(int number) const
    {
        return {grid().rectOf(number % grid().columns, number / grid().columns).topLeft(), m_pictures[number].size()};
    }
    QImage sheet() const
    {
        QImage sheet(sheetSize(), QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        for (int number = 0; number < count(); ++number)
            painter.drawImage(areaOf(number).topLeft(), m_pictures[number]);
        return sheet;
    }

private:
    QList<QImage> m_pictures;
    QHash<QByteArray, int> m_numbers;
    QSize m_cell{1, 1};
};

/// One tile layer before its tilesets have names. An image's place, or `kPieces`, stands for each.
struct Draft {
    QString name;
    core::Grid cells;
    std::map<int, int> firstTiles = {};
};

class LevelImporter {
public:
    LevelImporter(Project project, const Levels& levels) : m_project(std::move(project)), m_levels(levels) {}

    Result<ImportedLevels> run(const LevelOptions& options)
    {
        const QString stem = plainName(m_levels.levels.front().name, "level");
        std::vector<std::vector<Draft>> drafts;
        for (const Level& level : m_levels.levels) {
            drafts.push_back(draftsOf(level));
            for (const LevelObject& object : level.objects) {
                if (!object.picture.isNull())
                    m_figures.add(object.picture);
            }
            if (m_isTooLarge || imageSizeProblem(m_pieces.sheetSize()) || imageSizeProblem(m_figures.sheetSize()))
                return failure(Text::tr("it has too many different tiles for one game. Import it in parts."));
        }
        m_figuresAsset = m_figures.count() > 0 ? addAsset(stem + "-things", m_figures.sheet()) : QString();

        std::vector<LevelMap> made;
        made.reserve(drafts.size());
        for (std::size_t index = 0; index < drafts.size(); ++index)
            made.push_back(mapOf(m_levels.levels[index], drafts[index], options.walls, stem));
        if (const Problems problems = AssetTotals(m_project, inspectAll(m_project.assets())).problems();
            !problems.empty())
            return failure(problems.front().message);
        return placeLevels(std::move(m_project), m_levels, made, options);
    }

private:
    template<typename Test> static QString numbered(const QString& wanted, Test isFree)
    {
        QString name = wanted;
        for (int number = 2; !isFree(name); ++number)
            name = fill("%1-%2", wanted, number);
        return name;
    }

    /// Under a name that is free, or that has just those bytes already.
    template<typename PathOf> QString addFile(const QString& wanted, const QByteArray& bytes, PathOf pathOf)
    {
        QString name = numbered(
            wanted, [&](const QString& each) { return m_project.file(pathOf(each)).value_or(bytes) == bytes; });
        m_project.files[pathOf(name)] = bytes;
        return name;
    }
    QString addAsset(const QString& wanted, const QImage& image)
    {
        return addFile(wanted, pngOf(image), [](const QString& name) { return kAssetFolder + name + ".png"; }) + ".png";
    }

    /// The sprite of one of a draft's tilesets.
    QString spriteOf(int image, const QString& stem)
    {
        QString& name = m_sprites[image];
        if (!name.isEmpty())
            return name;
        const LevelImage source = image == kPieces ? LevelImage{stem + "-pieces", m_pieces.sheet(), m_pieces.grid()}
                                                   : m_levels.images[image];
        const QString wanted = image == kPieces ? source.name : plainName(source.name, "tiles");
        const SheetGrid grid = source.grid.value_or(SheetGrid());
        Sprite sprite;
        sprite.image = addAsset(wanted, source.pixels);
        sprite.grid = grid;
        for (int frame = 0; frame < (image == kPieces ? m_pieces.count() : grid.columns * grid.rows); ++frame)
            sprite.frames.push_back(
                {image == kPieces ? m_pieces.areaOf(frame) : grid.rectOf(frame % grid.columns, frame / grid.columns)});
        return name = addFile(wanted, writeSprite(sprite), spritePath);
    }

    /// The layers past the last that a map can have are drawn into that one.
    std::vector<Draft> draftsOf(const Level& level)
    {
        std::vector<Draft> drafts;
        for (auto layer = level.layers.begin(); layer != level.layers.end();) {
            const auto end = std::ssize(drafts) + 1 < core::kMaxTileLayers ? layer + 1 : level.layers.end();
            drafts.push_back({layer->name, core::Grid(level.cells.width(), level.cells.height())});
            std::vector<const Stamp*> stamps;
            for (; layer != end; ++layer)
                std::transform(layer->stamps.begin(), layer->stamps.end(), std::back_inserter(stamps),
                               [](const Stamp& stamp) { return &stamp; });
            fillDraft(drafts.back(), stamps, level.tile);
        }
        return drafts;
    }

    void fillDraft(Draft& draft, const std::vector<const Stamp*>& stamps, QSize tile)
    {
        const auto cellsUnder = [&](const Stamp& stamp) {
            const auto cellAt = [&](QPoint pixel) {
                return core::Cell{static_cast<int>(core::floorDiv(pixel.x(), tile.width())),
                                  static_cast<int>(core::floorDiv(pixel.y(), tile.height()))};
            };
            return stamp.target.isEmpty() ? core::CellRect()
                                          : draft.cells.bounds().intersected(core::CellRect::spanning(
                                              cellAt(stamp.target.topLeft()), cellAt(stamp.target.bottomRight())));
        };
        const auto pixelsOf = [&](core::Cell cell) {
            return QRect(QPoint(cell.column * tile.width(), cell.row * tile.height()), tile);
        };
        core::Grid depths(draft.cells.width(), draft.cells.depth());
        for (const Stamp* stamp : stamps) {
            const core::CellRect cells = cellsUnder(*stamp);
            if ((m_isTooLarge |= (m_work += qint64{cells.width} * cells.depth) > limits::kLayerCells))
                return;
            core::forEachCell(cells, [&](core::Cell cell) { depths.set(cell, std::min(depths.at(cell) + 1, 2)); });
        }

        int nextTile = 1;
        std::map<std::pair<int, int>, std::vector<const Stamp*>> pieces;
        for (const Stamp* stamp : stamps) {
            core::forEachCell(cellsUnder(*stamp), [&](core::Cell cell) {
                const bool isAlone = depths.at(cell) == 1 && stamp->target == pixelsOf(cell) && stamp->opacity >= 1;
                if (const std::optional<int> number = isAlone ? numberOf(*stamp, draft, nextTile) : std::nullopt)
                    draft.cells.set(cell, *number + stamp->flips);
                else
                    pieces[{cell.row, cell.column}].push_back(stamp);
            });
        }
        for (const auto& [place, pile] : pieces) {
            const core::Cell cell{place.second, place.first};
            draft.firstTiles[kPieces] = nextTile;
            const int number = nextTile + m_pieces.add(pieceOf(pile, pixelsOf(cell)));
            if ((m_isTooLarge |= number >= core::kFlipAcross || pixelsIn(m_pieces.sheetSize()) > limits::kImagePixels))
                return;
            draft.cells.set(cell, number);
        }
    }

    /// That of the tile which `stamp` is, if it is one and the layer has room for its tileset.
    std::optional<int> numberOf(const Stamp& stamp, Draft& draft, int& nextTile) const
    {
        // The rest is left for pieces.
        constexpr int mostTiles = core::kFlipAcross * 3 / 4;
        const std::optional<SheetGrid>& grid = m_levels.images[stamp.image].grid;
        if (!grid)
            return std::nullopt;
        const QPoint offset = stamp.source.topLeft() - QPoint(grid->margin, grid->margin);
        const core::Cell cell{offset.x() / (grid->wholeCell().width() + grid->spacing),
                              offset.y() / (grid->wholeCell().height() + grid->spacing)};
        const int count = grid->columns * grid->rows;
        if (!core::CellRect{0, 0, grid->columns, grid->rows}.contains(cell)
            || grid->rectOf(cell.column, cell.row) != stamp.source
            || (!draft.firstTiles.contains(stamp.image) && nextTile + count > mostTiles))
            return std::nullopt;
        if (draft.firstTiles.emplace(stamp.image, nextTile).second)
            nextTile += count;
        return draft.firstTiles[stamp.image] + cell.row * grid->columns + cell.column;
    }

    QImage pieceOf(const std::vector<const Stamp*>& pile, const QRect& cell) const
    {
        QImage piece(cell.size(), QImage::Format_ARGB32_Premultiplied);
        piece.fill(Qt::transparent);
        QPainter painter(&piece);
        for (const Stamp* stamp : pile) {
            const QImage& image = m_levels.images[stamp->image].pixels;
            const QPoint corner = stamp->target.topLeft() - cell.topLeft();
            painter.setOpacity(stamp->opacity);
            if (stamp->flips == 0)
                painter.drawImage(corner, image, stamp->source);
            else
                painter.drawImage(corner, flippedAs(stamp->flips, image.copy(stamp->source & image.rect())));
        }
        return piece;
    }

    LevelMap mapOf(const Level& level, const std::vector<Draft>& drafts, const QStringList& walls, const QString& stem)
    {
        Map map(core::Heightmap(level.cells.width(), level.cells.height()));
        map.editColours().ground = level.background.value_or(MapColours().ground);
        for (const auto& [name, cells] : level.walls) {
            for (const core::Cell cell : walls.contains(name, Qt::CaseInsensitive) ? cells : std::vector<core::Cell>())
                map.editHeights().paste(cell, core::Grid(1, 1, kWallHeight));
            if (walls.contains(name, Qt::CaseInsensitive))
                map.editColours().levels = {level.background.value_or(0x808080)};
        }
        for (const Draft& draft : drafts) {
            static const QRegularExpression overhead("above|overhead|foreground",
                                                     QRegularExpression::CaseInsensitiveOption);
            map.editLayers().edit({core::Layer::Tiles, static_cast<int>(map.tiles().size())}) = draft.cells;
            TileLayer& layer = map.editTiles().emplace_back(TileLayer{draft.name, {}, draft.name.contains(overhead)});
            for (const auto& [image, first] : draft.firstTiles)
                layer.tilesets.push_back({spriteOf(image, stem), first});
            std::sort(layer.tilesets.begin(), layer.tilesets.end(),
                      [](const Tileset& a, const Tileset& b) { return a.first < b.first; });
        }

        QHash<QString, int> counts;
        QStringList keys;
        QSet<QString> usedKeys;
        bool hasPlayer = false;
        for (const LevelObject& object : level.objects) {
            static const QRegularExpression player(R"(\A(player|hero)([-_ ]?(start|spawn|1))?\z)",
                                                   QRegularExpression::CaseInsensitiveOption);
            const bool isPlayer = !hasPlayer && (object.kind.contains(player) || object.name.contains(player));
            hasPlayer |= isPlayer;
            const auto placeOf = [](double pixel, int tile, int edge) {
                return std::round(std::clamp(pixel / tile * core::kBlock + edge, -1e8, 1e8));
            };
            Thing thing{.kind = isPlayer ? playerKind() : kindOf(object, level.tile),
                        .x = placeOf(object.area.center().x(), level.tile.width(), map.heights().minX()),
                        .z = placeOf(object.area.center().y(), level.tile.height(), map.heights().minZ()),
                        .role = isPlayer ? Thing::Role::Player1 : Thing::Role::None};
            thing.name = fill("%1-%2", thing.kind, ++counts[thing.kind]);
            map.editThings().add(thing);
            const QString key = object.key.simplified();
            keys << (key.isEmpty() || usedKeys.contains(key) ? thing.idText() : key);
            usedKeys << key;
        }
        return {map, keys};
    }

    /// That of the project's player, or else a new one.
    QString playerKind()
    {
        for (const auto& [name, map] : m_project.maps) {
            const auto isPlayer = [](const Thing& thing) { return thing.role == Thing::Role::Player1; };
            if (const auto found = std::find_if(map.things().begin(), map.things().end(), isPlayer);
                found != map.things().end())
                return found->kind;
        }
        QString name = "player";
        if (!m_project.settings.kinds.contains(name))
            m_project.settings.kinds[name]
                = {.body = core::Body::Walker, .appearance = {.shape = Appearance::Shape::Capsule, .color = "#2f7de1"}};
        return name;
    }

    /// Objects of one class that look different are different kinds. One that the project had already is used as it is.
    QString kindOf(const LevelObject& object, QSize tile)
    {
        const QString given = object.kind.isEmpty() ? object.name : object.kind;
        const QString wanted = !given.isEmpty() && checkName(given) ? given : plainName(given, "object");
        const int figure = object.picture.isNull() ? -1 : m_figures.add(object.picture);
        const double cells = std::max(object.area.width() / tile.width(), object.area.height() / tile.height());
        const int size = figure < 0 ? 0 : qRound(std::clamp(cells, 0.01, 1000.0) * core::kBlock);
        QString& name = m_kinds[{wanted, figure, size}];
        if (!name.isEmpty())
            return name;
        name = numbered(wanted, [&](const QString& each) { return !m_usedKinds.contains(each); });
        m_usedKinds.insert(name);
        if (m_project.settings.kinds.contains(name))
            return name;
        Kind& kind = m_project.settings.kinds[name];
        if (figure >= 0) {
            Sprite sprite;
            sprite.image = m_figuresAsset;
            sprite.frames = {{m_figures.areaOf(figure)}};
            kind.radius = size * 2 / 5;
            kind.appearance
                = {.sprite = addFile(plainName(name, "object"), writeSprite(sprite), spritePath), .size = size};
        }
        return name;
    }

    Project m_project;
    const Levels& m_levels;
    PictureSet m_pieces;
    /// The objects' pictures.
    PictureSet m_figures;
    QString m_figuresAsset;
    std::map<int, QString> m_sprites;
    /// By class, picture and size.
    std::map<std::tuple<QString, int, int>, QString> m_kinds;
    QSet<QString> m_usedKinds;
    qint64 m_work = 0;
    bool m_isTooLarge = false;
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
    // A picture is best seen from above, unless the game has maps that are seen otherwise.
    if (project.maps.empty() && project.settings.meta.camera == core::CameraMode::Fixed)
        project.settings.meta.camera = core::CameraMode::Top;
    return LevelImporter(std::move(project), levels).run(options);
}

} // namespace tsumiki
