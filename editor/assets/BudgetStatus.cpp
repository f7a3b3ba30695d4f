#include "editor/assets/BudgetStatus.h"

#include "editor/widgets/BudgetButton.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tsumiki {

BudgetStatus::BudgetStatus(AssetMonitor& monitor, QWidget* parent) : QWidget(parent)
{
    auto* label = new QLabel;
    QPushButton* makeLarge = makeLargeButton();
    // The status bar keeps its height when the button comes and goes.
    makeLarge->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(makeLarge);
    makeLarge->hide();
    connect(makeLarge, &QPushButton::clicked, this, [&monitor] { makeGameLarge(monitor.document()); });
    connect(&monitor, &AssetMonitor::audited, this, [=, this, &monitor] {
        const Gauge& files = monitor.audit().gauges[0];
        const Gauge& size = monitor.audit().gauges[1];
        label->setText(fill(tr("Assets: %1 / %2 files, %3 / %4"), files.text(files.used), files.text(files.limit),
                            size.text(size.used), size.text(size.limit)));
        makeLarge->setVisible(monitor.audit().totals.isSmallAndFilledTo(1));
        setVisible(monitor.document().isOpen());
    });
}

QWidget* withLargeOffer(QWidget* problems, AssetMonitor& monitor)
{
    auto* pane = new QWidget;
    QPushButton* makeLarge = makeLargeButton();
    auto* layout = new QHBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(problems, 1);
    layout->addWidget(makeLarge, 0, Qt::AlignTop);
    makeLarge->hide();
    QObject::connect(makeLarge, &QPushButton::clicked, pane, [&monitor] { makeGameLarge(monitor.document()); });
    QObject::connect(&monitor, &AssetMonitor::audited, pane,
                     [makeLarge, &monitor] { makeLarge->setVisible(monitor.audit().outgrowsBudget()); });
    return pane;
}

} // namespace tsumiki
