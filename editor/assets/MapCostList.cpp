#include "editor/assets/MapCostList.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/UsesAction.h"

#include <QHeaderView>

namespace tsumiki {
namespace {

constexpr int kCostSortRole = Qt::UserRole;
constexpr int kCostMapRole = Qt::UserRole + 1;

QStandardItem* costCell(const QString& text, qint64 amount)
{
    auto* cell = new QStandardItem(text);
    cell->setData(amount, kCostSortRole);
    cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return cell;
}

QStandardItem* shareCell(qint64 used, qint64 limit)
{
    QStandardItem* cell = costCell(
        fill("%1%", std::min<qint64>(qRound64(100.0 * static_cast<double>(used) / static_cast<double>(limit)), 9999)),
        used);
    if (used > limit)
        cell->setForeground(QColor(0xe8544c));
    return cell;
}

} // namespace

MapCostList::MapCostList(QWidget* parent) : QTreeView(parent)
{
    setObjectName("mapCosts");
    setAccessibleName(tr("What each map needs"));
    m_rows.setHorizontalHeaderLabels({tr("Map"), tr("Files"), tr("Size"), tr("Pixels"), tr("Sound")});
    for (int column = 1; column < m_rows.columnCount(); ++column)
        m_rows.horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_rows.setSortRole(kCostSortRole);
    setModel(&m_rows);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("100%"));
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setResizeContentsPrecision(0);
    setSortingEnabled(true);
    sortByColumn(0, Qt::AscendingOrder);
    const auto choose = [this](const QModelIndex& index) {
        Q_EMIT mapChosen(index.siblingAtColumn(0).data(kCostMapRole).toString());
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
    offerOnRightClick(
        this,
        {makeRowAction(this, "show-files", tr("&Show its files"), [=, this] { choose(currentIndex()); }),
         makeUsesAction(
             this,
             [this] { return partNamed(Named::Map, currentIndex().siblingAtColumn(0).data(kCostMapRole).toString()); }),
         makeCopyAction(this)});
}

void MapCostList::showTotals(const AssetTotals& totals)
{
    decltype(m_shown) shown;
    const auto add = [&](const MapCost& map, const Cost& held) {
        shown.push_back({map.map, {std::ssize(map.assets), map.cost.bytes, held.pixels, held.audioBytes}});
    };
    add(totals.everywhere(), totals.everywhere().cost);
    for (const MapCost& map : totals.maps())
        add(map, map.cost + totals.everywhere().cost);
    if (shown == m_shown)
        return;
    m_shown = std::move(shown);
    m_rows.setRowCount(0);
    for (const auto& [map, numbers] : m_shown) {
        const auto& [files, size, pixels, audio] = numbers;
        auto* name = new QStandardItem(map.isEmpty() ? tr("(every map)") : map);
        name->setData(map, kCostSortRole);
        name->setData(map, kCostMapRole);
        m_rows.appendRow({name, costCell(QString::number(files), files), costCell(sizeText(size), size),
                          shareCell(pixels, limits::kAssetPixels), shareCell(audio, limits::kAudioBytes)});
    }
    m_rows.sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
}

} // namespace tsumiki
