#pragma once

#include "editor/replaying/FriendsRuns.h"
#include "editor/runs/RunOverlay.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace tsumiki {

class RunList;

/// A match of a run, to be played on the timeline.
struct RunToWatch {
    Replay replay = Replay();
    int fromTick = 0;
    /// The older export to play it in. With none, it is played in the project.
    std::optional<Project> olderGame = {};
    /// What to say under the game.
    QString remark = {};
};

/// Lists the runs that friends have sent, and makes what the map shows of them.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunsPanel(Document& document, QWidget* parent = nullptr);
    ~RunsPanel() override;

    const FriendsRuns& runs() const { return m_runs; }
    QAction* addRunsAction() const { return m_add; }
    /// Null while the panel is out of sight, or no run is ticked.
    std::shared_ptr<RunOverlay> overlay() const { return m_overlay; }

    void addRuns(const QStringList& paths);
    /// Watches the one, or lets the user choose from several.
    void choose(const RunSightings& sightings);

Q_SIGNALS:
    void overlayChanged();
    void attentionWanted();
    /// For the first run that is listed.
    void roomWanted();
    /// That on which a run ends that has just been added.
    void mapSuggested(const QString& map);
    void placeChosen(const QString& map, tsumiki::core::Cell cell);
    void watchRequested(const tsumiki::RunToWatch& run);

public Q_SLOTS:
    void setInSight(bool isInSight);

private:
    enum class PlayedIn { ItsExport, Project };

    void layOut();
    void connectList();
    void chooseFiles();
    void showState();
    void showDetails();
    void renewOverlay();
    /// Nothing where the project no longer has that map.
    std::optional<RunPlace> currentPlace() const;
    void showCurrentPlace();
    void watchCurrent(PlayedIn game);
    /// From a little before `moment`.
    void watch(const std::shared_ptr<const PlayedRun>& run, const RunMoment& moment, PlayedIn game);
    void renameCurrent();
    void removeCurrent();

    Document& m_document;
    FriendsRuns m_runs{m_document};
    std::shared_ptr<RunOverlay> m_overlay;
    bool m_isInSight = false;
    /// Of the files that were added last.
    QStringList m_refusals;
    QTimer m_refresh;

    QAction* m_add;
    QLabel* m_hint;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_watch;
    QPushButton* m_remove;
    RunList* m_list;
    QPlainTextEdit* m_details;
};

} // namespace tsumiki
