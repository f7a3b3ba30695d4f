#include "editor/edits/SheetImport.h"

#include "editor/edits/Names.h"
#include "importers/sheets/Slicing.h"

namespace tsumiki {
namespace {

QString whyUnsure(const Sprite& sprite)
{
    const auto& grid = sprite.grid;
    if (sprite.frames.size() <= 1)
        return Text::tr("it looks like one picture, and not a sheet of frames.");
    if (!grid)
        return Text::tr("its pictures lie in no grid, and no atlas came with it.");
    return fill(Text::tr("its %1 × %2 cells match no known layout of a character."), grid->columns, grid->rows);
}

} // namespace

std::vector<ImportedSheet> sheetsAmong(const Document& document, const SheetFiles& dropped,
                                       const QMap<QString, QString>& imported)
{
    const QStringList images = assetsOfType(document.project(), AssetType::Image);
    // Guessing at each sheet of a whole library would take minutes.
    const bool needsAtlas = imported.size() > limits::kAssetFiles;
    QHash<QString, QString> spritesByImage;
    for (const auto& [name, bytes] : document.project().sprites())
        spritesByImage.insert(readSprite(bytes).value_or(Sprite()).image, name);

    std::vector<ImportedSheet> sheets;
    for (const auto& [source, image] : imported.asKeyValueRange()) {
        if (!images.contains(image))
            continue;
        ImportedSheet& sheet = sheets.emplace_back(ImportedSheet{image, dropped.atlasOf(source)});
        // A new version of a sheet keeps the work that has been done on it.
        if (spritesByImage.contains(image) && !dropped.atlasByImage.contains(source))
            sheet.sprite = spritesByImage.value(image);
        else if (needsAtlas && sheet.atlasPath.isEmpty())
            sheet.remark = fill(Text::tr("it has no atlas, and more than %1 files came at once."), limits::kAssetFiles);
    }
    return sheets;
}

void sliceSheet(ImportedSheet& sheet, const QByteArray& bytes, bool onlyIfSure)
{
    QStringList notes;
    Result<Sprite> sprite = decodeSheet(bytes).and_then(
        [&](const QImage& image) { return sliceWithAtlas(image, sheet.atlasPath, &notes); });
    if (!sprite) {
        sheet.remark = sprite.error();
    } else if (onlyIfSure && sheet.atlasPath.isEmpty() && sprite->preset.isEmpty()) {
        sheet.remark = whyUnsure(*sprite);
    } else {
        sprite->image = sheet.image;
        sheet.sliced = std::move(*sprite);
        sheet.remark = notes.mid(0, 3).join(' ');
    }
}

void addSprites(Document& document, std::vector<ImportedSheet>& sheets)
{
    const int gesture = document.newGesture();
    for (ImportedSheet& sheet : sheets) {
        const std::optional<Sprite> sliced = std::exchange(sheet.sliced, std::nullopt);
        if (!sliced)
            continue;
        const auto [name, placed] = sheet.atlasPath.isEmpty()
            ? std::pair(freeSpriteName(document, sheet.image), *sliced)
            : placeSlicing(document, *sliced, true);
        putSprite(document, name, placed, Text::tr("Slice"), gesture);
        sheet.sprite = name;
    }
}

} // namespace tsumiki
