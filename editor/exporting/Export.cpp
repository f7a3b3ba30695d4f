#include "editor/exporting/Export.h"

#include "editor/exporting/KeptExports.h"
#include "editor/exporting/Trial.h"
#include "editor/exporting/WindowsGame.h"
#include "importers/check/WarningGroups.h"
#include "importers/fit/Metadata.h"
#include "importers/fit/Terms.h"
#include "project/model/StampFiles.h"
#include "project/storage/Bundle.h"
#include "project/storage/Trust.h"
#include "project/storage/ZipArchive.h"

#include <QBuffer>
#include <QtConcurrentMap>

namespace tsumiki {
namespace {

/// The shares of the work that are done when a game's packing begins, and its writing.
constexpr double kPackingBegins = 0.1;
constexpr double kWritingBegins = 0.85;

/// It writes a game that has been packed.
using GameWriter = std::function<Result<>(QIODevice& file)>;

Project withPublishableAssets(Project project)
{
    QThreadPool threads;
    QtConcurrent::blockingMap(&threads, project.files, [](auto& file) {
        auto& [path, bytes] = file;
        // One that has nothing to lose goes on sharing its bytes with the project's.
        if (QByteArray bare = path.startsWith(kAssetFolder) ? withoutMetadata(bytes) : bytes; bare != bytes)
            bytes = std::move(bare);
    });
    return project;
}

QStringList warningsOfTerms(const Project& project)
{
    QStringList warnings;
    for (const auto& [name, bytes] : project.assets()) {
        if (typeByEnding(name) == AssetType::Model && Terms::of(name, bytes).forbidsSharing)
            warnings << fill(Text::tr("%1 may not be passed on, by its own terms, and sharing this game does that. "
                                      "Unless you made it, ask its author or replace it."),
                             name);
    }
    return warnings;
}

Result<GameWriter> writerOf(const Project& project, Target target, const ExportCheck& check, const GoesOn& goesOn)
{
    const GoesOn packing = stretchOf(goesOn, kPackingBegins, kWritingBegins);
    const auto ofBytes
        = [&](const QByteArray& bytes) -> GameWriter { return [=](QIODevice& file) { return writeAll(file, bytes); }; };
    const auto ofFiles = [&](const PiecedFiles& files, Compression compression) -> GameWriter {
        return
            [=](QIODevice& file) { return streamZip(file, files, compression, stretchOf(goesOn, kWritingBegins, 1)); };
    };
    const auto ofPage = [&](const Project& game) -> Result<GameWriter> {
        if (target == Target::Web)
            return ofBytes(writeWebPage(game, packing));
        if (game.settings.budget == Budget::Small) {
            const QByteArray page = writeWebPage(game, packing);
            return (target == Target::Site ? zipForSites(page) : zipForWindows(game, page)).map(ofBytes);
        }
        if (target == Target::Windows)
            return ofFiles(windowsGameOf(game, writePageForDisk(game, packing)), Compression::Quick);
        const PiecedFiles files = writeSite(game, packing);
        return checkSite(files).map([&] { return ofFiles(files, Compression::None); });
    };
    const auto pack = [&]() -> Result<GameWriter> {
        if (!check.problems.isEmpty())
            return failure(check.problems.join('\n'));
        Project published = withPublishableAssets(withoutStamps(project));
        published.exportId = exportIdOf(project);
        if (target == Target::Bundle)
            return writeBundle(published).map(ofBytes);
        // Reading its files again refuses what a bundle would.
        return projectFrom(filesOf(published)).and_then([&](Project game) {
            game.exportId = published.exportId;
            return ofPage(game);
        });
    };
    const auto withTitle = [&](const QString& reason) {
        return fill(Text::tr("\"%1\" cannot be exported: %2"), project.settings.title.shown(), reason);
    };
    return checkTarget(project, target).and_then([&] { return pack().map_error(withTitle); });
}

} // namespace

ExportCheck::ExportCheck(const Project& project, const ProjectFolder& folder)
{
    const Audit audit = wholeAuditOf(project, folder);
    problems = audit.messages();
    outgrowsBudget = audit.outgrowsBudget();
    warnings = warningsOfTerms(project);
    if (problems.isEmpty())
        warnings += warningsOfTrialRun(project);
    warnings += summariesOf(audit.advice);
}

Result<> checkTarget(const Project& project, Target target)
{
    qint64 bytes = 0;
    for (const auto& asset : project.assets())
        bytes += asset.second.size();
    if (target != Target::Web || bytes <= limits::kPageAssetBytes)
        return {};
    return failure(Text::tr("The game's assets are %1, and one web page holds up to %2. Export it for a game site, "
                            "which loads them as they are needed."),
                   sizeBeside(bytes, limits::kPageAssetBytes), sizeBeside(limits::kPageAssetBytes, bytes));
}

Result<> checkSite(const PiecedFiles& files)
{
    qint64 total = 0;
    qint64 largest = 0;
    for (const auto& [path, pieces] : files) {
        qint64 bytes = 0;
        for (const QByteArray& piece : pieces)
            bytes += piece.size();
        total += bytes;
        largest = std::max(largest, bytes);
    }
    // Sites count in megabytes. Rounding up keeps a size from looking equal to the limit that it is past.
    const auto megabytes = [](qint64 bytes) { return (bytes + 999'999) / 1'000'000; };
    if (largest > limits::kSiteFileBytes) {
        return failure(Text::tr("one of its files comes to %1 MB, and itch.io takes up to %2 MB a file. Make its "
                                "largest sound shorter, or export a bundle."),
                       megabytes(largest), megabytes(limits::kSiteFileBytes));
    }
    if (total > limits::kSiteBytes) {
        return failure(Text::tr("it comes to %1 MB with its music as MP3, and itch.io takes up to %2 MB. Remove or "
                                "shorten some music, or export a bundle."),
                       megabytes(total), megabytes(limits::kSiteBytes));
    }
    return {};
}

Result<QByteArray> packGame(const Project& project, Target target, const ExportCheck& check)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    return writerOf(project, target, check, alwaysGoOn)
        .and_then([&](const GameWriter& write) { return write(file); })
        .map([&] { return file.data(); });
}

Result<> exportGame(const Project& project, Target target, const ExportCheck& check, const QString& path,
                    const GoesOn& goesOn)
{
    const Result<GameWriter> write = writerOf(project, target, check, goesOn);
    if (!goesOn(kWritingBegins))
        return failure(Text::tr("The export was cancelled."));
    return write.and_then(std::bind_front(writeFileBy, path)).map([&] {
        if (target == Target::Bundle)
            passTrustOn(project, project, path);
    });
}

Result<QByteArray> zipForSites(const QByteArray& page)
{
    return writeZip({{kPageFile, page}});
}

Result<QByteArray> zipForWindows(const Project& project, const QByteArray& page)
{
    FileSet files;
    for (const auto& [name, pieces] : windowsGameOf(project, {{kPageFile, {page}}}))
        files[name] = pieces.join();
    return writeZip(files);
}

} // namespace tsumiki
