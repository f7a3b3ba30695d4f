#pragma once

#include "desktop/session/Prefetch.h"
#include "protocol/Headers.h"

#include <QFutureWatcher>

namespace tsumiki {

/// Decides what a session's scene is given of a project, and when: all of a small game at once, and a large one map by
/// map, with the next maps fetched ahead.
class SceneLoader : public QObject {
    Q_OBJECT

public:
    /// What a scene needs to go by an edited project.
    enum class Change { Nothing, AssetsOfMap, NewScene };

    explicit SceneLoader(bool isEditing);

    Change take(const Project& project);
    /// Of the project that was taken last.
    Message load() const;
    Message answer(const wire::NeedsAssets& question);
    /// An editor's scene goes by the kinds that it has been told to place. Returns whether it now lacks any.
    bool notePlaced(const std::set<QString>& kinds, bool replacesAll);

    /// Those that the map's terrain is drawn with. None where that is all of them.
    std::optional<std::set<int>> materialsOf(const QString& map) const;
    /// Starts to fetch what lies beyond its doors, off this thread.
    void noteArrival(const QString& map);

Q_SIGNALS:
    /// Those that may be played on the present map, and on the next.
    void soundsDecoded(const tsumiki::DecodedSounds& sounds);

private:
    bool loadsByMap() const { return m_project.settings.budget == Budget::Large; }
    bool needsNewScene(const Project& project, const MapNeeds& needs) const;
    void prefetch();
    void onPrefetched();

    bool m_isEditing;
    Project m_project;
    /// None before the first project.
    std::optional<MapNeeds> m_needs;
    std::set<QString> m_placedKinds;
    /// What the last answer had, and the placed kinds that it was for.
    Needs m_given;

    QString m_presentMap;
    Prefetched m_prefetched;
    QFutureWatcher<Prefetched> m_prefetching;
    bool m_isPrefetching = false;
    /// What is being fetched is for an earlier map, or for an earlier project.
    bool m_hasMoved = false;
    bool m_hasBeenEdited = false;
};

} // namespace tsumiki
