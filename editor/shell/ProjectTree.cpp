#include "ProjectTree.h"

#include "Dialogs.h"
#include "Icons.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace tsumiki {
namespace {

constexpr int kMapRole = Qt::UserRole;
constexpr int kFileRole = Qt::UserRole + 1;
constexpr int kAssetRole = Qt::UserRole + 2;

} // namespace

ProjectTree::ProjectTree(Document& document, QWidget* parent) : QTreeWidget(parent), m_document(document)
{
    setAccessibleName(tr("Project"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(14);
    connect(&document, &Document::opened, this, &ProjectTree::rebuild);
    connect(&document, &Document::filesChanged, this, &ProjectTree::rebuild);
    connect(&document, &Document::mapChanged, this, &ProjectTree::rebuild);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (const QString map = item->data(0, kMapRole).toString(); !map.isEmpty())
            Q_EMIT mapChosen(map);
        if (const QString asset = item->data(0, kAssetRole).toString(); !asset.isEmpty())
            Q_EMIT assetChosen(asset);
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
    connect(this, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { openOutside(item->data(0, kFileRole).toString()); });
}

void ProjectTree::markMap(const QString& name)
{
    m_markedMap = name;
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if ((*item)->data(0, kMapRole) == name)
            setCurrentItem(*item);
    }
}

void ProjectTree::rebuild()
{
    clear();
    QHash<QString, QTreeWidgetItem*> groups;
    const auto add
        = [&](const QString& group, const QString& text, const QString& iconName, int role, const QString& value) {
              if (!groups.contains(group)) {
                  groups[group] = new QTreeWidgetItem(this, {group});
                  groups[group]->setFlags(Qt::ItemIsEnabled);
              }
              auto* item = new QTreeWidgetItem(groups[group], {text});
              item->setIcon(0, icon(iconName));
              item->setData(0, role, value);
              if (role == kFileRole)
                  item->setToolTip(0, tr("Double-click to open it in another program. Play uses what you save there."));
          };
    const Project& project = m_document.project();
    for (const auto& map : project.maps)
        add(tr("Maps"), map.first, "map", kMapRole, map.first);
    for (const QString& name : {kSettingsFile, kRulesFile, kVisualFile}) {
        if (name == kSettingsFile || project.files.contains(name))
            add(tr("Game"), name, "script", kFileRole, name);
    }
    for (const auto& asset : project.assets())
        add(tr("Assets"), asset.first, "file", kAssetRole, asset.first);
    expandAll();
    markMap(m_markedMap);
}

void ProjectTree::openOutside(const QString& file)
{
    const QString path = QDir(m_document.folder()).filePath(file);
    if (!file.isEmpty() && !QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        showError(this, tr("The file was not opened."),
                  fill(tr("No program is set up for it. Open %1 by hand."), path));
}

} // namespace tsumiki
