#include "Journal.h"

#include "JsonText.h"
#include "Limits.h"
#include "Schema.h"

#include <QDir>

#include <filesystem>

namespace tsumiki::journal {
namespace {

const QString kStagingFolder = ".tsumiki-save";
const QString kJournalFile = "journal.json";

Result<> notWritable(const QString& path)
{
    return failure(Text::tr("%1 cannot be changed. Check that it is writable and that the disk has room."), path);
}

Result<> writeStaged(const QDir& project, const QDir& staging, const FileChanges& changes)
{
    Json entries = Json::array();
    for (const auto& [path, bytes] : changes) {
        // Anything that would stop the later rename has to be found now, while the save can still fail whole.
        const QFileInfo target(project.filePath(path));
        if (!project.mkpath(target.absolutePath()) || !QFileInfo(target.absolutePath()).isWritable() || target.isDir())
            return notWritable(target.filePath());
        if (bytes) {
            if (Result<> written = writeFile(staging.filePath(QString::number(entries.size())), *bytes); !written)
                return written;
        }
        entries.push_back({{"path", path}, {"remove", !bytes}});
    }
    return writeFile(staging.filePath(kJournalFile), toBytes(entries));
}

Result<> applyEntries(const QDir& project, const QDir& staging, const Json& entries)
{
    using namespace schema;
    const Check path
        = satisfying([](const Json& value) { return value.is_string() && sizeLimitOf(value.get<QString>()); },
                     Text::tr("a file of the project"));
    if (Result<> valid = list(object({{"path", path, kRequired}, {"remove", flag(), kRequired}}))(entries, {}); !valid)
        return valid.map_error(inFile(staging.filePath(kJournalFile)));

    for (std::size_t index = 0; index < entries.size(); ++index) {
        const QFileInfo target(project.filePath(entries[index]["path"].get<QString>()));
        const QFileInfo staged(staging.filePath(QString::number(index)));
        std::error_code error;
        if (entries[index]["remove"].get<bool>())
            std::filesystem::remove(target.filesystemFilePath(), error);
        else if (staged.exists())
            std::filesystem::rename(staged.filesystemFilePath(), target.filesystemFilePath(), error);
        if (error)
            return notWritable(target.filePath());
    }
    return {};
}

} // namespace

Result<> stage(const QString& folder, const FileChanges& changes)
{
    const QDir project(folder);
    QDir staging(project.filePath(kStagingFolder));
    if (Result<> earlier = complete(folder); !earlier)
        return earlier;
    if (!project.mkdir(kStagingFolder))
        return notWritable(folder);
    Result<> staged = writeStaged(project, staging, changes);
    if (!staged)
        staging.removeRecursively();
    return staged;
}

Result<> complete(const QString& folder)
{
    const QDir project(folder);
    QDir staging(project.filePath(kStagingFolder));
    // A link in a stranger's project must not lead the clean-up into another folder.
    if (QFileInfo(staging.path()).isSymLink())
        return QFile::remove(staging.path()) ? Result<>{} : notWritable(staging.path());
    if (staging.exists(kJournalFile)) {
        const QString journal = staging.filePath(kJournalFile);
        Result<> applied
            = readFile(journal, limits::kSettingsBytes)
                  .and_then([&](const QByteArray& bytes) { return parseJson(bytes).map_error(inFile(journal)); })
                  .and_then([&](const Json& entries) { return applyEntries(project, staging, entries); });
        if (!applied)
            return applied;
        staging.remove(kJournalFile);
    }
    staging.removeRecursively();
    return {};
}

} // namespace tsumiki::journal
