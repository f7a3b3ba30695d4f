#include "project/storage/Journal.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "platform/Disk.h"
#include "project/schema/Schema.h"

#include <QDir>
#include <QRandomGenerator>

#include <set>

namespace tsumiki::journal {
namespace {

const QString kStagingFolder = ".tsumiki-save";
const QString kJournalFile = kStagingFolder + "/journal.json";

/// One entry of a journal.
struct Step {
    QString path;
    bool removes = false;
    QFileInfo target;
    /// The new content. A removal outside the project has an empty one, as its warrant.
    QFileInfo staged;
    bool isOutside = false;
};

using Steps = std::vector<Step>;

bool isLink(const QFileInfo& file)
{
    return file.isSymbolicLink() || file.isJunction();
}

bool leadsOutside(const QFileInfo& file, bool removes)
{
    return isLink(QFileInfo(file.path())) || (isLink(file) && !removes);
}

/// A file behind a link is staged beside its real self, under the entry's `beside`. That keeps the rename on one disk,
/// and a stranger's journal cannot use it, since a stranger can put no file there.
Step stepOf(const QDir& project, const Json& entry, std::size_t index)
{
    Step step{entry["path"].get<QString>(), entry["remove"], {}, {}};
    step.target = QFileInfo(project.filePath(step.path));
    step.isOutside = entry.contains("beside") || leadsOutside(step.target, step.removes);
    if (isLink(step.target) && step.target.exists() && !step.removes)
        step.target = QFileInfo(step.target.canonicalFilePath());
    step.staged = step.isOutside
        ? QFileInfo(step.target.dir().filePath(fill("%1-%2", kStagingFolder, entry.value("beside", 0U))))
        : QFileInfo(project.filePath(fill("%1/%2", kStagingFolder, index)));
    return step;
}

Result<> makeFolder(const QString& folder)
{
    return checkWritten(folder, createFolder(folder));
}

/// Anything that would stop the later rename has to be found now, while the save can still fail whole.
Result<> stageStep(const Step& step, const QByteArray& bytes)
{
    const QString target = step.target.filePath();
    if (const Result<> made = makeFolder(step.target.path()); !made)
        return made.map_error(inFile(step.path));
    if (step.target.isDir())
        return checkWritten(target, make_error_code(std::errc::is_a_directory));
    if (Result<> replaceable = checkWritten(target, checkReplaceable(target)); !replaceable)
        return replaceable;
    if (step.removes && !step.isOutside)
        return {};
    return writeFile(step.staged.filePath(), bytes)
        .map_error([&](QString message) { return message.replace(step.staged.filePath(), target); })
        .map([&] {
            if (step.target.exists())
                QFile::setPermissions(step.staged.filePath(), step.target.permissions());
        });
}

Result<> syncFoldersOf(const Steps& steps, QFileInfo Step::*file)
{
    std::set<QString> folders;
    for (const Step& step : steps)
        folders.insert((step.*file).path());
    for (const QString& folder : folders) {
        if (Result<> synced = checkWritten(folder, syncFolder(folder)); !synced)
            return synced;
    }
    return {};
}

/// Removals come first: where names differ only in case, the old file and the new may be one and the same. For that
/// reason too, a removal is not repeated once its namesake has been moved in.
Steps undoneAmong(Steps steps)
{
    std::set<QString> movedIn;
    for (const Step& step : steps) {
        if (!step.removes && !step.staged.exists())
            movedIn.insert(step.path.toCaseFolded());
    }
    std::erase_if(steps, [&](const Step& step) {
        const bool needsStaged = !step.removes || step.isOutside;
        return (needsStaged && !step.staged.exists()) || (step.removes && movedIn.contains(step.path.toCaseFolded()));
    });
    std::stable_partition(steps.begin(), steps.end(), std::mem_fn(&Step::removes));
    return steps;
}

Result<Steps> stepsLeft(const QDir& project)
{
    const QString journal = project.filePath(kJournalFile);
    if (isLink(QFileInfo(project.filePath(kStagingFolder))) || !QFileInfo::exists(journal))
        return Steps();
    return readFile(journal, limits::kSettingsBytes).and_then([&](const QByteArray& bytes) -> Result<Steps> {
        using namespace schema;
        const Check path
            = satisfying([](const Json& value) { return value.is_string() && sizeLimitOf(value.get<QString>()); },
                         Text::tr("a file of the project"));
        const Check entry
            = object({{"path", path, kRequired}, {"remove", flag(), kRequired}, {"beside", integer(0, UINT32_MAX)}});
        // One that a full disk cut short committed nothing.
        const Json entries = parseJson(bytes).value_or(Json::array());
        if (const Result<> valid = list(entry)(entries, {}); !valid)
            return failure(inFile(journal)(valid.error()));
        Steps steps;
        for (const Json& each : entries)
            steps.push_back(stepOf(project, each, steps.size()));
        return undoneAmong(std::move(steps));
    });
}

Result<> take(const Step& step)
{
    const QString target = step.target.filePath();
    if (!step.removes)
        return checkWritten(target, moveFile(step.staged.filePath(), target));
    return checkWritten(target, removeFile(target)).map([&] { QFile::remove(step.staged.filePath()); });
}

} // namespace

Result<> stage(const QString& folder, const FileChanges& changes)
{
    const QDir project(folder);
    if (Result<> ready = complete(folder).and_then([&] { return makeFolder(project.filePath(kStagingFolder)); });
        !ready)
        return ready;

    Json entries = Json::array();
    Steps steps;
    Result<> staged;
    for (auto change = changes.begin(); staged && change != changes.end(); ++change) {
        const auto& [path, bytes] = *change;
        Json entry{{"path", path}, {"remove", !bytes}};
        if (leadsOutside(QFileInfo(project.filePath(path)), !bytes))
            entry["beside"] = QRandomGenerator::global()->generate();
        steps.push_back(stepOf(project, entry, entries.size()));
        entries.push_back(entry);
        staged = stageStep(steps.back(), bytes.value_or(QByteArray()));
    }
    staged = staged.and_then([&] { return syncFoldersOf(steps, &Step::staged); })
                 .and_then([&] { return writeFile(project.filePath(kJournalFile), toBytes(entries)); })
                 .and_then([&] { return checkWritten(folder, syncFolder(project.filePath(kStagingFolder))); });
    if (!staged) {
        abandon(folder);
        for (const Step& step : steps)
            QFile::remove(step.staged.filePath());
    }
    return staged;
}

Result<> complete(const QString& folder)
{
    return stepsLeft(QDir(folder)).and_then([&](const Steps& steps) {
        for (const Step& step : steps) {
            if (Result<> taken = take(step); !taken)
                return taken;
        }
        return syncFoldersOf(steps, &Step::target).map([&] { abandon(folder); });
    });
}

Result<std::map<QString, std::optional<QString>>> pending(const QString& folder)
{
    return stepsLeft(QDir(folder)).map([](const Steps& steps) {
        std::map<QString, std::optional<QString>> sources;
        for (const Step& step : steps)
            sources[step.path] = step.removes ? std::nullopt : std::optional(step.staged.filePath());
        return sources;
    });
}

void abandon(const QString& folder)
{
    const QFileInfo staging(QDir(folder).filePath(kStagingFolder));
    // A link in a stranger's project must not lead the clean-up into another folder.
    if (staging.isJunction()) {
        QDir().rmdir(staging.filePath());
    } else if (staging.isSymbolicLink()) {
        QFile::remove(staging.filePath());
    } else if (staging.exists()) {
        // The journal goes first, or a crash here would leave it with only some of its files.
        QFile::remove(QDir(folder).filePath(kJournalFile));
        QDir(staging.filePath()).removeRecursively();
    }
}

} // namespace tsumiki::journal
