#include "editor/importing/AssetMonitor.h"

#include "editor/exporting/Trial.h"
#include "project/storage/SameBytes.h"

#include <QtConcurrentRun>

namespace tsumiki {
namespace {

constexpr std::chrono::milliseconds kPauseInEdits{400};

bool hasProblemOfDisk(const Audit& audit)
{
    return std::ranges::any_of(audit.problems,
                               [](const Problem& problem) { return problem.rule == QString("unreadable"); });
}

} // namespace

AssetMonitor::AssetMonitor(Document& document) : m_document(document)
{
    connect(&m_disk, &FolderWatch::changed, this, [this] {
        if (m_document.isOpen())
            m_document.sync().reload();
    });
    connect(&document.sync(), &FolderSync::reloaded, this, &AssetMonitor::noteReload);
    connect(&m_work, &QFutureWatcherBase::finished, this, &AssetMonitor::finish);
    m_editing.setSingleShot(true);
    connect(&m_editing, &QTimer::timeout, this, &AssetMonitor::start);
    // Things have events, and are what events name. They change at each step of a drag, and at each letter of a line.
    connect(&document, &Document::thingsChanged, this, [this] { m_editing.start(kPauseInEdits); });
    // A small project's problems can follow every other edit, and a large one's would keep a core busy.
    const auto startSoon = [this] { m_editing.start(std::min(m_lastWorkTime, kPauseInEdits)); };
    connect(&document, &Document::filesChanged, this, startSoon);
    connect(&document, &Document::mapsChanged, this, startSoon);
    connect(&document, &Document::diskChanged, this, [this] {
        m_disk.watch(m_document.folder());
        // An ordinary save changes nothing that is audited.
        if (m_isWorking || !problemsOfDisk().empty() || hasProblemOfDisk(audit()))
            start();
    });
    connect(&document, &Document::opened, this, [this] {
        m_diskProblem.clear();
        m_checkedScripts = {};
        m_scriptProblems.clear();
        m_disk.watch(m_document.folder());
        // A large game's first audit would hold up its first picture.
        if (m_document.project().settings.budget == Budget::Large)
            m_editing.start(kPauseInEdits);
        else
            start();
    });
    m_typing.setSingleShot(true);
    m_typing.setInterval(std::chrono::seconds(1));
    connect(&m_typing, &QTimer::timeout, this, &AssetMonitor::checkScripts);
    connect(&m_scriptWork, &QFutureWatcherBase::finished, this, [this] {
        std::tie(m_checkedScripts, m_scriptProblems) = m_scriptWork.result();
        start();
    });
}

AssetMonitor::Outcome AssetMonitor::outcomeOf(const Project& project, const QStringList& unreadable,
                                              const Outcome& last)
{
    Outcome outcome{project.assets()};
    FileSet changed;
    for (const auto& [name, bytes] : outcome.assets) {
        if (const auto known = last.assets.find(name); known != last.assets.end() && isSameBytes(known->second, bytes))
            outcome.inspections[name] = last.inspections.at(name);
        else
            changed[name] = bytes;
    }
    outcome.inspections.merge(inspectAll(changed));
    outcome.audit = Audit(project, outcome.inspections, unreadable);
    return outcome;
}

void AssetMonitor::start()
{
    m_editing.stop();
    if (!hasCheckedScripts())
        m_typing.start();
    m_isStale = std::exchange(m_isWorking, true);
    if (m_isStale)
        return;
    m_workTime.start();
    m_work.setFuture(
        QtConcurrent::run([project = m_document.project(), unreadable = m_document.disk().unreadablePaths(),
                           last = m_outcome, ofScripts = m_scriptProblems, ofDisk = problemsOfDisk()] {
            Outcome outcome = outcomeOf(project, unreadable, *last);
            outcome.audit.addFirst(ofScripts);
            outcome.audit.addFirst(ofDisk);
            return std::make_shared<const Outcome>(std::move(outcome));
        }));
}

void AssetMonitor::finish()
{
    m_lastWorkTime = std::chrono::milliseconds(m_workTime.elapsed());
    // Even freeing the last one takes a while.
    QThreadPool::globalInstance()->start([last = std::exchange(m_outcome, m_work.result())] {});
    m_isWorking = false;
    if (m_isStale)
        start();
    else
        Q_EMIT audited();
}

Project AssetMonitor::scripts() const
{
    Project scripts;
    scripts.takeFiles(m_document.project(), {kRulesFile, kVisualFile});
    return scripts;
}

void AssetMonitor::checkScripts()
{
    if (!m_scriptWork.isRunning())
        m_scriptWork.setFuture(
            QtConcurrent::run([checked = scripts()] { return std::pair(checked, problemsOfScripts(checked)); }));
}

Problems AssetMonitor::problemsOfDisk() const
{
    Problems problems = problemsOfFiles(m_document.disk());
    if (!m_diskProblem.isEmpty())
        problems.push_back({"unreadable", nullptr, nullptr, m_diskProblem});
    if (!m_document.disk().lost().empty())
        problems.push_back({"unreadable", nullptr, nullptr,
                            fill(tr("The project is no longer in %1. Save writes all of it there again, and Save as "
                                    "writes it elsewhere."),
                                 m_document.folder())});
    return problems;
}

void AssetMonitor::noteReload()
{
    const Result<>& read = m_document.sync().lastReload();
    const QString problem = read ? QString() : read.error();
    if (std::exchange(m_diskProblem, problem) != problem)
        start();
}

} // namespace tsumiki
