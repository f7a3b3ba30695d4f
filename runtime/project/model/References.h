#pragma once

#include "project/actions/EventOwner.h"
#include "project/model/Project.h"
#include "project/schema/Field.h"

namespace tsumiki {

/// A place in a project that names something.
struct Reference {
    Named what = Named::Asset;
    QString name = {};
    QString file = {};
    /// As in `meta.sounds.coin`, or a line number.
    QString place = {};
    /// For one in events: whose they are, the JSON pointer to the event or the action, and a thing's map, if it is
    /// known.
    std::optional<EventOwner> owner = {};
    std::string part = {};
    QString map = {};
    /// Whether it gives a variable a value.
    bool writes = false;

    /// It then only says what an asset is, and is no use of it.
    bool marksMusic() const { return file == kSettingsFile && place.startsWith("streamed"); }
    QString text() const { return file.endsWith(".js") ? fill("%1:%2", file, place) : fill("%1 (%2)", file, place); }
};

/// That of an event or an action, with no name yet.
Reference referenceTo(const Project& project, const EventOwner& owner, const Json::json_pointer& part);

/// Those in `project.json`, in maps and in sprites, whether or not what they name exists. They are kept by file, so
/// this and the functions below read through only what has changed.
std::vector<Reference> referencesIn(const Project& project);
/// Empty for what is no file of its own.
QString pathOfNamed(Named what, const QString& name);
/// A variable exists once anything names it, and a thing on any map.
bool exists(const Project& project, Named what, const QString& name);
/// In order.
QStringList variablesOf(const Project& project);

/// Those above, the maps that have things of a kind, and the lines of scripts that may mean it.
std::vector<Reference> usesOf(const Project& project, Named what, const QString& name);

/// Renames it and every use of it. `usesOf` the old name then gives the lines of scripts that were left.
void renameEverywhere(Project& project, Named what, const QString& from, const QString& to);
/// Gives a thing another id, and has the events that mean it follow.
void renameThing(Project& project, const QString& map, ThingId id, const QString& to);
/// A kind's things go with it, and so does a start on a map that is gone.
void removeNamed(Project& project, Named what, const QString& name);

} // namespace tsumiki
