#include "editor/playtest/PlaytestPanel.h"

#include "editor/playtest/FindingMarks.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/DiskWaits.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>
#include <QtConcurrent>

namespace tsumiki {
namespace {

const char* iconNameOf(Finding::Sort sort)
{
    switch (sort) {
    case Finding::Sort::SoftLock:
        return "soft-lock";
    case Finding::Sort::Obstacle:
        return "error";
    case Finding::Sort::Furthest:
        return "route";
    case Finding::Sort::Trap:
        return "warning";
    case Finding::Sort::Missed:
        return "reach";
    case Finding::Sort::Hard:
        return "difficulty";
    case Finding::Sort::Untried:
        break;
    }
    return "playtest";
}

} // namespace

PlaytestPanel::PlaytestPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_start(makeAction(this, "playtest", tr("Pla&ytest"), Qt::Key_F4)),
      m_verdict(plainLabel()),
      m_progress(new QProgressBar),
      m_seconds(new QComboBox),
      m_again(new QPushButton(icon("playtest"), tr("Playtest"))),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_watch(new QPushButton(icon("play"), tr("Watch"))),
      m_findings(new QTreeWidget)
{
    m_verdict->setObjectName("playtestVerdict");
    m_again->setObjectName("playtestAgain");
    m_cancel->setObjectName("cancelPlaytest");
    m_watch->setObjectName("watchWin");
    m_seconds->setObjectName("playtestSeconds");
    m_seconds->setAccessibleName(tr("How long to search"));
    m_seconds->setToolTip(m_seconds->accessibleName());
    for (const int seconds : {5, 30, 120, 600})
        m_seconds->addItem(fill(tr("Up to %1 s"), seconds), seconds);
    m_seconds->setCurrentIndex(1);
    m_progress->setTextVisible(false);
    m_progress->setMaximumWidth(120);
    m_findings->setObjectName("findings");
    m_findings->setAccessibleName(tr("What the playtest found"));
    m_findings->setFrameShape(QFrame::NoFrame);
    m_findings->setRootIsDecorated(false);
    m_findings->setHeaderHidden(true);
    m_findings->setWordWrap(true);
    m_findings->setColumnCount(2);
    m_findings->setMinimumHeight(fontMetrics().height());
    m_findings->header()->setStretchLastSection(false);
    m_findings->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* head = new QWidget;
    auto* row = new QHBoxLayout(head);
    row->setContentsMargins(6, 2, 2, 2);
    row->addWidget(m_verdict, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_progress, m_cancel, m_watch, m_seconds, m_again})
        row->addWidget(part);
    fillWith(this, column({head, m_findings}, m_findings));

    const auto showCurrent = [this] {
        if (const Finding* finding = currentFinding(); finding && !finding->map.isEmpty())
            Q_EMIT findingChosen(*finding);
    };
    const auto watchCurrent = [this] {
        if (const Finding* finding = currentFinding())
            watch(finding->route, finding->watchFrom);
    };
    connect(m_findings, &QTreeWidget::itemClicked, this, showCurrent);
    connect(m_findings, &QTreeWidget::itemActivated, this, showCurrent);
    QAction* watchRow = makeRowAction(m_findings, "watch-finding", tr("&Watch the way there"), watchCurrent);
    connect(m_findings, &QTreeWidget::currentItemChanged, watchRow,
            [this, watchRow] { watchRow->setVisible(currentFinding() && currentFinding()->route); });
    offerOnRightClick(m_findings,
                      {makeRowAction(m_findings, "show-finding", tr("&Show it on the map"), showCurrent), watchRow,
                       makeCopyAction(m_findings)});

    connect(m_start, &QAction::triggered, this, &PlaytestPanel::start);
    connect(m_again, &QPushButton::clicked, m_start, &QAction::trigger);
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_playtest->cancel(); });
    connect(m_watch, &QPushButton::clicked, this, [this] { watch(m_outcome ? m_outcome->report.win : std::nullopt); });
    connect(&m_work, &QFutureWatcherBase::finished, this, &PlaytestPanel::finish);
    connect(&m_refresh, &QTimer::timeout, this, &PlaytestPanel::showState);
    connect(&document, &Document::edited, this, &PlaytestPanel::goStale);
    connect(&document, &Document::opened, this, [this] {
        abandon();
        m_playtest.reset();
        m_isStale = false;
        showState();
    });
    m_refresh.setInterval(200);
    showState();
}

PlaytestPanel::~PlaytestPanel()
{
    abandon();
}

