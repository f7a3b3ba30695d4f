#pragma once

#include "editor/importing/SoundShares.h"
#include "importers/check/Audit.h"
#include "importers/fit/Fit.h"
#include "project/model/Sprite.h"

#include <atomic>

namespace tsumiki {

/// One file on its way into a project.
struct ImportedFile {
    QString source;
    /// Its name in `assets/`.
    QString name;
    QByteArray bytes;
    /// The source as it is, and what would be stored. Its problems are those that refuse it.
    Inspection before;
    Inspection after;
    QStringList changes;
    /// What is no reason to refuse it, and is worth knowing.
    Problems advice;
    /// For a sound: its source, and whether it comes as music.
    SoundSize sound;
    bool isMusic = false;
    /// What the project had left for it.
    Cost room;
    /// Whether a small game's totals have refused it or shrunk it, where a large one's would have left more room.
    bool meetsTotal = false;
    /// For one that came in a folder: that one's name.
    QString folder;
    /// For an animation: the sprite that comes with its sheet, and that one's name.
    std::optional<Sprite> sprite;
    QString spriteName;
    /// For a model, see `Fitted`.
    std::optional<bool> isSrgb;
    /// For a model that wants a texture: the images beside it, and those that came with it, of which it wears the
    /// first.
    QStringList offeredSkins;
    QStringList skins;
    bool makesLooks = false;

    bool isAdmitted() const { return after.problems.empty(); }
    /// Takes a new version of itself.
    void take(const Fitted& fitted);
};

/// Lets another thread watch and stop an import.
struct ImportProgress {
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    std::atomic<bool> isCancelled = false;
};

/// Whether the sound at a path is to come as music. Where this does not say, one that replaces music does, and so
/// does a long one that fitting would otherwise shrink.
using MusicChoice = std::function<std::optional<bool>(const QString& path, const SoundSize& size)>;

/// Reads, checks and, with `fits`, converts the files and the folders at `paths`, each judged on the totals with those
/// before it. It changes nothing, and may run on any thread. Clips that come without a character go to the model
/// called `onto`, if they can. Without the project's `totals`, each of its assets is inspected first.
std::vector<ImportedFile> planImport(const Project& project, const QStringList& paths, bool fits,
                                     ImportProgress& progress, const QString& onto = {},
                                     const MusicChoice& isMusic = {}, const std::optional<AssetTotals>& totals = {});

/// The admitted ones, by their paths in a project.
FileChanges changesOf(const std::vector<ImportedFile>& importedFiles);
/// Puts those files in, marks the music among them, and notes their folders and credits.
void admit(Project& project, const std::vector<ImportedFile>& importedFiles);

} // namespace tsumiki
