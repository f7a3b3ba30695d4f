#pragma once

#include "desktop/session/Fault.h"
#include "editor/document/Document.h"

#include <QTabWidget>

namespace tsumiki {

class ScriptPage;

/// `game.js` and `visual.js`.
class ScriptsPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit ScriptsPanel(Document& document, QWidget* parent = nullptr);

    /// The caller owns it.
    static QWidget* createInspector();
    QList<QAction*> editActions() const { return {m_find, m_goToLine}; }
    void showPlace(const Place& place);

protected:
    void showEvent(QShowEvent*) override { updateActions(); }
    void hideEvent(QHideEvent*) override { updateActions(); }

private:
    ScriptPage& page() const;
    void askLine();
    void updateActions();

    QAction* m_find;
    QAction* m_goToLine;
};

} // namespace tsumiki
