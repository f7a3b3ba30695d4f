#include "editor/scripts/ScriptsPanel.h"

#include "editor/scripts/CodeEdit.h"
#include "editor/scripts/FindBar.h"
#include "editor/scripts/ScriptPage.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"

#include <QInputDialog>
#include <QLabel>
#include <QToolBar>

namespace tsumiki {

ScriptsPanel::ScriptsPanel(Document& document, QWidget* parent)
    : QTabWidget(parent),
      m_find(makeAction(this, "find", tr("&Find and replace…"), QKeySequence::Find)),
      m_goToLine(makeAction(this, "go-to-line", tr("&Go to line…"), Qt::CTRL | Qt::Key_G))
{
    setDocumentMode(true);
    for (const QString& path : {kRulesFile, kVisualFile})
        addTab(new ScriptPage(document, path), path);
    setCornerWidget(toolRow(editActions()));
    m_find->setShortcuts({m_find->shortcut(), Qt::CTRL | Qt::Key_H});
    connect(m_find, &QAction::triggered, this, [this] { page().findBar().open(); });
    connect(m_goToLine, &QAction::triggered, this, &ScriptsPanel::askLine);
    connect(this, &QTabWidget::currentChanged, this, &ScriptsPanel::updateActions);
    connect(&document, &Document::filesChanged, this, &ScriptsPanel::updateActions);
    updateActions();
}

QWidget* ScriptsPanel::createInspector()
{
    QLabel* hint = hintLabel(
        tr("game.js holds the rules, and visual.js the pictures.\n\nType a dot after g, ctx or snapshot to see "
           "what it has, or a quote for the names in this project. Ctrl+Space asks again.\n\n"
           "Save while the game runs, and it carries on with the new script."));
    hint->setAlignment(Qt::AlignTop);
    return scrolling(hint);
}

void ScriptsPanel::showPlace(const Place& place)
{
    setCurrentIndex(place.file == kRulesFile ? 0 : 1);
    if (place.line > 0)
        page().code().goToLine(place.line);
    page().code().setFocus();
}

ScriptPage& ScriptsPanel::page() const
{
    return *static_cast<ScriptPage*>(currentWidget());
}

void ScriptsPanel::askLine()
{
    CodeEdit& code = page().code();
    int line = 0;
    int index = 0;
    code.getCursorPosition(&line, &index);
    bool isChosen = false;
    line = QInputDialog::getInt(this, tr("Go to line"), tr("Line"), line + 1, 1, code.lines(), 1, &isChosen);
    if (isChosen)
        code.goToLine(line);
}

void ScriptsPanel::updateActions()
{
    for (QAction* action : editActions())
        action->setEnabled(isVisible() && page().hasScript());
}

} // namespace tsumiki
