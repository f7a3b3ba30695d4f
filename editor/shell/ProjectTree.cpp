#include "editor/shell/ProjectTree.h"

#include "editor/shell/ProjectPictures.h"
#include "editor/shell/ProjectRows.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/FolderMenu.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/UsesAction.h"
#include "editor/widgets/WhileShown.h"
#include "project/model/Folders.h"

#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace tsumiki {
namespace {

/// Only the rows that are painted ask for their pictures.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    ThumbnailDelegate(ProjectPictures& pictures, QObject* parent) : QStyledItemDelegate(parent), m_pictures(pictures) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, ProjectPictures::kSide + 2});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        const std::optional<NamedPart> part = partAtPath(NameTree::pathOf(index));
        if (const QIcon picture = part ? m_pictures.of(*part) : QIcon(); !picture.isNull())
            row.icon = picture;
        row.widget->style()->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);
    }

private:
    ProjectPictures& m_pictures;
};

/// Those of `paths` that are in the group of `target`.
ChosenNames namesInGroupOf(const QStringList& target, const QList<QStringList>& paths)
{
    ChosenNames chosen{groupAtPath(target).value_or(Named::Asset)};
    for (const QStringList& path : paths) {
        if (const std::optional<NamedPart> part = partAtPath(path); part && part->what == groupAtPath(target))
            chosen.names << part->name;
    }
    return chosen;
}

} // namespace

ProjectTree::ProjectTree(Document& document, QWidget* parent)
    : NameTree("projectTree", tr("Project"), parent), m_document(document), m_pictures(new ProjectPictures(document))
{
    m_pictures->setParent(this);
    view().setFrameShape(QFrame::NoFrame);
    view().setIndentation(12);
    view().setIconSize({ProjectPictures::kSide, ProjectPictures::kSide});
    view().setItemDelegate(new ThumbnailDelegate(*m_pictures, this));
    view().setDragDropMode(QAbstractItemView::DragDrop);
    view().setSelectionMode(QAbstractItemView::ExtendedSelection);
    setMinimumWidth(150);
    dragData = dragDataOfRows;
    mayDrop = [](const QList<QStringList>& paths, const QStringList& target) {
        return !namesInGroupOf(target, paths).names.isEmpty();
    };
    drop = [this](const QList<QStringList>& paths, const QStringList& target) {
        moveToFolder(m_document, namesInGroupOf(target, paths), folderAtPath(target));
    };

    connect(m_pictures, &ProjectPictures::changed, view().viewport(), qOverload<>(&QWidget::update));
    connect(&view(), &QTreeView::clicked, this, &ProjectTree::chooseCurrent);
    connect(&view(), &QTreeView::activated, this, &ProjectTree::openCurrent);
    followDocument();
    addMenu();
}

void ProjectTree::followDocument()
{
    const auto refresh = whileShown(this, [this] { list(); });
    connect(&m_document, &Document::opened, this, [this, refresh] {
        m_groups.clear();
        m_gameFiles.reset();
        clear();
        refresh();
        markMap(m_markedMap);
    });
    connect(&m_document, &Document::mapsChanged, this, [this, refresh] {
        m_groups.erase(Named::Map);
        refresh();
    });
    connect(&m_document, &Document::otherFilesChanged, this, [this](const QStringList& paths) {
        for (const QString& path : paths)
            (path.startsWith(kAssetFolder)        ? m_groups[Named::Asset]
                 : path.startsWith(kSpriteFolder) ? m_groups[Named::Sprite]
                                                  : m_gameFiles)
                .reset();
    });
    connect(&m_document, &Document::filesChanged, this, refresh);
}

void ProjectTree::addMenu()
{
    QTreeView* tree = &view();
    QAction* open = makeRowAction(tree, "open-row", tr("&Open"), [this] { openCurrent(); });
    QAction* rename = makeRowAction(tree, "rename-row", tr("&Rename…"), [this] { renameCurrent(); });
    QAction* duplicate = makeRowAction(tree, "duplicate-row", tr("D&uplicate the map"), [this] {
        if (const std::optional<NamedPart> part = partAtPath(currentPath()); part && part->what == Named::Map)
            Q_EMIT duplicateWanted(part->name);
    });
    QAction* remove = makeRowAction(tree, "delete-row", tr("&Delete"), [this] { removeCurrent(); });
    QAction* addFolder = makeRowAction(tree, "new-folder", tr("&New folder…"), [this] { addFolderAtCurrent(); });
    QAction* move = makeFolderMenu(this, m_document, [this] { return chosenNames(); })->menuAction();
    move->setObjectName("move-rows");
    connect(tree, &QWidget::customContextMenuRequested, this, [=, this] {
        const QStringList path = currentPath();
        open->setEnabled(path.size() > 1 && !isFolderPath(path));
        rename->setEnabled(partAtPath(path) || isFolderPath(path));
        duplicate->setVisible(partAtPath(path) && groupAtPath(path) == Named::Map);
        remove->setEnabled(rename->isEnabled());
        remove->setText(isFolderPath(path) ? tr("&Delete the folder, and keep what is in it") : tr("&Delete"));
        addFolder->setEnabled(groupAtPath(path).has_value());
        move->setEnabled(!chosenNames().names.isEmpty());
    });
    offerOnRightClick(tree,
                      {open, makeUsesAction(tree, [this] { return partAtPath(currentPath()); }), nullptr, rename,
                       duplicate, remove, nullptr, addFolder, move, nullptr, makeCopyAction(tree)});
}

