#pragma once

#include "editor/edits/EventSetting.h"
#include "project/actions/LineKey.h"

namespace tsumiki {

/// Makes a game that begins with one event or scene, whatever its trigger, its `if` and its `once`. The rules know
/// nothing of previews: the actions are copied into an event that runs as the map is entered.
class EventPreview {
public:
    /// `line` is an event or a scene. `openMap` is taken where any map would do.
    EventPreview(EventOwner owner, EventPath line, QString openMap);

    /// Fails once the line is gone.
    Result<Project> gameOf(Project project);
    /// The author's own line, for one of the latest game's.
    LineKey originalOf(const LineKey& played) const;

private:
    EventOwner m_owner;
    EventPath m_line;
    QString m_openMap;
    LineKey m_copy;
    LineKey m_original;
};

} // namespace tsumiki
