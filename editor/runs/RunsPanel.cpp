#include "editor/runs/RunsPanel.h"

#include "editor/exporting/KeptExports.h"
#include "editor/runs/RunList.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/Notice.h"
#include "project/model/FormerNames.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardPaths>

namespace tsumiki {
namespace {

/// Watching begins this long before the moment, to show what led up to it.
constexpr int kLeadInTicks = 3 * core::kTicksPerSecond;
constexpr std::size_t kMostSightingsOffered = 20;
constexpr qsizetype kMostRefusalsShown = 8;

/// Of the maps that have been renamed, by their former names.
std::map<QString, QString> presentMapNamesIn(const Project& project)
{
    std::map<QString, QString> names;
    for (const core::Renaming& renaming : renamingsOf(project)) {
        const QString former = QString::fromStdU16String(renaming.from);
        if (renaming.sort == core::kRenamedMaps && !project.maps.contains(former))
            names[former] = QString::fromStdU16String(renaming.to);
    }
    return names;
}

QString exportTimeText(const QDateTime& time)
{
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

} // namespace

RunsPanel::RunsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_add(makeAction(this, "add-runs", tr("Add frie&nds' runs…"))),
      m_hint(plainLabel()),
      m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_watch(new QPushButton(icon("play"), tr("Watch"))),
      m_remove(new QPushButton(tr("Remove"))),
      m_list(new RunList(m_runs)),
      m_details(new QPlainTextEdit)
{
    layOut();
    connectList();
    connect(m_add, &QAction::triggered, this, &RunsPanel::chooseFiles);
    connect(m_cancel, &QPushButton::clicked, &m_runs, &FriendsRuns::cancel);
    connect(m_watch, &QPushButton::clicked, this, [this] { watchCurrent(PlayedIn::ItsExport); });
    connect(m_remove, &QPushButton::clicked, this, &RunsPanel::removeCurrent);
    connect(&m_runs, &FriendsRuns::changed, this, &RunsPanel::showState);
    connect(&m_runs, &FriendsRuns::refused, this, [this](const QString& reason) { m_refusals << reason; });
    connect(&m_runs, &FriendsRuns::added, this, [this](int index) {
        m_list->showRun(index);
        if (const std::optional<RunPlace> end = currentPlace())
            Q_EMIT mapSuggested(end->map);
    });
    connect(&document, &Document::opened, this, [this] { setInSight(m_isInSight); });
    connect(&document, &Document::mapsChanged, this, &RunsPanel::renewOverlay);
    connect(&m_refresh, &QTimer::timeout, this, [this] { m_progress->setValue(m_runs.percentDone()); });
    m_refresh.setInterval(100);
    showState();
}

RunsPanel::~RunsPanel()
{
    // It would outlive the runs that it lists.
    delete m_list;
}

void RunsPanel::addRuns(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    Q_EMIT attentionWanted();
    m_runs.add(paths);
}

void RunsPanel::choose(const RunSightings& sightings)
{
    const auto watcherOf = [this](const RunSighting& sighting) {
        return [this, sighting] { watch(sighting.run, sighting.moment, PlayedIn::ItsExport); };
    };
    // Later, since the map is in the middle of a click.
    if (sightings.size() == 1)
        return QTimer::singleShot(0, this, watcherOf(sightings.front()));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const RunSighting& each : std::span(sightings).first(std::min(sightings.size(), kMostSightingsOffered)))
        menu->addAction(icon("play"), escapeMnemonics(each.text), this, watcherOf(each));
    menu->popup(QCursor::pos());
}

void RunsPanel::setInSight(bool isInSight)
{
    m_isInSight = isInSight;
    if (isInSight)
        m_runs.load();
    renewOverlay();
}

void RunsPanel::layOut()
{
    auto* add = new QPushButton(icon("add-runs"), tr("Add runs…"));
    connect(add, &QPushButton::clicked, m_add, &QAction::trigger);
    add->setObjectName("addRuns");
    m_hint->setObjectName("runsHint");
    m_cancel->setObjectName("cancelRuns");
    m_watch->setObjectName("watchRun");
    m_remove->setObjectName("removeRun");
    m_progress->setTextVisible(false);
    m_progress->setMaximumWidth(120);
    m_details->setObjectName("runDetails");
    m_details->setAccessibleName(tr("The run's note"));
    m_details->setReadOnly(true);
    m_details->setAcceptDrops(false);
    m_details->setTabChangesFocus(true);
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->setMinimumHeight(fontMetrics().height());

    auto* head = new QWidget;
    auto* row = new QHBoxLayout(head);
    row->setContentsMargins(6, 2, 2, 2);
    row->addWidget(m_hint, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_progress, m_cancel, m_watch, m_remove, add})
        row->addWidget(part);
    QWidget* panes = sideBySide(m_list, m_details, 70);
    fillWith(this, column({head, panes}, panes));
}

