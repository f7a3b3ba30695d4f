#pragma once

#include "Document.h"

#include <QFuture>
#include <QLockFile>
#include <QTimer>

namespace tsumiki {

/// Keeps a copy of unsaved work outside the project, for after a crash, and knows whether another studio has the
/// project open.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    /// A studio that closes has asked about its unsaved work, so the copy goes.
    ~Recovery() override;

    static bool isOpenElsewhere(const QString& folder);

    /// Whether a studio that did not close left unsaved work for the open project.
    bool hasLeftovers() const { return !m_leftovers.isEmpty(); }
    /// As one undo step.
    Result<> restore();
    void discard();

    /// From an edit to the copy.
    void setDelay(std::chrono::milliseconds delay) { m_timer.setInterval(delay); }

Q_SIGNALS:
    void written();
    void failed(const QString& reason);

private:
    void takeOver();
    void write();
    void removeCopy();

    Document& m_document;
    /// Empty while no project is open, or another studio keeps the copy.
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QByteArray m_leftovers;
    QTimer m_timer;
    QFuture<void> m_writing;
};

} // namespace tsumiki
