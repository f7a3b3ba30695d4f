#include "editor/edits/EventPreview.h"

#include "editor/edits/EventLines.h"
#include "editor/edits/Openings.h"

namespace tsumiki {

EventPreview::EventPreview(EventOwner owner, EventPath line, QString openMap)
    : m_owner(std::move(owner)), m_line(std::move(line)), m_openMap(std::move(openMap))
{
}

Result<Project> EventPreview::gameOf(Project project)
{
    const Json events = eventsOf(project, m_owner);
    const bool isEvent = sortOfLine(m_line) == LineSort::Event;
    if (!events.contains(m_line) || !(isEvent || events[m_line].contains(core::action::Scene::kKey)))
        return failure(Text::tr("What was being previewed has moved, or is gone. Press Preview again."));
    const QString map = mapOfLine(project, m_owner, m_line, m_openMap);
    if (map.isEmpty())
        return failure(Text::tr("The project has no map. Add one first."));

    EventSetting setting = settingOf(std::move(project), m_owner, m_line, map);
    Project& game = setting.project;
    game.settings.meta.countdown = 0;
    // Or it would run beside its copy.
    if (Json own = events; beginsByItself(own[eventOfLine(m_line)])) {
        emptyEvent(own[eventOfLine(m_line)]);
        setEvents(game, m_owner, own);
    }
    leaveOutInterruptions(game);

    Json ofSubject = eventsOf(game, setting.subject);
    const EventPath copy = EventPath() / ofSubject.size();
    ofSubject.push_back({{"on", core::trigger::Start::kKey},
                         {"once", true},
                         {"do", isEvent ? events[m_line].value("do", Json::array()) : Json::array({events[m_line]})}});
    setEvents(game, setting.subject, ofSubject);
    m_copy = {keyOf(game, setting.subject), QString::fromStdString((isEvent ? copy : copy / "do" / 0).to_string())};
    m_original = {keyOf(game, m_owner), QString::fromStdString(m_line.to_string())};
    return std::move(game);
}

LineKey EventPreview::originalOf(const LineKey& played) const
{
    if (played.owner != m_copy.owner || !(played.path + '/').startsWith(m_copy.path + '/'))
        return played;
    return {m_original.owner, m_original.path + played.path.mid(m_copy.path.size())};
}

} // namespace tsumiki
