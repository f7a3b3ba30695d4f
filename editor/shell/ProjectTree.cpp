#include "editor/shell/ProjectTree.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Drags.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/WhileShown.h"

#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QTreeView>

namespace tsumiki {
namespace {

const QMap<QString, Named> kTreeGroups{
    {"maps", Named::Map}, {"kinds", Named::Kind}, {"sprites", Named::Sprite}, {"assets", Named::Asset}};

/// A heading, a script and the settings have none.
std::optional<Named> whatIsAt(const QStringList& path)
{
    return path.size() == 2 && kTreeGroups.contains(path[0]) ? std::optional(kTreeGroups[path[0]]) : std::nullopt;
}

QMimeData* dragDataOfRows(const QList<QStringList>& paths)
{
    using enum Placeable::Type;
    std::vector<Placeable> dragged;
    for (const QStringList& path : paths) {
        const Placeable::Type asset = path.last().endsWith(".glb") ? Model : Image;
        dragged.push_back({whatIsAt(path) == Named::Kind         ? Kind
                               : whatIsAt(path) == Named::Sprite ? Sprite
                                                                 : asset,
                           path.last()});
    }
    return mimeDataOf(dragged);
}

template<typename Values> QStringList namesOfEntries(const Values& values)
{
    QStringList names;
    for (const auto& entry : values)
        names << entry.first;
    return names;
}

NameRows treeRowsOf(const QStringList& names, const char* icon, bool (*isPlaceable)(const QString& name) = nullptr)
{
    const QString dragTip = ProjectTree::tr(
        "Drag a kind, a sprite or a model onto the map, or any of them or an image onto a slot of looks.");
    std::vector<NameRow> rows;
    for (const QString& name : names) {
        const bool isDraggable = isPlaceable && isPlaceable(name);
        rows.push_back({.key = name,
                        .text = name,
                        .icon = icon,
                        .toolTip = isDraggable ? dragTip : QString(),
                        .isDraggable = isDraggable});
    }
    return shareRows(std::move(rows));
}

NameRows rowsOfGameFiles(const Project& project)
{
    std::vector<NameRow> rows{
        {.key = kSettingsFile,
         .text = kSettingsFile,
         .icon = "script",
         .toolTip = ProjectTree::tr("Double-click to open it in another program. Play uses what you save there.")}};
    for (const QString& name : {kRulesFile, kVisualFile}) {
        if (project.files.contains(name))
            rows.push_back({.key = name, .text = name, .icon = "script"});
    }
    return shareRows(std::move(rows));
}

bool isPlaceableAsset(const QString& name)
{
    return typeByEnding(name) == AssetType::Image || typeByEnding(name) == AssetType::Model;
}

} // namespace

ProjectTree::ProjectTree(Document& document, QWidget* parent)
    : NameTree("projectTree", tr("Project"), parent), m_document(document)
{
    view().setFrameShape(QFrame::NoFrame);
    view().setIndentation(14);
    view().setDragDropMode(QAbstractItemView::DragOnly);
    view().setSelectionMode(QAbstractItemView::ExtendedSelection);
    setMinimumWidth(150);
    dragData = dragDataOfRows;

    const auto refresh = whileShown(this, [this] { list(); });
    connect(&document, &Document::opened, this, [this, refresh] {
        m_maps = m_kinds = m_sprites = m_gameFiles = m_assets = nullptr;
        clear();
        refresh();
        markMap(m_markedMap);
    });
    connect(&document, &Document::mapsChanged, this, [this, refresh] {
        m_maps.reset();
        refresh();
    });
    connect(&document, &Document::otherFilesChanged, this, [this](const QStringList& paths) {
        for (const QString& path : paths)
            (path.startsWith(kAssetFolder)        ? m_assets
                 : path.startsWith(kSpriteFolder) ? m_sprites
                                                  : m_gameFiles)
                .reset();
    });
    connect(&document, &Document::filesChanged, this, refresh);
    connect(&view(), &QTreeView::clicked, this, &ProjectTree::chooseCurrent);
    connect(&view(), &QTreeView::activated, this, &ProjectTree::openCurrent);
    addMenu();
}

void ProjectTree::addMenu()
{
    const auto onNamed = [this](const char* name, const QString& text, auto ask) {
        QAction* action = makeRowAction(&view(), name, text, [this, ask] {
            if (const std::optional<Named> what = whatIsAt(currentPath()))
                ask(this, m_document, *what, currentPath().value(1));
        });
        connect(&view(), &QWidget::customContextMenuRequested, action,
                [this, action] { action->setEnabled(whatIsAt(currentPath()).has_value()); });
        return action;
    };
    QAction* open = makeRowAction(&view(), "open-row", tr("&Open"), [this] { openCurrent(); });
    offerOnRightClick(&view(),
                      {open, onNamed("rename-row", tr("&Rename…"), askAndRename),
                       onNamed("delete-row", tr("&Delete"), askAndRemove), nullptr, makeCopyAction(&view())});
}

void ProjectTree::markMap(const QString& name)
{
    m_markedMap = name;
    select({kTreeGroups.key(Named::Map), name});
}

void ProjectTree::openOutside(const QString& file)
{
    const QString path = QDir(m_document.folder()).filePath(file);
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        showError(this, tr("The file was not opened."),
                  fill(tr("No program is set up for it. Open %1 by hand."), path));
}

void ProjectTree::chooseCurrent()
{
    const QString name = currentPath().value(1);
    // Ctrl and Shift gather several to drag, and must not leave the tab that they are for.
    if (const std::optional<Named> what = whatIsAt(currentPath());
        what && QGuiApplication::keyboardModifiers() == Qt::NoModifier)
        Q_EMIT chosen(*what, name);
    else if (!what && name.endsWith(".js"))
        Q_EMIT scriptChosen({name});
}

void ProjectTree::openCurrent()
{
    if (!whatIsAt(currentPath()) && currentPath().value(1) == kSettingsFile)
        openOutside(kSettingsFile);
    else
        chooseCurrent();
}

void ProjectTree::list()
{
    const Project& project = m_document.project();
    const auto always = [](const QString&) { return true; };
    if (!m_maps)
        m_maps = treeRowsOf(namesOfEntries(project.maps), "map");
    if (const QStringList kinds = project.settings.kinds.names();
        !m_kinds || !std::ranges::equal(kinds, *m_kinds, {}, {}, &NameRow::text))
        m_kinds = treeRowsOf(kinds, "kind", always);
    if (!m_sprites)
        m_sprites = treeRowsOf(namesOfEntries(project.sprites()), "sprite", always);
    if (!m_gameFiles)
        m_gameFiles = rowsOfGameFiles(project);
    if (!m_assets)
        m_assets = treeRowsOf(project.assetNames(), "file", isPlaceableAsset);

    std::vector<NameRow> groups;
    const auto add = [&](const QString& key, const QString& title, const NameRows& rows) {
        if (!rows->empty())
            groups.push_back({.key = key,
                              .text = title,
                              .isSelectable = false,
                              .isOpen = std::ssize(*rows) <= kMostOpenRows,
                              .children = rows});
    };
    add(kTreeGroups.key(Named::Map), tr("Maps"), m_maps);
    add(kTreeGroups.key(Named::Kind), tr("Kinds"), m_kinds);
    add(kTreeGroups.key(Named::Sprite), tr("Sprites"), m_sprites);
    add("game", tr("Game"), m_gameFiles);
    add(kTreeGroups.key(Named::Asset), tr("Assets"), m_assets);
    setRows(shareRows(std::move(groups)));
}

} // namespace tsumiki
