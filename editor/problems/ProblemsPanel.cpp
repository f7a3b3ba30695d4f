#include "editor/problems/ProblemsPanel.h"

#include "editor/widgets/Actions.h"

#include <QResizeEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tsumiki {
namespace {

/// A tree wraps its texts, but does not make its rows high enough for that.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int levels = (m_tree.rootIsDecorated() ? 1 : 0) + (index.parent().isValid() ? 1 : 0);
        QStyleOptionViewItem wide = option;
        wide.rect = {0, 0, m_tree.viewport()->width() - levels * m_tree.indentation(), 1};
        return QStyledItemDelegate::sizeHint(wide, index);
    }

private:
    const QTreeView& m_tree;
};

} // namespace

ProblemsPanel::ProblemsPanel(AssetMonitor& monitor, QWidget* parent)
    : QTreeView(parent), m_problems(new ProblemsModel(monitor, this))
{
    setAccessibleName(tr("Problems"));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setWordWrap(true);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerItem);
    setItemDelegate(new WrappingDelegate(*this));
    setModel(m_problems);
    connect(&monitor, &AssetMonitor::audited, this, &ProblemsPanel::refresh);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& row) {
        setExpanded(row, !isExpanded(row));
        follow(row);
    });
    connect(this, &QTreeView::activated, this, &ProblemsPanel::follow);
    offerOnRightClick(this,
                      {makeRowAction(this, "go-to-cause", tr("&Go to its cause"),
                                     [this] {
                                         const QModelIndex first = m_problems->index(0, 0, currentIndex());
                                         follow(first.isValid() ? first : currentIndex());
                                     }),
                       makeCopyAction(this)});
}

void ProblemsPanel::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
}

void ProblemsPanel::refresh()
{
    const auto keyAt = [this](int row) { return m_problems->index(row, 0).data(ProblemsModel::kKeyRole).toString(); };
    QStringList open;
    for (int row = 0; row < m_problems->rowCount(); ++row) {
        if (isExpanded(m_problems->index(row, 0)))
            open << keyAt(row);
    }
    const int top = verticalScrollBar()->value();
    const int currentRow = currentIndex().row();
    const QString currentKey = currentIndex().parent().data(ProblemsModel::kKeyRole).toString();

    m_problems->refresh();
    bool hasGroups = false;
    QModelIndex current;
    for (int row = 0; row < m_problems->rowCount(); ++row) {
        const QModelIndex group = m_problems->index(row, 0);
        if (!m_problems->hasChildren(group))
            continue;
        hasGroups = true;
        setExpanded(group, open.contains(keyAt(row)));
        if (keyAt(row) == currentKey && isExpanded(group))
            current = m_problems->index(std::min(currentRow, m_problems->rowCount(group) - 1), 0, group);
    }
    setRootIsDecorated(hasGroups);
    executeDelayedItemsLayout();
    setCurrentIndex(current);
    verticalScrollBar()->setValue(top);
    Q_EMIT countChanged(m_problems->errorCount(), m_problems->problemCount() - m_problems->errorCount());
}

void ProblemsPanel::follow(const QModelIndex& row)
{
    if (const std::optional<Reference> cause = m_problems->causeAt(row))
        Q_EMIT causeChosen(*cause);
}

} // namespace tsumiki
