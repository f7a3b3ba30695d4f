#include "Import.h"

#include "FitProcess.h"
#include "Limits.h"
#include "SideFiles.h"

#include <QFileInfo>

namespace tsumiki {
namespace {

class Planner {
public:
    Planner(const Project& project, bool fits, ImportProgress& progress)
        : m_files(project.assets()), m_assets(inspectAll(m_files)), m_fits(fits), m_progress(progress)
    {
    }

    /// Whether the file has gone into a model already.
    bool hasEmbedded(const QString& path) const { return m_sideFiles.contains(QFileInfo(path).canonicalFilePath()); }

    Arrival plan(const QString& path)
    {
        Arrival arrival;
        arrival.source = path;
        arrival.name = QFileInfo(path).fileName();
        arrival.before = arrival.after = inspectFile(path, &arrival.bytes);
        if (m_fits && !arrival.after.breaks("unreadable"))
            fit(arrival);
        if (const std::optional<Problem> problem = m_fits ? std::nullopt : nameProblem(arrival.name))
            arrival.after.problems.insert(arrival.after.problems.begin(), *problem);

        Inspections after = m_assets;
        after[arrival.name] = arrival.after;
        // A project that is over a budget already may still take what brings it no further over.
        const std::vector<Gauge> before = budgetsOf(m_assets);
        std::vector<Gauge> budgets = budgetsOf(after);
        for (std::size_t index = 0; index < budgets.size(); ++index)
            budgets[index].used *= budgets[index].used > before[index].used ? 1 : 0;
        for (const Problem& problem : m_fits && !arrival.isAdmitted() ? Problems() : overruns(budgets))
            arrival.after.problems.push_back(problem);

        if (arrival.isAdmitted()) {
            m_assets = std::move(after);
            m_files[arrival.name] = arrival.bytes;
            m_arrived << arrival.name;
        } else {
            arrival.bytes.clear();
        }
        return arrival;
    }

private:
    void fit(Arrival& arrival)
    {
        const QString original = arrival.name;
        Inspections others = m_assets;
        const bool mayReplace = !m_arrived.contains(original) && !arrival.before.breaks("type");
        if (mayReplace)
            others.erase(original);
        const Result<Fitted> fitted = fitInChildProcess(arrival.source, roomBeside(others), m_progress.isCancelled);
        if (!fitted) {
            // The rule is the one that the file broke to begin with.
            const Problem& cause
                = arrival.before.problems.empty() ? Problem{"total-size", {}, {}, {}} : arrival.before.problems.back();
            arrival.after.problems = {{cause.rule, cause.actual, cause.limit, fitted.error()}};
            return;
        }
        arrival.bytes = fitted->bytes;
        arrival.changes = fitted->changes;
        m_sideFiles << fitted->sideFiles;

        // Only a file that comes under an asset's own name replaces it. A name that was made up here must be a new one.
        const QString legal = legalName(original, arrival.bytes);
        arrival.name = legal;
        const auto isTaken = [&] { return m_files.contains(arrival.name) && m_files[arrival.name] != arrival.bytes; };
        for (int number = 2; !(arrival.name == original && mayReplace) && isTaken(); ++number) {
            const QString tail = fill("-%1.%2", number, QFileInfo(legal).suffix());
            arrival.name = QFileInfo(legal).completeBaseName().left(limits::kNameLength - tail.size()) + tail;
        }
        if (arrival.name != original)
            arrival.changes << fill(Text::tr("Named %1."), arrival.name);
        arrival.after = inspectAsset(arrival.name, arrival.bytes);
    }

    FileSet m_files;
    Inspections m_assets;
    QStringList m_arrived;
    QStringList m_sideFiles;
    bool m_fits;
    ImportProgress& m_progress;
};

} // namespace

std::vector<Arrival> planImport(const Project& project, const QStringList& paths, bool fits, ImportProgress& progress)
{
    // Of a folder, the models go first, so that their textures do not come in a second time by themselves.
    QStringList files;
    QStringList looseInFolders;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            files << path;
        for (const QString& file : QFileInfo(path).isDir() ? filesUnder(path) : QStringList()) {
            if (const AssetType type = typeByEnding(file); type != AssetType::Unknown)
                (type == AssetType::Model ? files : looseInFolders) << file;
        }
    }
    const qsizetype firstLoose = files.size();
    files << looseInFolders;
    progress.total = static_cast<int>(files.size());

    Planner planner(project, fits, progress);
    std::vector<Arrival> arrivals;
    for (qsizetype index = 0; index < files.size() && !progress.isCancelled; ++index, ++progress.done) {
        if (index < firstLoose || !planner.hasEmbedded(files[index]))
            arrivals.push_back(planner.plan(files[index]));
    }
    return arrivals;
}

FileChanges changesOf(const std::vector<Arrival>& arrivals)
{
    FileChanges changes;
    for (const Arrival& arrival : arrivals) {
        if (arrival.isAdmitted())
            changes[kAssetFolder + arrival.name] = arrival.bytes;
    }
    return changes;
}

} // namespace tsumiki
