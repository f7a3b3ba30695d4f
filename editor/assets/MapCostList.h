#pragma once

#include "importers/check/AssetTotals.h"

#include <QStandardItemModel>
#include <QTreeView>

namespace tsumiki {

/// What each map needs of the project's assets, and what all of them do.
class MapCostList : public QTreeView {
    Q_OBJECT

public:
    explicit MapCostList(QWidget* parent = nullptr);

    void showTotals(const AssetTotals& totals);

Q_SIGNALS:
    /// Empty for what every map needs.
    void mapChosen(const QString& map);

private:
    QStandardItemModel m_rows;
    /// What they show: each map's name, and its numbers.
    std::vector<std::pair<QString, std::array<qint64, 4>>> m_shown;
};

} // namespace tsumiki