void ProjectTree::markMap(const QString& name)
{
    m_markedMap = name;
    select(pathOfPart(m_document.project().settings, {Named::Map, name}));
}

void ProjectTree::openOutside(const QString& file)
{
    const QString path = QDir(m_document.folder()).filePath(file);
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        showError(this, tr("The file was not opened."),
                  fill(tr("No program is set up for it. Open %1 by hand."), path));
}

void ProjectTree::setPlaying(bool isPlaying)
{
    m_pictures->setPlaying(isPlaying);
}

void ProjectTree::chooseCurrent()
{
    const QStringList path = currentPath();
    // Ctrl and Shift gather several to drag, and must not leave the tab that they are for.
    if (const std::optional<NamedPart> part = partAtPath(path);
        part && QGuiApplication::keyboardModifiers() == Qt::NoModifier)
        Q_EMIT chosen(part->what, part->name);
    else if (!groupAtPath(path) && path.value(1).endsWith(".js"))
        Q_EMIT scriptChosen({path[1]});
}

void ProjectTree::openCurrent()
{
    if (!groupAtPath(currentPath()) && currentPath().value(1) == kSettingsFile)
        openOutside(kSettingsFile);
    else
        chooseCurrent();
}

void ProjectTree::renameCurrent()
{
    const QStringList path = currentPath();
    if (const std::optional<NamedPart> part = partAtPath(path)) {
        if (const QString name = askAndRename(this, m_document, part->what, part->name); !name.isEmpty())
            select(pathOfPart(m_document.project().settings, {part->what, name}));
    } else if (isFolderPath(path)) {
        const Named what = *groupAtPath(path);
        const bool wasOpen = view().isExpanded(view().currentIndex());
        const QString name = askFolderName(this, m_document.project(), what, folderAtPath(path));
        if (name.isEmpty())
            return;
        m_document.editSettings([&](Settings& settings) { renameFolder(settings, what, folderAtPath(path), name); },
                                tr("Rename the folder"));
        select(pathOfFolder(what, name));
        view().setExpanded(view().currentIndex(), wasOpen);
    }
}

void ProjectTree::removeCurrent()
{
    const QStringList path = currentPath();
    if (const std::optional<NamedPart> part = partAtPath(path))
        askAndRemove(this, m_document, part->what, part->name);
    else if (isFolderPath(path))
        m_document.editSettings(
            [&](Settings& settings) { removeFolder(settings, *groupAtPath(path), folderAtPath(path)); },
            tr("Delete the folder"));
}

void ProjectTree::addFolderAtCurrent()
{
    const std::optional<Named> what = groupAtPath(currentPath());
    const QString name = what ? askFolderName(this, m_document.project(), *what) : QString();
    if (name.isEmpty())
        return;
    m_document.editSettings([&](Settings& settings) { addFolder(settings, *what, name); }, tr("New folder"));
    select(pathOfFolder(*what, name));
}

ChosenNames ProjectTree::chosenNames() const
{
    QList<QStringList> paths;
    std::ranges::transform(view().selectionModel()->selectedIndexes(), std::back_inserter(paths), &NameTree::pathOf);
    return namesInGroupOf(currentPath(), paths);
}

void ProjectTree::list()
{
    const Project& project = m_document.project();
    const Settings& settings = project.settings;
    const bool hasOtherFolders
        = !std::ranges::equal(settings.folders, m_listedFolders) || settings.keptFolders != m_listedKeptFolders;
    if (hasOtherFolders) {
        m_listedFolders = settings.folders;
        m_listedKeptFolders = settings.keptFolders;
        m_groups.clear();
    }
    if (std::exchange(m_listedKinds, settings.kinds.names()) != m_listedKinds)
        m_groups.erase(Named::Kind);
    for (const Named what : {Named::Map, Named::Kind, Named::Sprite, Named::Asset}) {
        if (!m_groups[what])
            m_groups[what] = rowsOfGroup(project, what);
    }
    if (!m_gameFiles)
        m_gameFiles = rowsOfGameFiles(project);

    const std::optional<NamedPart> current = partAtPath(currentPath());
    setRows(groupRowsOf(m_groups, m_gameFiles));
    if (hasOtherFolders && current && currentPath().isEmpty())
        select(pathOfPart(settings, *current));
}

} // namespace tsumiki
