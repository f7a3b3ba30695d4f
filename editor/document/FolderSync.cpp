#include "editor/document/FolderSync.h"

#include "editor/document/Document.h"
#include "platform/Disk.h"
#include "project/model/Identity.h"
#include "project/storage/Trust.h"

#include <QEventLoop>

namespace tsumiki {
namespace {

/// A wait for the lock that is shorter than this is not worth telling of.
constexpr std::chrono::milliseconds kQuietWait{200};

/// Freeing what knows of thousands of files takes as long as copying it.
template<typename Value> void freeOn(QThreadPool& threads, Value value)
{
    threads.start([unwanted = std::move(value)] {});
}

bool isUnchanged(const ProjectFolder& before, const ProjectFolder& now)
{
    return before.lost() == now.lost() && before.unreadable() == now.unreadable() && before.project() == now.project();
}

} // namespace

void FolderSync::reload()
{
    m_wantsReload = true;
    if (!m_isBusy)
        startNext();
}

void FolderSync::save()
{
    m_toSave = m_document.project();
    if (m_isBusy)
        reportActivity();
    else
        startNext();
}

Result<> FolderSync::saveAs(const QString& folder, const FileSet& extras, bool isSameGame)
{
    Project copy = m_document.project();
    if (!isSameGame)
        copy.settings.id = newGameId();
    Result<ProjectFolder> created;
    QEventLoop loop;
    const std::future<void> job = std::async(std::launch::async, [&] {
        created = createProject(folder, copy, extras);
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    job.wait();
    return created.map([&](const ProjectFolder& written) {
        abandon();
        passTrustOn(m_document.project(), copy, folder);
        if (!isSameGame)
            m_document.replaceId(copy.settings.id);
        m_document.adoptWritten(written);
    });
}

void FolderSync::abandon()
{
    m_job = {};
    m_wantsReload = false;
    m_toSave = m_beingWritten = std::nullopt;
    m_lastReload = {};
    startNext();
}

bool FolderSync::wait(std::chrono::milliseconds patience)
{
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (m_job.valid() && m_job.wait_until(deadline) == std::future_status::ready)
        m_job.get()();
    return !m_isBusy;
}

void FolderSync::start(std::function<Completion(ProjectFolder)> job)
{
    const auto task = std::make_shared<std::packaged_task<Completion(ProjectFolder)>>(std::move(job));
    m_job = task->get_future();
    const auto noteLockedOut = [this, number = ++m_jobNumber] {
        if (number == m_jobNumber && m_job.valid()) {
            m_isLockedOut = true;
            reportActivity();
        }
    };
    m_threads.start([this, task, noteLockedOut, folder = m_document.disk()]() mutable {
        if (FolderLock(folder.path(), kQuietWait).state() == FolderLock::State::Busy)
            QMetaObject::invokeMethod(this, noteLockedOut, Qt::QueuedConnection);
        (*task)(std::move(folder));
        QMetaObject::invokeMethod(
            this, [this] { wait({}); }, Qt::QueuedConnection);
    });
}

void FolderSync::startNext()
{
    m_isBusy = std::exchange(m_wantsReload, false) || m_toSave;
    m_isLockedOut = false;
    reportActivity();
    if (!m_isBusy)
        return;
    start([this](ProjectFolder folder) {
        const Result<> result = folder.read();
        return [this, folder = std::move(folder), result]() mutable { finishRead(std::move(folder), result); };
    });
}

void FolderSync::finishRead(ProjectFolder folder, const Result<>& result)
{
    m_isLockedOut = false;
    reportActivity();
    if (result && isUnchanged(m_document.disk(), folder)) {
        freeOn(m_threads, std::exchange(m_document.m_disk, std::move(folder)));
    } else if (result) {
        const Project before = m_document.onDisk();
        const QStringList taken = m_document.adoptRead(folder);
        if (m_toSave) {
            // The save must not undo another program's change, unless the user has chosen their own edit over it.
            const QStringList edited = pathsChangedBetween(before, *m_toSave);
            QStringList theirs = pathsChangedBetween(before, folder.project());
            theirs.removeIf([&](const QString& path) { return edited.contains(path) && !taken.contains(path); });
            m_toSave->takeFiles(folder.project(), theirs);
        }
    }
    m_lastReload = result;
    Q_EMIT reloaded();
    if (!m_toSave)
        startNext();
    else if (result)
        startWrite();
    else
        failSave(result.error());
}

void FolderSync::startWrite()
{
    Project project = m_toSave.value_or(Project());
    giveId(project.settings, m_document.folder());
    if (const Result<> replaceable = m_document.disk().checkReplaceable(project);
        !replaceable && !(m_document.mayReplace && m_document.mayReplace(replaceable.error())))
        return failSave(replaceable.error());
    m_beingWritten = std::exchange(m_toSave, std::nullopt);
    start([this, project = std::move(project)](ProjectFolder folder) mutable {
        const Result<ProjectFolder::Written> written = folder.write(std::exchange(project, {}));
        return [this, folder = std::move(folder), written]() mutable { finishWrite(std::move(folder), written); };
    });
}

void FolderSync::finishWrite(ProjectFolder folder, const Result<ProjectFolder::Written>& written)
{
    std::optional<Project> attempted = std::exchange(m_beingWritten, std::nullopt);
    if (!written)
        return failSave(written.error());
    if (*written == ProjectFolder::Written::Overtaken) {
        m_toSave = m_toSave ? m_toSave : attempted;
        return startNext();
    }
    const Json& id = folder.project().settings.id;
    if (m_document.project().settings.id.is_null())
        m_document.replaceId(id);
    if (m_toSave && m_toSave->settings.id.is_null())
        m_toSave->settings.id = id;
    const QString notice = folder.notice();
    freeOn(m_threads, std::move(attempted));
    m_document.adoptWritten(std::move(folder));
    startNext();
    Q_EMIT saved(notice);
}

void FolderSync::failSave(const QString& reason)
{
    // A second save that was asked for meanwhile fails with it, so that the user is told once.
    m_toSave.reset();
    startNext();
    Q_EMIT saveFailed(reason);
}

void FolderSync::reportActivity()
{
    if (m_isLockedOut)
        Q_EMIT activityChanged(tr("Waiting for another program that is using the project's folder…"));
    else
        Q_EMIT activityChanged(isSaving() ? tr("Saving…") : QString());
}

} // namespace tsumiki
