#include "ExportDialog.h"

#include "Dialogs.h"
#include "Icons.h"
#include "Layouts.h"

#include <QBoxLayout>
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

constexpr auto kBundleSetting = "export/bundle";
constexpr auto kExportFolderSetting = "export/folder";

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
      bundle(packGame(project, Target::Bundle, check))
{
    for (const auto& [path, bytes] : filesOf(project))
        sizes.emplace_back(bytes.size(), path);
    std::sort(sizes.rbegin(), sizes.rend());
}

ExportDialog::ExportDialog(Offer offer, const QString& folder, const QString& playtested, QWidget* parent)
    : QDialog(parent),
      m_offer(std::move(offer)),
      m_folder(folder),
      m_web(new QRadioButton(withSize(tr("&Web page: one .html file that plays in a browser"), m_offer.page))),
      m_outcome(plainLabel(
          m_offer.check.problems.isEmpty() ? QString() : tr("Mend these first. The Problems panel leads to each."))),
      m_play(new QPushButton(icon("play"), tr("&Play it")))
{
    setWindowTitle(tr("Export"));
    resize(560, 500);
    auto* bundle = new QRadioButton(withSize(tr("&Bundle: a .tsumiki file for Tsumiki Player"), m_offer.bundle));
    auto* start = new QPushButton(icon("export"), tr("&Export…"));
    m_web->setObjectName("web");
    bundle->setObjectName("bundle");
    start->setObjectName("write");
    m_play->setObjectName("playResult");
    m_outcome->setObjectName("outcome");
    (QSettings().value(kBundleSetting).toBool() ? bundle : m_web)->setChecked(true);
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
             m_web, bundle, headingLabel(tr("Checks")), listChecks(m_offer.check), verdict,
             headingLabel(tr("The game's own files, before packing")), createSizes(), m_outcome, buttons})
        layout->addWidget(part);
    start->setDefault(true);
}

Target ExportDialog::target() const
{
    return m_web->isChecked() ? Target::Web : Target::Bundle;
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
    const bool isWeb = target() == Target::Web;
    const QString suffix = isWeb ? "html" : "tsumiki";
    const QDir place(QSettings().value(kExportFolderSetting, QFileInfo(m_folder).path()).toString());
    const QString path = askSavePath(this, tr("Export"), place.filePath(QFileInfo(m_folder).fileName() + '.' + suffix),
                                     isWeb ? tr("Web page (*.html)") : tr("Tsumiki game (*.tsumiki)"), suffix);
    if (path.isEmpty())
        return;
    const Result<QByteArray>& bytes = isWeb ? m_offer.page : m_offer.bundle;
    if (!succeeded(bytes.and_then(std::bind_front(writeFile, path)), this, tr("The game was not exported.")))
        return;
    QSettings settings;
    settings.setValue(kBundleSetting, !isWeb);
    settings.setValue(kExportFolderSetting, QFileInfo(path).path());
    m_written = path;
    m_writtenTarget = target();
    m_outcome->setText(fill(Text::tr("Wrote %1 (%2)."), path, sizeText(bytes->size())));
    m_play->setEnabled(true);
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
