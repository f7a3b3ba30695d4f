#include "editor/shell/ProjectCommands.h"

#include "editor/export/ExportDialog.h"
#include "editor/library/Templates.h"
#include "editor/replaying/RunFolder.h"
#include "editor/shell/NewFolderDialog.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/BudgetButton.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/DiskWaits.h"
#include "editor/widgets/Notice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace tsumiki {
namespace {

constexpr auto kRecentSetting = "studio/recentProjects";
constexpr int kMostRecent = 8;

void rememberProject(const QString& folder)
{
    QStringList recent = QStringList{folder} + ProjectCommands::recentProjects();
    recent.removeDuplicates();
    QSettings().setValue(kRecentSetting, recent.mid(0, kMostRecent));
}

/// Where the folder is gone and a recovery copy has all of it, it opens as it would have been had the studio stayed up.
Result<ProjectFolder> openOrRecover(const QString& path)
{
    const std::optional<Project> lost
        = QDir(path).exists(kSettingsFile) ? std::nullopt : Recovery::projectLostFrom(path);
    return lost ? ProjectFolder(path, *lost) : ProjectFolder::open(path);
}

} // namespace

ProjectCommands::ProjectCommands(Document& document, QWidget& window)
    : m_document(document),
      m_window(window),
      m_new(makeAction(this, "new", tr("&New project…"), QKeySequence::New)),
      m_open(makeAction(this, "open", tr("&Open project…"), QKeySequence::Open)),
      m_save(makeAction(this, "save", tr("&Save"), QKeySequence::Save)),
      m_saveAs(makeAction(this, "save-as", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S)),
      m_export(makeAction(this, "export", tr("&Export…"), Qt::CTRL | Qt::Key_E)),
      m_close(makeAction(this, "close", tr("&Close project")))
{
    connect(m_new, &QAction::triggered, this, [this] { createProject({}); });
    connect(m_open, &QAction::triggered, this, &ProjectCommands::chooseAndOpen);
    connect(m_save, &QAction::triggered, &document.sync(), &FolderSync::save);
    connect(&document.sync(), &FolderSync::saved, this, [this](const QString& notice) {
        Q_EMIT announced(notice.isEmpty() ? tr("Saved.") : tr("Saved.") + ' ' + notice);
    });
    connect(&document.sync(), &FolderSync::saveFailed, this, &ProjectCommands::reportFailedSave);
    connect(m_saveAs, &QAction::triggered, this, [this] { saveAs(false); });
    connect(m_export, &QAction::triggered, this, &ProjectCommands::exportGame);
    connect(m_close, &QAction::triggered, this, [this] {
        if (mayClose())
            m_document.close();
    });
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& reason) {
        Q_EMIT announced(withSign(Severity::Warning, fill(tr("No recovery copy was made: %1"), reason)));
    });
    document.prefersDisk = [this](const QStringList& paths) {
        return askWhich(&m_window, tr("Changed in two places"),
                        fill(tr("Another program has changed what you have edited here too:\n\n%1"), paths.join('\n')),
                        tr("Load the other version"), tr("Keep mine"));
    };
    document.mayReplace = [this](const QString& reasons) {
        return askWhich(
            &m_window, tr("Changed in two places"),
            fill(tr("Saving would replace what another program has left on disk, which cannot be read:\n\n%1"),
                 reasons),
            tr("Replace it with mine"), Text::tr("Cancel"));
    };
    const auto updateActions = [this] {
        for (QAction* action : {m_save, m_saveAs, m_export, m_close})
            action->setEnabled(m_document.isOpen());
    };
    connect(&document, &Document::opened, this, updateActions);
    updateActions();
}

void ProjectCommands::createProject(const QString& templateName)
{
    if (!mayClose())
        return;
    auto* choice = new QComboBox;
    for (const Template& each : templates())
        choice->addItem(each.title, each.name);
    choice->setCurrentIndex(std::max(choice->findData(templateName), 0));
    const auto create
        = [choice](const QString& folder) { return createFromTemplate(folder, choice->currentData().toString()); };
    NewFolderDialog dialog(tr("New project"), tr("My game"), tr("Create"), create, &m_window);
    dialog.addRow(tr("&Template"), choice);
    if (dialog.exec() == QDialog::Accepted)
        load(dialog.folder());
}

void ProjectCommands::open(const QString& folder)
{
    if (mayClose())
        load(folder);
}

void ProjectCommands::chooseAndOpen()
{
    const QString near = QFileInfo(recentProjects().value(0)).path();
    if (const QString folder = QFileDialog::getExistingDirectory(&m_window, tr("Open project"), near);
        !folder.isEmpty())
        open(folder);
}

