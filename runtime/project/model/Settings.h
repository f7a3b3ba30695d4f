#pragma once

#include "common/Result.h"
#include "project/model/Budget.h"
#include "project/model/Material.h"
#include "project/model/Meta.h"
#include "project/model/StartingPoint.h"

namespace tsumiki {

/// Actions that any event can run.
struct NamedEvent {
    Json actions = {};
    Source source = {};
};

/// `project.json`.
struct Settings {
    /// 0 in what is no saved project, such as a preview's game.
    int format = 0;
    Wording title = {};
    QString author = {};
    /// Empty where it goes by the maps' names.
    QString startMap = {};
    Budget budget = Budget::Small;
    Meta meta = {};
    Dictionary<Kind> kinds = {};
    /// A map's paint counts them from 1.
    std::vector<Material> materials = {};
    /// By the names of their variables.
    Dictionary<Item> items = {};
    Dictionary<Quest> quests = {};
    Dictionary<NamedEvent> namedEvents = {};
    /// The game's own, as `Grammar.h` describes them, or null.
    Json events = {};
    /// The sounds that have been admitted as music.
    QStringList streamed = {};
    /// Who made each asset, by its name, as the credits are to say it.
    Dictionary<QString> credits = {};
    /// The terms under which each asset is used, such as `CC BY 4.0`.
    Dictionary<QString> licences = {};
    /// See `Folders.h`. That of each asset by its name, and of each map, kind and sprite by a key such as `maps/cave`.
    Dictionary<QString> folders = {};
    /// Those that are listed even while they are empty, as in `maps/Caves`.
    QStringList keptFolders = {};
    /// See `Identity.h`. It counts only where it is text.
    Json id = {};
    /// See `FormerNames.h`.
    Json formerly = {};
    Dictionary<StartingPoint> startingPoints = {};
    Source source = {};

    /// Each of these carries its credit and its licence.
    void renameAssetNotes(const QString& from, const QString& to);
    void removeAssetNotes(const QString& asset);

    /// Whether they would be written the same.
    bool operator==(const Settings& other) const;
};

TSUMIKI_DECLARE_RECORD(NamedEvent);
TSUMIKI_DECLARE_RECORD(Settings);

QByteArray writeSettings(const Settings& settings);
/// Of any released format.
Result<Settings> readSettings(const QByteArray& bytes);
/// `fromJson`, for JSON that has not been checked.
Result<Settings> settingsFrom(const Json& json);

} // namespace tsumiki
