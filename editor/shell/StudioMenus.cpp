#include "editor/shell/StudioMenus.h"

#include "editor/help/ManualWindow.h"
#include "editor/shell/Editors.h"
#include "editor/shell/Theme.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/CommandPalette.h"
#include "translations/Language.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

#include <algorithm>

namespace tsumiki {
namespace {

using Entries = std::vector<CommandPalette::Entry>;

void addEntries(Entries& entries, const QList<QAction*>& actions, const QString& place)
{
    for (QAction* action : actions) {
        const auto isSame = [&](const CommandPalette::Entry& entry) { return entry.action == action; };
        if (const QMenu* menu = QMenu::menuInAction(action))
            addEntries(entries, menu->actions(), withoutMnemonic(menu->title()));
        else if (!action->text().isEmpty() && action->isVisible()
                 && std::none_of(entries.begin(), entries.end(), isSame))
            entries.push_back({action, place});
    }
}

/// The open one, for an action that belongs to none.
int tabOf(QAction* action, const Editors& editors)
{
    for (int tab = 0; tab < editors.count(); ++tab) {
        if (editors.actionsOfTab(tab).contains(action))
            return tab;
    }
    return editors.currentIndex();
}

} // namespace

QAction* createPaletteAction(QMainWindow& window, Editors& editors)
{
    QAction* palette = makeAction(&window, "palette", Text::tr("Find a &command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    QObject::connect(palette, &QAction::triggered, &window, [&window, &editors] {
        Entries entries;
        addEntries(entries, window.menuBar()->actions(), {});
        for (int tab = 0; editors.isVisible() && tab < editors.count(); ++tab)
            addEntries(entries, editors.actionsOfTab(tab), withoutMnemonic(editors.tabText(tab)));
        for (CommandPalette::Entry& entry : entries)
            entry.isInHiddenTab = editors.isVisible() && tabOf(entry.action, editors) != editors.currentIndex();
        QAction* chosen = CommandPalette(CommandPalette::tr("Find a command"), entries, &window).ask();
        if (!chosen)
            return;
        editors.setCurrentIndex(tabOf(chosen, editors));
        chosen->trigger();
    });
    return palette;
}

QAction* createThemeAction(QObject* parent)
{
    QAction* light = makeAction(parent, "light-theme", Text::tr("&Light theme"));
    light->setCheckable(true);
    light->setChecked(chosenTheme() == Theme::Light);
    QObject::connect(light, &QAction::toggled, [](bool isLight) { useTheme(isLight ? Theme::Light : Theme::Dark); });
    return light;
}

QMenu* createLanguageMenu(QWidget* parent, const std::function<bool(const QString&)>& choose)
{
    // The menu and the languages are named so that they can be found from either.
    auto* menu = new QMenu("Language / 言語", parent);
    auto* group = new QActionGroup(menu);
    const auto showChosen = [group] {
        for (QAction* action : group->actions())
            action->setChecked(action->data() == chosenLanguage());
    };
    for (const auto& [code, name] :
         {std::pair(QString(""), Text::tr("As the system")), {"en", "English"}, {"ja", "日本語"}}) {
        QAction* action = group->addAction(makeAction(menu, "language-" + code, name));
        action->setCheckable(true);
        action->setData(code);
    }
    menu->addActions(group->actions());
    QObject::connect(group, &QActionGroup::triggered, [choose, showChosen](const QAction* action) {
        if (action->data() != chosenLanguage() && !choose(action->data().toString()))
            showChosen();
    });
    showChosen();
    return menu;
}

QList<QAction*> createHelpActions(QWidget* parent)
{
    const auto opening
        = [parent](const QString& name, const QString& text, const QString& page, const QKeySequence& keys) {
              QAction* action = makeAction(parent, name, text, keys);
              QObject::connect(action, &QAction::triggered, parent, [parent, page] {
                  auto* manual = parent->findChild<ManualWindow*>();
                  (manual ? manual : new ManualWindow(parent))->showPage(page);
              });
              return action;
          };
    QAction* about = makeAction(parent, "about", Text::tr("&About Tsumiki"));
    QObject::connect(about, &QAction::triggered, parent, [parent] {
        QMessageBox::about(
            parent, "Tsumiki",
            fill(Text::tr("Tsumiki %1\n\nIts own code, art and sounds are under the MIT licence. This program "
                          "links Qt Quick 3D and QScintilla, and so is under the GPL, version 3. Your games "
                          "are your own."),
                 QCoreApplication::applicationVersion()));
    });
    return {opening("first-adventure", Text::tr("Your first ad&venture"), "first-adventure.md", {}),
            opening("first-game", Text::tr("Your &first game"), "first-game.md", {}),
            opening("manual", Text::tr("&Manual"), "README.md", Qt::Key_F1), nullptr, about};
}

} // namespace tsumiki
