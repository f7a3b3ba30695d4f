#include "editor/importing/Import.h"

#include "common/SizeLimits.h"
#include "editor/edits/Things.h"
#include "editor/importing/Assembly.h"
#include "editor/importing/FitProcess.h"
#include "importers/fit/FrameSequence.h"
#include "importers/fit/Metadata.h"
#include "importers/fit/SideFiles.h"
#include "importers/sheets/SheetMetadata.h"
#include "importers/sheets/Slicing.h"

#include <QFileInfo>
#include <QMap>

namespace tsumiki {
namespace {

/// The key under which a sprite keeps the name of the animation that it was made from.
constexpr auto kSourceKey = "source";

void warnOfDullness(ImportedFile& imported)
{
    constexpr int leastClearRate = 32'000;
    const int rate = imported.after.stats.value("rate", leastClearRate);
    if (rate >= std::min(imported.sound.rate, leastClearRate))
        return;
    const QString message = imported.isMusic
        ? Text::tr("At %1 Hz it will sound dull. Remove another asset to make room.")
        : Text::tr("At %1 Hz it will sound dull. If it is a song, import it as music (--music), which loses nothing.");
    imported.advice.push_back({"quality", rate, leastClearRate, fill(message, rate)});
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

    ImportedFile plan(const QString& path)
    {
        ImportedFile imported;
        imported.source = path;
        imported.name = QFileInfo(QDir::cleanPath(path)).fileName();
        std::tie(imported.sound, imported.isMusic) = m_sounds[path];
        if (!QFileInfo(path).isDir())
            imported.before = imported.after = inspectFile(path, &imported.bytes);
        if (m_fits && !imported.after.breaks("unreadable"))
            fit(imported);
        if (imported.isMusic)
            imported.after.countAsMusic();
        if (m_likelySongs.contains(path))
            imported.changes << Text::tr("Marked as music, which is streamed, so that it keeps its quality.");
        if (const std::optional<Problem> problem = m_fits ? std::nullopt : nameProblem(imported.name))
            imported.after.problems.insert(imported.after.problems.begin(), *problem);
        // Clips are counted with the character that they join.
        if (!(m_fits && holdsOnlyClips(imported)))
            count(imported);
        return imported;
    }

    /// Counts them afresh, now that some have gone into others.
    void recount(std::vector<ImportedFile>& importedFiles)
    {
        m_files = m_project.assets();
        m_assets = m_before;
        for (ImportedFile& imported : importedFiles)
            count(imported);
    }

private:
    bool isUsedAsEffect(const QString& asset) const
    {
        return std::ranges::any_of(usesOf(m_project, Named::Asset, asset),
                                   [](const Reference& use) { return !use.place.endsWith("music"); });
    }

    void count(ImportedFile& imported)
    {
        Inspections after = m_assets;
        after[imported.name] = imported.after;
        // A project that is over a budget already may still take what brings it no further over.
        const std::vector<Gauge> before = budgetsOf(m_assets);
        std::vector<Gauge> budgets = budgetsOf(after);
        for (std::size_t index = 0; index < budgets.size(); ++index)
            budgets[index].used *= budgets[index].used > before[index].used ? 1 : 0;
        for (const Problem& problem : m_fits && !imported.isAdmitted() ? Problems() : overruns(budgets))
            imported.after.problems.push_back(problem);
        if (imported.isAdmitted()) {
            m_assets = std::move(after);
            m_files[imported.name] = imported.bytes;
            m_importedNames << imported.name;
        } else {
            imported.bytes.clear();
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

    void addSprite(ImportedFile& imported, const QString& atlas, const QString& fileName) const
    {
        QStringList staleTags;
        Result<Sprite> sprite = readAtlas(atlas, &staleTags).and_then([&](Sprite read) {
            return decodeSheet(imported.bytes).and_then([&](const QImage& sheet) {
                return sliceByAtlas(sheet, std::move(read));
            });
        });
        if (!sprite) {
            imported.after.problems.push_back({"sprite", {}, {}, sprite.error()});
            return;
        }
        const auto [name, earlier] = spriteMadeFrom(fileName).value_or(std::pair<QString, Sprite>());
        sprite->pivot = earlier.pivot;
        sprite->unknownKeys[kSourceKey] = fileName;
        imported.sprite = *sprite;
        imported.changes << staleTags;
        imported.spriteName = !name.isEmpty()
            ? name
            : freeName(QMap(m_project.sprites()).keys(), QFileInfo(imported.name).completeBaseName());
    }

    void fit(ImportedFile& imported)
    {
        // A new version of an animation replaces the sheet that the last one made.
        const QString fileName = imported.name;
        const auto earlier = spriteMadeFrom(fileName);
        const QString original = earlier ? earlier->second.image : fileName;
        Inspections others = m_assets;
        const bool mayReplace = !m_importedNames.contains(original) && (earlier || !imported.before.breaks("type"));
        if (mayReplace)
            others.erase(original);
        imported.room = roomBeside(others);
        imported.room.audioBytes = imported.isMusic ? std::numeric_limits<qint64>::max()
                                                    : m_shares.take(imported.source, imported.room.audioBytes);
        const Result<Fitted> fitted = fitInChildProcess(imported.source, imported.room, m_progress.isCancelled);
        if (!fitted) {
            // The rule is the one that the file broke to begin with.
            const Problem& cause = imported.before.problems.empty() ? Problem{"total-size", {}, {}, {}}
                                                                    : imported.before.problems.back();
            imported.after.problems = {{cause.rule, cause.actual, cause.limit, fitted.error()}};
            return;
        }
        imported.bytes = fitted->bytes;
        imported.changes = fitted->changes;
        imported.isSrgb = fitted->isSrgb;
        m_sideFiles << fitted->sideFiles;

        // Only a file that comes under an asset's own name replaces it. A name that was made up here must be a new one.
        const QString legal = legalName(original, imported.bytes);
        imported.name = legal;
        const auto isTaken
            = [&] { return m_files.contains(imported.name) && m_files[imported.name] != imported.bytes; };
        for (int number = 2; !(imported.name == original && mayReplace) && isTaken(); ++number) {
            const QString tail = fill("-%1.%2", number, QFileInfo(legal).suffix());
            imported.name = QFileInfo(legal).completeBaseName().left(limits::kNameLength - tail.size()) + tail;
        }
        if (imported.name != original)
            imported.changes << fill(Text::tr("Named %1."), imported.name);
        imported.after = inspectAsset(imported.name, imported.bytes);
        warnOfDullness(imported);
        if (!fitted->atlas.isEmpty())
            addSprite(imported, fitted->atlas, fileName);
    }

    const Project& m_project;
    FileSet m_files;
    Inspections m_assets;
    const Inspections m_before = m_assets;
    QStringList m_importedNames;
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

void ImportedFile::take(const Fitted& fitted)
{
    bytes = fitted.bytes;
    changes << fitted.changes;
    after = inspectAsset(name, bytes);
}

std::vector<ImportedFile> planImport(const Project& project, const QStringList& paths, bool fits,
                                     ImportProgress& progress, const QString& onto, const MusicChoice& isMusic)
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
    std::vector<ImportedFile> importedFiles;
    for (qsizetype index = 0; index < files.size() && !progress.isCancelled; ++index, ++progress.done) {
        if (index < firstLoose || !planner.hasEmbedded(files[index]))
            importedFiles.push_back(planner.plan(files[index]));
    }
    if (fits && !progress.isCancelled) {
        QStringList images;
        for (const ImportedFile& imported : importedFiles) {
            if (imported.isAdmitted() && imported.after.type == AssetType::Image && !imported.sprite
                && !planner.hasEmbedded(imported.source))
                images << imported.source;
        }
        joinImportedClips(importedFiles, project.assets(), onto);
        textureImported(importedFiles, images);
        planner.recount(importedFiles);
    }
    return importedFiles;
}

FileChanges changesOf(const std::vector<ImportedFile>& importedFiles)
{
    FileChanges changes;
    for (const ImportedFile& imported : importedFiles) {
        if (!imported.isAdmitted())
            continue;
        changes[kAssetFolder + imported.name] = imported.bytes;
        if (std::optional<Sprite> sprite = imported.sprite) {
            sprite->image = imported.name;
            changes[spritePath(imported.spriteName)] = writeSprite(*sprite);
        }
    }
    return changes;
}

void admit(Project& project, const std::vector<ImportedFile>& importedFiles)
{
    for (const auto& [path, bytes] : changesOf(importedFiles))
        project.files[path] = bytes.value_or(QByteArray());
    for (const ImportedFile& imported : importedFiles) {
        if (!imported.isAdmitted())
            continue;
        project.markMusic(imported.name, imported.isMusic);
        const QString credit = creditIn(imported.name, imported.bytes);
        if (!credit.isEmpty() && !project.settings.credits.contains(imported.name))
            project.settings.credits[imported.name] = credit;
    }
}

} // namespace tsumiki
