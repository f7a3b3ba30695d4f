#include "project/storage/Bundle.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "project/schema/Schema.h"
#include "project/storage/FileSource.h"
#include "project/storage/ZipArchive.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace tsumiki {
namespace {

constexpr int kBundleFormat = 1;
const QString kManifestFile = "manifest.json";

QString sha256Of(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

/// Zip tools list folders too, when someone repacks a bundle by hand.
bool isFolder(const ZipEntry& entry)
{
    return entry.size == 0 && (entry.name == "maps/" || entry.name == "sprites/" || entry.name == kAssetFolder);
}

Result<> admitEntries(const std::vector<ZipEntry>& entries)
{
    qint64 total = 0;
    int fileCount = 0;
    bool hasManifest = false;
    for (const ZipEntry& entry : entries) {
        if (isFolder(entry))
            continue;
        const std::optional<qint64> limit
            = entry.name == kManifestFile ? limits::kSettingsBytes : sizeLimitOf(entry.name);
        if (!limit) {
            return failure(Text::tr("it holds \"%1\", which is not a name that a game's file can have. Export the game "
                                    "again from Tsumiki."),
                           excerpt(entry.name));
        }
        if (entry.size > *limit)
            return failure(inFile(entry.name)(tooLarge(entry.size, *limit)));
        // A repeated manifest counts, or a zip could hold any number of them.
        if (entry.name != kManifestFile || std::exchange(hasManifest, true)) {
            total += entry.size;
            ++fileCount;
        }
    }
    return checkProjectSize(fileCount, total);
}

Result<> admitAssets(const std::vector<ZipEntry>& entries, Budget budget)
{
    qint64 bytes = 0;
    int count = 0;
    for (const ZipEntry& entry : entries) {
        if (entry.name.startsWith(kAssetFolder) && !isFolder(entry)) {
            bytes += entry.size;
            ++count;
        }
    }
    const AssetLimits most = assetLimitsOf(budget);
    if (count <= most.files && bytes <= most.bytes)
        return {};
    return failure(
        Text::tr("its assets are %n file(s) and %1, and the limit is %2 files and %3. Remove some.", nullptr, count),
        sizeBeside(bytes, most.bytes), most.files, sizeBeside(most.bytes, bytes));
}

QString changedAfterExport(const QString& path)
{
    return fill(Text::tr("%1 in it is missing or was changed after the export. Export or download the game again."),
                excerpt(path));
}

/// Our own JSON objects would take quadratic time for a large game's thousands of keys.
Result<QJsonObject> readManifest(const QByteArray& bytes)
{
    using namespace schema;
    QJsonObject manifest = QJsonDocument::fromJson(bytes).object();
    if (manifest.isEmpty())
        return failure(damagedEntry(kManifestFile));
    return object({{"format", formatVersion(kBundleFormat), kRequired}})({{"format", manifest.value("format").toInt()}},
                                                                         {})
        .map_error(inFile(kManifestFile))
        .map([&] { return std::move(manifest); });
}

/// A bundle whose entries are within the limits, and are those that its manifest lists.
class CheckedBundle {
public:
    static Result<CheckedBundle> of(const ZipReader& zip)
    {
        CheckedBundle bundle(zip);
        return admitEntries(zip.entries())
            .and_then([&] { return bundle.list(); })
            .and_then([&] { return bundle.readSettings(); })
            .and_then([&] { return admitAssets(zip.entries(), bundle.budget()); })
            .and_then([&] { return bundle.checkListing(); })
            .map([&] { return bundle; });
    }

    Budget budget() const { return m_begun.settings.budget; }

    Result<QByteArray> read(const QString& path) const
    {
        Result<QByteArray> bytes = m_zip.read(m_indices.at(path));
        return bytes && sha256Of(*bytes) != m_hashes[path].toString() ? failure(changedAfterExport(path)) : bytes;
    }

    /// With a `source`, its maps and assets are left to that.
    Result<Project> project(std::shared_ptr<FileSource> source = {}) const
    {
        Project project = m_begun;
        project.source = std::move(source);
        for (const auto& entry : m_indices) {
            const QString& path = entry.first;
            if (path == kSettingsFile || leaveUnread(project, path))
                continue;
            const Result<> put
                = read(path).and_then([&](const QByteArray& bytes) { return project.putFile(path, bytes); });
            if (!put)
                return failure(put.error());
        }
        return project;
    }

private:
    explicit CheckedBundle(ZipReader zip) : m_zip(std::move(zip)) {}

    Result<> list()
    {
        for (std::size_t index = 0; index < m_zip.entries().size(); ++index) {
            const ZipEntry& entry = m_zip.entries()[index];
            if (!isFolder(entry) && !m_indices.emplace(entry.name, index).second)
                return failure(damagedEntry(entry.name));
        }
        const auto manifest = m_indices.extract(kManifestFile);
        if (!manifest)
            return failure(
                Text::tr("it has no manifest, so it is not a Tsumiki bundle. Export the game from Tsumiki."));
        return m_zip.read(manifest.mapped()).and_then(readManifest).map([this](const QJsonObject& listed) {
            constexpr qsizetype longestId = 32;
            m_hashes = listed["files"].toObject();
            m_begun.exportId = listed["export"].toString().left(longestId);
        });
    }

    Result<> readSettings()
    {
        if (!m_indices.contains(kSettingsFile))
            return failure(m_hashes.contains(kSettingsFile) ? changedAfterExport(kSettingsFile)
                                                            : projectFrom({}).error());
        return read(kSettingsFile).and_then([this](const QByteArray& bytes) {
            return m_begun.putFile(kSettingsFile, bytes);
        });
    }

    Result<> checkListing() const
    {
        for (const QString& path : m_hashes.keys()) {
            if (!m_indices.contains(path))
                return failure(changedAfterExport(path));
        }
        for (const auto& entry : m_indices) {
            if (!m_hashes.contains(entry.first))
                return failure(changedAfterExport(entry.first));
        }
        return {};
    }

    ZipReader m_zip;
    std::map<QString, std::size_t> m_indices;
    QJsonObject m_hashes;
    /// Only its settings and its `exportId`.
    Project m_begun;
};

FileSet withManifest(FileSet files, const QString& exportId = {})
{
    Json hashes = Json::object();
    for (const auto& [path, bytes] : files)
        hashes[path.toStdString()] = sha256Of(bytes);
    Json manifest{{"format", kBundleFormat}, {"files", hashes}};
    if (!exportId.isEmpty())
        manifest["export"] = exportId;
    files[kManifestFile] = formatJson(manifest) + '\n';
    return files;
}

} // namespace

Result<QByteArray> bundleOfFiles(FileSet files)
{
    return writeZip(withManifest(std::move(files)));
}

Result<QByteArray> writeBundle(const Project& project)
{
    const FileSet files = withManifest(filesOf(project), project.exportId);
    std::vector<ZipEntry> entries;
    for (const auto& [path, bytes] : files)
        entries.push_back({path, bytes.size()});
    return admitEntries(entries).and_then([&] { return admitAssets(entries, project.settings.budget); }).and_then([&] {
        return writeZip(files);
    });
}

Result<Project> readBundle(const QByteArray& bytes)
{
    return ZipReader::ofBytes(bytes).and_then(CheckedBundle::of).and_then([](const CheckedBundle& bundle) {
        return bundle.project();
    });
}

Result<Project> openBundle(const QString& path)
{
    const auto open = [&](const CheckedBundle& bundle) {
        const auto read = [bundle, path](const QString& file) { return bundle.read(file).map_error(inFile(path)); };
        return bundle.project(bundle.budget() == Budget::Large ? std::make_shared<FileSource>(read) : nullptr);
    };
    return ZipReader::ofFile(path).and_then(CheckedBundle::of).and_then(open).map_error(inFile(path));
}

} // namespace tsumiki
