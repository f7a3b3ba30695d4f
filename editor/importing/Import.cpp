#include "editor/importing/Import.h"

#include "common/SizeLimits.h"
#include "editor/edits/Things.h"
#include "editor/importing/Assembly.h"
#include "editor/importing/FitProcess.h"
#include "importers/fit/Film.h"
#include "importers/fit/SideFiles.h"
#include "importers/sheets/Atlas.h"
#include "importers/sheets/Slicing.h"

#include <QFileInfo>
#include <QMap>

namespace tsumiki {
namespace {

/// The key under which a sprite keeps the name of the animation that it was made from.
constexpr auto kSourceKey = "source";

void warnOfDullness(Arrival& arrival)
{
    constexpr int leastClearRate = 32'000;
    const int rate = arrival.after.stats.value("rate", leastClearRate);
    if (rate >= std::min(arrival.sound.rate, leastClearRate))
        return;
    const QString message = arrival.isMusic
        ? Text::tr("At %1 Hz it will sound dull. Remove another asset to make room.")
        : Text::tr("At %1 Hz it will sound dull. If it is a song, import it as music (--music), which loses nothing.");
    arrival.advice.push_back({"quality", rate, leastClearRate, fill(message, rate)});
}

class Planner {
public:
    Planner(const Project& project, bool fits, ImportProgress& progress)
        : m_project(project),
          m_files(project.assets()),
          m_assets(countedIn(project, inspectAll(m_files))),
          m_fits(fits),
          m_progress(progress)
    {
    }

    /// Whether the file has gone into a model already.
    bool hasEmbedded(const QString& path) const { return m_sideFiles.contains(QFileInfo(path).canonicalFilePath()); }

    /// For every file, before any is planned.
    void expect(const QString& path, const MusicChoice& choose)
    {
        const SoundSize size = SoundSize::of(path);
        const QString name = QFileInfo(path).fileName();
        const std::optional<bool> chosen = choose ? choose(path, size) : std::nullopt;
        const bool isMusic = size.rate > 0 && chosen.value_or(m_project.isMusic(name));
        m_sounds[path] = {size, isMusic};
        if (!isMusic)
            m_shares.expect(path, size.decodedBytes);
        if (m_fits && !isMusic && !chosen && size.isLong() && !isUsedAsEffect(name))
            m_likelySongs << path;
    }

    /// After `expect`. Where the sounds would have to shrink, the songs among them are streamed instead.
    void streamSongsIfCrowded()
    {
        if (m_shares.total() <= roomBeside(m_assets).audioBytes)
            m_likelySongs.clear();
        for (const QString& path : m_likelySongs) {
            m_sounds[path].second = true;
            m_shares.forget(path);
        }
    }

    Arrival plan(const QString& path)
    {
        Arrival arrival;
        arrival.source = path;
        arrival.name = QFileInfo(QDir::cleanPath(path)).fileName();
        std::tie(arrival.sound, arrival.isMusic) = m_sounds[path];
        if (!QFileInfo(path).isDir())
            arrival.before = arrival.after = inspectFile(path, &arrival.bytes);
        if (m_fits && !arrival.after.breaks("unreadable"))
            fit(arrival);
        if (arrival.isMusic)
            arrival.after.countAsMusic();
        if (m_likelySongs.contains(path))
            arrival.changes << Text::tr("Marked as music, which is streamed, so that it keeps its quality.");
        if (const std::optional<Problem> problem = m_fits ? std::nullopt : nameProblem(arrival.name))
            arrival.after.problems.insert(arrival.after.problems.begin(), *problem);
        // Clips are counted with the character that they join.
        if (!(m_fits && holdsOnlyClips(arrival)))
            count(arrival);
        return arrival;
    }

    /// Counts them afresh, now that some have gone into others.
    void recount(std::vector<Arrival>& arrivals)
    {
        m_files = m_project.assets();
        m_assets = m_before;
        for (Arrival& arrival : arrivals)
            count(arrival);
    }

private:
    bool isUsedAsEffect(const QString& asset) const
    {
        return std::ranges::any_of(usesOf(m_project, Named::Asset, asset),
                                   [](const Reference& use) { return !use.place.endsWith("music"); });
    }

    void count(Arrival& arrival)
    {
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
    }

    /// The sprite that an earlier version of this file made, and its name.
    std::optional<std::pair<QString, Sprite>> spriteMadeFrom(const QString& fileName) const
    {
        for (const auto& [name, bytes] : m_project.sprites()) {
            if (const Result<Sprite> sprite = bytes.contains(kSourceKey) ? readSprite(bytes) : failure({});
                sprite && sprite->unknownKeys.value(kSourceKey, Json()) == fileName)
                return std::pair(name, *sprite);
        }
        return std::nullopt;
    }

