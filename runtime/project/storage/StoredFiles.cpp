#include "project/storage/StoredFiles.h"

#include "common/SizeLimits.h"
#include "project/model/AssetType.h"
#include "project/model/Project.h"
#include "project/model/StampFiles.h"
#include "project/storage/Journal.h"
#include "project/storage/SameBytes.h"

#include <QDir>
#include <QThreadPool>

namespace tsumiki {
namespace {

/// Two changes this close together can leave a file with one and the same time.
constexpr int kCoarsestClockSeconds = 3;
constexpr qint64 kLargeMapBytes = limits::kMiB / 4;

/// Such as `Thumbs.db`, `hero.png~`, a README, or the paint program's own file.
bool isLitter(const QString& path)
{
    return !sizeLimitOf(path) || (path.startsWith(kAssetFolder) && typeByEnding(path) == AssetType::Unknown);
}

std::map<QString, QFileInfo> filesInPlace(const QDir& folder)
{
    QStringList paths{kSettingsFile, kRulesFile, kVisualFile};
    for (const QString& inner : {kMapFolder, kSpriteFolder, kAssetFolder, kStampFolder}) {
        for (const QString& name : QDir(folder.filePath(inner)).entryList(QDir::Files | QDir::System, QDir::Unsorted))
            paths << inner + name;
    }
    std::map<QString, QFileInfo> files;
    for (const QString& path : paths) {
        // A link that leads nowhere counts, so that it is reported and left alone.
        if (const QFileInfo file(folder.filePath(path));
            !isLitter(path) && (file.isFile() || (file.isSymLink() && !file.exists())))
            files[path] = file;
    }
    return files;
}

/// Where each file's content is to be read from.
Result<std::map<QString, QFileInfo>> sourcesIn(const QDir& folder)
{
    std::map<QString, QFileInfo> sources = filesInPlace(folder);
    return journal::pending(folder.path()).map([&](const auto& pending) {
        for (const auto& [path, staged] : pending) {
            if (staged)
                sources[path] = QFileInfo(*staged);
            else
                sources.erase(path);
        }
        return sources;
    });
}

StoredFile readStored(const QFileInfo& source, qint64 limit, const StoredFile* known)
{
    const QDateTime changed = std::max(source.metadataChangeTime(), source.lastModified());
    if (known && known->changed.isValid() && known->changed == changed && known->size() == source.size())
        return *known;
    const bool hasSettled = changed.secsTo(QDateTime::currentDateTimeUtc()) >= kCoarsestClockSeconds;
    StoredFile file{readFile(source.filePath(), limit), hasSettled ? changed : QDateTime()};
    if (known && known->content == file.content)
        file.content = known->content;
    return file;
}

} // namespace

bool StoredFile::hasContentOf(const StoredFile& other) const
{
    return content && other.content ? isSameBytes(*content, *other.content) : content == other.content;
}

QStringList storedPathsIn(const QString& folder)
{
    QStringList paths;
    for (const auto& file : filesInPlace(QDir(folder)))
        paths << file.first;
    return paths;
}

Result<> checkReadsBack(const QString& path, const QByteArray& bytes)
{
    if (isLitter(path))
        return failure(Text::tr("%1 is not a name that a game's file can have. Rename it."), path);
    if (const qint64 limit = sizeLimitOf(path).value_or(0); bytes.size() > limit)
        return failure(inFile(path)(tooLarge(bytes.size(), limit)));
    return Project().putFile(path, bytes);
}

Result<StoredFiles> readStoredFiles(const QString& folder, const StoredFiles& known, LargeMaps largeMaps)
{
    return sourcesIn(QDir(folder)).and_then([&](const std::map<QString, QFileInfo>& sources) {
        const auto limitOf = [](const QString& path) { return sizeLimitOf(path).value_or(0); };
        qint64 total = 0;
        for (const auto& [path, source] : sources)
            total += source.size() <= limitOf(path) ? source.size() : 0;
        return checkProjectSize(std::ssize(sources), total).map_error(inFile(folder)).map([&] {
            StoredFiles files;
            QThreadPool readers;
            for (const auto& [path, source] : sources) {
                if (largeMaps == LargeMaps::AsNeeded && path.startsWith(kMapFolder) && source.size() >= kLargeMapBytes)
                    files[path] = {QByteArray(), {}, source.absoluteFilePath()};
                else
                    readers.start([&file = files[path], &source = source, limit = limitOf(path),
                                   before = known.contains(path) ? &known.at(path) : nullptr] {
                        file = readStored(source, limit, before);
                    });
            }
            readers.waitForDone();
            return files;
        });
    });
}

} // namespace tsumiki
