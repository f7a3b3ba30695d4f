#include "editor/export/ExportDialog.h"

#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"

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

namespace tsumiki {
namespace {

constexpr auto kTargetSetting = "export/target";
constexpr auto kExportFolderSetting = "export/folder";

/// How the dialog offers a target.
struct TargetChoice {
    Target target;
    const char* name;
    QString text;
    QString suffix;
    QString filter;
};

std::vector<TargetChoice> targetChoices()
{
    return {{Target::Web, "web", ExportDialog::tr("&Web page: one .html file that plays in a browser"), "html",
             ExportDialog::tr("Web page (*.html)")},
            {Target::Site, "site", ExportDialog::tr("&Game site: a .zip file to upload to itch.io, PLiCy and the like"),
             "zip", ExportDialog::tr("Zip file (*.zip)")},
            {Target::Bundle, "bundle", ExportDialog::tr("&Bundle: a .tsumiki file for Tsumiki Player"), "tsumiki",
             ExportDialog::tr("Tsumiki game (*.tsumiki)")}};
}

QString withSize(const QString& text, const Result<QByteArray>& bytes)
{
    return bytes ? fill("%1 (%2)", text, sizeText(bytes->size())) : text;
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
        new QListWidgetItem(icon("problem"), problem, list);
    for (const QString& warning : check.warnings)
        new QListWidgetItem(icon("problem"), fill(Text::tr("Warning: %1"), warning), list);
    if (isClean)
        new QListWidgetItem(
            icon("check"),
            ExportDialog::tr("Every asset is within the limits, no name is missing, and the game starts."), list);
    return list;
}

} // namespace

ExportDialog::Offer::Offer(const Project& project, const ProjectFolder& folder)
    : check(project, folder),
      page(packGame(project, Target::Web, check)),
      site(page.and_then(zipForSites)),
      bundle(packGame(project, Target::Bundle, check))
{
    for (const auto& [path, bytes] : filesOf(project))
        sizes.emplace_back(bytes.size(), path);
    std::sort(sizes.rbegin(), sizes.rend());
}

const Result<QByteArray>& ExportDialog::Offer::bytesFor(Target target) const
{
    if (target == Target::Bundle)
        return bundle;
    return target == Target::Site ? site : page;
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
    resize(560, 500);
    auto* start = new QPushButton(icon("export"), tr("&Export…"));
    start->setObjectName("write");
    m_play->setObjectName("playResult");
    m_outcome->setObjectName("outcome");
    start->setEnabled(m_offer.check.problems.isEmpty());
    m_play->setEnabled(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(start, QDialogButtonBox::ActionRole);
    buttons->addButton(m_play, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(start, &QPushButton::clicked, this, &ExportDialog::write);
    connect(m_play, &QPushButton::clicked, this, &ExportDialog::playResult);

    QLabel* verdict = plainLabel(playtested);
    verdict->setObjectName("playtested");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{
             createTargets(), headingLabel(tr("Checks")), listChecks(m_offer.check), verdict,
             headingLabel(tr("The game's own files, before packing")), createSizes(), m_outcome, buttons})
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
        auto* button = new QRadioButton(withSize(choice.text, m_offer.bytesFor(choice.target)));
        button->setObjectName(choice.name);
        m_targets->addButton(button, layout->count());
        button->setChecked(layout->count() == 0 || choice.name == last);
        layout->addWidget(button);
    }
    return targets;
}

QWidget* ExportDialog::createSizes() const
{
    std::vector<std::pair<qint64, QString>> files = m_offer.sizes;
    qint64 total = 0;
    for (const auto& file : files)
        total += file.first;
    files.insert(files.begin(), {total, tr("All of these")});

    auto* table = new QTreeWidget;
    table->setAccessibleName(tr("Size"));
    table->setRootIsDecorated(false);
    table->setHeaderHidden(true);
    table->setColumnCount(3);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const auto& [size, path] : files) {
        auto* item
            = new QTreeWidgetItem(table, {path, sizeText(size), fill("%1 %", 100 * size / std::max<qint64>(total, 1))});
        for (const int place : {1, 2})
            item->setTextAlignment(place, Qt::AlignRight | Qt::AlignVCenter);
    }
    return table;
}

void ExportDialog::write()
{
    const TargetChoice choice = targetChoices().at(m_targets->checkedId());
    const QDir place(QSettings().value(kExportFolderSetting, QFileInfo(m_folder).path()).toString());
    const QString path
        = askSavePath(this, tr("Export"), place.filePath(QFileInfo(m_folder).fileName() + '.' + choice.suffix),
                      choice.filter, choice.suffix);
    if (path.isEmpty())
        return;
    const Result<QByteArray>& bytes = m_offer.bytesFor(choice.target);
    if (!succeeded(bytes.and_then(std::bind_front(writeFile, path)), this, tr("The game was not exported.")))
        return;
    QSettings settings;
    settings.setValue(kTargetSetting, choice.name);
    settings.setValue(kExportFolderSetting, QFileInfo(path).path());
    m_written = path;
    m_writtenTarget = choice.target;
    const QString wrote = fill(Text::tr("Wrote %1 (%2)."), path, sizeText(bytes->size()));
    const bool isForSite = choice.target == Target::Site;
    m_outcome->setText(isForSite ? wrote + '\n' + tr("Upload it as it is, as an HTML game that plays in the browser.")
                                 : wrote);
    m_play->setEnabled(!isForSite);
    if (!isForSite)
        m_play->setFocus();
}

void ExportDialog::playResult()
{
    const bool hasStarted = m_writtenTarget == Target::Web
        ? QDesktopServices::openUrl(QUrl::fromLocalFile(m_written))
        : QProcess::startDetached(QCoreApplication::applicationDirPath() + "/tsumiki-player", {m_written});
    if (!hasStarted)
        m_outcome->setText(fill(tr("Nothing here would open it. Open %1 yourself."), m_written));
}

} // namespace tsumiki
