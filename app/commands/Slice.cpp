#include "app/Commands.h"
#include "app/Program.h"
#include "app/commands/EditFolder.h"
#include "common/SizeLimits.h"
#include "editor/edits/SpriteEdits.h"
#include "editor/importing/Import.h"
#include "importers/fit/Aseprite.h"
#include "importers/fit/ImageFit.h"

namespace tsumiki {

namespace {

Json layoutOf(const Sprite& sprite, qint64 leftoverPixels)
{
    const auto ofGrid = [&](auto part) { return sprite.grid ? Json(std::invoke(part, *sprite.grid)) : Json(); };
    const Json file = Json::parse(writeSprite(sprite));
    return {{"layout", sprite.grid ? "grid" : "packed"},
            {"frameWidth", ofGrid([](const SheetGrid& grid) { return grid.wholeCell().width(); })},
            {"frameHeight", ofGrid([](const SheetGrid& grid) { return grid.wholeCell().height(); })},
            {"columns", ofGrid(&SheetGrid::columns)},
            {"rows", ofGrid(&SheetGrid::rows)},
            {"margin", ofGrid(&SheetGrid::margin)},
            {"spacing", ofGrid(&SheetGrid::spacing)},
            {"colorKey", file.value("colorKey", Json())},
            {"preset", file.value("preset", Json())},
            {"leftoverPixels", leftoverPixels},
            {"frames", file["frames"]},
            {"clips", file["clips"]}};
}

QString describeLayout(const Sprite& sprite)
{
    QStringList lines;
    if (const auto& grid = sprite.grid) {
        lines << fill(Text::tr("%1 × %2 cells of %3 × %4 pixels, margin %5, spacing %6"), grid->columns, grid->rows,
                      grid->cell.width(), grid->cell.height(), grid->margin, grid->spacing);
    }
    lines << fill(Text::tr("Frames: %1"), sprite.frames.size());
    if (sprite.colourKey)
        lines << fill(Text::tr("Colour key: %1"), colourText(*sprite.colourKey).get<QString>());
    if (!sprite.preset.isEmpty())
        lines << fill(Text::tr("Preset: %1"), sprite.preset);
    return lines.join('\n') + '\n';
}

/// The image that importing `path` would store, if there were room.
Result<Fitted> sheetOfSource(const QString& path)
{
    constexpr Cost room{limits::kSourceBytes, limits::kImagePixels};
    if (QFileInfo(path).isDir() && holdsFrames(path))
        return fitFile(path, room).map_error(inFile(path));
    return readFile(path, limits::kSourceBytes).and_then([&](const QByteArray& bytes) {
        const auto fitStill = [&](const QImage&) { return fitImage(bytes, room); };
        return (isAseprite(bytes) || isAnimatedGif(bytes) ? fitFile(path, room) : decodeSheet(bytes).and_then(fitStill))
            .map_error(inFile(path));
    });
}

/// What says where the frames are.
enum class SlicedBy { Pixels, Atlas, Animation };

/// Unless the layout is given, an animation has its own, and an atlas that lies beside an image counts.
std::pair<SlicedBy, QString> layoutSourceOf(const SliceOptions& options, const Fitted& sheet)
{
    const SliceRequest& request = options.request;
    const bool isGiven = request.cell || request.margin || request.spacing || !request.preset.isEmpty();
    if (!isGiven && options.atlas.isEmpty() && !sheet.atlas.isEmpty())
        return {SlicedBy::Animation, options.image};
    const QString atlas
        = isGiven || !options.atlas.isEmpty() ? options.atlas : SheetFiles(QStringList()).atlasOf(options.image);
    return {atlas.isEmpty() ? SlicedBy::Pixels : SlicedBy::Atlas, atlas};
}

Result<> saveInto(const SliceOptions& options, Sprite sprite, QSize sheet, SlicedBy by)
{
    QString name;
    const auto add = [&](Document& document) -> Result<> {
        const Project& project = document.project();
        ImportProgress unwatched;
        std::vector<ImportedFile> importedFiles = planImport(project, {options.image}, true, unwatched);
        ImportedFile& image = importedFiles.at(0);
        if (!image.isAdmitted())
            return failure(inFile(options.image)(image.after.problems[0].message));
        if (image.after.stats.value("width", 0) != sheet.width())
            return failure(Text::tr("%1: the project has no room for it at its full size. Remove another asset."),
                           options.image);
        // An animation has come with its sprite.
        if (by != SlicedBy::Animation) {
            sprite.image = image.name;
            std::tie(image.spriteName, image.sprite) = placeSlicing(document, sprite, by == SlicedBy::Atlas);
        }
        name = image.spriteName;
        document.changeFiles(changesOf(importedFiles), {});
        return {};
    };
    return editFolder(options.project, add).map([&] {
        printMessage(fill(Text::tr("Saved it as %1."), spritePath(name)));
    });
}

Result<> sliceSheet(const SliceOptions& options, const Fitted& sheet, const QImage& image)
{
    const auto [by, source] = layoutSourceOf(options, sheet);
    QStringList notes;
    const Result<Sprite> sprite = by == SlicedBy::Atlas
        ? sliceWithAtlas(image, source, &notes)
        : (by == SlicedBy::Animation ? spriteOfAnimation(sheet, source, &notes) : sliceImage(image, options.request))
              .map_error(inFile(options.image));
    for (const QString& change : sheet.changes)
        printMessage(inFile(options.image)(change));
    for (const QString& note : notes)
        printMessage(inFile(source)(note));
    if (!sprite)
        return failure(sprite.error());
    if (Result<> saved = options.project.isEmpty() ? Result<>() : saveInto(options, *sprite, image.size(), by); !saved)
        return saved;
    const qint64 leftovers = Sheet(image, sprite->colourKey).leftovers(sprite->frames).count;
    if (leftovers > 0)
        printMessage(Text::tr("%n pixel(s) lie in no frame.", nullptr, static_cast<int>(leftovers)));
    return printResult(options.asJson ? toBytes(layoutOf(*sprite, leftovers)) + '\n'
                                      : describeLayout(*sprite).toUtf8());
}

} // namespace

Result<> runSlice(const SliceOptions& options)
{
    return sheetOfSource(options.image).and_then([&](const Fitted& sheet) {
        return decodeSheet(sheet.bytes).and_then([&](const QImage& image) {
            return sliceSheet(options, sheet, image);
        });
    });
}

} // namespace tsumiki
