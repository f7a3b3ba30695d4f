#pragma once

#include "project/storage/ProjectFolder.h"

#include <QThreadPool>

#include <chrono>
#include <future>

namespace tsumiki {

class Document;

/// Reloads and saves a document off the UI thread, since another program may hold its folder's lock for a long time.
/// One job runs at a time, on a copy of the `ProjectFolder`, and the document takes in the outcome on the UI thread.
class FolderSync : public QObject {
    Q_OBJECT

public:
    explicit FolderSync(Document& document) : m_document(document) {}

    /// Starts to take in what other programs have saved.
    void reload();
    /// Starts to reload, and then to write the project as it is at this call. Later edits stay unsaved. A project with
    /// no id is given one: its players' records would otherwise go by its address, which changes with every upload.
    void save();
    /// Writes all of the project into a new folder, which is its own from then on. Until it returns, the window draws
    /// but takes no input. Unless it `isSameGame`, it gets a new id, and shares no saved game with the one it came
    /// from.
    Result<> saveAs(const QString& folder, const FileSet& extras = {}, bool isSameGame = false);
    /// For when the document leaves its folder: nothing that was asked for until now will reach it.
    void abandon();

    bool isSaving() const { return m_toSave || m_beingWritten; }
    /// Blocks for up to `patience`, and returns whether all that was asked for is over.
    bool wait(std::chrono::milliseconds patience);
    const Result<>& lastReload() const { return m_lastReload; }

Q_SIGNALS:
    /// What is going on, for the status bar. It is empty once there is nothing to tell.
    void activityChanged(const QString& text);
    /// Whether it succeeded or not.
    void reloaded();
    /// `notice` is the folder's, and usually empty.
    void saved(const QString& notice);
    void saveFailed(const QString& reason);

private:
    /// A job runs on another thread, and returns what the UI thread then has to do.
    using Completion = std::function<void()>;

    void start(std::function<Completion(ProjectFolder)> job);
    void startNext();
    void finishRead(ProjectFolder folder, const Result<>& result);
    void startWrite();
    void finishWrite(ProjectFolder folder, const Result<ProjectFolder::Written>& written);
    void failSave(const QString& reason);
    void reportActivity();

    Document& m_document;
    bool m_wantsReload = false;
    /// What the latest `save` found, until its write begins.
    std::optional<Project> m_toSave;
    /// The same during its write.
    std::optional<Project> m_beingWritten;
    /// Also between jobs, while the user is being asked.
    bool m_isBusy = false;
    bool m_isLockedOut = false;
    Result<> m_lastReload;
    std::future<Completion> m_job;
    int m_jobNumber = 0;
    /// Not the global pool, where a save could queue behind a playtest. It comes last, so that it waits for its jobs
    /// while the rest is still there.
    QThreadPool m_threads;
};

} // namespace tsumiki
