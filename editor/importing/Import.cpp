#include "editor/importing/Import.h"

#include "common/SizeLimits.h"
#include "editor/edits/AssetEdits.h"
#include "editor/edits/SpriteEdits.h"
#include "editor/edits/Things.h"
#include "editor/importing/Assembly.h"
#include "editor/importing/FitProcess.h"
#include "importers/fit/FrameSequence.h"
#include "importers/fit/SideFiles.h"
#include "importers/fit/Terms.h"
#include "project/storage/FileNames.h"

#include <QFileInfo>
#include <QMap>
#include <QSet>

namespace tsumiki {
namespace {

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

/// Whether its source takes more than is left, as far as any budget could give it.
bool lacksRoom(const ImportedFile& imported)
{
    const Cost& cost = imported.before.cost;
    const qint64 mostPixels = imported.before.type == AssetType::Image ? limits::kImagePixels : limits::kAssetPixels;
    const qint64 mostBytes = imported.before.type == AssetType::Model ? limits::kModelBytes : limits::kLargeAssetBytes;
    return std::min(cost.bytes, mostBytes) > imported.room.bytes
        || std::min(cost.pixels, mostPixels) > imported.room.pixels
        || std::min(imported.sound.decodedBytes, limits::kAudioBytes) > imported.room.audioBytes;
}

/// Such a file has been decoded here already, and a process for each of thousands would take minutes.
bool needsNoConverter(const ImportedFile& imported)
{
    const Inspection& source = imported.before;
    const Cost left = imported.room - source.cost;
    return (source.type == AssetType::Image || source.type == AssetType::Sound) && source.problems.empty()
        && source.cost.audioBytes <= limits::kAudioBytes && std::min({left.bytes, left.pixels, left.audioBytes}) >= 0;
}

/// Before it replaces any asset of its name. What the user has typed stays, but not what that asset filled in.
void noteTerms(Project& project, const ImportedFile& imported)
{
    const std::optional<QByteArray> replaced = project.file(kAssetFolder + imported.name);
    const Terms before = replaced ? Terms::of(imported.name, *replaced) : Terms();
    const Terms now = Terms::of(imported.name, imported.bytes);
    const auto note = [&](Dictionary<QString>& notes, QString Terms::*part) {
        if (!(now.*part).isEmpty() && (!notes.contains(imported.name) || notes[imported.name] == before.*part))
            notes[imported.name] = now.*part;
    };
    note(project.settings.credits, &Terms::credit);
    note(project.settings.licences, &Terms::licence);
}

class Planner {
public:
    Planner(const Project& project, AssetTotals totals, bool fits, ImportProgress& progress)
        : m_project(project), m_files(project.assets()), m_totals(std::move(totals)), m_fits(fits), m_progress(progress)
    {
        for (const auto& [name, bytes] : fits ? project.sprites() : FileSet()) {
            const Result<Sprite> sprite = bytes.contains(kSpriteSourceKey) ? readSprite(bytes) : failure({});
            if (const Json source = sprite ? sprite->unknownKeys.value(kSpriteSourceKey, Json()) : Json();
                source.is_string())
                m_spritesBySource.try_emplace(source.get<QString>(), name, *sprite);
        }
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
        // In a large game, they need not be on one map.
        if (!isMusic && isSmall())
            m_shares.expect(path, size.decodedBytes);
        const bool mayShrink = isSmall() || size.decodedBytes > m_totals.roomFor(name).audioBytes;
        if (m_fits && !isMusic && !chosen && size.isLong() && mayShrink && !isUsedAsEffect(name))
            m_likelySongs << path;
    }

    /// After `expect`. Where the sounds would have to shrink, the songs among them are streamed instead.
    void streamSongsIfCrowded()
    {
        if (isSmall() && m_shares.total() <= m_totals.roomFor().audioBytes)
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
            imported.before = imported.after = inspectFile(path, &imported.bytes, m_totals.budget());
        if (m_fits && !imported.after.breaks("unreadable"))
            fit(imported);
        if (imported.isMusic)
            imported.after.countAsMusic();
        if (m_likelySongs.contains(path))
            imported.changes << Text::tr("Marked as music, which is streamed, so that it keeps its quality.");
        if (const std::optional<Problem> problem = m_fits ? std::nullopt : nameProblem(imported.name))
            imported.after.problems.insert(imported.after.problems.begin(), *problem);
        else if (const Result<> portable = checkPortableName(imported.name);
                 !portable && !m_files.contains(imported.name))
            imported.after.problems.push_back({"name", imported.name, nullptr, portable.error()});
        // Clips are counted with the character that they join.
        if (!(m_fits && holdsOnlyClips(imported)))
            count(imported);
        return imported;
    }

    /// Counts them afresh, now that some have gone into others.
    void recount(std::vector<ImportedFile>& importedFiles)
    {
        m_files = m_project.assets();
        m_totals = m_before;
        for (ImportedFile& imported : importedFiles)
            count(imported);
    }

private:
    bool isSmall() const { return m_totals.budget() == Budget::Small; }

