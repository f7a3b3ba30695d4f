#pragma once

#include "editor/document/Document.h"
#include "editor/document/RecoverySlot.h"

#include <QFuture>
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
    /// The whole project that was open when `folder` went, if the studio did not close after that.
    static std::optional<Project> projectLostFrom(const QString& folder);

    /// Whether a studio that did not close left unsaved work for the open project.
    bool hasLeftovers() const { return !m_leftovers.isEmpty(); }
    /// As an undo step. Where a file has changed on disk since, the document's `prefersDisk` decides.
    Result<> restore();
    void discard();
    /// For a document that was opened on `projectLostFrom`, and so has the work already. The copy stays until it is
    /// saved.
    void resume();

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
    /// None while no project is open, or another studio keeps the copy.
    std::unique_ptr<RecoverySlot> m_slot;
    QByteArray m_leftovers;
    QTimer m_timer;
    QFuture<void> m_writing;
};

} // namespace tsumiki
