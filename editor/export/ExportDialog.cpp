#include "editor/export/ExportDialog.h"

#include "editor/exporting/KeptExports.h"
#include "editor/widgets/BudgetButton.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Notice.h"
#include "platform/Process.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QTreeWidget>

#include <algorithm>
#include <atomic>

namespace tsumiki {
namespace {

constexpr auto kTargetSetting = "export/target";
constexpr auto kExportFolderSetting = "export/folder";

/// How the dialog offers a target.
struct TargetChoice {
    Target target;
    const char* name;
    QString text;
    /// What follows the project's name in the name that is offered.
    QString ending;
    QString filter;
    /// What to do with a file that cannot be played from here.
    QString nextStep = {};
};

std::vector<TargetChoice> targetChoices()
{
    return {{Target::Web, "web", ExportDialog::tr("&Web page: one .html file that plays in a browser"), ".html",
             ExportDialog::tr("Web page (*.html)")},
            {Target::Site, "site", ExportDialog::tr("&Game site: a .zip file to upload to itch.io, PLiCy and the like"),
             ".zip", ExportDialog::tr("Zip file (*.zip)"),
             ExportDialog::tr("Upload it as it is, as an HTML game that plays in the browser.")},
            {Target::Windows, "windows",
             ExportDialog::tr("Wi&ndows: a zipped .exe that plays in Edge, Windows' own browser"), "-windows.zip",
             ExportDialog::tr("Zip file (*.zip)"),
             ExportDialog::tr("Players unpack it and open the .exe. It installs nothing. As it is not signed, Windows "
                              "may warn them first.")},
            {Target::Bundle, "bundle", ExportDialog::tr("&Bundle: a .tsumiki file for Tsumiki Player"), ".tsumiki",
             ExportDialog::tr("Tsumiki game (*.tsumiki)")}};
}

QWidget* listChecks(const ExportCheck& check)
{
    const bool isClean = check.problems.isEmpty() && check.warnings.isEmpty();
    auto* list = new QListWidget;
    list->setObjectName("checks");
    list->setAccessibleName(ExportDialog::tr("Checks"));
    list->setWordWrap(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setMaximumHeight(list->fontMetrics().height() * (isClean ? 3 : 8));
    for (const QString& problem : check.problems)
        new QListWidgetItem(iconOf(Severity::Error), problem, list);
    for (const QString& warning : check.warnings)
        new QListWidgetItem(iconOf(Severity::Warning), fill(Text::tr("Warning: %1"), warning), list);
    if (isClean)
        new QListWidgetItem(
            icon("check"),
            ExportDialog::tr("Every asset is within the limits, no name is missing, and the game starts."), list);
    return list;
}

} // namespace

ExportDialog::Offer::Offer(const Project& game, const ProjectFolder& folder)
    : project(game), check(game, folder), files(roomOfFiles(game))
{
    if (game.settings.budget == Budget::Large)
        return;
    const Result<QByteArray> page = packGame(game, Target::Web, check);
    packed = {{Target::Web, page},
              {Target::Site, page.and_then(zipForSites)},
              {Target::Windows, page.and_then(std::bind_front(zipForWindows, std::cref(game)))},
              {Target::Bundle, packGame(game, Target::Bundle, check)}};
}

ExportDialog::ExportDialog(Offer offer, const QString& folder, const QString& playtested, QWidget* parent)
    : QDialog(parent),
      m_offer(std::move(offer)),
      m_folder(folder),
      m_targets(new QButtonGroup(this)),
      m_outcome(plainLabel(
          m_offer.check.problems.isEmpty() ? QString() : tr("Mend these first. The Problems panel leads to each."))),
      m_play(new QPushButton(icon("play"), tr("&Play it")))
{
    setWindowTitle(tr("Export"));
    resize(600, 560);
    auto* start = new QPushButton(icon("export"), tr("&Export…"));
    start->setObjectName("write");
    m_play->setObjectName("playResult");
    m_outcome->setObjectName("outcome");
    start->setEnabled(m_offer.check.problems.isEmpty());
    m_play->setEnabled(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(start, QDialogButtonBox::ActionRole);
    buttons->addButton(m_play, QDialogButtonBox::ActionRole);
    if (m_offer.check.outgrowsBudget) {
        QPushButton* makeLarge = makeLargeButton();
        buttons->addButton(makeLarge, QDialogButtonBox::ResetRole);
        connect(makeLarge, &QPushButton::clicked, this, [this] { done(kWantsLargeBudget); });
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(start, &QPushButton::clicked, this, &ExportDialog::write);
    connect(m_play, &QPushButton::clicked, this, &ExportDialog::playResult);

    QLabel* verdict = plainLabel(playtested);
    verdict->setObjectName("playtested");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part :
         std::initializer_list<QWidget*>{createTargets(), headingLabel(tr("Checks")), listChecks(m_offer.check),
                                         verdict, headingLabel(tr("The game's own files, before packing")),
                                         roomChart(m_offer.files), createSizes(), m_outcome, buttons})
        layout->addWidget(part);
    start->setDefault(true);
}

QWidget* ExportDialog::createTargets()
{
    auto* targets = new QWidget;
    auto* layout = new QVBoxLayout(targets);
    layout->setContentsMargins({});
    const QString last = QSettings().value(kTargetSetting).toString();
    for (const TargetChoice& choice : targetChoices()) {
        const auto packed = m_offer.packed.find(choice.target);
        const bool hasSize = packed != m_offer.packed.end() && packed->second;
        auto* button
            = new QRadioButton(hasSize ? fill("%1 (%2)", choice.text, sizeText(packed->second->size())) : choice.text);
        button->setObjectName(choice.name);
        m_targets->addButton(button, static_cast<int>(m_targets->buttons().size()));
        layout->addWidget(button);
        if (const Result<> fits = checkTarget(m_offer.project, choice.target); !fits) {
            button->setEnabled(false);
            QLabel* reason = hintLabel(fits.error());
            reason->setObjectName("tooLarge");
            layout->addWidget(reason);
        } else if (m_targets->checkedId() < 0 || choice.name == last) {
            button->setChecked(true);
        }
    }
    return targets;
}

QWidget* ExportDialog::createSizes() const
{
    qint64 total = 0;
    for (const FileRoom& file : m_offer.files)
        total += file.bytes;

    auto* table = new QTreeWidget;
    table->setAccessibleName(tr("Size"));
    table->setRootIsDecorated(false);
    table->setHeaderHidden(true);
    table->setUniformRowHeights(true);
    table->setColumnCount(3);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    const auto addRow = [&](const QString& name, qint64 size, const QIcon& swatch) {
        auto* item
            = new QTreeWidgetItem(table, {name, sizeText(size), fill("%1 %", 100 * size / std::max<qint64>(total, 1))});
        item->setIcon(0, swatch);
        for (const int place : {1, 2})
            item->setTextAlignment(place, Qt::AlignRight | Qt::AlignVCenter);
    };
    addRow(tr("All of these"), total, {});
    std::map<FileRoom::Sort, QIcon> swatches;
    for (const auto& [path, bytes, sort] : m_offer.files) {
        if (!swatches.contains(sort))
            swatches[sort] = swatchOf(sort);
        addRow(path, bytes, swatches[sort]);
    }
    return table;
}

void ExportDialog::write()
{
    const TargetChoice choice = targetChoices().at(m_targets->checkedId());
    const QDir place(QSettings().value(kExportFolderSetting, QFileInfo(m_folder).path()).toString());
    const QString path = askSavePath(this, tr("Export"), place.filePath(QFileInfo(m_folder).fileName() + choice.ending),
                                     choice.filter, choice.ending.section('.', -1));
    if (path.isEmpty())
        return;
    const std::optional<Result<>> written = m_offer.packed.contains(choice.target)
        ? m_offer.packed.at(choice.target).and_then(std::bind_front(writeFile, path))
        : writeInBackground(choice.target, path);
    if (!written || !succeeded(*written, this, tr("The game was not exported.")))
        return;
    QSettings settings;
    settings.setValue(kTargetSetting, choice.name);
    settings.setValue(kExportFolderSetting, QFileInfo(path).path());
    m_written = path;
    m_writtenTarget = choice.target;
    const QString wrote = fill(Text::tr("Wrote %1 (%2)."), path, sizeText(QFileInfo(path).size()));
    const bool canBePlayed = choice.nextStep.isEmpty();
    m_outcome->setText(canBePlayed ? wrote : wrote + '\n' + choice.nextStep);
    m_play->setEnabled(canBePlayed);
    if (canBePlayed)
        m_play->setFocus();
    keepForRuns();
}

void ExportDialog::keepForRuns()
{
    const auto keep = [folder = m_folder, project = m_offer.project] { return keepExport(folder, project); };
    if (const auto kept = inBackground(this, tr("Keeping this export for friends' runs…"), keep); kept && !*kept)
        m_outcome->setText(m_outcome->text() + '\n' + withSign(Severity::Warning, kept->error()));
}

std::optional<Result<>> ExportDialog::writeInBackground(Target target, const QString& path)
{
    struct Job {
        std::atomic<int> percent = 0;
        std::atomic<bool> isWanted = true;
    };
    const auto job = std::make_shared<Job>();
    const auto work = [job, target, path, project = m_offer.project, check = m_offer.check] {
        return exportGame(project, target, check, path, [job](double done) {
            job->percent = static_cast<int>(100 * done);
            return job->isWanted.load();
        });
    };
    auto written = inBackground(this, tr("Exporting…"), work, [job] { return std::pair(job->percent.load(), 100); });
    job->isWanted = false;
    return written;
}

void ExportDialog::playResult()
{
    const bool hasStarted = m_writtenTarget == Target::Web
        ? QDesktopServices::openUrl(QUrl::fromLocalFile(m_written))
        : QProcess::startDetached(programPath("tsumiki-player"), {m_written});
    if (!hasStarted)
        m_outcome->setText(fill(tr("Nothing here would open it. Open %1 yourself."), m_written));
}

} // namespace tsumiki