    bool isUsedAsEffect(const QString& asset) const
    {
        return std::ranges::any_of(usesOf(m_project, Named::Asset, asset),
                                   [](const Reference& use) { return !use.place.endsWith("music"); });
    }

    void count(ImportedFile& imported)
    {
        if (!m_fits || imported.isAdmitted()) {
            const Problems over = m_totals.problemsOfAdding(imported.name, imported.after.cost);
            imported.meetsTotal = imported.meetsTotal || (isSmall() && !over.empty());
            std::ranges::copy(over, std::back_inserter(imported.after.problems));
        }
        if (imported.isAdmitted()) {
            m_totals.add(imported.name, imported.after.cost);
            m_files[imported.name] = imported.bytes;
            m_importedNames << imported.name;
        } else {
            imported.bytes.clear();
        }
    }

    /// The sprite that an earlier version of this file made, and its name.
    std::optional<std::pair<QString, Sprite>> spriteMadeFrom(const QString& fileName) const
    {
        const auto found = m_spritesBySource.find(fileName);
        return found == m_spritesBySource.end() ? std::nullopt : std::optional(found->second);
    }

    void addSprite(ImportedFile& imported, const Fitted& fitted, const QString& fileName) const
    {
        QStringList staleTags;
        Result<Sprite> sprite = spriteOfAnimation(fitted, fileName, &staleTags);
        if (!sprite) {
            imported.after.problems.push_back({"sprite", {}, {}, sprite.error()});
            return;
        }
        const auto [name, earlier] = spriteMadeFrom(fileName).value_or(std::pair<QString, Sprite>());
        // What was chosen in the studio stays, where the file does not say.
        if (!sprite->pivot)
            sprite->pivot = earlier.pivot;
        if (!sprite->colourKey)
            sprite->colourKey = earlier.colourKey;
        sprite->unknownKeys[kSpriteSourceKey] = fileName;
        imported.sprite = *sprite;
        imported.changes << staleTags;
        imported.spriteName = !name.isEmpty()
            ? name
            : freeName(QMap(m_project.sprites()).keys(), QFileInfo(imported.name).completeBaseName(),
                       Qt::CaseInsensitive);
    }

    void fit(ImportedFile& imported)
    {
        // A new version of an animation replaces the sheet that the last one made.
        const QString fileName = imported.name;
        const auto earlier = spriteMadeFrom(fileName);
        const QString original = earlier ? earlier->second.image : fileName;
        const bool mayReplace = !m_importedNames.contains(original) && (earlier || !imported.before.breaks("type"));
        imported.room = m_totals.roomFor(mayReplace ? original : QString());
        imported.room.audioBytes = imported.isMusic ? std::numeric_limits<qint64>::max()
                                                    : m_shares.take(imported.source, imported.room.audioBytes);
        const Result<Fitted> fitted = needsNoConverter(imported)
            ? fitFile(imported.source, imported.room)
            : fitInChildProcess(imported.source, imported.room, m_progress.isCancelled);
        imported.meetsTotal = isSmall() && lacksRoom(imported) && !(fitted && fitted->changes.isEmpty());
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
            addSprite(imported, *fitted, fileName);
    }

    const Project& m_project;
    FileSet m_files;
    AssetTotals m_totals;
    const AssetTotals m_before = m_totals;
    /// Each with its name.
    std::map<QString, std::pair<QString, Sprite>> m_spritesBySource;
    QSet<QString> m_importedNames;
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
                                     ImportProgress& progress, const QString& onto, const MusicChoice& isMusic,
                                     const std::optional<AssetTotals>& totals)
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

    Planner planner(project, totals ? *totals : AssetTotals(project, inspectAll(project.assets())), fits, progress);
    for (const QString& file : files)
        planner.expect(file, isMusic);
    planner.streamSongsIfCrowded();
    std::vector<ImportedFile> importedFiles;
    for (qsizetype index = 0; index < files.size() && !progress.isCancelled; ++index, ++progress.done) {
        if (index < firstLoose || !planner.hasEmbedded(files[index]))
            importedFiles.push_back(planner.plan(files[index]));
    }
    const QSet<QString> named(paths.begin(), paths.end());
    for (ImportedFile& imported : importedFiles) {
        if (!named.contains(imported.source))
            imported.folder = QDir(QFileInfo(imported.source).absolutePath()).dirName();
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
    // One that replaces an asset stays where that is listed.
    std::map<QString, QStringList> byFolder;
    for (const ImportedFile& imported : importedFiles) {
        if (imported.isAdmitted() && !imported.folder.isEmpty()
            && !project.files.contains(kAssetFolder + imported.name))
            byFolder[imported.folder] << imported.name;
    }
    for (const auto& [folder, names] : byFolder)
        setAssetNotes(project.settings.folders, names, folder);
    for (const ImportedFile& imported : importedFiles) {
        if (!imported.isAdmitted())
            continue;
        project.markMusic(imported.name, imported.isMusic);
        noteTerms(project, imported);
    }
    for (const auto& [path, bytes] : changesOf(importedFiles))
        project.files[path] = bytes.value_or(QByteArray());
}

} // namespace tsumiki
