#include "Commands.h"
#include "MainWindow.h"
#include "ProjectFolder.h"
#include "Theme.h"

#include <QApplication>
#include <QFileInfo>

namespace tsumiki {

Result<> runStudio(const QString& projectFolder)
{
    const QFileInfo given(projectFolder);
    const QString folder = given.fileName() == kSettingsFile ? given.path() : projectFolder;
    // A mistyped name is answered where it was typed.
    if (!folder.isEmpty() && !QFileInfo(folder).isDir())
        return loadProject(folder).map([](const Project&) {});

    useTheme(chosenTheme());
    MainWindow window;
    if (!folder.isEmpty())
        window.projectCommands().open(folder);
    window.show();
    QApplication::exec();
    return {};
}

} // namespace tsumiki
