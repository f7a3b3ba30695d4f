#include "importers/sheets/Slicing.h"

#include "importers/check/ImageCheck.h"
#include "importers/sheets/Faces.h"
#include "importers/sheets/Presets.h"
#include "importers/sheets/SheetMetadata.h"

namespace tsumiki {

namespace {

/// What a sheet of no known layout starts with: its first line of frames, in a loop.
std::vector<Clip> firstClips(const std::vector<SpriteFrame>& frames)
{
    constexpr int mostSteps = 64;
    Clip clip{"idle"};
    for (int frame = 0; frame < std::min<qint64>(std::ssize(frames), mostSteps)
         && frames[frame].area.top() <= frames[0].area.center().y();
         ++frame)
        clip.tracks[kDown].steps.push_back({frame});
    return {clip};
}

std::optional<SheetGrid> gridOfFrames(const std::vector<SpriteFrame>& frames, QSize sheet)
{
    const QRect first = frames.front().area;
    const QPoint step = frames.size() > 1 ? frames[1].area.topLeft() - first.topLeft() : QPoint(first.width(), 0);
    const int spacing = step.y() == 0 ? step.x() - first.width() : step.y() - first.height();
    if (spacing < 0)
        return std::nullopt;
    const SheetGrid grid = SheetGrid::ofCells(sheet, first.size(), first.x(), spacing);
    for (int index = 0; index < std::ssize(frames); ++index) {
        const SpriteFrame& frame = frames[index];
        if (grid.columns == 0 || frame.area != grid.rectOf(index % grid.columns, index / grid.columns)
            || frame.isRotated || frame.source.isValid())
            return std::nullopt;
    }
    return grid;
}

SheetGrid requestedGrid(const SliceRequest& request, const Sheet& sheet, const std::vector<Reading>& readings)
{
    const auto agrees = [&](const Reading& reading) {
        const auto& grid = reading.grid;
        return grid && request.cell.value_or(grid->wholeCell()) == grid->wholeCell()
            && request.margin.value_or(grid->margin) == grid->margin
            && request.spacing.value_or(grid->spacing) == grid->spacing;
    };
    if (const auto found = std::find_if(readings.begin(), readings.end(), agrees); found != readings.end())
        return *found->grid;
    if (request.cell)
        return SheetGrid::ofCells(sheet.size(), *request.cell, request.margin.value_or(0), request.spacing.value_or(0));
    const SheetGrid near = readings.front().grid.value_or(SheetGrid{sheet.size()});
    return SheetGrid::ofCounts(sheet.size(), near.columns, near.rows, request.margin.value_or(near.margin),
                               request.spacing.value_or(near.spacing));
}

tl::unexpected<QString> presetMisfit(const QString& preset, const SheetGrid& grid)
{
    return failure(Text::tr("%1 × %2 cells of %3 × %4 pixels are not the layout of the preset %5. Choose another "
                            "preset, or another cell."),
                   grid.columns, grid.rows, grid.wholeCell().width(), grid.wholeCell().height(), preset);
}

} // namespace

Result<QImage> decodeSheet(const QByteArray& bytes)
{
    ImageFile file(bytes);
    if (const std::optional<Problem> problem = imageSizeProblem(file.size()))
        return failure(problem->message);
    if (QImage image = file.decode(); !image.isNull())
        return image.convertedTo(QImage::Format_ARGB32);
    return failure(Text::tr("it is not an image, or it is damaged. Save the sheet as PNG."));
}

Result<Sprite> sliceImage(const QImage& image, const SliceRequest& request)
{
    const Sheet sheet(image, guessColourKey(image));
    const std::vector<Reading> readings = readingsOf(sheet);
    if (readings.empty())
        return failure(Text::tr("every pixel of it is transparent. Check that it is the right image."));
    Sprite sprite;
    sprite.colourKey = sheet.colourKey();
    // Small figures often touch, so that the gaps do not show their cells.
    const int quarter = std::max(sheet.size().width() / 4, 1);
    const SheetGrid squares = SheetGrid::ofCells(sheet.size(), {quarter, quarter});
    const bool areSquares = sheet.size() == QSize(4, squares.rows) * quarter && hasDirectionsInColumns(sheet, squares);
    Result<> cut;
    if (request.cell || request.margin || request.spacing)
        cut = recut(sprite, sheet, requestedGrid(request, sheet, readings));
    else if (areSquares && !gridOfFaces(sheet))
        cut = recut(sprite, sheet, squares);
    else if (isOversizeLpc(sheet))
        cut = usePreset(sprite, sheet, "lpc");
    else
        recut(sprite, sheet, readings.front());
    if (cut && request.cell && !request.preset.isEmpty() && !presetFits(request.preset, *sprite.grid))
        return presetMisfit(request.preset, *sprite.grid);
    if (cut && !request.preset.isEmpty())
        cut = usePreset(sprite, sheet, request.preset);
    return cut.map([&] { return sprite; });
}

Result<Sprite> sliceByAtlas(const QImage& image, Sprite atlas)
{
    return checkFramesFit(atlas, image.size()).map([&] {
        atlas.colourKey = guessColourKey(image);
        atlas.grid = gridOfFrames(atlas.frames, image.size());
        return atlas;
    });
}

void recut(Sprite& sprite, const Sheet& sheet, const Reading& reading)
{
    const bool areMade = sprite.clips.empty() || !sprite.preset.isEmpty() || sprite.clips == firstClips(sprite.frames);
    sprite.replaceFrames(reading.frames);
    sprite.grid = reading.grid;
    if (!areMade)
        return;
    if (!sprite.grid || !presetFits(sprite.preset, *sprite.grid))
        sprite.preset = sprite.grid ? suggestPreset(sheet, *sprite.grid) : QString();
    if (sprite.preset.isEmpty())
        sprite.clips = firstClips(sprite.frames);
    else
        applyPreset(sprite);
}

Result<> recut(Sprite& sprite, const Sheet& sheet, const SheetGrid& grid)
{
    return sheet.framesOf(grid).map([&](std::vector<SpriteFrame> frames) {
        recut(sprite, sheet, Reading{grid, std::move(frames)});
    });
}

Result<> usePreset(Sprite& sprite, const Sheet& sheet, const QString& preset)
{
    const SheetGrid grid = gridForPreset(preset, sheet.size(), sprite.grid.value_or(SheetGrid{sheet.size()}));
    if (!presetFits(preset, grid))
        return presetMisfit(preset, grid);
    sprite.preset = preset;
    return recut(sprite, sheet, grid);
}

} // namespace tsumiki
