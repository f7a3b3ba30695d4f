#include "project/storage/Bundle.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "project/schema/Schema.h"
#include "project/storage/ZipArchive.h"

#include <QCryptographicHash>

namespace tsumiki {
namespace {

constexpr int kBundleFormat = 1;
const QString kManifestFile = "manifest.json";

Json hashesOf(const FileSet& files)
{
    Json hashes = Json::object();
    for (const auto& [path, bytes] : files)
        hashes[path.toStdString()] = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
    return hashes;
}

/// Zip tools list folders too, when someone repacks a bundle by hand.
bool isFolder(const ZipEntry& entry)
{
    return entry.size == 0 && (entry.name == "maps/" || entry.name == "sprites/" || entry.name == kAssetFolder);
}

Result<> admitEntries(const std::vector<ZipEntry>& entries)
{
    qint64 total = 0;
    qint64 assetBytes = 0;
    int assetCount = 0;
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
        if (entry.name.startsWith(kAssetFolder)) {
            assetBytes += entry.size;
            ++assetCount;
        }
    }
    if (assetCount > limits::kAssetFiles || assetBytes > limits::kAssetBytes) {
        return failure(Text::tr("its assets are %n file(s) and %1, and the limit is %2 files and %3. Remove some.",
                                nullptr, assetCount),
                       sizeBeside(assetBytes, limits::kAssetBytes), limits::kAssetFiles,
                       sizeBeside(limits::kAssetBytes, assetBytes));
    }
    return checkProjectSize(fileCount, total);
}

/// Takes the manifest out of `files`, and checks that the rest are the files that it lists.
Result<> verify(FileSet& files)
{
    using namespace schema;
    std::erase_if(files, [](const auto& file) { return isFolder({file.first, file.second.size()}); });
    const auto manifestFile = files.extract(kManifestFile);
    if (!manifestFile)
        return failure(Text::tr("it has no manifest, so it is not a Tsumiki bundle. Export the game from Tsumiki."));

    const Check check
        = object({{"format", formatVersion(kBundleFormat), kRequired}, {"files", dictionary(text()), kRequired}});
    const Result<Json> manifest = parseJson(manifestFile.mapped());
    if (Result<> valid = manifest.and_then([&](const Json& value) { return check(value, {}); }); !valid)
        return valid.map_error(inFile(kManifestFile));

    const Json& listed = manifest->at("files");
    const Json actual = hashesOf(files);
    for (const Json* side : {&listed, &actual}) {
        for (const auto& file : side->items()) {
            if (listed.value(file.key(), Json()) != actual.value(file.key(), Json())) {
                return failure(Text::tr("%1 in it is missing or was changed after the export. Export or download the "
                                        "game again."),
                               excerpt(QString::fromStdString(file.key())));
            }
        }
    }
    return {};
}

FileSet withManifest(FileSet files)
{
    const Json manifest{{"format", kBundleFormat}, {"files", hashesOf(files)}};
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
    const FileSet files = withManifest(filesOf(project));
    std::vector<ZipEntry> entries;
    for (const auto& [path, bytes] : files)
        entries.push_back({path, bytes.size()});
    return admitEntries(entries).and_then([&] { return writeZip(files); });
}

Result<Project> readBundle(const QByteArray& bytes)
{
    Result<FileSet> files = readZip(bytes, admitEntries);
    return files.and_then(verify).and_then([&] { return projectFrom(*files); });
}

} // namespace tsumiki
