#include "editor/problems/ProblemsModel.h"

#include "editor/widgets/Notice.h"

#include <QIcon>

namespace tsumiki {
namespace {

/// The id of a row at the top. A child's is its parent's row, counted from 1.
constexpr quintptr kTopRow = 0;

} // namespace

ProblemsModel::ProblemsModel(const AssetMonitor& monitor, QObject* parent)
    : QAbstractItemModel(parent), m_monitor(monitor)
{
}

void ProblemsModel::refresh()
{
    const Audit& audit = m_monitor.audit();
    beginResetModel();
    m_problems = audit.problems;
    for (const auto& [name, asset] : audit.assets) {
        for (const Problem& problem : asset.problems)
            m_problems.push_back({problem.rule,
                                  problem.actual,
                                  problem.limit,
                                  inFile(kAssetFolder + name)(problem.message),
                                  {Named::Asset, name}});
    }
    m_groups = groupsOf(audit.advice);
    endResetModel();
}

std::optional<Reference> ProblemsModel::causeAt(const QModelIndex& index) const
{
    const Problem* problem = problemAt(index);
    return problem ? std::optional(problem->cause) : std::nullopt;
}

QModelIndex ProblemsModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : kTopRow);
}

QModelIndex ProblemsModel::parent(const QModelIndex& index) const
{
    return index.internalId() == kTopRow ? QModelIndex()
                                         : createIndex(static_cast<int>(index.internalId() - 1), 0, kTopRow);
}

int ProblemsModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return std::max(problemCount(), 1);
    const WarningGroup* group = groupAt(parent);
    return group && group->members.size() > 1 ? static_cast<int>(group->members.size()) : 0;
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const
{
    const WarningGroup* group = groupAt(index);
    if (role == kKeyRole)
        return group ? group->key : QString();
    if (role == Qt::DecorationRole && problemCount() > 0 && index.internalId() == kTopRow)
        return iconOf(group ? Severity::Warning : Severity::Error);
    if (role != Qt::DisplayRole)
        return {};
    if (group)
        return fill(Text::tr("Warning: %1"), group->summary);
    if (const Problem* problem = problemAt(index))
        return problem->message;
    return m_monitor.hasCheckedScripts() ? tr("No problems. The game is ready to export.")
                                         : tr("Checking the scripts…");
}

Qt::ItemFlags ProblemsModel::flags(const QModelIndex& index) const
{
    if (problemCount() == 0)
        return Qt::NoItemFlags;
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemNeverHasChildren, index.internalId() != kTopRow);
}

const WarningGroup* ProblemsModel::groupAt(const QModelIndex& index) const
{
    const qsizetype place = index.row() - std::ssize(m_problems);
    return index.internalId() == kTopRow && place >= 0 && place < std::ssize(m_groups) ? &m_groups[place] : nullptr;
}

const Problem* ProblemsModel::problemAt(const QModelIndex& index) const
{
    const bool isChild = index.internalId() != kTopRow;
    const WarningGroup* group = groupAt(isChild ? index.parent() : index);
    if (!group)
        return index.isValid() && index.row() < std::ssize(m_problems) ? &m_problems[index.row()] : nullptr;
    const Problems& warnings = m_monitor.audit().advice;
    const int place = group->members[isChild ? index.row() : 0];
    return (isChild || group->members.size() == 1) && place < std::ssize(warnings) ? &warnings[place] : nullptr;
}

} // namespace tsumiki
