#pragma once

#include "editor/finding/FoundPlace.h"

#include <QObject>

class QAction;
class QDockWidget;

namespace tsumiki {

class Editors;
class FindPanel;

/// Opens the Find panel, and leads from its rows to their tabs.
class FindCommands : public QObject {
    Q_OBJECT

public:
    /// `dock` has `panel`, and is in the main window.
    FindCommands(FindPanel& panel, QDockWidget& dock, Editors& editors);

    QAction* findAction() const { return m_find; }
    void showUses(const NamedPart& part);

Q_SIGNALS:
    void startingPointsWanted();

private:
    void raisePanel();
    void goTo(const FoundPlace& found);
    /// The script editor and the Texts tab have a Ctrl+F of their own.
    void updateShortcuts();

    FindPanel& m_panel;
    QDockWidget& m_dock;
    Editors& m_editors;
    QAction* m_find;
};

} // namespace tsumiki
