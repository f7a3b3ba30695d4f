#pragma once

#include "editor/edits/EventPreview.h"
#include "editor/play/PlayControls.h"

namespace tsumiki {

class MapCursor;
class StartingPointMenu;

/// The ways to play from somewhere other than the game's start: a cell, a starting point, or one event. Each begins
/// with the chosen starting point's variables.
class StartCommands : public QObject {
    Q_OBJECT

public:
    StartCommands(PlayControls& controls, const MapCursor& cursor, QWidget& window);
    ~StartCommands() override;

    QAction* playFromHereAction() const { return m_fromHere; }
    StartingPointMenu& startingPoints() const { return *m_points; }
    QList<QAction*> actions() const;

    /// `line` is an event or a scene.
    void preview(const EventOwner& owner, const EventPath& line);
    /// The author's own line, for one that the running game names.
    LineKey originalOf(const LineKey& played) const { return m_preview ? m_preview->originalOf(played) : played; }

Q_SIGNALS:
    void announced(const QString& message);

private:
    void playFromHere();
    void playFromPoint();
    bool play(const PlayControls::Preparation& prepare);

    PlayControls& m_controls;
    const MapCursor& m_cursor;
    QAction* m_fromHere;
    QAction* m_fromPoint;
    std::unique_ptr<StartingPointMenu> m_points;
    /// While it plays.
    std::shared_ptr<EventPreview> m_preview;
};

} // namespace tsumiki