bool ProjectCommands::mayClose()
{
    if (!waitForSave(m_document, &m_window))
        return false;
    if (!m_document.isModified())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(fill(tr("Save the changes to \"%1\"?"), m_document.project().settings.title.shown()));
    box.setDefaultButton(QMessageBox::Save);
    if (const int answer = box.exec(); answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    m_document.sync().save();
    return waitForSave(m_document, &m_window) && !m_document.isModified();
}

void ProjectCommands::forgetRecent(const QString& folder)
{
    QStringList recent = recentProjects();
    recent.removeAll(folder);
    QSettings().setValue(kRecentSetting, recent);
}

QStringList ProjectCommands::recentProjects()
{
    QStringList folders = QSettings().value(kRecentSetting).toStringList();
    folders.removeIf(
        [](const QString& folder) { return !QDir(folder).exists(kSettingsFile) && RecoverySlot(folder).isEmpty(); });
    return folders;
}

void ProjectCommands::load(const QString& folder)
{
    const QString path = QDir(folder).absolutePath();
    const bool isOpenHere = m_document.isOpen() && QDir(m_document.folder()) == QDir(path);
    if (!isOpenHere && Recovery::isOpenElsewhere(path)
        && !askWhich(&m_window, tr("Already open"),
                     fill(tr("%1 is open in another window. Saving in one can overwrite the work of the other."), path),
                     tr("Open it anyway"), Text::tr("Cancel")))
        return;
    auto project = inBackground(&m_window, tr("Opening the project…"), [path] { return openOrRecover(path); });
    if (!project || !succeeded(*project, &m_window, tr("The project was not opened.")))
        return;
    rememberProject(path);
    m_document.open(std::move(**project));
    if (!QDir(path).exists(kSettingsFile))
        m_recovery.resume();
    // Queued, so that the question comes over the window, and not before it.
    if (m_recovery.hasLeftovers())
        QMetaObject::invokeMethod(this, &ProjectCommands::offerRecovery, Qt::QueuedConnection);
}

void ProjectCommands::offerRecovery()
{
    // Escape recovers, since that can be undone.
    if (askWhich(&m_window, tr("Recover unsaved work"),
                 tr("Tsumiki did not close properly, and has a copy of the work that was not saved."), tr("Discard it"),
                 tr("Recover it")))
        m_recovery.discard();
    else
        succeeded(m_recovery.restore(), &m_window, tr("The work was not recovered."));
}

void ProjectCommands::reportFailedSave(const QString& reason)
{
    const QString title = tr("The project was not saved.");
    // In place of the "Saved." of an earlier one.
    Q_EMIT announced(withSign(Severity::Error, title));
    if (askWhich(&m_window, title, title + "\n\n" + reason, m_saveAs->text(), tr("Close")))
        saveAs(true);
}

void ProjectCommands::saveAs(bool isSameGame)
{
    if (!waitForSave(m_document, &m_window))
        return;
    const QString oldFolder = m_document.folder();
    auto* same = new QCheckBox(tr("It is the same &game: players keep their saved games and best scores"));
    same->setObjectName("same-game");
    same->setChecked(isSameGame);
    const auto write
        = [&](const QString& folder) { return m_document.sync().saveAs(folder, filesBesideGame(), same->isChecked()); };
    NewFolderDialog dialog(tr("Save as"), QDir(m_document.folder()).dirName(), tr("Save"), write, &m_window);
    dialog.addRow({}, same);
    if (dialog.exec() != QDialog::Accepted)
        return;
    rememberProject(m_document.folder());
    Q_EMIT announced(fill(tr("Saved in %1."), m_document.folder()));
    const auto copy = [oldFolder, folder = m_document.folder()] { return copyRunsAndExports(oldFolder, folder); };
    if (const auto copied = inBackground(&m_window, tr("Copying friends' runs…"), copy))
        succeeded(*copied, &m_window, tr("The project is saved, but friends' runs were not copied with it."));
}

void ProjectCommands::exportGame()
{
    if (!reloadNow(m_document, &m_window, tr("The game was not exported.")))
        return;
    const auto prepare
        = [project = m_document.project(), disk = m_document.disk()] { return ExportDialog::Offer(project, disk); };
    auto offer = inBackground(&m_window, tr("Checking the game…"), prepare);
    if (offer
        && ExportDialog(std::move(*offer), m_document.folder(), playtestVerdict(), &m_window).exec()
            == ExportDialog::kWantsLargeBudget) {
        makeGameLarge(m_document);
        exportGame();
    }
}

} // namespace tsumiki
