#include "editor/assets/SourceWatcher.h"

#include "editor/importing/Import.h"

#include <QFutureWatcher>
#include <QSettings>
#include <QtConcurrent>

namespace tsumiki {

SourceWatcher::SourceWatcher(Document& document) : m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &SourceWatcher::importChanged);
    connect(&m_files, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_changed << path;
        m_pause.start();
    });
    connect(&document, &Document::opened, this, [this] {
        m_changed.clear();
        for (const QString& path : m_files.files())
            m_files.removePath(path);
        for (const QString& path : QSettings().value(settingsKey()).toStringList())
            m_files.addPath(path);
    });
}

void SourceWatcher::watch(const QString& path)
{
    m_files.addPath(path);
    QSettings().setValue(settingsKey(), m_files.files());
}

QString SourceWatcher::settingsKey() const
{
    return "sources/" + m_document.folder().toUtf8().toPercentEncoding();
}

void SourceWatcher::importChanged()
{
    m_changed.removeDuplicates();
    // A file that was replaced is no longer watched.
    for (const QString& path : m_changed)
        m_files.addPath(path);
    auto* work = new QFutureWatcher<std::vector<ImportedFile>>(this);
    connect(work, &QFutureWatcherBase::finished, this, [this, work, folder = m_document.folder()] {
        std::vector<ImportedFile> importedFiles = work->result();
        // One whose sprite has been deleted stays out.
        std::erase_if(importedFiles, [&](const ImportedFile& each) {
            return !each.isAdmitted() || !m_document.project().sprites().contains(each.spriteName);
        });
        if (!importedFiles.empty() && folder == m_document.folder())
            m_document.changeFiles(changesOf(importedFiles), Text::tr("Import"));
        work->deleteLater();
    });
    work->setFuture(QtConcurrent::run([project = m_document.project(), paths = std::exchange(m_changed, {})] {
        ImportProgress unwatched;
        return planImport(project, paths, true, unwatched);
    }));
}

} // namespace tsumiki