void RunsPanel::connectList()
{
    const auto watchIt = [this] { watchCurrent(PlayedIn::ItsExport); };
    QAction* watchRow = makeRowAction(m_list, "watch-run", tr("&Watch"), watchIt);
    QAction* watchInProject = makeRowAction(m_list, "watch-run-in-project", tr("Try the same keys in &today's game"),
                                            [this] { watchCurrent(PlayedIn::Project); });
    QAction* show = makeRowAction(m_list, "show-run", tr("&Show it on the map"), [this] { showCurrentPlace(); });
    connect(m_list, &QWidget::customContextMenuRequested, this, [=, this] {
        const FriendsRuns::Entry* entry = m_list->currentEntry();
        for (QAction* action : {watchRow, show})
            action->setEnabled(entry && entry->run);
        watchInProject->setVisible(entry && entry->run && entry->run->exported.isValid());
    });
    offerOnRightClick(m_list,
                      {watchRow, watchInProject, show, nullptr,
                       makeRowAction(m_list, "rename-run", tr("&Rename…"), [this] { renameCurrent(); }),
                       makeRowAction(m_list, "remove-run", tr("Re&move"), [this] { removeCurrent(); }), nullptr,
                       makeCopyAction(m_list)});
    connect(m_list, &QTreeWidget::itemClicked, this, &RunsPanel::showCurrentPlace);
    connect(m_list, &QTreeWidget::itemActivated, this, watchIt);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &RunsPanel::showDetails);
    connect(m_list->model(), &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex& parent) {
        if (!parent.isValid() && m_list->topLevelItemCount() == 1)
            Q_EMIT roomWanted();
    });
    connect(m_list, &RunList::shownRunsChanged, this, &RunsPanel::renewOverlay);
}

void RunsPanel::chooseFiles()
{
    addRuns(QFileDialog::getOpenFileNames(this, tr("Add friends' runs"),
                                          QStandardPaths::writableLocation(QStandardPaths::DownloadLocation),
                                          tr("Runs (*.jsonl *.txt)")));
}

void RunsPanel::showState()
{
    const bool isBusy = m_runs.isBusy();
    m_hint->setText(
        isBusy ? tr("Playing the runs through…")
            : m_runs.entries().empty()
            ? tr("Ask a friend to choose “Save my run” in your game, and drop the file that they send here.")
            : tr("Click a pin on the map to watch from there."));
    m_progress->setValue(m_runs.percentDone());
    m_progress->setVisible(isBusy);
    m_cancel->setVisible(isBusy);
    m_add->setEnabled(m_document.isOpen());
    showDetails();
    if (isBusy)
        return m_refresh.start();
    m_refresh.stop();
    if (m_refusals.isEmpty())
        return;
    QStringList reasons = std::exchange(m_refusals, {});
    if (reasons.size() > kMostRefusalsShown)
        reasons = reasons.first(kMostRefusalsShown) << "…";
    QTimer::singleShot(0, this,
                       [this, reasons] { showError(this, tr("The run was not added."), reasons.join("\n\n")); });
}

