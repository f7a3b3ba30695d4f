#pragma once

#include "editor/assets/SourceWatcher.h"
#include "editor/assets/Thumbnails.h"
#include "editor/importing/AssetMonitor.h"

#include <QMap>
#include <QWidget>

class QLabel;
class QLineEdit;
class QCheckBox;
class QListWidget;
class QPushButton;

namespace tsumiki {

class AssetPreview;
class Meters;

/// The project's assets as thumbnails, beside a preview of the selected one.
class AssetsPanel : public QWidget {
    Q_OBJECT

public:
    explicit AssetsPanel(AssetMonitor& monitor, QWidget* parent = nullptr);

    /// For the Inspector: the selected asset's facts and limits, and the project's budgets. The caller owns it.
    QWidget* inspector() const { return m_inspector; }
    QAction* importAction() const { return m_import; }

    /// Files or folders. Returns the assets' names by their sources' paths.
    QMap<QString, QString> importPaths(const QStringList& paths);
    void select(const QString& name);

Q_SIGNALS:
    void filesChosen(const QStringList& paths);

private:
    QWidget* createInspector();
    QString selected() const;
    void list();
    void dropUnusedClips();
    void setCredit(const QString& text);
    void showCredit();
    void filter();
    void showSelected();

    AssetMonitor& m_monitor;
    Thumbnails m_thumbnails;
    SourceWatcher m_sources;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_hint;
    AssetPreview* m_preview;
    QLabel* m_title;
    QLabel* m_details;
    Meters* m_modelLimits;
    Meters* m_budgets;
    QPushButton* m_playAs;
    QLabel* m_playAsNote;
    QPushButton* m_dropClips;
    QCheckBox* m_isMusic;
    QLabel* m_creditLabel;
    QLineEdit* m_credit;
    QWidget* m_inspector;
    QAction* m_import;
    QAction* m_rename;
    QAction* m_delete;
    /// To be selected once it is listed.
    QString m_wanted;
};

} // namespace tsumiki
