#include "editor/importing/LevelLinks.h"

#include "importers/levels/LevelPlacing.h"

#include <QFutureWatcher>
#include <QSettings>
#include <QtConcurrent>

namespace tsumiki {

struct LevelLinks::Update {
    QString path;
    Result<Levels> levels;
    /// Nothing where the maps are up to date, or are all gone.
    std::optional<Result<ImportedLevels>> imported = {};

    /// A level among the `known` whose map has been deleted stays out.
    static Update of(const Project& project, const QString& path, const QStringList& known)
    {
        Update update{path, readLevels(path)};
        if (!update.levels)
            return update;
        std::erase_if(update.levels->levels, [&](const Level& level) {
            return known.contains(level.key) && mapMadeFrom(project, level).isEmpty();
        });
        const auto isOutdated = [&](const Level& level) {
            const QString name = mapMadeFrom(project, level);
            return !name.isEmpty() && LevelOrigin::of(project.maps.at(name)).sum != update.levels->sum;
        };
        if (std::ranges::any_of(update.levels->levels, isOutdated))
            update.imported = importLevels(project, *update.levels,
                                           earlierOptions(project, *update.levels).value_or(LevelOptions()))
                                  .map_error(inFile(path));
        return update;
    }
};

LevelLinks::LevelLinks(Document& document) : m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &LevelLinks::updateAll);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_files, signal, &m_pause, qOverload<>(&QTimer::start));
    connect(&document, &Document::moved, this, &LevelLinks::store);
    connect(&document, &Document::opened, this, [this] {
        for (const QString& path : m_files.files() + m_files.directories())
            m_files.removePath(path);
        m_links = QSettings().value(settingsKey()).toMap();
        m_pause.start();
    });
}

void LevelLinks::adopt(const QString& path, const Levels& levels, const Project& before, const ImportedLevels& imported)
{
    m_document.editProject(
        [&](Project& project) { project.takeFiles(imported.project, pathsChangedBetween(before, imported.project)); },
        Text::tr("Import a level"));
    const QString source = QFileInfo(path).absoluteFilePath();
    QStringList known = m_links.value(source).toStringList();
    for (const Level& level : levels.levels)
        known << level.key;
    known.removeDuplicates();
    // A level follows the file that it last came from: its own, or its world's.
    m_links.removeIf([&](QVariantMap::iterator link) {
        return std::ranges::any_of(link->toStringList(), [&](const QString& key) { return known.contains(key); });
    });
    m_links[source] = known;
    store();
    watch(levels.files);
}

QString LevelLinks::settingsKey() const
{
    return "levels/" + m_document.folder().toUtf8().toPercentEncoding();
}

void LevelLinks::store()
{
    if (!m_links.isEmpty())
        QSettings().setValue(settingsKey(), m_links);
}

void LevelLinks::watch(const QStringList& files)
{
    // One that was replaced is no longer watched, and one that is missing can only be waited for in its folder.
    for (const QString& path : files) {
        if (const QFileInfo file(path); file.exists() || file.dir().exists())
            m_files.addPath(file.exists() ? path : file.path());
    }
}

void LevelLinks::updateAll()
{
    if (m_isUpdating)
        return m_pause.start();
    if (m_links.isEmpty())
        return;
    m_isUpdating = true;
    auto* work = new QFutureWatcher<std::vector<Update>>(this);
    connect(work, &QFutureWatcherBase::finished, this,
            [this, work, before = m_document.project(), folder = m_document.folder()] {
                m_isUpdating = false;
                if (folder == m_document.folder())
                    finish(before, work->result());
                work->deleteLater();
            });
    work->setFuture(QtConcurrent::run([project = m_document.project(), links = m_links] {
        std::vector<Update> updates;
        for (const auto& [path, known] : links.toStdMap()) {
            updates.push_back(Update::of(project, path, known.toStringList()));
            // The next one has to begin from the project as this one leaves it.
            if (updates.back().imported && *updates.back().imported)
                break;
        }
        return updates;
    }));
}

void LevelLinks::finish(const Project& before, const std::vector<Update>& updates)
{
    for (const auto& [path, levels, imported] : updates) {
        watch(levels ? levels->files : QStringList{path});
        if (const QString error = !levels ? levels.error()
                : imported && !*imported  ? imported->error()
                                          : QString();
            !error.isEmpty() && QFileInfo::exists(path))
            Q_EMIT noted({fill(Text::tr("The map was not updated. %1"), error)});
        if (!imported || !*imported)
            continue;
        // It is worked out again if the author has edited meanwhile, and any other link has its turn.
        m_pause.start();
        if (!pathsChangedBetween(before, m_document.project()).isEmpty())
            return;
        adopt(path, *levels, before, **imported);
        Q_EMIT noted(levels->notes + (*imported)->notes);
    }
}

} // namespace tsumiki
