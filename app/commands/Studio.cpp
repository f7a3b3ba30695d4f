#include "app/Commands.h"
#include "editor/library/Templates.h"
#include "editor/shell/MainWindow.h"
#include "editor/shell/Theme.h"
#include "project/storage/ProjectFolder.h"

#include <QApplication>
#include <QFileInfo>

namespace tsumiki {

Result<> runStudio(const QString& projectFolder)
{
    const QFileInfo given(projectFolder);
    const QString folder
        = given.fileName() == kSettingsFile || (given.isFile() && given.suffix() == QFileInfo(kOpeningFile).suffix())
        ? given.absolutePath()
        : projectFolder;
    // A mistyped name is answered where it was typed.
    if (!folder.isEmpty() && !QFileInfo(folder).isDir() && !Recovery::projectLostFrom(folder))
        return loadProject(folder).map([](const Project&) {});

    useTheme(chosenTheme());
    QGuiApplication::setDesktopFileName("tsumiki");
    // A change of language makes the window anew.
    for (std::optional<QString> next = folder; next;) {
        MainWindow window;
        if (const QString project = *std::exchange(next, std::nullopt); !project.isEmpty())
            window.projectCommands().open(project);
        QObject::connect(&window, &MainWindow::reopenRequested, [&](const QString& project) {
            next = project;
            QApplication::exit();
        });
        window.show();
        QApplication::exec();
    }
    return {};
}

} // namespace tsumiki
