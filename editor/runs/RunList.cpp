#include "editor/runs/RunList.h"

#include "editor/widgets/Icons.h"
#include "editor/widgets/Notice.h"

#include <QHeaderView>
#include <QPainter>

namespace tsumiki {
namespace {

enum RunColumn { kRunName, kRunOutcome, kRunNote, kRunColumns };

/// Red and orange are kept for deaths and for time.
QColor colourOfRun(int index)
{
    constexpr std::array<QRgb, 7> colours{0x2ad4ff, 0xff7af0, 0xfff03c, 0xffffff, 0xa88cff, 0x5cffb0, 0x5a8cff};
    return colours.at(index % colours.size());
}

QIcon swatchOfRun(const QColor& colour)
{
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::darkGray, 2));
    painter.setBrush(colour);
    painter.drawEllipse(swatch.rect().adjusted(4, 4, -4, -4));
    return swatch;
}

QIcon iconOfLine(RunLine::Sort sort)
{
    constexpr std::array names{"run-end", "run-death", "run-time", "play"};
    return icon(names.at(static_cast<int>(sort)));
}

} // namespace

RunList::RunList(const FriendsRuns& runs) : m_runs(runs)
{
    setObjectName("runs");
    setAccessibleName(tr("Friends' runs"));
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setColumnCount(kRunColumns);
    setMinimumHeight(fontMetrics().height());
    connect(&runs, &FriendsRuns::changed, this, &RunList::followRuns);
    connect(this, &QTreeWidget::itemChanged, this, &RunList::shownRunsChanged);
}

int RunList::currentRun() const
{
    const QModelIndex row = currentIndex();
    return row.parent().isValid() ? row.parent().row() : row.row();
}

const FriendsRuns::Entry* RunList::currentEntry() const
{
    const int index = currentRun();
    return index >= 0 && index < std::ssize(m_runs.entries()) ? &m_runs.entries()[index] : nullptr;
}

const RunLine* RunList::currentLine() const
{
    const FriendsRuns::Entry* entry = currentEntry();
    const int row = currentIndex().row();
    return entry && currentIndex().parent().isValid() && row < std::ssize(entry->lines) ? &entry->lines[row] : nullptr;
}

std::vector<ShownRun> RunList::shownRuns() const
{
    std::vector<ShownRun> shown;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const FriendsRuns::Entry& entry = m_runs.entries().at(index);
        if (topLevelItem(index)->checkState(kRunName) == Qt::Checked)
            shown.push_back({entry.name, colourOfRun(index), entry.run});
    }
    return shown;
}

void RunList::showRun(int index)
{
    collapseAll();
    topLevelItem(index)->setExpanded(true);
    setCurrentItem(topLevelItem(index));
    scrollToItem(currentItem(), PositionAtTop);
}

/// A row stays while its run does, and so keeps its tick and its place in sight.
void RunList::followRuns()
{
    const std::vector<FriendsRuns::Entry>& entries = m_runs.entries();
    {
        const QSignalBlocker blocker(this);
        for (int index = topLevelItemCount() - 1; index >= 0; --index) {
            const int serial = topLevelItem(index)->data(kRunName, Qt::UserRole).toInt();
            if (std::ranges::find(entries, serial, &FriendsRuns::Entry::serial) == entries.end())
                delete takeTopLevelItem(index);
        }
        for (int index = 0; index < std::ssize(entries); ++index) {
            const FriendsRuns::Entry& entry = entries[index];
            if (!topLevelItem(index) || topLevelItem(index)->data(kRunName, Qt::UserRole) != entry.serial)
                insertRun(index, entry);
            topLevelItem(index)->setText(kRunName, entry.name);
            topLevelItem(index)->setIcon(kRunName,
                                         entry.run ? swatchOfRun(colourOfRun(index)) : iconOf(Severity::Error));
        }
    }
    for (const int column : {kRunName, kRunOutcome})
        setColumnWidth(column, sizeHintForColumn(column) + fontMetrics().height());
    Q_EMIT shownRunsChanged();
}

void RunList::insertRun(int index, const FriendsRuns::Entry& entry)
{
    auto* item = new QTreeWidgetItem;
    insertTopLevelItem(index, item);
    item->setData(kRunName, Qt::UserRole, entry.serial);
    if (!entry.run)
        return item->setText(kRunOutcome, tr("It cannot be played"));
    item->setCheckState(kRunName, Qt::Checked);
    item->setText(kRunOutcome, summaryOf(entry.run->track));
    item->setText(kRunNote, entry.run->file.note);
    QFont slanted = font();
    slanted.setItalic(true);
    item->setFont(kRunNote, slanted);
    if (!entry.problem.isEmpty())
        item->setIcon(kRunOutcome, iconOf(Severity::Warning));
    for (const RunLine& line : entry.lines) {
        auto* child = new QTreeWidgetItem(item, {line.text});
        child->setIcon(kRunName, iconOfLine(line.sort));
        child->setFirstColumnSpanned(true);
    }
}

} // namespace tsumiki
