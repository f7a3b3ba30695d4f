#include "Editors.h"

#include "Actions.h"
#include "AssetsPanel.h"
#include "GamePanel.h"
#include "Icons.h"
#include "KindsPanel.h"
#include "MapEditor.h"
#include "SpritesPanel.h"

#include "LooksPanel.h"
#include <QFileInfo>
#include <QStackedWidget>

namespace tsumiki {

Editors::Editors(AssetMonitor& monitor, Viewport& viewport)
    : m_inspectors(new QStackedWidget),
      m_map(new MapEditor(monitor.document(), viewport)),
      m_sprites(new SpritesPanel(monitor.document())),
      m_kinds(new KindsPanel(monitor.document())),
      m_looks(new LooksPanel(monitor.document())),
      m_game(new GamePanel(monitor.document())),
      m_assets(new AssetsPanel(monitor))
{
    setDocumentMode(true);
    m_inspectors->setMinimumWidth(240);
    addPanel(m_map, m_map->createInspector(), "map", {});
    addPanel(m_sprites, m_sprites->createInspector(), "sprite", tr("Sprites"));
    addPanel(m_kinds, m_kinds->inspector(), "kind", tr("Kinds"));
    addPanel(m_looks, m_looks->inspector(), "looks", tr("Looks"));
    addPanel(m_game, m_game->inspector(), "settings", tr("Game settings"));
    addPanel(m_assets, m_assets->inspector(), "assets", tr("Assets"));
    connect(this, &QTabWidget::currentChanged, m_inspectors, &QStackedWidget::setCurrentIndex);
    connect(m_assets, &AssetsPanel::filesChosen, this, &Editors::importPaths);
    connect(m_sprites, &SpritesPanel::attentionWanted, this, [this] { setCurrentWidget(m_sprites); });
    connect(&m_map->cursor(), &MapCursor::mapChanged, this,
            [this] { setTabText(0, m_map->cursor().map() ? withoutMnemonics(m_map->cursor().mapName()) : tr("Map")); });
}

QWidget* Editors::inspectors() const
{
    return m_inspectors;
}

void Editors::showMap()
{
    setCurrentWidget(m_map);
    m_map->setFocus();
}

void Editors::showNamed(Named what, const QString& name)
{
    if (what == Named::Map) {
        setCurrentWidget(m_map);
        if (name != m_map->cursor().mapName())
            m_map->cursor().showMap(name);
    } else if (what == Named::Kind) {
        setCurrentWidget(m_kinds);
        m_kinds->select(name);
    } else if (what == Named::Look) {
        setCurrentWidget(m_looks);
        m_looks->select(name);
    } else if (what == Named::Sprite) {
        m_sprites->select(name);
    } else {
        setCurrentWidget(m_assets);
        m_assets->select(name);
    }
}

void Editors::showCause(const Reference& cause)
{
    if (cause.file.startsWith(kSpriteFolder))
        showNamed(Named::Sprite, QFileInfo(cause.file).completeBaseName());
    else if (cause.place.startsWith("kinds."))
        showNamed(Named::Kind, cause.place.section('.', 1, cause.place.endsWith(".collider") ? -2 : -3));
    else if (cause.place.startsWith("meta.looks."))
        showNamed(Named::Look, cause.place.section('.', 2, 2));
    else if (cause.file == kSettingsFile)
        setCurrentWidget(m_game);
    else
        showNamed(Named::Asset, cause.name);
}

void Editors::importPaths(const QStringList& paths)
{
    const SheetFiles dropped(paths);
    if (const QStringList endings{"csv", "tsv", "txt", "json", "tmx", "tmj"};
        dropped.files.size() == 1 && endings.contains(QFileInfo(dropped.files[0]).suffix(), Qt::CaseInsensitive)) {
        showMap();
        return m_map->commands().importHeights(dropped.files[0]);
    }
    const QMap<QString, QString> imported = m_assets->importPaths(dropped.files);
    const bool areLooks = currentWidget() == m_looks;
    if (!imported.isEmpty() && !m_sprites->adopt(dropped, imported))
        showNamed(Named::Asset, imported.first());
    if (areLooks) {
        setCurrentWidget(m_looks);
        m_looks->addOptionsFromAssets(imported.values());
    }
}

void Editors::addPanel(QWidget* panel, QWidget* inspector, const QString& iconName, const QString& title)
{
    addTab(panel, icon(iconName), title);
    m_inspectors->addWidget(inspector);
}

} // namespace tsumiki
