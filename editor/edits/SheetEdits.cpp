#include "editor/edits/SheetEdits.h"

#include "editor/edits/BandedPng.h"
#include "editor/edits/LookEdits.h"
#include "editor/edits/SpriteEdits.h"
#include "importers/check/ImageCheck.h"
#include "importers/fit/Fit.h"
#include "project/model/References.h"

#include <QFileInfo>

namespace tsumiki {
namespace {

bool isPngName(const QString& image)
{
    return image.endsWith(".png", Qt::CaseInsensitive);
}

/// Those that are cut from this image, and whose file has `word` in it.
std::map<QString, Sprite> spritesOn(const Project& project, const QString& image, const QString& except = {},
                                    QByteArrayView word = {})
{
    std::map<QString, Sprite> found;
    // Most are told apart without being read.
    const QByteArray quoted = toBytes(Json(image));
    for (const auto& [name, bytes] : project.sprites()) {
        const bool mayBe = name != except && bytes.contains(word) && bytes.contains(quoted);
        if (Result<Sprite> sprite = mayBe ? readSprite(bytes) : failure({}); sprite && sprite->image == image)
            found.emplace(name, std::move(*sprite));
    }
    return found;
}

bool showsAnyOf(const Sprite& sprite, const QRect& area)
{
    return std::ranges::any_of(sprite.frames, [&](const SpriteFrame& frame) { return frame.area.intersects(area); });
}

QString freeImageName(const Project& project, const QString& stem, const QByteArray& png)
{
    constexpr int roomForNumber = 9;
    const QString legal = QFileInfo(legalName(stem + ".png", png)).completeBaseName();
    QString name = legal + ".png";
    for (int number = 2; project.files.contains(kAssetFolder + name); ++number)
        name = fill("%1-%2.png", legal.left(limits::kNameLength - roomForNumber), number);
    return name;
}

void putImage(Project& project, const QString& image, const QByteArray& png)
{
    for (auto& [name, sprite] : spritesOn(project, image, {}, kSpriteSourceKey)) {
        if (sprite.unknownKeys.erase(kSpriteSourceKey) > 0)
            project.files[spritePath(name)] = writeSprite(sprite);
    }
    project.files[kAssetFolder + image] = png;
    if (!isPngName(image))
        renameEverywhere(project, Named::Asset, image,
                         freeImageName(project, QFileInfo(image).completeBaseName(), png));
}

bool showsNothing(const QImage& picture)
{
    const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    return std::all_of(pixels, pixels + pixelsIn(picture.size()), [](QRgb pixel) { return qAlpha(pixel) == 0; });
}

/// Where a frame of `size` can go, after the sprite's last one. A grid gets another row if it needs one.
QRect placeForFrame(Sprite& sprite, QSize size, QSize sheet, const std::function<bool(const QRect&)>& isFree)
{
    const QRect last = sprite.frames.back().area;
    if (auto& grid = sprite.grid; grid && grid->columns > 0 && !grid->wholeCell().isEmpty()) {
        const int lastRow
            = std::max(static_cast<int>((last.y() - grid->margin) / (grid->cell.height() + grid->spacing)), 0);
        for (int cell = lastRow * grid->columns;; ++cell) {
            const QRect area = grid->rectOf(cell % grid->columns, cell / grid->columns);
            const bool isLater = std::pair(area.y(), area.x()) > std::pair(last.y(), last.x());
            if (area.top() >= limits::kImageSide || (isLater && isFree(area))) {
                grid->rows = std::max(grid->rows, cell / grid->columns + 1);
                return area;
            }
        }
    }
    const QRect beside(last.topRight() + QPoint(1, 0), size);
    return QRect({}, sheet).contains(beside) && isFree(beside) ? beside : QRect({0, sheet.height()}, size);
}

void playAfterOriginal(Sprite& sprite, const FrameRequest& request)
{
    if (request.clip >= std::ssize(sprite.clips) || !sprite.clips[request.clip].tracks.contains(request.direction))
        return;
    std::map<Direction, Track>& tracks = sprite.clips[request.clip].tracks;
    std::vector<ClipStep>& steps = tracks[tracks[request.direction].mirrorOf.value_or(request.direction)].steps;
    if (const auto step = std::ranges::find(steps, request.original, &ClipStep::frame); step != steps.end())
        steps.insert(step + 1, {static_cast<int>(sprite.frames.size()) - 1, step->milliseconds});
}

} // namespace

QRgb backgroundOf(std::optional<Rgb> colourKey)
{
    return colourKey ? *colourKey | ~RGB_MASK : 0;
}

QImage pictureOfFrame(const QImage& sheet, const SpriteFrame& frame, std::optional<Rgb> colourKey)
{
    SpriteFrame alone = frame;
    alone.area.moveTopLeft({});
    return Sheet(sheet.copy(frame.area), colourKey).pictureOf(alone);
}

void copyPixels(const QImage& source, const QRect& area, QImage& target, QPoint corner)
{
    const QRect inside = area & source.rect();
    for (int y = 0; y < inside.height(); ++y)
        std::copy_n(reinterpret_cast<const QRgb*>(source.constScanLine(inside.y() + y)) + inside.x(), inside.width(),
                    reinterpret_cast<QRgb*>(target.scanLine(corner.y() + y)) + corner.x());
}

QStringList spritesSharing(const Project& project, const QString& sprite, const QString& image, const QRect& area)
{
    QStringList names;
    for (const auto& [name, other] : spritesOn(project, image, sprite)) {
        if (showsAnyOf(other, area))
            names << name;
    }
    return names;
}

bool isTileset(const Project& project, const QString& sprite)
{
    const auto isOfMaterial = [&](const Material& material) {
        return (material.top && material.top->sprite == sprite) || (material.side && material.side->sprite == sprite);
    };
    const auto isOfLayer
        = [&](const TileLayer& layer) { return std::ranges::count(layer.tilesets, sprite, &Tileset::sprite) > 0; };
    return std::ranges::any_of(project.settings.materials, isOfMaterial)
        || std::ranges::any_of(project.maps,
                               [&](const auto& map) { return std::ranges::any_of(map.second.tiles(), isOfLayer); });
}

Result<> checkRoomForImage(const Project& project, const QString& asset, const QByteArray& bytes)
{
    const std::optional<QByteArray> old = project.file(kAssetFolder + asset);
    const qint64 addedPixels = pixelsIn(ImageFile(bytes).size()) - (old ? pixelsIn(ImageFile(*old).size()) : 0);
    const bool countsPixels = addedPixels > 0 && project.settings.budget == Budget::Small;
    qint64 files = 0;
    qint64 size = 0;
    qint64 pixels = 0;
    for (const auto& [path, file] : project.files) {
        if (!path.startsWith(kAssetFolder))
            continue;
        ++files;
        size += file.size();
        pixels += countsPixels && typeByEnding(path) == AssetType::Image ? pixelsIn(ImageFile(file).size()) : 0;
    }
    // A game that is past a limit already has that in Problems, and can still be worked on.
    const auto crosses = [](qint64 now, qint64 added, qint64 limit) { return now <= limit && now + added > limit; };
    const AssetLimits most = assetLimitsOf(project.settings.budget);
    if (crosses(files, old ? 0 : 1, most.files) || crosses(size, bytes.size() - (old ? old->size() : 0), most.bytes)
        || (countsPixels && crosses(pixels, addedPixels, limits::kAssetPixels))) {
        return failure(project.settings.budget == Budget::Small
                           ? Text::tr("a small game has no room for %1. In the Assets tab, delete what the game does "
                                      "not use, or make it a large game.")
                           : Text::tr("the game has no room for %1. In the Assets tab, delete what it does not use."),
                       asset);
    }
    return {};
}

QString warningBeforeDrawing(const Project& project, const QString& image)
{
    for (const auto& [name, sprite] : spritesOn(project, image, {}, kSpriteSourceKey)) {
        if (const Json source = sprite.unknownKeys.value(kSpriteSourceKey, Json()); source.is_string()) {
            return fill(
                Text::tr("%1 was made from %2, and follows it whenever that is saved.\n\nIf you change it here, "
                         "%2 stays as it is, and saving it no longer changes this sprite. Undo joins them again."),
                image, source.get<QString>());
        }
    }
    if (isPngName(image))
        return {};
    return fill(
        Text::tr("%1 is not a PNG file, and would lose detail each time it was stored.\n\nIf you change it here, "
                 "it becomes a PNG file, which may be larger. Whatever uses it follows."),
        image);
}

Result<> replaceImage(Document& document, const QString& image, const QByteArray& png, const QString& undoText)
{
    return checkRoomForImage(document.project(), image, png).map([&] {
        document.editProject([&](Project& project) { putImage(project, image, png); }, undoText);
    });
}

Result<> addSheet(Document& document, const QString& name, const SheetFile& sheet, const QString& undoText,
                  const std::function<void(Settings&)>& use)
{
    Sprite sprite = sheet.sprite;
    sprite.image = freeImageName(document.project(), name, sheet.png);
    sprite.unknownKeys.erase(kSpriteSourceKey);
    const auto add = [&](Project& project) {
        project.files[kAssetFolder + sprite.image] = sheet.png;
        project.files[spritePath(name)] = writeSprite(sprite);
        // A copy is owed the same credit.
        for (Dictionary<QString>* notes : {&project.settings.credits, &project.settings.licences}) {
            if (const QString note = notes->value(sheet.sprite.image); !note.isEmpty())
                (*notes)[sprite.image] = note;
        }
        if (use)
            use(project.settings);
    };
    return checkRoomForImage(document.project(), sprite.image, sheet.png).map([&] {
        document.editProject(add, undoText);
    });
}

void giveSprite(Settings& settings, const QString& sprite, const QString& kind)
{
    if (!settings.kinds.contains(kind))
        return;
    Appearance& worn = settings.kinds[kind].appearance;
    // Another sprite's size and glow suit this one too. A shape's colour would tint it.
    if (worn.sprite.isEmpty() || !worn.look.isEmpty())
        worn = Appearance();
    worn.sprite = sprite;
}

void offerSprite(Settings& settings, const QString& sprite, const QString& lookSlot)
{
    if (!settings.meta.looks.contains(lookSlot))
        return;
    LookSlot& slot = settings.meta.looks[lookSlot];
    slot.options.push_back({.id = freeLookId(slot.options, sprite), .label = sprite, .appearance = {.sprite = sprite}});
    slot.defaultValue = slot.defaultValue.value_or(slot.options.front().id);
}

Result<SheetFile> withFrameAdded(const Project& project, const QString& name, const QImage& image,
                                 const FrameRequest& request)
{
    Sprite sprite = readSprite(project.file(spritePath(name)).value_or(QByteArray())).value_or(Sprite());
    if (std::ssize(sprite.frames) >= limits::kSpriteFrames)
        return failure(tooManyFrames(limits::kSpriteFrames + 1));
    const std::map<QString, Sprite> sharers = spritesOn(project, sprite.image);
    const auto isFree = [&](const QRect& area) {
        return std::ranges::none_of(sharers, [&](const auto& each) { return showsAnyOf(each.second, area); })
            && showsNothing(pictureOfFrame(image, {area}, sprite.colourKey));
    };
    const SpriteFrame original = sprite.frames.at(request.original);
    const QRect area = placeForFrame(sprite, original.area.size(), image.size(), isFree);
    const QSize size = image.size().expandedTo({area.right() + 1, area.bottom() + 1});
    if (imageSizeProblem(size))
        return failure(Text::tr("its sheet is as large as an image may be. Begin another sprite."));

    QImage longer(size, QImage::Format_ARGB32);
    longer.fill(backgroundOf(sprite.colourKey));
    copyPixels(image, image.rect(), longer, {});
    copyPixels(image, QRect(original.area.topLeft(), original.area.size().boundedTo(area.size())), longer,
               area.topLeft());
    sprite.frames.push_back({area, original.isRotated, original.offset, original.source});
    sprite.preset.clear();
    playAfterOriginal(sprite, request);
    return SheetFile{sprite, BandedPng(longer).file()};
}

Result<> replaceSheet(Document& document, const QString& name, const SheetFile& sheet, const QString& undoText)
{
    const auto replace = [&](Project& project) {
        project.files[spritePath(name)] = writeSprite(sheet.sprite);
        putImage(project, sheet.sprite.image, sheet.png);
    };
    return checkRoomForImage(document.project(), sheet.sprite.image, sheet.png).map([&] {
        document.editProject(replace, undoText);
    });
}

} // namespace tsumiki
