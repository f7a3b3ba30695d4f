#include "editor/shell/ProjectTree.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Drags.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/NameCommands.h"
#include "importers/check/FileKind.h"

#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QScrollBar>

namespace tsumiki {

namespace {

/// A `Named`. A heading, a script and the settings have none.
constexpr int kWhatRole = Qt::UserRole;

std::optional<Named> whatIs(const QTreeWidgetItem& item)
{
    const QVariant what = item.data(0, kWhatRole);
    return what.isValid() ? std::optional(static_cast<Named>(what.toInt())) : std::nullopt;
}

} // namespace

ProjectTree::ProjectTree(Document& document, QWidget* parent) : QTreeWidget(parent), m_document(document)
{
    setAccessibleName(tr("Project"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(14);
    setMinimumWidth(150);
    setDragDropMode(DragOnly);
    setSelectionMode(ExtendedSelection);
    connect(&document, &Document::opened, this, &ProjectTree::rebuild);
    connect(&document, &Document::filesChanged, this, &ProjectTree::rebuild);
    connect(&document, &Document::mapsChanged, this, &ProjectTree::rebuild);

    const auto choose = [this](const QTreeWidgetItem* item) {
        // Ctrl and Shift gather several to drag, and must not leave the tab that they are for.
        if (const std::optional<Named> what = whatIs(*item);
            what && QGuiApplication::keyboardModifiers() == Qt::NoModifier)
            Q_EMIT chosen(*what, item->text(0));
        else if (!what && item->text(0).endsWith(".js"))
            Q_EMIT scriptChosen({item->text(0)});
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, [this, choose](const QTreeWidgetItem* item) {
        if (!whatIs(*item) && item->text(0) == kSettingsFile)
            openOutside(item->text(0));
        else
            choose(item);
    });
    addMenu();
}

void ProjectTree::addMenu()
{
    const auto onNamed = [this](const char* name, const QString& text, auto ask) {
        QAction* action = makeRowAction(this, name, text, [this, ask] {
            if (const std::optional<Named> what = whatIs(*currentItem()))
                ask(this, m_document, *what, currentItem()->text(0));
        });
        connect(this, &QWidget::customContextMenuRequested, action,
                [this, action] { action->setEnabled(currentItem() && whatIs(*currentItem())); });
        return action;
    };
    QAction* open = makeRowAction(this, "open-row", tr("&Open"), [this] { Q_EMIT itemActivated(currentItem(), 0); });
    offerOnRightClick(this,
                      {open, onNamed("rename-row", tr("&Rename…"), askAndRename),
                       onNamed("delete-row", tr("&Delete"), askAndRemove), nullptr, makeCopyAction(this)});
}

void ProjectTree::markMap(const QString& name)
{
    m_markedMap = name;
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if (whatIs(**item) == Named::Map && (*item)->text(0) == name)
            setCurrentItem(*item, 0, QItemSelectionModel::ClearAndSelect);
    }
}

void ProjectTree::openOutside(const QString& file)
{
    const QString path = QDir(m_document.folder()).filePath(file);
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        showError(this, tr("The file was not opened."),
                  fill(tr("No program is set up for it. Open %1 by hand."), path));
}

QMimeData* ProjectTree::mimeData(const QList<QTreeWidgetItem*>& items) const
{
    using enum Placeable::Type;
    std::vector<Placeable> dragged;
    for (const QTreeWidgetItem* item : items) {
        const QString name = item->text(0);
        const Placeable::Type asset = name.endsWith(".glb") ? Model : Image;
        dragged.push_back({whatIs(*item) == Named::Kind         ? Kind
                               : whatIs(*item) == Named::Sprite ? Sprite
                                                                : asset,
                           name});
    }
    return mimeDataOf(dragged);
}

void ProjectTree::rebuild()
{
    const int scrolled = verticalScrollBar()->value();
    clear();
    QHash<QString, QTreeWidgetItem*> groups;
    const auto add = [&](const QString& group, const QString& name, const QString& iconName, std::optional<Named> what,
                         bool isPlaceable = false) {
        if (!groups.contains(group)) {
            groups[group] = new QTreeWidgetItem(this, {group});
            groups[group]->setFlags(Qt::ItemIsEnabled);
        }
        auto* item = new QTreeWidgetItem(groups[group], {name});
        item->setIcon(0, icon(iconName));
        item->setFlags(item->flags().setFlag(Qt::ItemIsDragEnabled, isPlaceable));
        if (what)
            item->setData(0, kWhatRole, static_cast<int>(*what));
        if (isPlaceable || (!what && name == kSettingsFile))
            item->setToolTip(
                0,
                what ? tr(
                    "Drag a kind, a sprite or a model onto the map, or any of them or an image onto a slot of looks.")
                     : tr("Double-click to open it in another program. Play uses what you save there."));
    };

    const Project& project = m_document.project();
    for (const auto& map : project.maps)
        add(tr("Maps"), map.first, "map", Named::Map);
    for (const auto& kind : project.settings.kinds)
        add(tr("Kinds"), kind.first, "kind", Named::Kind, true);
    for (const auto& sprite : project.sprites())
        add(tr("Sprites"), sprite.first, "sprite", Named::Sprite, true);
    for (const QString& name : {kSettingsFile, kRulesFile, kVisualFile}) {
        if (name == kSettingsFile || project.files.contains(name))
            add(tr("Game"), name, "script", {});
    }
    for (const auto& [name, bytes] : project.assets())
        add(tr("Assets"), name, "file", Named::Asset,
            kindOfContent(bytes).type != AssetType::Sound && kindOfContent(bytes).type != AssetType::Font);
    expandAll();
    markMap(m_markedMap);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace tsumiki
