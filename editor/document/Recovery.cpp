#include "editor/document/Recovery.h"

#include "editor/document/RecoveryCopy.h"

#include <QtConcurrent>

namespace tsumiki {

Recovery::Recovery(Document& document) : m_document(document)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(10));
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::opened, this, &Recovery::takeOver);
    connect(&document, &Document::moved, this, &Recovery::takeOver);
    connect(&document, &Document::edited, this, [this] {
        if (!m_timer.isActive())
            m_timer.start();
    });
    // With its folder gone, the project is nowhere but in memory. After a save, the copy is of the edits made
    // meanwhile.
    connect(&document, &Document::diskChanged, this, [this] {
        if (m_document.isModified())
            write();
    });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean)
            removeCopy();
    });
}

Recovery::~Recovery()
{
    removeCopy();
}

bool Recovery::isOpenElsewhere(const QString& folder)
{
    return !RecoverySlot(folder).claim();
}

std::optional<Project> Recovery::projectLostFrom(const QString& folder)
{
    const Result<Project> project
        = RecoveryCopy::fromBytes(RecoverySlot(folder).read()).and_then([](const RecoveryCopy& copy) {
              return copy.appliedTo({});
          });
    return project && project->settings.format > 0 ? std::optional(*project) : std::nullopt;
}

Result<> Recovery::restore()
{
    return RecoveryCopy::fromBytes(m_leftovers).and_then([this](const RecoveryCopy& copy) {
        const Project saved = m_document.project();
        return copy.appliedTo(saved).map([&](const Project& recovered) {
            const QStringList conflicts = copy.conflictsWith(saved);
            const bool keepsSaved = !conflicts.isEmpty() && m_document.prefersDisk && m_document.prefersDisk(conflicts);
            m_leftovers.clear();
            m_document.editProject([&](Project& project) { project = recovered; }, tr("Recover"));
            // As a step of its own, so that Undo still has the recovered ones.
            if (keepsSaved)
                m_document.editProject([&](Project& project) { project.takeFiles(saved, conflicts); },
                                       Document::tr("Reload"));
            write();
        });
    });
}

void Recovery::discard()
{
    m_leftovers.clear();
    removeCopy();
}

void Recovery::resume()
{
    m_leftovers.clear();
    m_document.undoStack().resetClean();
    // This finds that every file is lost.
    m_document.sync().reload();
}

void Recovery::takeOver()
{
    removeCopy();
    m_slot.reset();
    if (m_document.isOpen())
        m_slot = std::make_unique<RecoverySlot>(m_document.folder());
    if (m_slot && m_slot->claim())
        m_slot->identify(m_document.onDisk());
    else
        m_slot.reset();
    m_leftovers = m_slot ? m_slot->read() : QByteArray();
}

void Recovery::write()
{
    if (!m_slot)
        return;
    if (m_writing.isRunning()) {
        m_timer.start();
        return;
    }
    // The slot outlasts the work, since `removeCopy` waits for it.
    m_writing
        = QtConcurrent::run([this, slot = m_slot.get(), disk = m_document.disk(), project = m_document.project()] {
              RecoveryCopy copy = RecoveryCopy::of(disk, project);
              const QStringList leftOut = copy.replaceUnreadable(
                  [slot] { return RecoveryCopy::fromBytes(slot->read()).value_or(RecoveryCopy()); });
              if (copy.changes.empty())
                  slot->clear();
              else if (const Result<> result
                       = copy.toBytes().and_then([&](const QByteArray& bytes) { return slot->write(bytes); }))
                  Q_EMIT written();
              else
                  Q_EMIT failed(result.error());
              if (!leftOut.isEmpty())
                  Q_EMIT failed(leftOut.first());
          });
}

void Recovery::removeCopy()
{
    m_timer.stop();
    m_writing.waitForFinished();
    if (m_slot && !hasLeftovers())
        m_slot->clear();
}

} // namespace tsumiki
