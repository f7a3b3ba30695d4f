#pragma once

#include "editor/assets/SourceWatcher.h"
#include "editor/assets/Thumbnails.h"
#include "editor/importing/AssetMonitor.h"

#include <QMap>
#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QTabWidget;

namespace tsumiki {

class AssetBrowser;
class AssetInspector;
class AssetPreview;
class MapCostList;

/// The project's assets as thumbnails, beside a preview of the selected one, or what each map needs of them.
class AssetsPanel : public QWidget {
    Q_OBJECT

public:
    explicit AssetsPanel(AssetMonitor& monitor, QWidget* parent = nullptr);

    /// For the Inspector. The caller owns it.
    QWidget* inspector() const { return m_inspector; }
    QAction* importAction() const { return m_import; }

    /// Files or folders. Returns the assets' names by their sources' paths.
    QMap<QString, QString> importPaths(const QStringList& paths);
    void select(const QString& name);

Q_SIGNALS:
    void filesChosen(const QStringList& paths);

private:
    QWidget* createTools();
    QWidget* createPages();
    void refresh();
    void showSelected();

    AssetMonitor& m_monitor;
    Thumbnails m_thumbnails;
    SourceWatcher m_sources;
    AssetBrowser* m_browser;
    QTabWidget* m_pages;
    AssetPreview* m_preview;
    QPushButton* m_playAs;
    QLabel* m_playAsNote;
    MapCostList* m_mapCosts;
    AssetInspector* m_details;
    QWidget* m_inspector;
    QMenu* m_folders;
    QAction* m_import;
    QAction* m_rename;
    QAction* m_delete;
    /// To be selected once it is listed.
    QString m_wanted;
};

} // namespace tsumiki