QString PlaytestPanel::verdict() const
{
    if (m_outcome && !m_isStale)
        return m_outcome->verdict;
    return m_isStale ? tr("The game has changed since it was playtested.")
                     : tr("Game → Playtest looks for a way to win the game, by playing it.");
}

core::Grid PlaytestPanel::trailOn(const QString& mapName) const
{
    return m_playtest && !m_isStale && m_isInSight ? m_playtest->trailOn(mapName) : core::Grid();
}

void PlaytestPanel::setInSight(bool isInSight)
{
    m_isInSight = isInSight;
    Q_EMIT trailChanged();
}

void PlaytestPanel::start()
{
    const QString failureTitle = tr("The game cannot be playtested.");
    if (!reloadNow(m_document, this, failureTitle))
        return;
    const Result<> isPlayable
        = m_document.disk().checkPlayable().and_then([this] { return m_document.project().checkStartMap(); });
    if (!succeeded(isPlayable, this, failureTitle))
        return;
    abandon();
    const std::chrono::seconds time(m_seconds->currentData().toInt());
    m_playtest = std::make_shared<Playtest>(m_document.project(), playtest::SearchOptions{.time = time},
                                            PlaytestExtras{.home = m_document.folder(), .estimatesDifficulty = true});
    m_work.setFuture(QtConcurrent::run([playtest = m_playtest] { return playtest->run(); }));
    m_isRunning = true;
    m_isStale = false;
    m_progress->setMaximum(static_cast<int>(std::chrono::milliseconds(time).count()));
    m_clock.start();
    m_refresh.start();
    showState();
}

void PlaytestPanel::finish()
{
    if (!std::exchange(m_isRunning, false))
        return;
    m_refresh.stop();
    m_outcome = m_work.result();
    m_marks = std::make_shared<FindingMarks>(m_outcome->findings);
    listFindings();
    showState();
}

void PlaytestPanel::goStale()
{
    if (!m_playtest || std::exchange(m_isStale, true))
        return;
    m_playtest->cancel();
    showState();
}

void PlaytestPanel::abandon()
{
    if (m_playtest)
        m_playtest->cancel();
    m_work.waitForFinished();
    m_refresh.stop();
    m_isRunning = false;
    m_outcome.reset();
    m_marks.reset();
    m_findings->clear();
}

void PlaytestPanel::showState()
{
    const bool isBusy = m_isRunning && !m_isStale;
    m_verdict->setText(isBusy ? m_playtest->activity() : verdict());
    m_progress->setValue(isBusy ? static_cast<int>(std::min<qint64>(m_clock.elapsed(), m_progress->maximum())) : 0);
    m_progress->setVisible(isBusy);
    m_cancel->setVisible(isBusy);
    m_seconds->setVisible(!isBusy);
    m_again->setVisible(!isBusy);
    m_watch->setVisible(m_outcome && m_outcome->isWon() && !m_isStale);
    m_findings->setEnabled(!m_isStale);
    m_start->setEnabled(m_document.isOpen());
    Q_EMIT trailChanged();
}

void PlaytestPanel::listFindings()
{
    if (!m_outcome)
        return;
    for (const Finding& finding : m_outcome->findings) {
        auto* item = new QTreeWidgetItem(m_findings, {finding.text});
        item->setIcon(0, icon(iconNameOf(finding.sort)));
        if (!finding.route)
            continue;
        auto* button = new QToolButton;
        button->setText(tr("Watch"));
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this,
                [this, route = finding.route, from = finding.watchFrom] { watch(route, from); });
        m_findings->setItemWidget(item, 1, button);
    }
    if (m_outcome->findings.empty() && m_outcome->hard)
        (new QTreeWidgetItem(
             m_findings,
             {tr("Everything was reached. No soft lock or trap was found, and no leap or fight seems hard.")}))
            ->setIcon(0, icon("check"));
}

const Finding* PlaytestPanel::currentFinding() const
{
    const int row = m_findings->currentIndex().row();
    return m_outcome && row >= 0 && row < std::ssize(m_outcome->findings) ? &m_outcome->findings[row] : nullptr;
}

void PlaytestPanel::watch(const std::optional<playtest::Route>& route, int fromTick)
{
    if (!route)
        return;
    const auto replayIt = [playtest = m_playtest, played = *route] { return playtest->replayOf(played); };
    if (const std::optional<Replay> replay = inBackground(this, tr("Getting the run ready…"), replayIt))
        Q_EMIT watchRequested(*replay, fromTick);
}

} // namespace tsumiki