    void addSprite(Arrival& arrival, const QString& atlas, const QString& fileName) const
    {
        QStringList staleTags;
        Result<Sprite> sprite = readAtlas(atlas, &staleTags).and_then([&](Sprite read) {
            return decodeSheet(arrival.bytes).and_then([&](const QImage& sheet) {
                return sliceByAtlas(sheet, std::move(read));
            });
        });
        if (!sprite) {
            arrival.after.problems.push_back({"sprite", {}, {}, sprite.error()});
            return;
        }
        const auto [name, earlier] = spriteMadeFrom(fileName).value_or(std::pair<QString, Sprite>());
        sprite->pivot = earlier.pivot;
        sprite->unknownKeys[kSourceKey] = fileName;
        arrival.sprite = *sprite;
        arrival.changes << staleTags;
        arrival.spriteName = !name.isEmpty()
            ? name
            : freeName(QMap(m_project.sprites()).keys(), QFileInfo(arrival.name).completeBaseName());
    }

    void fit(Arrival& arrival)
    {
        // A new version of an animation replaces the sheet that the last one made.
        const QString fileName = arrival.name;
        const auto earlier = spriteMadeFrom(fileName);
        const QString original = earlier ? earlier->second.image : fileName;
        Inspections others = m_assets;
        const bool mayReplace = !m_arrived.contains(original) && (earlier || !arrival.before.breaks("type"));
        if (mayReplace)
            others.erase(original);
        arrival.room = roomBeside(others);
        arrival.room.audioBytes = arrival.isMusic ? std::numeric_limits<qint64>::max()
                                                  : m_shares.take(arrival.source, arrival.room.audioBytes);
        const Result<Fitted> fitted = fitInChildProcess(arrival.source, arrival.room, m_progress.isCancelled);
        if (!fitted) {
            // The rule is the one that the file broke to begin with.
            const Problem& cause
                = arrival.before.problems.empty() ? Problem{"total-size", {}, {}, {}} : arrival.before.problems.back();
            arrival.after.problems = {{cause.rule, cause.actual, cause.limit, fitted.error()}};
            return;
        }
        arrival.bytes = fitted->bytes;
        arrival.changes = fitted->changes;
        arrival.isSrgb = fitted->isSrgb;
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
        warnOfDullness(arrival);
        if (!fitted->atlas.isEmpty())
            addSprite(arrival, fitted->atlas, fileName);
    }

    const Project& m_project;
    FileSet m_files;
    Inspections m_assets;
    const Inspections m_before = m_assets;
    QStringList m_arrived;
    QStringList m_sideFiles;
    /// By path, with whether each is music.
    std::map<QString, std::pair<SoundSize, bool>> m_sounds;
    /// The paths of long sounds of which nobody has said whether they are music.
    QStringList m_likelySongs;
    SoundShares m_shares;
    bool m_fits;
    ImportProgress& m_progress;
};

} // namespace

void Arrival::take(const Fitted& fitted)
{
    bytes = fitted.bytes;
    changes << fitted.changes;
    after = inspectAsset(name, bytes);
}

std::vector<Arrival> planImport(const Project& project, const QStringList& paths, bool fits, ImportProgress& progress,
                                const QString& onto, const MusicChoice& isMusic)
{
    // Of a folder, the models go first, so that their textures do not come in a second time by themselves.
    QStringList files;
    QStringList looseInFolders;
    for (const QString& path : paths) {
        const bool isPack = QFileInfo(path).isDir() && !(fits && holdsFrames(path));
        if (!isPack)
            files << path;
        for (const QString& file : isPack ? filesUnder(path) : QStringList()) {
            if (const AssetType type = typeOfSource(file); type != AssetType::Unknown)
                (type == AssetType::Model ? files : looseInFolders) << file;
        }
    }
    const qsizetype firstLoose = files.size();
    files << looseInFolders;
    progress.total = static_cast<int>(files.size());

    Planner planner(project, fits, progress);
    for (const QString& file : files)
        planner.expect(file, isMusic);
    planner.streamSongsIfCrowded();
    std::vector<Arrival> arrivals;
    for (qsizetype index = 0; index < files.size() && !progress.isCancelled; ++index, ++progress.done) {
        if (index < firstLoose || !planner.hasEmbedded(files[index]))
            arrivals.push_back(planner.plan(files[index]));
    }
    if (fits && !progress.isCancelled) {
        QStringList images;
        for (const Arrival& arrival : arrivals) {
            if (arrival.isAdmitted() && arrival.after.type == AssetType::Image && !arrival.sprite
                && !planner.hasEmbedded(arrival.source))
                images << arrival.source;
        }
        joinArrivingClips(arrivals, project.assets(), onto);
        dressArrivals(arrivals, images);
        planner.recount(arrivals);
    }
    return arrivals;
}

FileChanges changesOf(const std::vector<Arrival>& arrivals)
{
    FileChanges changes;
    for (const Arrival& arrival : arrivals) {
        if (!arrival.isAdmitted())
            continue;
        changes[kAssetFolder + arrival.name] = arrival.bytes;
        if (std::optional<Sprite> sprite = arrival.sprite) {
            sprite->image = arrival.name;
            changes[spritePath(arrival.spriteName)] = writeSprite(*sprite);
        }
    }
    return changes;
}

void admit(Project& project, const std::vector<Arrival>& arrivals)
{
    for (const auto& [path, bytes] : changesOf(arrivals))
        project.files[path] = bytes.value_or(QByteArray());
    for (const Arrival& arrival : arrivals) {
        if (arrival.isAdmitted())
            project.markMusic(arrival.name, arrival.isMusic);
    }
}

} // namespace tsumiki
