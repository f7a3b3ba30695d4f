#include "importers/sheets/Presets.h"

#include "importers/sheets/Faces.h"

#include <QHash>

#include <numeric>

namespace tsumiki {

namespace {

constexpr QSize kLpcCell(64, 64);
constexpr int kLpcColumns = 13;
constexpr int kLpcMilliseconds = 100;
/// Of a sheet whose directions are columns.
constexpr int kWalkingRows = 4;

/// Where each direction's frames start, in cells.
using Starts = std::map<Direction, QPoint>;

Starts rowsFrom(QPoint corner, std::initializer_list<Direction> order)
{
    Starts starts;
    for (const Direction direction : order)
        starts[direction] = corner + QPoint(0, static_cast<int>(starts.size()));
    return starts;
}

std::vector<int> columnsFrom(int first, int count)
{
    std::vector<int> columns(count);
    std::iota(columns.begin(), columns.end(), first);
    return columns;
}

class ClipMaker {
public:
    explicit ClipMaker(Sprite& sprite) : m_sprite(sprite)
    {
        sprite.clips.clear();
        for (const SpriteFrame& frame : sprite.frames)
            m_frameAt.insert(frame.area.topLeft(), static_cast<int>(&frame - sprite.frames.data()));
    }

    /// From now on a direction's frames run down a column.
    void goDownward() { m_along = {0, 1}; }

    /// Empty cells are left out, and so is a clip that has nothing else.
    void add(const QString& name, const Starts& starts, const std::vector<int>& columns,
             int milliseconds = ClipStep::kDefaultMilliseconds, Clip::Mode mode = Clip::Mode::Loop)
    {
        Clip clip{name, mode, {}};
        for (const auto& [direction, start] : starts) {
            for (const int column : columns) {
                const QPoint cell = start + m_along * column;
                if (const int frame = m_frameAt.value(m_sprite.grid->rectOf(cell.x(), cell.y()).topLeft(), -1);
                    frame >= 0)
                    clip.tracks[direction].steps.push_back({frame, milliseconds});
            }
        }
        if (!clip.tracks.empty())
            m_sprite.clips.push_back(clip);
    }

    void addWalking(const Starts& starts, const std::vector<int>& columns)
    {
        add("idle", starts, {columns.front()});
        add("walk", starts, columns);
    }

private:
    Sprite& m_sprite;
    QPoint m_along{1, 0};
    QHash<QPoint, int> m_frameAt;
};

void addLpcClips(ClipMaker& clips)
{
    const auto from = [](int row) { return rowsFrom({0, row}, {kUp, kLeft, kDown, kRight}); };
    clips.add("idle", from(8), {0});
    clips.add("walk", from(8), columnsFrom(1, 8), kLpcMilliseconds);
    for (const auto& [name, row, count] :
         {std::tuple("spellcast", 0, 7), {"thrust", 4, 8}, {"slash", 12, 6}, {"shoot", 16, 13}})
        clips.add(name, from(row), columnsFrom(0, count), kLpcMilliseconds, Clip::Mode::Once);
    clips.add("hurt", {{kDown, {0, 20}}}, columnsFrom(0, 6), kLpcMilliseconds, Clip::Mode::Once);
}

/// How far the standing frames of two rows are from being each other's mirror image.
qint64 mirrorMismatch(const Sheet& sheet, const SheetGrid& grid, int rowA, int rowB)
{
    qint64 mismatch = 0;
    for (int column = 1; column < grid.columns; column += 3) {
        const QRect a = grid.rectOf(column, rowA);
        const QRect b = grid.rectOf(column, rowB);
        for (int y = 0; y < grid.wholeCell().height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                mismatch += sheet.image().pixel(a.x() + x, a.y() + y) != sheet.image().pixel(b.right() - x, b.y() + y)
                    ? 1
                    : 0;
        }
    }
    return mismatch;
}

} // namespace

std::vector<Preset> presets()
{
    return {{"wolf8", Text::tr("WOLF RPG Editor, 8 directions")},
            {"rpgmaker", Text::tr("RPG Maker VX, MV and MZ")},
            {"rpgmaker2000", Text::tr("RPG Maker 2000 and 2003")},
            {"rpgmakerxp", Text::tr("RPG Maker XP")},
            {"lpc", Text::tr("Liberated Pixel Cup")},
            {"columns", Text::tr("A column for each direction")},
            {kFacesPreset, Text::tr("Faces, for messages")}};
}

bool hasDirectionsInColumns(const Sheet& sheet, const SheetGrid& grid)
{
    if (!presetFits("columns", grid))
        return false;
    qint64 shown = 0;
    qint64 unlike = 0;
    qint64 unlikeMirrored = 0;
    qint64 frontUnlikeBack = 0;
    qint64 lopsided = 0;
    const auto pixelAt = [&](int x, int y) { return qPremultiply(sheet.image().pixel(x, y)); };
    for (int row = 0; row < std::min(grid.rows, kWalkingRows); ++row) {
        const QRect front = grid.rectOf(0, row);
        const QRect back = grid.rectOf(1, row);
        const QRect left = grid.rectOf(2, row);
        const QRect right = grid.rectOf(3, row);
        for (int y = left.top(); y <= left.bottom(); ++y) {
            for (int x = 0; x < grid.wholeCell().width(); ++x) {
                const QRgb pixel = pixelAt(left.x() + x, y);
                frontUnlikeBack += pixelAt(front.x() + x, y) != pixelAt(back.right() - x, y) ? 1 : 0;
                lopsided += (pixelAt(front.x() + x, y) == 0) != (pixelAt(front.right() - x, y) == 0) ? 1 : 0;
                shown += pixel != 0 ? 1 : 0;
                unlike += pixel != pixelAt(right.x() + x, y) ? 1 : 0;
                unlikeMirrored += pixel != pixelAt(right.right() - x, y) ? 1 : 0;
            }
        }
    }
    // The halves of two wide figures mirror each other too, but then the first column is only a half as well.
    return 5 * unlikeMirrored < shown && 3 * unlikeMirrored < unlike && 2 * unlikeMirrored < frontUnlikeBack
        && 6 * lopsided < shown;
}

bool isOversizeLpc(const Sheet& sheet)
{
    constexpr QSize standard(kLpcColumns * kLpcCell.width(), 21 * kLpcCell.height());
    const auto [width, height] = sheet.size();
    if (width <= standard.width() || height <= standard.height()
        || width % kLpcCell.width() + height % kLpcCell.height() != 0)
        return false;
    const auto isEmpty = [&](const QRect& area) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                if (qAlpha(sheet.image().pixel(x, y)) != 0)
                    return false;
            }
        }
        return true;
    };
    constexpr int walkingRow = 8;
    return isEmpty({standard.width(), 0, width - standard.width(), standard.height()})
        && !isEmpty({0, walkingRow * kLpcCell.height(), standard.width(), 4 * kLpcCell.height()});
}