void RunsPanel::showDetails()
{
    const FriendsRuns::Entry* entry = m_list->currentEntry();
    QStringList paragraphs;
    if (entry && entry->run && !entry->run->file.note.isEmpty())
        paragraphs << fill(tr("“%1”"), entry->run->file.note);
    if (entry && !entry->problem.isEmpty())
        paragraphs << withSign(entry->run ? Severity::Warning : Severity::Error, entry->problem);
    if (entry && entry->run && entry->run->exported.isValid())
        paragraphs << fill(tr("Played in the export of %1."), exportTimeText(entry->run->exported));
    if (const QString text = paragraphs.join("\n\n"); text != m_details->toPlainText())
        m_details->setPlainText(text);
    m_details->setVisible(!paragraphs.isEmpty());
    m_watch->setEnabled(entry && entry->run);
    m_remove->setEnabled(entry != nullptr);
    for (QWidget* button : {m_watch, m_remove})
        button->setVisible(!m_runs.entries().empty());
}

void RunsPanel::renewOverlay()
{
    std::vector<ShownRun> shown = m_isInSight ? m_list->shownRuns() : std::vector<ShownRun>();
    if (shown.empty() && !m_overlay)
        return;
    m_overlay = shown.empty() ? nullptr
                              : std::make_shared<RunOverlay>(std::move(shown), presentMapNamesIn(m_document.project()),
                                                             std::bind_front(&RunsPanel::choose, this));
    Q_EMIT overlayChanged();
}

std::optional<RunPlace> RunsPanel::currentPlace() const
{
    const FriendsRuns::Entry* entry = m_list->currentEntry();
    if (!entry || !entry->run)
        return std::nullopt;
    RunPlace place = m_list->currentLine() ? m_list->currentLine()->place : entry->run->track.end;
    if (const auto renamed = presentMapNamesIn(m_document.project()); renamed.contains(place.map))
        place.map = renamed.at(place.map);
    return m_document.map(place.map) ? std::optional(place) : std::nullopt;
}

void RunsPanel::showCurrentPlace()
{
    if (const std::optional<RunPlace> place = currentPlace(); place && place->cell)
        Q_EMIT placeChosen(place->map, *place->cell);
}

void RunsPanel::watchCurrent(PlayedIn game)
{
    const RunLine* line = m_list->currentLine();
    if (const FriendsRuns::Entry* entry = m_list->currentEntry(); entry && entry->run)
        watch(entry->run, line ? line->place.moment : RunMoment(), game);
}

void RunsPanel::watch(const std::shared_ptr<const PlayedRun>& run, const RunMoment& moment, PlayedIn game)
{
    RunToWatch wanted{.replay = run->file.matches.at(moment.match),
                      .fromTick = std::max(moment.tick - kLeadInTicks, 0),
                      .remark = tr("Press F8 to take over from your friend.")};
    if (game == PlayedIn::Project || !run->exported.isValid())
        return Q_EMIT watchRequested(wanted);

    const auto openIfOlder = [project = m_document.project(), folder = m_document.folder(),
                              id = run->file.exportId]() -> Result<std::optional<KeptExport>> {
        return id == exportIdOf(project) ? std::nullopt : openKeptExport(folder, id);
    };
    const auto opened = inBackground(this, tr("Opening the export…"), openIfOlder);
    if (!opened || !succeeded(*opened, this, tr("The run cannot be played.")))
        return;
    if (const std::optional<KeptExport>& older = **opened) {
        wanted.olderGame = older->game;
        wanted.remark = fill(tr("This is the game as it was exported on %1. You can take over, but your edits do not "
                                "reach it."),
                             exportTimeText(older->time));
    }
    Q_EMIT watchRequested(wanted);
}

void RunsPanel::renameCurrent()
{
    const FriendsRuns::Entry entry = *m_list->currentEntry();
    const QString name = askName(this, tr("Rename"), entry.name, std::bind_front(&FriendsRuns::checkNewName, &m_runs));
    if (!name.isEmpty())
        succeeded(m_runs.rename(entry.serial, name), this, tr("The run was not renamed."));
}

void RunsPanel::removeCurrent()
{
    const FriendsRuns::Entry entry = *m_list->currentEntry();
    if (askWhich(this, tr("Remove the run"),
                 fill(tr("Remove “%1” from this project? That cannot be undone, but the file that you added it from "
                         "stays where it is."),
                      entry.name),
                 tr("Remove"), Text::tr("Cancel")))
        succeeded(m_runs.remove(entry.serial), this, tr("The run was not removed."));
}

} // namespace tsumiki
