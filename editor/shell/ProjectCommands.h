#pragma once

#include "editor/document/Document.h"
#include "editor/document/Recovery.h"

#include <QAction>

namespace tsumiki {

/// The File menu: new, open, save, export and close, with their questions and their errors.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(Document& document, QWidget& window);

    void createProject(const QString& templateName);
    void open(const QString& folder);
    void chooseAndOpen();
    /// Waits for a save that is under way, and asks what to do with unsaved work. False if the user would rather go on
    /// with it, or it could not be saved.
    bool mayClose();

    /// Those that still exist or can be recovered, the latest first.
    static QStringList recentProjects();
    static void forgetRecent(const QString& folder);

    /// A null action is a separator.
    QList<QAction*> menuActions() const
    {
        return {m_new, m_open, nullptr, m_save, m_saveAs, m_export, nullptr, m_close};
    }
    QAction* saveAction() const { return m_save; }
    QAction* exportAction() const { return m_export; }
    Recovery& recovery() { return m_recovery; }

    /// For the Export dialog.
    std::function<QString()> playtestVerdict;

Q_SIGNALS:
    /// For the status bar.
    void announced(const QString& message);

private:
    void load(const QString& folder);
    void offerRecovery();
    void reportFailedSave(const QString& reason);
    /// `isSameGame` is what the dialog offers at first.
    void saveAs(bool isSameGame);
    void exportGame();

    Document& m_document;
    QWidget& m_window;
    Recovery m_recovery{m_document};
    QAction* m_new;
    QAction* m_open;
    QAction* m_save;
    QAction* m_saveAs;
    QAction* m_export;
    QAction* m_close;
};

} // namespace tsumiki
