#pragma once

#include "editor/document/Document.h"
#include "editor/replaying/PlayedRun.h"
#include "editor/replaying/RunReport.h"

#include <QThreadPool>

namespace tsumiki {

/// The runs of the open project. They are read and played off the UI thread, one after another.
class FriendsRuns : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString name = {};
        /// Null where it is in the project's folder, but cannot be played.
        std::shared_ptr<const PlayedRun> run = {};
        std::vector<RunLine> lines = {};
        /// Why it cannot, or else what to bear in mind. Usually empty.
        QString problem = {};
        /// Whether the project has a copy of its file.
        bool isStored = true;
        /// No other entry has had it.
        int serial = 0;
    };

    explicit FriendsRuns(Document& document);
    ~FriendsRuns() override;

    const std::vector<Entry>& entries() const { return m_entries; }
    bool isBusy() const { return m_waiting > 0; }
    /// Of the run that is being played.
    int percentDone() const { return m_progress->percent; }

    /// Starts on those that the project has, unless it has since it was opened.
    void load();
    /// Starts on these files. Each that can be played is copied into the project.
    void add(const QStringList& paths);
    /// Gives up on all that is not done.
    void cancel();
    Result<> checkNewName(const QString& name) const;
    Result<> rename(int serial, const QString& name);
    /// Deletes the project's copy.
    Result<> remove(int serial);

Q_SIGNALS:
    /// The entries have, or `isBusy` has.
    void changed();
    /// By `add`, also where it was there already.
    void added(int index);
    /// The reason names the file.
    void refused(const QString& reason);

private:
    /// It runs on another thread, and returns what the UI thread then has to do.
    using Job = std::function<std::function<void()>(const Project&, const QString& folder, TrackingProgress&)>;

    /// Empty where it is not stored.
    QString fileOf(const Entry& entry) const;
    void start(Job job);
    int put(Entry entry);

    Document& m_document;
    std::vector<Entry> m_entries;
    bool m_isLoaded = false;
    int m_waiting = 0;
    int m_lastSerial = 0;
    /// The jobs since the last `cancel` share it.
    std::shared_ptr<TrackingProgress> m_progress = std::make_shared<TrackingProgress>();
    /// It comes last, so that it waits for its job while the rest is still there.
    QThreadPool m_thread;
};

} // namespace tsumiki
