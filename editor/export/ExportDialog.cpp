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

QWidget* listChecks(const QStringList& problems)
{
    auto* list = new QListWidget;
    list->setObjectName("checks");
    list->setAccessibleName(ExportDialog::tr("Checks"));
    list->setWordWrap(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setMaximumHeight(list->fontMetrics().height() * (problems.isEmpty() ? 3 : 8));
    for (const QString& problem : problems)
        new QListWidgetItem(icon("problem"), problem, list);
    if (problems.isEmpty())
        new QListWidgetItem(icon("check"),
                            ExportDialog::tr("Every asset is within the limits, and no name is missing."), list);
    return list;
}

} // namespace

ExportDialog::ExportDialog(Project project, const QString& folder, const QStringList& problems, QWidget* parent)
    : QDialog(parent),
      m_project(std::move(project)),
      m_folder(folder),
      m_web(new QRadioButton(tr("&Web page: one .html file that plays in a browser"))),
      m_outcome(plainLabel(problems.isEmpty() ? QString() : tr("Mend these first. The Problems panel leads to each."))),
      m_play(new QPushButton(icon("play"), tr("&Play it")))
{
    setWindowTitle(tr("Export"));
    resize(560, 500);
    auto* bundle = new QRadioButton(tr("&Bundle: a .tsumiki file for Tsumiki Player"));
    auto* start = new QPushButton(icon("export"), tr("&Export…"));
    m_web->setObjectName("web");
    bundle->setObjectName("bundle");
    start->setObjectName("write");
    m_play->setObjectName("playResult");
    m_outcome->setObjectName("outcome");
    (QSettings().value(kBundleSetting).toBool() ? bundle : m_web)->setChecked(true);
    start->setEnabled(problems.isEmpty());
    m_play->setEnabled(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(start, QDialogButtonBox::ActionRole);
    buttons->addButton(m_play, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(start, &QPushButton::clicked, this, &ExportDialog::write);
    connect(m_play, &QPushButton::clicked, this, &ExportDialog::playResult);

    auto* layout = new QVBoxLayout(this);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_web, bundle, headingLabel(tr("Checks")), listChecks(problems),
                                         headingLabel(tr("Size")), createSizes(), m_outcome, buttons})
        layout->addWidget(part);
    start->setDefault(true);
}

Target ExportDialog::target() const
{
    return m_web->isChecked() ? Target::Web : Target::Bundle;
}

QWidget* ExportDialog::createSizes() const
{
    std::vector<std::pair<qint64, QString>> files;
    qint64 total = 0;
    for (const auto& [path, bytes] : m_project.files) {
        files.emplace_back(bytes.size(), path);
        total += bytes.size();
    }
    std::sort(files.rbegin(), files.rend());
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
    const auto bytes = inBackground(this, tr("Packing the game…"),
                                    [project = m_project, chosen = target()] { return packGame(project, chosen); });
    if (!bytes || !succeeded(bytes->and_then(std::bind_front(writeFile, path)), this, tr("The game was not exported.")))
        return;
    QSettings settings;
    settings.setValue(kBundleSetting, !isWeb);
    settings.setValue(kExportFolderSetting, QFileInfo(path).path());
    m_written = path;
    m_writtenTarget = target();
    m_outcome->setText(fill(Text::tr("Wrote %1 (%2)."), path, sizeText((*bytes)->size())));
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
