#include "editor/assets/AssetFilter.h"

namespace tsumiki {

AssetFilter::AssetFilter(AssetModel& assets, QObject* parent) : QSortFilterProxyModel(parent), m_assets(assets)
{
    setSourceModel(&assets);
}

void AssetFilter::choose(const AssetGroup& group, const QString& typed, std::set<QString> names)
{
    const QStringList words = typed.simplified().split(' ', Qt::SkipEmptyParts);
    if (group == m_group && words == m_words && names == m_names)
        return;
    m_group = group;
    m_words = words;
    m_names = std::move(names);
    // `invalidateFilter` would announce each of thousands of gaps.
    invalidate();
}

const AssetModel::Asset& AssetFilter::assetAt(const QModelIndex& index) const
{
    return m_assets.assets()[mapToSource(index).row()];
}

bool AssetFilter::filterAcceptsRow(int row, const QModelIndex&) const
{
    const AssetModel::Asset& asset = m_assets.assets()[row];
    const auto isFound = [&](const QString& word) {
        return std::ranges::any_of(std::array{&asset.name, &asset.folder, &asset.credit, &asset.licence},
                                   [&](const QString* text) { return text->contains(word, Qt::CaseInsensitive); });
    };
    return isInGroup(asset) && std::ranges::all_of(m_words, isFound);
}

bool AssetFilter::isInGroup(const AssetModel::Asset& asset) const
{
    switch (m_group.sort) {
    case AssetGroup::Sort::OfType:
        return asset.type == m_group.type;
    case AssetGroup::Sort::Unused:
        return asset.isUnused;
    case AssetGroup::Sort::Faulty:
        return asset.hasProblem;
    case AssetGroup::Sort::Uncredited:
        return asset.credit.trimmed().isEmpty() || m_names.contains(asset.name);
    case AssetGroup::Sort::InFolder:
        return asset.folder == m_group.name;
    case AssetGroup::Sort::OnMap:
        return m_names.contains(asset.name);
    case AssetGroup::Sort::All:
        break;
    }
    return true;
}

} // namespace tsumiki
