#pragma once

#include "editor/document/Document.h"
#include "editor/playtesting/Playtest.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace tsumiki {

class MapOverlay;

/// Runs a playtest of the open project in the background, and lists what it found.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestPanel(Document& document, QWidget* parent = nullptr);
    ~PlaytestPanel() override;

    QAction* startAction() const { return m_start; }
    /// Of the project as it is now, or else a sentence that says there is none.
    QString verdict() const;
    /// Where the playtest has been. Empty once that is stale, or the panel is out of sight.
    core::Grid trailOn(const QString& mapName) const;
    /// Of its findings. Null at those times too.
    std::shared_ptr<MapOverlay> marks() const { return !m_isStale && m_isInSight ? m_marks : nullptr; }

Q_SIGNALS:
    /// Or its marks.
    void trailChanged();
    void findingChosen(const tsumiki::Finding& finding);
    void watchRequested(const tsumiki::Replay& replay, int fromTick);

public Q_SLOTS:
    void setInSight(bool isInSight);

private:
    void start();
    void finish();
    void goStale();
    /// Has the running one stop, and waits for that.
    void abandon();
    void showState();
    void listFindings();
    const Finding* currentFinding() const;
    void watch(const std::optional<playtest::Route>& route, int fromTick = 0);

    Document& m_document;
    std::shared_ptr<Playtest> m_playtest;
    QFutureWatcher<Playtest::Outcome> m_work;
    std::optional<Playtest::Outcome> m_outcome;
    std::shared_ptr<MapOverlay> m_marks;
    bool m_isRunning = false;
    bool m_isStale = false;
    bool m_isInSight = false;
    QElapsedTimer m_clock;
    QTimer m_refresh;

    QAction* m_start;
    QLabel* m_verdict;
    QProgressBar* m_progress;
    QComboBox* m_seconds;
    QPushButton* m_again;
    QPushButton* m_cancel;
    QPushButton* m_watch;
    QTreeWidget* m_findings;
};

} // namespace tsumiki
