#pragma once

#include "editor/importing/AssetMonitor.h"
#include "importers/check/WarningGroups.h"

#include <QAbstractItemModel>

namespace tsumiki {

/// A row for each problem, and then one for each kind of warning, whose children are its places. With none of either,
/// its one row says so. It reads the warnings from the monitor's audit as they are shown.
class ProblemsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Of a group's row: what tells it from one audit to the next.
    static constexpr int kKeyRole = Qt::UserRole;

    ProblemsModel(const AssetMonitor& monitor, QObject* parent);

    /// Call whenever the monitor has another audit.
    void refresh();
    /// A group counts once.
    int problemCount() const { return static_cast<int>(m_problems.size() + m_groups.size()); }
    int errorCount() const { return static_cast<int>(m_problems.size()); }
    /// Nothing for a group.
    std::optional<Reference> causeAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    /// Null for any other row.
    const WarningGroup* groupAt(const QModelIndex& index) const;
    /// Null for a group of several, and for the row that says that all is well.
    const Problem* problemAt(const QModelIndex& index) const;

    const AssetMonitor& m_monitor;
    Problems m_problems;
    std::vector<WarningGroup> m_groups;
};

} // namespace tsumiki
