#pragma once

#include "common/Result.h"
#include "project/model/Material.h"
#include "project/model/Meta.h"

namespace tsumiki {

inline constexpr int kProjectFormat = 2;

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
    /// Empty where it goes by the maps' names.
    QString startMap = {};
    Meta meta = {};
    Dictionary<Kind> kinds = {};
    /// A map's paint counts them from 1.
    std::vector<Material> materials = {};
    Dictionary<NamedEvent> namedEvents = {};
    /// The sounds that have been admitted as music.
    QStringList streamed = {};
    /// See `Identity.h`. It counts only where it is text, since format 1 left the key to the user.
    Json id = {};
    /// See `FormerNames.h`.
    Json formerly = {};
    Source source = {};

    /// Whether they would be written the same.
    bool operator==(const Settings& other) const;
};

TSUMIKI_DECLARE_RECORD(NamedEvent);
TSUMIKI_DECLARE_RECORD(Settings);

/// That which it would be written in.
int formatOf(const Settings& settings);
/// Its format is raised once it uses something of a later one, so that an older player refuses it by name.
QByteArray writeSettings(const Settings& settings);
Result<Settings> readSettings(const QByteArray& bytes);
/// `fromJson`, for JSON that has not been checked.
Result<Settings> settingsFrom(const Json& json);

} // namespace tsumiki
