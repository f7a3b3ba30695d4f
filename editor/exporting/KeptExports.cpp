#include "editor/exporting/KeptExports.h"

#include "common/SizeLimits.h"
#include "project/model/StampFiles.h"
#include "project/storage/FileSource.h"
#include "project/storage/ZipArchive.h"
#include "project/storage/ZipStream.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentMap>

// The folder holds zips. An entry is a game's file, named by its digest, or an export's list of those, named `ID.json`.
// The lists are Qt's JSON, since our own objects would take quadratic time for a large game's thousands of keys.

namespace tsumiki {
namespace {

QString digestOfBytes(const QByteArray& bytes)
{
    constexpr int digestBytes = 16;
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_256).first(digestBytes).toHex());
}

/// A game's files, and the digest of each by its path.
struct DigestedGame {
    explicit DigestedGame(const Project& project) : files(filesOf(withoutStamps(project)))
    {
        QThreadPool threads;
        const auto all = QtConcurrent::blockingMapped<QStringList>(
            &threads, files, [](const FileSet::value_type& file) { return digestOfBytes(file.second); });
        for (auto digest = all.begin(); const auto& file : files)
            digests.insert(file.first, *digest++);
    }

    QString id() const { return digestOfBytes(QJsonDocument(digests).toJson(QJsonDocument::Compact)); }

    FileSet files;
    QJsonObject digests;
};

QString listNameOf(const QString& exportId)
{
    return exportId + ".json";
}

/// The entries of all the zips in a project's folder of kept exports. A zip that cannot be opened has none.
class KeptEntries {
public:
    explicit KeptEntries(const QString& projectFolder)
        : m_folder(QDir(projectFolder).absoluteFilePath(kKeptExportsFolder))
    {
        for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.zip"}, QDir::Files)) {
            const Result<ZipReader> zip = ZipReader::ofFile(file.filePath());
            for (std::size_t index = 0; zip && index < zip->entries().size(); ++index)
                m_places.insert(zip->entries()[index].name, {file.filePath(), index});
        }
    }

    const QString& folder() const { return m_folder; }
    bool contains(const QString& name) const { return m_places.contains(name); }

    /// Refuses an entry of more than `maxBytes`. Any thread may call it.
    std::optional<QByteArray> read(const QString& name, qint64 maxBytes) const
    {
        const auto [path, index] = m_places.value(name);
        const std::optional<ZipReader> zip = contains(name) ? zipAt(path) : std::nullopt;
        if (!zip || index >= zip->entries().size() || zip->entries()[index].size > maxBytes)
            return std::nullopt;
        const Result<QByteArray> bytes = zip->read(index);
        return bytes ? std::optional(*bytes) : std::nullopt;
    }

private:
    /// Only those that are read from stay open, since a project may have a great many.
    std::optional<ZipReader> zipAt(const QString& path) const
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_open.contains(path)) {
            const Result<ZipReader> zip = ZipReader::ofFile(path);
            m_open[path] = zip ? std::optional(*zip) : std::nullopt;
        }
        return m_open.at(path);
    }

    QString m_folder;
    QHash<QString, std::pair<QString, std::size_t>> m_places;
    mutable std::mutex m_mutex;
    mutable std::map<QString, std::optional<ZipReader>> m_open;
};

/// It is named after what it holds, so it never replaces a zip that holds anything else.
template<typename Entries> QString pathOfZip(const QString& folder, const Entries& entries)
{
    QByteArray names;
    for (const auto& entry : entries)
        names += entry.first.toLatin1();
    return fill("%1/%2.zip", folder, digestOfBytes(names));
}

Result<> keepNewFiles(const KeptEntries& kept, const DigestedGame& game)
{
    // Assets are compressed already.
    PiecedFiles assets;
    FileSet texts;
    for (const auto& [path, bytes] : game.files) {
        const QString digest = game.digests[path].toString();
        if (kept.contains(digest))
            continue;
        if (path.startsWith(kAssetFolder))
            assets[digest] = {bytes};
        else
            texts[digest] = bytes;
    }
    if (const QString name = listNameOf(game.id()); !kept.contains(name)) {
        const QJsonObject list{{"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                               {"files", game.digests}};
        texts[name] = QJsonDocument(list).toJson(QJsonDocument::Compact);
    }

    // A failure shows when the zips are written.
    QDir().mkdir(kept.folder());
    const auto storeAssets
        = [&](QIODevice& file) { return streamZip(file, assets, Compression::None, [](double) { return true; }); };
    Result<> stored = assets.empty() ? Result<>() : writeFileBy(pathOfZip(kept.folder(), assets), storeAssets);
    if (!stored || texts.empty())
        return stored;
    return writeZip(texts).and_then(std::bind_front(writeFile, pathOfZip(kept.folder(), texts)));
}

QString lacksKeptFile(const KeptEntries& kept, const QString& path)
{
    return fill(Text::tr("%1 of that export is missing or damaged in %2. Bring that folder back from a backup."),
                excerpt(path), kept.folder());
}

Result<Project> keptGameOf(const std::shared_ptr<const KeptEntries>& kept, const QJsonObject& digests)
{
    const auto read = [kept, digests](const QString& path) -> Result<QByteArray> {
        const std::optional<qint64> limit = sizeLimitOf(path);
        const std::optional<QByteArray> bytes = limit ? kept->read(digests[path].toString(), *limit) : std::nullopt;
        return bytes ? Result<QByteArray>(*bytes) : failure(lacksKeptFile(*kept, path));
    };
    Project game;
    qint64 total = 0;
    const auto put = [&](const QString& path) {
        return read(path).and_then([&](const QByteArray& bytes) {
            total += bytes.size();
            return checkProjectSize(digests.size(), total).and_then([&] { return game.putFile(path, bytes); });
        });
    };
    Result<> whole = put(kSettingsFile);
    if (game.settings.budget == Budget::Large)
        game.source = std::make_shared<FileSource>(read);
    for (const QString& path : digests.keys()) {
        if (whole && path != kSettingsFile && !leaveUnread(game, path))
            whole = put(path);
    }
    return whole.map([&] { return std::move(game); });
}

} // namespace

QString exportIdOf(const Project& project)
{
    return DigestedGame(project).id();
}

Result<> keepExport(const QString& folder, const Project& project)
{
    return keepNewFiles(KeptEntries(folder), DigestedGame(project)).map_error([](const QString& reason) {
        return fill(Text::tr("The project could not keep this export, so friends' runs of it may not open once the "
                             "game is changed. %1"),
                    reason);
    });
}

Result<std::optional<KeptExport>> openKeptExport(const QString& folder, const QString& exportId)
{
    const auto kept = std::make_shared<const KeptEntries>(folder);
    if (!kept->contains(listNameOf(exportId)))
        return std::nullopt;
    const QJsonObject list
        = QJsonDocument::fromJson(kept->read(listNameOf(exportId), limits::kSettingsBytes).value_or("")).object();
    return keptGameOf(kept, list["files"].toObject()).map([&](Project game) {
        game.exportId = exportId;
        game.home = folder;
        return std::optional(KeptExport{std::move(game), QDateTime::fromString(list["time"].toString(), Qt::ISODate)});
    });
}

} // namespace tsumiki
