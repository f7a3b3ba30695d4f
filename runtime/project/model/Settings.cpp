#include "project/model/Settings.h"

#include "common/JsonText.h"
#include "project/actions/Grammar.h"
#include "project/migrate/Migrations.h"
#include "project/model/FormerNames.h"
#include "project/schema/Members.h"

namespace tsumiki {

template<> description::Members<NamedEvent> description::membersOf()
{
    return {Member<NamedEvent>("do", &NamedEvent::actions).checkedBy(schema::actions)};
}
TSUMIKI_RECORD(NamedEvent)

template<> description::Members<Settings> description::membersOf()
{
    using M = Member<Settings>;
    return {
        M("format", &Settings::format).required().checkedBy([] { return schema::formatVersion(kNewestFormat); }),
        M("title", &Settings::title)
            .onlyFor(Audience::Nobody)
            .row({Section::General, QT_TRANSLATE_NOOP("Text", "Title")}),
        M("author", &Settings::author)
            .onlyFor(Audience::Nobody)
            .row({Section::General, QT_TRANSLATE_NOOP("Text", "Author")}),
        // The rules hear of the map that it comes to.
        M("startMap", &Settings::startMap)
            .nullable()
            .names(Named::Map)
            .onlyFor(Audience::Nobody)
            .row({Section::General,
                  QT_TRANSLATE_NOOP("Text", "Start map"),
                  {},
                  QT_TRANSLATE_NOOP("Text", "main, or else the first")}),
        M("budget", &Settings::budget)
            .words({{Budget::Small, "small", QT_TRANSLATE_NOOP("Text", "Small: 64 files, 20 MiB")},
                    {Budget::Large, "large", QT_TRANSLATE_NOOP("Text", "Large: 4,096 files, 400 MiB")}})
            .onlyFor(Audience::Scene)
            .row({Section::General, QT_TRANSLATE_NOOP("Text", "Size of the game")}),
        M("meta", &Settings::meta),
        M("kinds", &Settings::kinds),
        M("materials", &Settings::materials),
        M("items", &Settings::items).onlyFor(Audience::Rules),
        M("quests", &Settings::quests).onlyFor(Audience::Rules),
        M("namedEvents", &Settings::namedEvents).onlyFor(Audience::Rules),
        M("events", &Settings::events).checkedBy(schema::events).onlyFor(Audience::Rules),
        M("streamed", &Settings::streamed).namesAsset(AssetType::Sound).onlyFor(Audience::Nobody),
        M("credits", &Settings::credits).onlyFor(Audience::Nobody),
        M("licences", &Settings::licences).onlyFor(Audience::Nobody),
        M("folders", &Settings::folders).onlyFor(Audience::Nobody),
        M("keptFolders", &Settings::keptFolders).onlyFor(Audience::Nobody),
        M("id", &Settings::id).checkedBy(schema::anything).onlyFor(Audience::Nobody),
        M("formerly", &Settings::formerly).checkedBy(formerlySchema).onlyFor(Audience::Rules),
        M("startingPoints", &Settings::startingPoints).onlyFor(Audience::Nobody),
    };
}
TSUMIKI_RECORD(Settings)

void Settings::renameAssetNotes(const QString& from, const QString& to)
{
    for (Dictionary<QString>* notes : {&credits, &licences}) {
        // One may be left from a file that was deleted outside the studio.
        if (from != to && notes->contains(from))
            notes->erase(to);
        notes->rename(from, to);
    }
}

void Settings::removeAssetNotes(const QString& asset)
{
    for (Dictionary<QString>* notes : {&credits, &licences})
        notes->erase(asset);
}

bool Settings::operator==(const Settings& other) const
{
    return isWrittenSame(*this, other);
}

QByteArray writeSettings(const Settings& settings)
{
    return formatJson(toJson(settings)) + '\n';
}

Result<Settings> readSettings(const QByteArray& bytes)
{
    return parseJsonWithEvents(bytes).and_then(migratedSettings).and_then(settingsFrom);
}

Result<Settings> settingsFrom(const Json& json)
{
    return checkOf(describedFields<Settings>())(json, {}).and_then([&]() -> Result<Settings> {
        if (json.contains("materials") && json["materials"].size() > core::kMaxMaterials)
            return failure(Text::tr("it has %1 materials, and the limit is %2. Remove some."), json["materials"].size(),
                           core::kMaxMaterials);
        return fromJson<Settings>(json);
    });
}

} // namespace tsumiki
