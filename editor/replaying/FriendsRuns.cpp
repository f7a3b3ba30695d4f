#include "editor/replaying/FriendsRuns.h"

#include "editor/replaying/RunFolder.h"
#include "project/storage/FileNames.h"

#include <QFile>

namespace tsumiki {
namespace {

FriendsRuns::Entry runEntryOf(const QString& name, Result<PlayedRun> played)
{
    if (!played)
        return {.name = name, .problem = played.error()};
    const auto run = std::make_shared<const PlayedRun>(std::move(*played));
    return {name, run, linesAbout(run->track), run->warning};
}

} // namespace

FriendsRuns::FriendsRuns(Document& document) : m_document(document)
{
    m_thread.setMaxThreadCount(1);
    connect(&document, &Document::opened, this, [this] {
        m_entries.clear();
        cancel();
        m_isLoaded = false;
    });
}

FriendsRuns::~FriendsRuns()
{
    m_progress->isCancelled = true;
    m_thread.clear();
}

void FriendsRuns::load()
{
    if (!m_document.isOpen() || std::exchange(m_isLoaded, true))
        return;
    for (const QString& name : storedRunNames(m_document.folder())) {
        if (std::ranges::find(m_entries, name, &Entry::name) != m_entries.end())
            continue;
        start([this, name](const Project& project, const QString& folder, TrackingProgress& progress) {
            const Entry entry = runEntryOf(name, playRun(storedRunPath(folder, name), project, folder, progress));
            return [this, entry] { put(entry); };
        });
    }
}

void FriendsRuns::add(const QStringList& paths)
{
    load();
    for (const QString& path : paths) {
        start([this, path](const Project& project, const QString& folder,
                           TrackingProgress& progress) -> std::function<void()> {
            Entry entry = runEntryOf(runNameOf(path), playRun(path, project, folder, progress));
            if (!entry.run)
                return [this, entry] { Q_EMIT refused(entry.problem); };
            const Result<QString> name = storeRun(folder, path);
            entry.name = name.value_or(entry.name);
            entry.isStored = name.has_value();
            if (!name)
                entry.problem = fill(tr("It is listed only until the project is closed. %1"), name.error());
            return [this, entry] { Q_EMIT added(put(entry)); };
        });
    }
}

void FriendsRuns::cancel()
{
    std::exchange(m_progress, std::make_shared<TrackingProgress>())->isCancelled = true;
    m_thread.clear();
    // The next `load` takes up those that were left.
    m_isLoaded = m_isLoaded && !isBusy();
    m_waiting = 0;
    Q_EMIT changed();
}

Result<> FriendsRuns::checkNewName(const QString& name) const
{
    if (std::ranges::find(m_entries, name, &Entry::name) != m_entries.end())
        return failure(tr("There is a run called \"%1\" already. Choose another name."), name);
    return checkName(name).and_then([&] { return checkPortableName(name); });
}

Result<> FriendsRuns::rename(int serial, const QString& name)
{
    const auto entry = std::ranges::find(m_entries, serial, &Entry::serial);
    if (entry == m_entries.end())
        return {};
    const QString path = storedRunPath(m_document.folder(), name);
    if (QFile file(fileOf(*entry)); file.exists() && !file.rename(path))
        return failure(notWritten(path, file.errorString()));
    entry->name = name;
    Q_EMIT changed();
    return {};
}

Result<> FriendsRuns::remove(int serial)
{
    const auto entry = std::ranges::find(m_entries, serial, &Entry::serial);
    if (entry == m_entries.end())
        return {};
    if (QFile file(fileOf(*entry)); file.exists() && !file.remove())
        return failure(tr("%1 cannot be deleted: %2."), file.fileName(), file.errorString());
    m_entries.erase(entry);
    Q_EMIT changed();
    return {};
}

QString FriendsRuns::fileOf(const Entry& entry) const
{
    return entry.isStored ? storedRunPath(m_document.folder(), entry.name) : QString();
}

void FriendsRuns::start(Job job)
{
    m_thread.start([this, job = std::move(job), progress = m_progress, project = m_document.project(),
                    folder = m_document.folder()] {
        const auto finish = [this, progress, completion = job(project, folder, *progress)] {
            if (progress->isCancelled)
                return;
            --m_waiting;
            completion();
            Q_EMIT changed();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
    ++m_waiting;
    Q_EMIT changed();
}

int FriendsRuns::put(Entry entry)
{
    auto place = std::ranges::find_if(
        m_entries, [&](const Entry& other) { return entry.isStored && other.isStored && other.name == entry.name; });
    if (place == m_entries.end())
        place = m_entries.emplace(place);
    *place = std::move(entry);
    place->serial = ++m_lastSerial;
    Q_EMIT changed();
    return static_cast<int>(place - m_entries.begin());
}

} // namespace tsumiki
