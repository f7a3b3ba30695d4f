#include "importers/levels/LevelFiles.h"

#include "common/SizeLimits.h"
#include "importers/check/ImageCheck.h"
#include "project/model/References.h"
#include "project/storage/FileNames.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

constexpr auto kMarkMember = "level";

/// `key` is `sum`; `image`, for the checksum of its image as that was imported; or `source`, for the `LevelImage::key`.
QString markOf(const Sprite& sprite, const char* key)
{
    const Json mark = sprite.unknownKeys.value(kMarkMember, Json());
    return mark.contains(key) && mark[key].is_string() ? mark[key].get<QString>() : QString();
}

Sprite spriteNamed(const Project& project, const QString& name)
{
    return readSprite(project.file(spritePath(name)).value_or(QByteArray())).value_or(Sprite());
}

QString sumOfTileset(Sprite sprite, const QByteArray& png)
{
    sprite.image.clear();
    sprite.unknownKeys.erase(kMarkMember);
    return checksumOf(writeSprite(sprite) + png);
}

QByteArray imageOf(const Project& project, const Sprite& sprite)
{
    return project.file(kAssetFolder + sprite.image).value_or(QByteArray());
}

QString presentSumOf(const Project& project, const Sprite& sprite)
{
    return sumOfTileset(sprite, imageOf(project, sprite));
}

bool hasSameNumbers(const Sprite& earlier, const Sprite& later)
{
    return earlier.grid && later.grid && earlier.grid->columns == later.grid->columns
        && earlier.frames.size() <= later.frames.size();
}

QString addPng(Project& project, const QString& wanted, const QByteArray& png)
{
    const auto isFree
        = [&](const QString& name) { return project.file(kAssetFolder + name + ".png").value_or(png) == png; };
    QString name = numberedName(wanted, isFree) + ".png";
    project.files[kAssetFolder + name] = png;
    return name;
}

QSet<QString> namesUsedIn(const Project& project, Named what)
{
    QSet<QString> names;
    for (const Reference& use : referencesIn(project)) {
        if (use.what == what)
            names << use.name;
    }
    return names;
}

} // namespace

QString plainNameOf(const QString& text, const QString& fallback)
{
    static const QRegularExpression odd("[^a-z0-9_]+");
    static const QRegularExpression ends("\\A[-_]+|-+\\z");
    const QString name = text.toLower().replace(odd, "-").left(limits::kNameLength - 14).remove(ends);
    return name.isEmpty() ? fallback : portableNameOf(name);
}

QString numberedName(const QString& wanted, const std::function<bool(const QString&)>& isFree)
{
    QString name = wanted;
    for (int number = 2; !isFree(name); ++number)
        name = fill("%1-%2", wanted, number);
    return name;
}

QString addLevelImage(Project& project, const QString& wanted, const QImage& image)
{
    return addPng(project, wanted, pngOf(image));
}

QString addLevelSprite(Project& project, const QString& wanted, Sprite sprite, const QString& sum)
{
    QString name = numberedName(wanted, [&](const QString& each) { return !project.file(spritePath(each)); });
    replaceLevelSprite(project, name, std::move(sprite), sum);
    return name;
}

QString levelSumOf(const Project& project, const QString& sprite)
{
    return markOf(spriteNamed(project, sprite), "sum");
}

void replaceLevelSprite(Project& project, const QString& name, Sprite sprite, const QString& sum)
{
    sprite.unknownKeys[kMarkMember]["sum"] = sum;
    sprite.unknownKeys[kMarkMember]["image"] = checksumOf(imageOf(project, sprite));
    project.files[spritePath(name)] = writeSprite(sprite);
}

QString addLevelTileset(Project& project, const QString& wanted, const LevelImage& source, Sprite sprite)
{
    const QByteArray png = pngOf(source.pixels);
    const QString sum = sumOfTileset(sprite, png);
    if (!source.key.isEmpty())
        sprite.unknownKeys[kMarkMember]["source"] = source.key;
    QString outdated;
    for (const auto& [name, bytes] : project.sprites()) {
        if (name != wanted && !bytes.contains(kMarkMember))
            continue;
        const Sprite present = readSprite(bytes).value_or(Sprite());
        if (markOf(present, "sum") == sum || (name == wanted && presentSumOf(project, present) == sum))
            return name;
        if (!source.key.isEmpty() && markOf(present, "source") == source.key && hasSameNumbers(present, sprite)
            && presentSumOf(project, present) == markOf(present, "sum"))
            outdated = name;
    }
    if (outdated.isEmpty()) {
        sprite.image = addPng(project, wanted, png);
        return addLevelSprite(project, wanted, sprite, sum);
    }
    sprite.image = spriteNamed(project, outdated).image;
    project.files[kAssetFolder + sprite.image] = png;
    replaceLevelSprite(project, outdated, sprite, sum);
    return outdated;
}

void removeOutdatedLevelFiles(Project& project, const Project& before)
{
    const QSet<QString> unused = namesUsedIn(before, Named::Sprite) - namesUsedIn(project, Named::Sprite);
    QSet<QString> images;
    for (const auto& [name, bytes] : before.sprites()) {
        const bool isReplaced = project.file(spritePath(name)) != bytes;
        if (!isReplaced && !unused.contains(name))
            continue;
        const Sprite sprite = readSprite(bytes).value_or(Sprite());
        if (!isReplaced && presentSumOf(before, sprite) == markOf(sprite, "sum"))
            project.files.erase(spritePath(name));
        if (checksumOf(imageOf(before, sprite)) == markOf(sprite, "image"))
            images << sprite.image;
    }
    for (const QString& image : images - namesUsedIn(project, Named::Asset))
        project.files.erase(kAssetFolder + image);
}

} // namespace tsumiki
