#include "editor/problems/ProblemsPanel.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"

namespace tsumiki {
ProblemsPanel::ProblemsPanel(AssetMonitor& monitor, QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Problems"));
    setFrameShape(NoFrame);
    setWordWrap(true);
    connect(&monitor, &AssetMonitor::audited, this, [this, &monitor] { list(monitor); });
    const auto follow = [this](const QListWidgetItem* item) {
        if (row(item) < std::ssize(m_causes))
            Q_EMIT causeChosen(Reference(m_causes[row(item)]));
    };
    connect(this, &QListWidget::itemClicked, this, follow);
    connect(this, &QListWidget::itemActivated, this, follow);
    offerOnRightClick(
        this,
        {makeRowAction(this, "go-to-cause", tr("&Go to its cause"), [this, follow] { follow(currentItem()); }),
         makeCopyAction(this)});
}

void ProblemsPanel::list(const AssetMonitor& monitor)
{
    clear();
    m_causes.clear();
    const auto add = [this](const QString& text, const Reference& cause) {
        new QListWidgetItem(icon("problem"), text, this);
        m_causes.push_back(cause);
    };
    for (const Problem& problem : monitor.audit().problems)
        add(problem.message, problem.cause);
    for (const auto& [name, asset] : monitor.audit().assets) {
        for (const Problem& problem : asset.problems)
            add(inFile(kAssetFolder + name)(problem.message), {Named::Asset, name, {}, {}});
    }
    for (const Problem& slip : monitor.audit().advice)
        add(fill(Text::tr("Warning: %1"), slip.message), slip.cause);
    Q_EMIT countChanged(count());
    if (count() > 0)
        return;
    const QString verdict
        = monitor.hasCheckedScripts() ? tr("No problems. The game is ready to export.") : tr("Checking the scripts…");
    (new QListWidgetItem(verdict, this))->setFlags(Qt::NoItemFlags);
}

} // namespace tsumiki