QString suggestPreset(const Sheet& sheet, const SheetGrid& grid)
{
    if (gridOfFaces(sheet) == grid)
        return kFacesPreset;
    if (hasDirectionsInColumns(sheet, grid))
        return "columns";
    // The two orders differ in which rows are left and right.
    if (presetFits("rpgmaker", grid))
        return mirrorMismatch(sheet, grid, 1, 3) < mirrorMismatch(sheet, grid, 1, 2) ? "rpgmaker2000" : "rpgmaker";
    for (const Preset& preset : presets()) {
        if (preset.name != "columns" && preset.name != kFacesPreset && presetFits(preset.name, grid)
            && (grid.columns <= kLpcColumns || isOversizeLpc(sheet)))
            return preset.name;
    }
    return {};
}

bool presetFits(const QString& preset, const SheetGrid& grid)
{
    const QSize cells(grid.columns, grid.rows);
    if (preset == kFacesPreset)
        return true;
    if (preset == "columns")
        return grid.columns == 4 && grid.rows >= 2;
    if (preset == "lpc")
        return grid.cell == kLpcCell && grid.columns >= kLpcColumns && grid.rows >= 12;
    if (preset == "rpgmaker" || preset == "rpgmaker2000")
        return cells == QSize(3, 4) || cells == QSize(12, 8);
    return (preset == "wolf8" && cells == QSize(6, 4)) || (preset == "rpgmakerxp" && cells == QSize(4, 4));
}

SheetGrid gridForPreset(const QString& preset, QSize sheet, const SheetGrid& near)
{
    if (presetFits(preset, near))
        return near;
    if (preset == "lpc")
        return SheetGrid::ofCells(sheet, kLpcCell, near.margin, near.spacing);
    if (preset == "columns")
        return SheetGrid::ofCounts(sheet, 4, std::max(4 * sheet.height() / sheet.width(), 1), near.margin,
                                   near.spacing);
    // One character's sheet is about as tall as it is wide, or taller.
    const bool holdsEight = near.columns > 6 || near.rows > 4 || (near.columns == 1 && sheet.width() > sheet.height());
    const QSize cells = preset == "wolf8" ? QSize(6, 4)
        : preset == "rpgmakerxp"          ? QSize(4, 4)
        : holdsEight                      ? QSize(12, 8)
                                          : QSize(3, 4);
    return SheetGrid::ofCounts(sheet, cells.width(), cells.height(), near.margin, near.spacing);
}

int characterCount(const QString& preset, const SheetGrid& grid)
{
    return preset != kFacesPreset && presetFits(preset, grid) && grid.columns == 12 ? 8 : 1;
}

void applyPreset(Sprite& sprite)
{
    ClipMaker clips(sprite);
    sprite.character = std::min(sprite.character, characterCount(sprite.preset, *sprite.grid) - 1);
    const QPoint corner(sprite.character % 4 * 3, sprite.character / 4 * 4);
    const Starts defaultStarts = rowsFrom(corner, {kDown, kLeft, kRight, kUp});
    if (sprite.preset == "wolf8") {
        Starts starts = defaultStarts;
        starts.merge(rowsFrom({3, 0}, {kDownLeft, kDownRight, kUpLeft, kUpRight}));
        clips.addWalking(starts, {1, 0, 1, 2});
    } else if (sprite.preset == "rpgmaker") {
        clips.addWalking(defaultStarts, {1, 2, 1, 0});
    } else if (sprite.preset == "rpgmaker2000") {
        clips.addWalking(rowsFrom(corner, {kUp, kRight, kDown, kLeft}), {1, 2, 1, 0});
    } else if (sprite.preset == "rpgmakerxp") {
        clips.addWalking(defaultStarts, {0, 1, 2, 3});
    } else if (sprite.preset == "columns") {
        clips.goDownward();
        clips.addWalking({{kDown, {0, 0}}, {kUp, {1, 0}}, {kLeft, {2, 0}}, {kRight, {3, 0}}},
                         columnsFrom(0, kWalkingRows));
    } else if (sprite.preset != kFacesPreset) {
        addLpcClips(clips);
    }
}

} // namespace tsumiki
