#pragma once

#include "project/model/Map.h"
#include "project/model/Settings.h"
#include "project/storage/Files.h"

#include <optional>

namespace tsumiki {

inline const QString kSettingsFile = "project.json";
inline const QString kRulesFile = "game.js";
inline const QString kVisualFile = "visual.js";
inline const QString kFirstMapName = "main";
inline const QString kAssetFolder = "assets/";
inline const QString kMapFolder = "maps/";
inline const QString kSpriteFolder = "sprites/";

class FileSource;

/// A whole game as a plain value, from a folder or a bundle alike.
struct Project {
    Settings settings;
    std::map<QString, Map> maps;
    /// Every other file, by path: scripts, sprites and assets. Copies share their bytes.
    FileSet files;
    /// Only for a large game that `openGame` has opened. Its assets are then in `files` with no bytes, and `file`
    /// reads one from here each time.
    std::shared_ptr<FileSource> source = {};
    /// For what is worked out from the above. Copies go on sharing it when they are edited, so each value's key has to
    /// be all that it goes by.
    Memo memo = Memo();
    /// Only of a game that has been exported. A player's run names it, and its project keeps that export by it.
    QString exportId = {};
    /// The folder or the bundle that it came from, by which its scripts are trusted or not. See `Trust.h`.
    QString home = {};

    /// The map that a match begins on: the one named in the settings, else `main`, else the first. Empty with no map.
    QString startMap() const;
    /// Adds or replaces it. Whatever its name, the game starts where it did.
    Map& putMap(const QString& name, Map map);
    /// The files in `assets/`, by their own names.
    FileSet assets() const;
    /// In order. None of them is read for this.
    QStringList assetNames() const;
    /// The files in `sprites/`, by their sprites' names. `readSprite` has passed each.
    FileSet sprites() const;
    /// Whether that asset is music, which is only ever streamed.
    bool isMusic(const QString& asset) const;
    void markMusic(const QString& asset, bool isMusic);
    /// An asset's name for each effect: `meta.sounds`, `slot:NAME`, the signals of kinds that are collected, and
    /// `sound:NAME` for every sound that there is, since an event or a script may play any. Music is none of them.
    Dictionary<QString> sounds() const;
    /// Refuses a `startMap` that names no map.
    Result<> checkStartMap() const;
    /// Refuses once any file that was asked of its `source` has been found missing or damaged.
    Result<> checkSource() const;

    /// The project as files, whichever of the members above holds each.
    QStringList paths() const;
    std::optional<QByteArray> file(const QString& path) const;
    /// On failure it is as it was, and the message names the file.
    Result<> putFile(const QString& path, const QByteArray& bytes);
    void removeFile(const QString& path);
    /// Makes each of `paths` as `source` has it, which may be not at all.
    void takeFiles(const Project& source, const QStringList& paths);

    /// Whether they would be written the same.
    bool operator==(const Project& other) const;
};

/// The most that the file at `path` may hold, or nothing when no project has such a path.
std::optional<qint64> sizeLimitOf(const QString& path);
Result<> checkProjectSize(qint64 fileCount, qint64 bytes);

/// That of the map, the sprite or the asset at `path`.
QString nameAt(const QString& path);
QString mapPath(const QString& name);
QString spritePath(const QString& name);
/// Of a map, a sprite or a kind.
Result<> checkName(const QString& name);

Result<Project> projectFrom(const FileSet& files);
FileSet filesOf(const Project& project);
/// Of the files that only one of the two has, or that differ.
QStringList pathsChangedBetween(const Project& before, const Project& after);

/// What to write, and what to delete (no value), to turn the files of `before` into those of `after`.
using FileChanges = std::map<QString, std::optional<QByteArray>>;
FileChanges changesBetween(const Project& before, const Project& after);

} // namespace tsumiki
