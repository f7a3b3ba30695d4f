#include "editor/library/Library.h"

#include "common/JsonText.h"
#include "editor/edits/Things.h"
#include "editor/library/ReadyMadeItems.h"
#include "project/actions/EventParts.h"
#include "project/model/References.h"
#include "project/storage/ProjectFolder.h"
#include "project/texts/GameLanguages.h"

#include <QFileInfo>

namespace tsumiki {
namespace {

/// The first of `name`, `name-2` and so on that is free, or that `isSame` says holds it already.
QString nameFor(const Project& project, Named what, const QString& name,
                const std::function<bool(const QString&)>& isSame)
{
    const QString ending = what == Named::Asset ? '.' + QFileInfo(name).suffix() : QString();
    QString candidate = name;
    for (int number = 2; exists(project, what, candidate) && !isSame(candidate); ++number)
        candidate = fill("%1-%2%3", name.chopped(ending.size()), number, ending);
    return candidate;
}

QString borrowFile(Project& project, Named what, const QString& name, const QByteArray& bytes)
{
    QString own = nameFor(project, what, name,
                          [&](const QString& taken) { return project.file(pathOfNamed(what, taken)) == bytes; });
    project.files[pathOfNamed(what, own)] = bytes;
    return own;
}

QString borrowKind(Project& project, const QString& name, const Kind& original)
{
    const QString sprite = borrow(project, Named::Sprite, original.appearance.sprite);
    const QString model = borrow(project, Named::Asset, original.appearance.model);
    // The author may have changed one that was borrowed before, and still means that one.
    QString own = nameFor(project, Named::Kind, name, [&](const QString& taken) {
        const Appearance drawn = project.settings.kinds.value(taken).appearance;
        return drawn.sprite == sprite && drawn.model == model
            && project.settings.kinds.value(taken).pushable == original.pushable
            && drawn.isDrawn() == original.appearance.isDrawn();
    });
    if (project.settings.kinds.contains(own))
        return own;
    // Before what it needs, which may need it in turn.
    project.settings.kinds[own].appearance = {.sprite = sprite, .model = model};
    Json json = toJson(original);
    visitNames(describedFields<Kind>(), json, [&](Json& needed, Named what, const QString&) {
        needed = borrow(project, what, needed.get<QString>());
    });
    if (json.contains("events"))
        borrowFor(project, json["events"]);
    Kind kind = fromJson<Kind>(json);
    kind.bossName = wordingFor(project, kind.bossName);
    project.settings.kinds[own] = std::move(kind);
    return own;
}

} // namespace

const Project& library()
{
    static const Project all = [] {
        Project adventure = loadProject(":/templates/adventure").value_or(Project());
        Project scenery = loadProject(":/starters/scenery").value_or(Project());
        adventure.files.merge(scenery.files);
        for (const auto& [name, kind] : scenery.settings.kinds)
            adventure.settings.kinds[name] = kind;
        return adventure;
    }();
    return all;
}

QString borrow(Project& project, Named what, const QString& name)
{
    if ((what == Named::Variable || what == Named::Item) && readyMadeItems().contains(name))
        return borrowItem(project, name);
    if ((what != Named::Kind && what != Named::Sprite && what != Named::Asset) || !exists(library(), what, name))
        return name;
    if (what == Named::Kind)
        return borrowKind(project, name, library().settings.kinds.value(name));
    QByteArray bytes = library().files.at(pathOfNamed(what, name));
    if (what == Named::Sprite) {
        Json sprite = parseJson(bytes).value_or(Json());
        sprite["image"] = borrow(project, Named::Asset, sprite.value("image", QString()));
        bytes = formatJson(sprite) + '\n';
    }
    QString own = borrowFile(project, what, name, bytes);
    if (what == Named::Asset && library().isMusic(name))
        project.markMusic(own, true);
    return own;
}

QString borrowChanged(Project& project, const QString& kind, const QString& name, const Json& changes)
{
    Json changed = toJson(library().settings.kinds.value(kind));
    changed.merge_patch(changes);
    return borrowKind(project, name, fromJson<Kind>(changed));
}

void borrowSoundSlots(Project& project)
{
    if (!project.settings.meta.polish || !toJson(project.settings.meta.soundSlots).empty())
        return;
    Json slotted = toJson(library().settings.meta.soundSlots);
    for (Json& asset : slotted)
        asset = borrow(project, Named::Asset, asset.get<QString>());
    project.settings.meta.soundSlots = fromJson<SoundSlots>(slotted);
}

void borrowFor(Project& project, Json& events)
{
    const QStringList languages = languagesOf(project);
    forEachText(events,
                [&](Json& text, const EventPart&) { text = wordingFor(languages, Wording::fromJson(text)).toJson(); });
    forEachName(events, {}, [&](const EventName& found) {
        const QString name = found.name.get<QString>();
        found.name = borrow(project, found.what, name);
        // What the template counts on the screen, such as its coins, is counted here too.
        const Counter* counter = library().settings.meta.counters.find(name);
        if (found.what != Named::Variable || !counter || project.settings.meta.counters.contains(name))
            return;
        Counter own = *counter;
        own.label = wordingFor(languages, own.label);
        if (own.icon)
            own.icon = borrow(project, resolved(Named::Picture, *own.icon), *own.icon);
        project.settings.meta.counters[name] = own;
    });
}

} // namespace tsumiki
