#include "editor/edits/Openings.h"

#include "editor/edits/EventSetting.h"

#include <QSet>

namespace tsumiki {
namespace {

/// Whether they take the screen or the player for a while, or end the game. `seen` has the named events looked into.
bool wouldInterrupt(const Project& project, Json events, QSet<QString>& seen)
{
    using namespace core::action;
    static const QStringList interrupting{Scene::kKey, Say::kKey, Ask::kKey, Input::kKey,
                                          Go::kKey,    Win::kKey, Lose::kKey};
    bool would = false;
    forEachPart(events, {}, [&](const EventPart& part) {
        would = would || (part.type && interrupting.contains(part.type->key));
        if (would || !part.type || !part.type->is<core::action::Run>())
            return;
        if (const QString name = part.value[part.type->key].get<QString>(); !seen.contains(name))
            would = wouldInterrupt(project, eventsOf(project, {EventOwner::Sort::Named, name}), seen << name);
    });
    return would;
}

} // namespace

void emptyEvent(Json& event)
{
    event["do"] = Json::array();
    event.erase("else");
}

void leaveOutInterruptions(Project& project)
{
    const Project before = project;
    forEachOwner(before, [&](const EventOwner& owner, const Json& events) {
        if (!owner.map().isEmpty() && owner.map() != before.startMap())
            return;
        Json kept = events;
        for (Json& event : kept) {
            if (QSet<QString> seen; beginsByItself(event) && wouldInterrupt(before, Json::array({event}), seen))
                emptyEvent(event);
        }
        if (kept != events)
            setEvents(project, owner, kept);
    });
}

void leaveOutOpening(Project& project, const Json& variables)
{
    const auto isLeftOut = [&](const Json& action) {
        return !actionTypeOf(action)->is<core::action::Set>() || variables.contains(action["set"].get<std::string>());
    };
    for (Json& event : project.settings.events) {
        if (triggerTypeOf(event)->is<core::trigger::Start>() && event.value("once", false) && event.contains("do"))
            std::replace_if(event["do"].begin(), event["do"].end(), isLeftOut, Json{{core::action::Note::kKey, ""}});
    }
}

} // namespace tsumiki
