#include "editor/edits/SpriteEdits.h"

#include "common/SizeLimits.h"
#include "editor/edits/Names.h"
#include "editor/edits/Things.h"
#include "importers/fit/ImageFit.h"
#include "importers/fit/SideFiles.h"
#include "importers/sheets/SheetMetadata.h"
#include "importers/sheets/Slicing.h"
#include "project/model/References.h"
#include "project/storage/FileNames.h"
#include "project/storage/TextFiles.h"

#include <QDir>

namespace tsumiki {

namespace {

Result<Sprite> readAtlasFile(const QString& path, QStringList* notes = nullptr)
{
    return readFile(path, limits::kSettingsBytes).and_then([&](const QByteArray& bytes) {
        return decodeUnicode(bytes)
            .and_then([&](const QString& text) { return readAtlas(text, notes); })
            .map_error(inFile(path));
    });
}

Result<> writePng(const QString& path, const QImage& image)
{
    return writeFile(path, encodeImage(image, image.size(), false));
}

} // namespace

Result<Sprite> sliceWithAtlas(const QImage& image, const QString& atlasPath, QStringList* notes)
{
    if (atlasPath.isEmpty())
        return sliceImage(image);
    return readAtlasFile(atlasPath, notes).and_then([&](Sprite atlas) {
        return sliceByAtlas(image, std::move(atlas)).map_error(inFile(atlasPath));
    });
}

SheetFiles::SheetFiles(const QStringList& paths)
{
    for (const QString& path : paths) {
        const bool mayBeAtlas = QStringList{"json", "xml"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
        QString image;
        if (const Result<Sprite> atlas = mayBeAtlas ? readAtlasFile(path) : failure({})) {
            // The name inside is often that of the file before someone renamed the two.
            SideFiles beside(path);
            image = beside.find(QFileInfo(path).completeBaseName() + ".png");
            if (image.isEmpty())
                image = beside.find(atlas->image);
        }
        if (!image.isEmpty())
            atlasByImage[image] = path;
        files << (image.isEmpty() ? QFileInfo(path).exists() ? QFileInfo(path).canonicalFilePath() : path : image);
    }
    files.removeDuplicates();
}

QString SheetFiles::atlasOf(const QString& imagePath) const
{
    const QFileInfo image(imagePath);
    for (const char* ending : {".json", ".xml"}) {
        if (QString path = image.dir().filePath(image.completeBaseName() + ending);
            !atlasByImage.contains(imagePath) && readAtlasFile(path))
            return path;
    }
    return atlasByImage.value(imagePath);
}

QString spriteNameFor(const Document& document, const QString& image)
{
    const FileSet sprites = document.project().sprites();
    const QString stem = QFileInfo(image).completeBaseName();
    QString name = stem;
    const auto isTaken = [&] {
        return sprites.contains(name) ? readSprite(sprites.at(name)).value_or(Sprite()).image != image
                                      : document.disk().unreadable().contains(spritePath(name));
    };
    for (int number = 2; isTaken(); ++number)
        name = fill("%1-%2", stem, number);
    return name;
}

QString freeSpriteName(const Document& document, const QString& image)
{
    QStringList taken;
    for (const QString& path : document.project().paths() + document.disk().unreadablePaths()) {
        if (path.startsWith(kSpriteFolder))
            taken << nameAt(path);
    }
    return freeName(taken, portableNameOf(QFileInfo(image).completeBaseName()), Qt::CaseInsensitive);
}

std::pair<QString, Sprite> placeSlicing(const Document& document, Sprite sliced, bool isByAtlas)
{
    const QString name = spriteNameFor(document, sliced.image);
    const std::optional<QByteArray> file = document.project().file(spritePath(name));
    Sprite earlier = readSprite(file.value_or(QByteArray())).value_or(Sprite());
    if (!isByAtlas && earlier.preset.isEmpty() && !earlier.clips.empty() && earlier.clips != sliced.clips)
        return {freeSpriteName(document, sliced.image), sliced};
    if (earlier.pivot)
        sliced.pivot = earlier.pivot;
    if (isByAtlas && earlier.preset.isEmpty()) {
        // An atlas may pack the same frames in other places.
        if (earlier.frames.size() != sliced.frames.size())
            earlier.replaceFrames(sliced.frames);
        for (const Clip& clip : earlier.clips) {
            if (std::ranges::count(sliced.clips, clip.name, &Clip::name) == 0)
                sliced.clips.push_back(clip);
        }
    }
    return {name, sliced};
}

QStringList unusedImagesOf(const Project& project)
{
    QSet<QString> used;
    for (const Reference& use : referencesIn(project)) {
        if (use.what == Named::Asset)
            used << use.name;
    }
    QStringList images = assetsOfType(project, AssetType::Image);
    images.removeIf([&](const QString& image) { return used.contains(image); });
    return images;
}

void putSprite(Document& document, const QString& name, const Sprite& sprite, const QString& undoText, int gesture)
{
    document.changeFiles({{spritePath(name), writeSprite(sprite)}}, undoText, gesture);
}

Result<> exportFrames(const Sheet& sheet, const Sprite& sprite, const QString& name, const QString& folder)
{
    QDir().mkpath(folder);
    const auto digits = QString::number(sprite.frames.size()).size();
    Result<> written;
    for (std::size_t frame = 0; written && frame < sprite.frames.size(); ++frame)
        written = writePng(fill("%1/%2-%3.png", folder, name, QString::number(frame).rightJustified(digits, '0')),
                           sheet.pictureOf(sprite.frames[frame]));
    return written;
}

Result<> exportAtlas(const Sheet& sheet, const Sprite& sprite, const QString& path)
{
    // The user has agreed to replace the atlas, but not whatever image has its name.
    const QFileInfo atlas(path);
    const QByteArray png = encodeImage(sheet.image(), sheet.size(), false);
    QString name = atlas.completeBaseName() + ".png";
    for (int number = 2; readFile(atlas.dir().filePath(name), limits::kSourceBytes).value_or(png) != png; ++number)
        name = fill("%1-%2.png", atlas.completeBaseName(), number);
    return writeFile(atlas.dir().filePath(name), png).and_then([&] {
        return writeFile(path, writeAtlas(sprite, name, sheet.size()));
    });
}

} // namespace tsumiki
