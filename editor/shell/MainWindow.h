#pragma once

#include "editor/importing/AssetMonitor.h"
#include "editor/shell/ProjectCommands.h"
#include "editor/widgets/UsesAction.h"

#include <QMainWindow>

class QStackedWidget;

namespace tsumiki {

class Editors;
class FindCommands;
class GamePane;
class MatchPanel;
class PlayControls;
class PlaytestPanel;
class RunCommands;
class StartCommands;
class Viewport;
class WelcomePage;

/// The studio's window. It wires the panels together and does nothing else.
class MainWindow : public QMainWindow, public UsesViewer {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    const AssetMonitor& assetMonitor() const { return m_monitor; }
    ProjectCommands& projectCommands() { return m_commands; }
    PlayControls& playControls() { return *m_play; }
    void showUses(const NamedPart& part) override;

Q_SIGNALS:
    /// The window has closed so that another can be made, in the new language. `folder` is empty with no project.
    void reopenRequested(const QString& folder);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createDocks();
    void connectPlaytests(QDockWidget* dock);
    void createActivityLabel();
    void connectStarts();
    void createMenusAndToolBar();
    bool reopenIn(const QString& language);
    void showDocument();
    void showTitle();
    void rememberLayout();

    Document m_document;
    AssetMonitor m_monitor{m_document};
    ProjectCommands m_commands;
    Viewport* m_viewport;
    std::unique_ptr<PlayControls> m_play;
    GamePane* m_gamePane;
    MatchPanel* m_match;
    PlaytestPanel* m_playtests;
    Editors* m_editors;
    std::unique_ptr<StartCommands> m_starts;
    std::unique_ptr<RunCommands> m_runs;
    WelcomePage* m_welcome;
    QStackedWidget* m_pages;
    FindCommands* m_find = nullptr;
    QToolBar* m_toolBar = nullptr;
    QList<QDockWidget*> m_docks;
    /// Where the docks go when a project is open.
    QByteArray m_layout;
};

} // namespace tsumiki
