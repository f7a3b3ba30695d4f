#include "editor/assets/AssetsPanel.h"

#include "editor/assets/AssetBrowser.h"
#include "editor/assets/AssetCommands.h"
#include "editor/assets/AssetInspector.h"
#include "editor/assets/AssetPreview.h"
#include "editor/assets/MapCostList.h"
#include "editor/edits/ModelEdits.h"
#include "editor/edits/Things.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/FolderMenu.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/UsesAction.h"
#include "editor/widgets/WhileShown.h"
#include "project/compile/SolidForms.h"

#include <QFileDialog>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace tsumiki {
namespace {

bool isThePlayersModel(const Project& project, const QString& model)
{
    const auto start = project.maps.find(project.startMap());
    const Thing* player = start == project.maps.end() ? nullptr : playerThing(start->second);
    return player && defaultAppearanceOf(project, project.settings.kinds.value(player->kind)).model == model;
}

} // namespace

AssetsPanel::AssetsPanel(AssetMonitor& monitor, QWidget* parent)
    : QWidget(parent),
      m_monitor(monitor),
      m_sources(monitor.document()),
      m_browser(new AssetBrowser(monitor, m_thumbnails)),
      m_pages(new QTabWidget),
      m_preview(new AssetPreview),
      m_playAs(new QPushButton(icon("play"), tr("Play as this model"))),
      m_playAsNote(hintLabel(tr("The player now looks like this. Press F5 to play."))),
      m_mapCosts(new MapCostList),
      m_details(new AssetInspector(monitor)),
      m_inspector(scrolling(m_details)),
      m_folders(makeFolderMenu(this, monitor.document(),
                               [this] {
                                   return ChosenNames{Named::Asset, m_browser->selection()};
                               })),
      m_import(makeAction(this, "import", tr("&Import assets…"), Qt::CTRL | Qt::Key_I)),
      m_rename(makeAction(this, "rename", tr("Rename…"), Qt::Key_F2)),
      m_delete(makeAction(this, "delete", tr("Delete"), Qt::Key_Delete))
{
    fillWith(this, sideBySide(column({createTools(), m_browser}, m_browser), createPages(), 54));

    Document& document = monitor.document();
    const auto remove = [this, &document](const QStringList& names) { askAndRemoveAssets(this, document, names); };
    connect(m_import, &QAction::triggered, this,
            [this] { Q_EMIT filesChosen(QFileDialog::getOpenFileNames(window(), tr("Import assets"))); });
    connect(m_rename, &QAction::triggered, this,
            [this, &document] { m_wanted = askAndRename(this, document, Named::Asset, m_browser->current()); });
    connect(m_delete, &QAction::triggered, this, [this, remove] { remove(m_browser->selection()); });
    connect(m_browser, &AssetBrowser::deletionWanted, this, remove);
    connect(m_browser, &AssetBrowser::selectionChanged, this, &AssetsPanel::showSelected);
    connect(m_playAs, &QPushButton::clicked, this, [this, &document] {
        playAs(document, appearanceOfModel(document.project(), m_browser->current()), m_playAs->text());
    });
    connect(m_mapCosts, &MapCostList::mapChosen, this,
            [this](const QString& map) { m_browser->showGroup({.sort = AssetGroup::Sort::OnMap, .name = map}); });
    connect(&monitor, &AssetMonitor::audited, this, whileShown(this, [this] { refresh(); }));
    connect(&monitor, &AssetMonitor::audited, this,
            whileShown(m_mapCosts, [this] { m_mapCosts->showTotals(m_monitor.audit().totals); }));
    connect(&document, &Document::opened, this, [this, &document] { m_import->setEnabled(document.isOpen()); });
    m_import->setEnabled(false);
    showSelected();
}

QMap<QString, QString> AssetsPanel::importPaths(const QStringList& paths)
{
    QMap<QString, QString> names;
    if (paths.isEmpty())
        return names;
    for (const ImportedFile& imported : importAssets(window(), m_monitor, m_thumbnails, paths, m_browser->current())) {
        if (imported.sprite && QFileInfo(imported.source).isFile())
            m_sources.watch(imported.source);
        names[imported.source] = imported.name;
    }
    return names;
}

void AssetsPanel::select(const QString& name)
{
    m_wanted = name;
    if (!name.isEmpty())
        m_pages->setCurrentIndex(0);
    refresh();
}

QWidget* AssetsPanel::createTools()
{
    QAction* move = m_folders->menuAction();
    QAction* uses
        = makeUsesAction(&m_browser->list(), [this] { return partNamed(Named::Asset, m_browser->current()); });
    m_rename->setShortcutContext(Qt::WidgetShortcut);
    m_delete->setShortcutContext(Qt::WidgetShortcut);
    m_browser->list().setContextMenuPolicy(Qt::ActionsContextMenu);
    m_browser->list().addActions({uses, move, m_rename, m_delete});
    QToolBar* tools = toolRow({m_import, move, m_rename, m_delete});
    for (QAction* action : {m_import, move})
        qobject_cast<QToolButton*>(tools->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return tools;
}

QWidget* AssetsPanel::createPages()
{
    m_playAs->setObjectName("playAsModel");
    m_playAsNote->setObjectName("playAsNote");
    QLabel* legend = hintLabel(tr("Files and size are a map's own. Pixels and sound are all that it needs at once, "
                                  "against a large game's limit. Click a map to see its files."));
    m_pages->setObjectName("assetPages");
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setAccessibleName(tr("Preview, or what each map needs"));
    m_pages->addTab(column({m_preview, m_playAsNote, m_playAs}, m_preview), tr("Preview"));
    m_pages->addTab(column({m_mapCosts, legend}, m_mapCosts), tr("By map"));
    return m_pages;
}

void AssetsPanel::refresh()
{
    m_browser->refresh();
    // An audit that began before the file came does not have it yet.
    if (m_browser->select(m_wanted) || m_monitor.isUpToDate())
        m_wanted.clear();
}

void AssetsPanel::showSelected()
{
    const QStringList names = m_browser->selection();
    const QString current = m_browser->current();
    const auto found = m_monitor.audit().assets.find(current);
    const auto file = m_monitor.assets().find(current);
    const bool isThere = found != m_monitor.audit().assets.end() && file != m_monitor.assets().end();
    const AssetType type = isThere ? typeToShow(found->second) : AssetType::Unknown;
    m_details->showAssets(names);
    m_folders->menuAction()->setEnabled(!names.isEmpty());
    m_rename->setEnabled(names.size() == 1);
    m_delete->setEnabled(!names.isEmpty());
    m_playAs->setVisible(type == AssetType::Model);
    m_playAsNote->setVisible(type == AssetType::Model && isThePlayersModel(m_monitor.document().project(), current));
    m_preview->showAsset(type, isThere ? file->second : QByteArray(), isThere && found->second.stats.contains("music"));
}

} // namespace tsumiki
