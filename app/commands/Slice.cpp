#include "app/Commands.h"
#include "app/Program.h"
#include "app/commands/EditFolder.h"
#include "common/SizeLimits.h"
#include "editor/edits/SpriteEdits.h"
#include "editor/importing/Import.h"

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

/// One that lies beside the image counts, unless the layout is given.
QString atlasFor(const SliceOptions& options)
{
    const SliceRequest& request = options.request;
    const bool isGiven = request.cell || request.margin || request.spacing || !request.preset.isEmpty();
    return isGiven || !options.atlas.isEmpty() ? options.atlas : SheetFiles(QStringList()).atlasOf(options.image);
}

Result<> saveInto(const SliceOptions& options, Sprite sprite, QSize sheet, bool isByAtlas)
{
    QString name;
    const auto add = [&](Document& document) -> Result<> {
        const Project& project = document.project();
        ImportProgress unwatched;
        const std::vector<ImportedFile> importedFiles = planImport(project, {options.image}, true, unwatched);
        const ImportedFile& image = importedFiles.at(0);
        if (!image.isAdmitted())
            return failure(inFile(options.image)(image.after.problems[0].message));
        if (image.after.stats.value("width", 0) != sheet.width())
            return failure(Text::tr("%1: the project has no room for it at its full size. Remove another asset."),
                           options.image);
        sprite.image = image.name;
        Sprite placed;
        std::tie(name, placed) = placeSlicing(document, sprite, isByAtlas);
        FileChanges changes = changesOf(importedFiles);
        changes[spritePath(name)] = writeSprite(placed);
        document.changeFiles(changes, {});
        return {};
    };
    return editFolder(options.project, add).map([&] {
        printMessage(fill(Text::tr("Saved it as %1."), spritePath(name)));
    });
}

} // namespace

Result<> runSlice(const SliceOptions& options)
{
    const auto decode = [&](const QByteArray& bytes) { return decodeSheet(bytes).map_error(inFile(options.image)); };
    return readFile(options.image, limits::kSourceBytes)
        .and_then(decode)
        .and_then([&](const QImage& image) -> Result<> {
            const QString atlas = atlasFor(options);
            QStringList notes;
            const Result<Sprite> sprite = atlas.isEmpty()
                ? sliceImage(image, options.request).map_error(inFile(options.image))
                : sliceWithAtlas(image, atlas, &notes);
            for (const QString& note : notes)
                printMessage(inFile(atlas)(note));
            if (!sprite)
                return failure(sprite.error());
            if (Result<> saved
                = options.project.isEmpty() ? Result<>() : saveInto(options, *sprite, image.size(), !atlas.isEmpty());
                !saved)
                return saved;
            const qint64 leftovers = Sheet(image, sprite->colourKey).leftovers(sprite->frames).count;
            if (leftovers > 0)
                printMessage(Text::tr("%n pixel(s) lie in no frame.", nullptr, static_cast<int>(leftovers)));
            return printResult(options.asJson ? toBytes(layoutOf(*sprite, leftovers)) + '\n'
                                              : describeLayout(*sprite).toUtf8());
        });
}

} // namespace tsumiki
