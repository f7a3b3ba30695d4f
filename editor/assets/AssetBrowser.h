#pragma once

#include "editor/assets/AssetFilter.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;
class QPushButton;

namespace tsumiki {

/// The thumbnails of a project's assets, under a choice of groups and a search field.
class AssetBrowser : public QWidget {
    Q_OBJECT

public:
    AssetBrowser(AssetMonitor& monitor, Thumbnails& thumbnails, QWidget* parent = nullptr);

    QListView& list() const { return *m_list; }
    QStringList folders() const { return m_model.folders(); }
    /// In the order of the list.
    QStringList selection() const;
    /// The one of those that has the focus, or else the first.
    QString current() const;

    /// Takes in the latest audit. What was selected stays so.
    void refresh();
    void showGroup(const AssetGroup& group);
    /// It is shown whatever was being looked for. Returns whether there is such an asset.
    bool select(const QString& name);

Q_SIGNALS:
    /// Or what is known of it has.
    void selectionChanged();
    void deletionWanted(const QStringList& names);

private:
    void listGroups();
    void applyFilter();
    void describeList();
    void setSelection(const QStringList& names, const QString& current);

    AssetMonitor& m_monitor;
    AssetModel m_model;
    AssetFilter m_filter{m_model};
    AssetGroup m_group;
    /// One for each row of `m_choice`.
    std::vector<AssetGroup> m_groups;
    /// Those that had no credit when that group was chosen. Typing one does not take them out of sight.
    std::set<QString> m_uncredited;
    QComboBox* m_choice;
    QLineEdit* m_search;
    QListView* m_list;
    QLabel* m_hint;
    QPushButton* m_deleteShown;
};

} // namespace tsumiki
