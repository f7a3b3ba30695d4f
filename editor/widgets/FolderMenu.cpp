#include "editor/widgets/FolderMenu.h"

#include "editor/edits/Names.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/NameCommands.h"
#include "project/model/Folders.h"

namespace tsumiki {
namespace {

QStringList foldersInProject(const Project& project, Named what)
{
    return foldersOf(project.settings, what, allNamesOf(project, what));
}

} // namespace

QMenu* makeFolderMenu(QWidget* parent, Document& document, const std::function<ChosenNames()>& chosen)
{
    auto* menu = new QMenu(Text::tr("Move to folder"), parent);
    menu->menuAction()->setObjectName("move-to-folder");
    menu->menuAction()->setIcon(icon("folder"));
    QObject::connect(menu, &QMenu::aboutToShow, parent, [=, &document] {
        menu->clear();
        menu->addAction(Text::tr("&New folder…"), parent, [=, &document] {
            if (const QString folder = askFolderName(parent, document.project(), chosen().what); !folder.isEmpty())
                moveToFolder(document, chosen(), folder);
        });
        const auto offer = [&](const QString& text, const QString& folder) {
            menu->addAction(text, parent, [=, &document] { moveToFolder(document, chosen(), folder); });
        };
        offer(Text::tr("No &folder"), {});
        menu->addSeparator();
        for (const QString& folder : foldersInProject(document.project(), chosen().what))
            offer(escapeMnemonics(folder), folder);
    });
    return menu;
}

QString askFolderName(QWidget* parent, const Project& project, Named what, const QString& present)
{
    const QStringList taken = foldersInProject(project, what);
    return askName(parent, present.isEmpty() ? Text::tr("New folder") : Text::tr("Rename"), present,
                   [&](const QString& name) -> Result<> {
                       if (taken.contains(name))
                           return failure(Text::tr("\"%1\" is taken. Choose another name."), name);
                       return {};
                   });
}

void moveToFolder(Document& document, const ChosenNames& chosen, const QString& folder)
{
    document.editSettings([&](Settings& settings) { moveToFolder(settings, chosen.what, chosen.names, folder); },
                          Text::tr("Move to folder"));
}

} // namespace tsumiki
