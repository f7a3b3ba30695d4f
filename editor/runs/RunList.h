#pragma once

#include "editor/replaying/FriendsRuns.h"
#include "editor/runs/RunMarks.h"

#include <QTreeWidget>

namespace tsumiki {

/// A row for each run, with a tick box that shows it on the map, over a row for each of its lines.
class RunList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RunList(const FriendsRuns& runs);

    /// Among the entries. It is -1 where no row is current.
    int currentRun() const;
    const FriendsRuns::Entry* currentEntry() const;
    /// Null on a run's own row.
    const RunLine* currentLine() const;
    /// Those that are ticked.
    std::vector<ShownRun> shownRuns() const;

    /// Makes it current, and opens its lines.
    void showRun(int index);

Q_SIGNALS:
    void shownRunsChanged();

private:
    void followRuns();
    void insertRun(int index, const FriendsRuns::Entry& entry);

    const FriendsRuns& m_runs;
};

} // namespace tsumiki
