#pragma once

#include <QThread>

namespace tsumiki {

/// Tells when a project's folder may have changed on disk. Watching thousands of files takes a while, so it is done
/// on a thread of its own.
class FolderWatch : public QObject {
    Q_OBJECT

public:
    FolderWatch();
    ~FolderWatch() override;

    /// In place of the last one. An empty path is none. `changed` follows, since nothing was watching until then.
    void watch(const QString& folder);

Q_SIGNALS:
    /// The files are being watched as they are now, so no change falls between this and reading them.
    void changed();

private:
    class Worker;

    QThread m_thread;
    /// It lives on that thread, and ends with it.
    Worker* m_worker;
};

} // namespace tsumiki
