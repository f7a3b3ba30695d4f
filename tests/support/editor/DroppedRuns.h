#pragma once

#include "editor/runs/RunsPanel.h"
#include "tests/support/editor/Studio.h"

/// The panel of friends' runs, as a user works it.
namespace tsumiki {

inline RunsPanel& runsPanel(const Studio& studio)
{
    return *studio.window.findChild<RunsPanel*>();
}

inline QTreeWidget& runList(const Studio& studio)
{
    return *studio.window.findChild<QTreeWidget*>("runs");
}

[[nodiscard]] inline bool waitForRuns(const Studio& studio)
{
    QCoreApplication::processEvents();
    return eventually([&] { return runsPanel(studio).isVisible() && !runsPanel(studio).runs().isBusy(); });
}

/// Drops the files on the window, and waits until each has been played through or refused.
[[nodiscard]] inline bool dropRuns(Studio& studio, const FileSet& files)
{
    studio.drop(files);
    return waitForRuns(studio);
}

/// Each run as "name|how it ended|note".
inline QStringList runRows(const Studio& studio)
{
    QStringList rows;
    for (int index = 0; const QTreeWidgetItem* run = runList(studio).topLevelItem(index); ++index)
        rows << QStringList{run->text(0), run->text(1), run->text(2)}.join('|');
    return rows;
}

/// Clicks a run's row, or one of its lines. The first of those is its end.
inline void clickRun(const Studio& studio, int run, std::optional<int> line = {})
{
    QTreeWidget& list = runList(studio);
    const QTreeWidgetItem* row = line ? list.topLevelItem(run)->child(*line) : list.topLevelItem(run);
    list.scrollToItem(row);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(row).center());
}

/// Clicks that, and Watch. Returns once the game runs.
[[nodiscard]] inline bool watchRun(Studio& studio, int run, std::optional<int> line = {})
{
    clickRun(studio, run, line);
    studio.click("watchRun");
    return eventually([&] { return studio.player() && !studio.player()->timeMachine().seekingAt(); });
}

} // namespace tsumiki
