#pragma once

#include "AssetMonitor.h"

#include <QTabWidget>

class QStackedWidget;

namespace tsumiki {

class AssetsPanel;
class GamePanel;
class KindsPanel;
class LooksPanel;
class MapEditor;
class SpritesPanel;
class Viewport;

/// The tabs in the middle of the window, each with its page of the Inspector. It leads each file and name to its tab.
class Editors : public QTabWidget {
    Q_OBJECT

public:
    Editors(AssetMonitor& monitor, Viewport& viewport);

    MapEditor& map() const { return *m_map; }
    AssetsPanel& assets() const { return *m_assets; }
    /// The caller owns it.
    QWidget* inspectors() const;

    void showMap();
    void showNamed(Named what, const QString& name);
    void showCause(const Reference& cause);
    /// Heights go to the map, and the rest to the assets, and from there to the sprites and the open slot of looks.
    void importPaths(const QStringList& paths);

private:
    void addPanel(QWidget* panel, QWidget* inspector, const QString& iconName, const QString& title);

    QStackedWidget* m_inspectors;
    MapEditor* m_map;
    SpritesPanel* m_sprites;
    KindsPanel* m_kinds;
    LooksPanel* m_looks;
    GamePanel* m_game;
    AssetsPanel* m_assets;
};

} // namespace tsumiki
