#include "tests/support/editor/MonkeyMoves.h"

namespace tsumiki {

bool MonkeyMover::changes(const std::function<void()>& act) const
{
    const Project before = project();
    act();
    m_hands.settle();
    return project() != before;
}

bool MonkeyMover::changes(const Part& part, const std::function<void()>& act) const
{
    const Json before = part(project());
    return changes(act) && part(project()) != before;
}

void MonkeyMover::command(const QString& name, const QString& path, const QWidget* area) const
{
    m_hands.answerWith([this, path](QDialog& dialog) { m_hands.agree(dialog, path); });
    const QList<QAction*> actions = actionsIn(area ? *area : *m_studio.window.menuBar());
    const auto found = std::find_if(actions.begin(), actions.end(),
                                    [&](const QAction* action) { return action->objectName() == name; });
    if (found == actions.end())
        qFatal("No action is called %s.", qPrintable(name));
    if ((*found)->isEnabled())
        (*found)->trigger();
}

QWidget& MonkeyMover::showTab(const QString& name) const
{
    command(name);
    m_hands.settle();
    return *m_studio.window.findChild<QTabWidget*>()->currentWidget();
}

QWidget& MonkeyMover::showDock(const QString& name) const
{
    auto* dock = m_studio.window.findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
    m_hands.settle();
    return *dock->widget();
}

void MonkeyMover::workIn(QWidget& area) const
{
    for (int left = 1 + m_hands.roll(3); left > 0; --left) {
        if (m_hands.roll(6) == 0)
            m_hands.triggerActionIn(area);
        else
            m_hands.useWidgetIn(area);
        m_hands.settle();
    }
}

QString MonkeyMover::folderWith(const FileSet& files) const
{
    QTemporaryDir folder(m_studio.scratch.filePath("files"));
    folder.setAutoRemove(false);
    putFiles(folder.path(), files);
    return folder.path();
}

} // namespace tsumiki
