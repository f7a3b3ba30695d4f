#pragma once

#include "editor/exporting/Export.h"
#include "importers/sheets/Slicing.h"
#include "project/storage/Replay.h"

#include <QSize>

#include <optional>

/// The commands of `tsumiki`, one file each. Results go to standard output; a failure is returned for `main` to print.
namespace tsumiki {

Result<> runStudio(const QString& projectFolder);

Result<> runNew(const QString& folder, const QString& templateName, Budget budget, const QStringList& languages);

struct MapOptions {
    QString project;
    /// The start map when empty.
    QString name;
    QString file;
    std::optional<int> maxHeight;
    QString layer = "heights";
    /// Whether the file is a level to bring in as a picture.
    bool asTiles = false;
    QString walls;
};
Result<> runMapImport(const MapOptions& options);
Result<> runMapExport(const MapOptions& options);

struct TextOptions {
    QString project;
    QString language;
    QString file;
};
Result<> runTextExport(const TextOptions& options);
Result<> runTextImport(const TextOptions& options);

struct UsesOptions {
    QString project;
    QString name;
    bool asJson = false;
};
Result<> runUses(const UsesOptions& options);

struct TrustOptions {
    QString game;
    bool forgets = false;
};
Result<> runTrust(const TrustOptions& options);

struct AssetOptions {
    QString project;
    QStringList paths;
    bool fits = false;
    bool areMusic = false;
    bool asJson = false;
};
Result<> runCheck(const AssetOptions& options);
Result<> runImport(const AssetOptions& options);

struct SliceOptions {
    QString image;
    QString atlas;
    SliceRequest request;
    /// Where to save it, if anywhere.
    QString project;
    bool asJson = false;
};

Result<> runSlice(const SliceOptions& options);

/// Which match to run, and how far.
struct MatchOptions {
    QString game;
    int ticks = 0;
    std::optional<quint32> seed;
    QString inputs;
};
Result<> runSimulate(const MatchOptions& options);
struct ShotOptions {
    QString output;
    QSize size;
    /// `none` is the state before a match.
    QString role;
    /// Each is `SLOT=ID`.
    QStringList looks;
    QString preview;
    /// Empty, or one of `shotScreenNames`.
    QString screen;
    /// With none, the one that suits the user.
    QString language;
};

std::vector<std::string> shotScreenNames();

Result<> runShot(const MatchOptions& match, const ShotOptions& shot);

struct PlaytestOptions {
    QString game;
    double seconds = 30;
    quint32 seed = 0;
    bool estimatesDifficulty = false;
    bool isFresh = false;
    QString output;
    bool asJson = false;
};

/// Fails where it finds no way to win.
Result<> runPlaytest(const PlaytestOptions& options);

struct RunsOptions {
    QString game;
    QStringList paths;
    bool asJson = false;
};
Result<> runRuns(const RunsOptions& options);

Result<> runExport(const QString& projectFolder, const QString& output, Target target);

} // namespace tsumiki
