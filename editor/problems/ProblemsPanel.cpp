#include "ProblemsPanel.h"

#include "Icons.h"

namespace tsumiki {
namespace {

constexpr int kAssetRole = Qt::UserRole;
constexpr int kFileRole = Qt::UserRole + 1;

} // namespace

ProblemsPanel::ProblemsPanel(AssetMonitor& monitor, QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Problems"));
    setFrameShape(NoFrame);
    setWordWrap(true);
    connect(&monitor, &AssetMonitor::audited, this, [this, &monitor] { list(monitor); });
    const auto follow = [this](const QListWidgetItem* item) {
        if (item->data(kAssetRole).isValid())
            Q_EMIT assetChosen(item->data(kAssetRole).toString());
        else if (item->data(kFileRole).isValid())
            Q_EMIT fileChosen(item->data(kFileRole).toString());
    };
    connect(this, &QListWidget::itemClicked, this, follow);
    connect(this, &QListWidget::itemActivated, this, follow);
}

void ProblemsPanel::list(const AssetMonitor& monitor)
{
    clear();
    const auto add = [this](const QString& text, int role, const QString& target) {
        (new QListWidgetItem(icon("problem"), text, this))->setData(role, target);
    };
    if (!monitor.diskProblem().isEmpty())
        add(monitor.diskProblem(), kFileRole, kSettingsFile);
    for (const Problem& problem : monitor.audit().problems)
        add(problem.message, problem.rule == "missing" ? kFileRole : kAssetRole,
            problem.rule == "missing" ? kSettingsFile : QString());
    for (const auto& [name, asset] : monitor.audit().assets) {
        for (const Problem& problem : asset.problems)
            add(inFile(kAssetFolder + name)(problem.message), kAssetRole, name);
    }
    Q_EMIT countChanged(count());
    if (count() == 0)
        (new QListWidgetItem(tr("No problems. The game is ready to export."), this))->setFlags(Qt::NoItemFlags);
}

} // namespace tsumiki
