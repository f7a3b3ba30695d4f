#pragma once

#include "editor/assets/AssetModel.h"

#include <QSortFilterProxyModel>

namespace tsumiki {

/// Some of a project's assets.
struct AssetGroup {
    enum class Sort { All, OfType, Unused, Faulty, Uncredited, InFolder, OnMap };

    Sort sort = Sort::All;
    AssetType type = AssetType::Unknown;
    /// Of the folder or the map. It is empty for no folder, and for what every map needs.
    QString name = {};

    bool operator==(const AssetGroup&) const = default;
};

/// Lets through those of a group that have every typed word in their name, folder, credit or licence.
class AssetFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    explicit AssetFilter(AssetModel& assets, QObject* parent = nullptr);

    /// `names` are those on the group's map, or those that stay in it although they are given a credit.
    void choose(const AssetGroup& group, const QString& typed, std::set<QString> names);
    const AssetModel::Asset& assetAt(const QModelIndex& index) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex&) const override;

private:
    bool isInGroup(const AssetModel::Asset& asset) const;

    const AssetModel& m_assets;
    AssetGroup m_group;
    QStringList m_words;
    std::set<QString> m_names;
};

} // namespace tsumiki
