#include "project/migrate/Migrations.h"

#include "project/migrate/ConditionsToExpressions.h"
#include "project/migrate/TouchToEvents.h"

#include <array>

namespace tsumiki {
namespace {

/// Oldest first. A step goes by what it finds rather than by the file's number, and changes nothing where it finds
/// nothing. So a piece of an older project that is pasted into a newer one works too.
constexpr std::array kSettingsSteps{
    // Format 2 only added keys to format 1.
    touchToEvents, // format 3
    conditionsToExpressions,
};

/// Before format 3 a player stopped at a corner, and a replay of that would now go elsewhere. Only the file's number
/// tells such a game.
void keepCornersSharp(Json& settings)
{
    if (!settings.contains("kinds") || !settings["kinds"].is_object())
        return;
    for (Json& kind : settings["kinds"]) {
        if (kind.is_object() && kind.value("body", Json()) == "walker"
            && kind.value("feel", Json::object()).is_object())
            kind["feel"].emplace("slides", false);
    }
}

} // namespace

Result<Json> migratedSettings(Json settings)
{
    if (earlierFormatOf(settings)) {
        keepCornersSharp(settings);
        settings["format"] = kNewestFormat;
    }
    if (!settings.is_object() || settings.value("format", Json()) != kNewestFormat)
        return settings;
    for (const auto step : kSettingsSteps) {
        if (const Result<> done = step(settings); !done)
            return failure(done.error());
    }
    return settings;
}

void migrateMap(Json& map)
{
    conditionsToExpressionsInMap(map);
}

void migrateEvents(Json& events)
{
    conditionsToExpressionsInEvents(events);
}

Json eventAsSavedGamesKnowIt(Json event)
{
    expressionsToConditions(event);
    return event;
}

std::optional<int> earlierFormatOf(const Json& file)
{
    for (int format = 1; file.is_object() && format < kNewestFormat; ++format) {
        if (file.value("format", Json()) == format)
            return format;
    }
    return std::nullopt;
}

bool hasComparableHashes(const Json& header)
{
    // One that is typed by hand need not say.
    return header.contains("hashVersion") ? header["hashVersion"] == kHashVersion : !earlierFormatOf(header);
}

} // namespace tsumiki
