#include "Document.h"

#include "DocumentCommands.h"
#include "Limits.h"
#include "ProjectFolder.h"

#include <QDateTime>
#include <QDir>
#include <QScopedValueRollback>

namespace tsumiki {

namespace {

std::map<QString, std::pair<qint64, qint64>> mapStampsIn(const QString& folder)
{
    std::map<QString, std::pair<qint64, qint64>> stamps;
    for (const QFileInfo& file : QDir(folder + '/' + kMapFolder).entryInfoList(QDir::Files)) {
        if (sizeLimitOf(kMapFolder + file.fileName()))
            stamps[file.completeBaseName()] = {file.size(), file.lastModified().toMSecsSinceEpoch()};
    }
    return stamps;
}

} // namespace

void Document::open(const QString& folder, Project project)
{
    m_folder = folder;
    m_project = std::move(project);
    m_onDisk = m_project;
    m_mapStamps = mapStampsIn(folder);
    m_undoStack.clear();
    Q_EMIT opened();
}

const Map* Document::map(const QString& name) const
{
    const auto found = m_project.maps.find(name);
    return found == m_project.maps.end() ? nullptr : &found->second;
}

Result<> Document::save()
{
    // What cannot be read cannot be weighed against the work here, and must not keep that from being saved.
    static_cast<void>(refresh());
    return saveProject(m_folder, m_project, m_onDisk).map([this] {
        const auto stamps = mapStampsIn(m_folder);
        for (const auto& map : Parts::between(m_onDisk, m_project).maps) {
            if (stamps.contains(map.first))
                m_mapStamps[map.first] = stamps.at(map.first);
        }
        m_onDisk = m_project;
        m_undoStack.setClean();
    });
}

Result<> Document::refresh()
{
    // The question about a conflict runs the event loop.
    if (m_isRefreshing)
        return {};
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const auto stamps = mapStampsIn(m_folder);
    Result<Project> fresh = loadAllButMaps(m_folder);
    for (auto stamp = stamps.begin(); fresh && stamp != stamps.end(); ++stamp) {
        const QString& name = stamp->first;
        const QString path = m_folder + '/' + mapPath(name);
        const bool isKnown
            = m_onDisk.maps.contains(name) && m_mapStamps.contains(name) && m_mapStamps[name] == stamp->second;
        Result<Map> map = isKnown ? m_onDisk.maps.at(name)
                                  : readFile(path, limits::kMapBytes).and_then([&](const QByteArray& bytes) {
                                        return readMap(bytes).map_error(inFile(path));
                                    });
        if (!map)
            return failure(map.error());
        fresh->maps[name] = std::move(*map);
    }
    return fresh.map([&](const Project& project) {
        m_mapStamps = stamps;
        adopt(project);
    });
}

void Document::adopt(const Project& fresh)
{
    Parts theirs = Parts::between(m_onDisk, fresh);
    if (theirs.isEmpty())
        return;
    const Parts mine = Parts::between(m_onDisk, m_project);
    QStringList conflicts;
    if (theirs.settings && mine.settings && *theirs.settings != *mine.settings)
        conflicts << kSettingsFile;
    for (const auto& [name, map] : theirs.maps) {
        if (mine.maps.contains(name) && mine.maps.at(name) != map)
            conflicts << mapPath(name);
    }
    for (const auto& [path, bytes] : theirs.files) {
        if (mine.files.contains(path) && mine.files.at(path) != bytes)
            conflicts << path;
    }
    if (!conflicts.isEmpty() && !(prefersDisk && prefersDisk(conflicts))) {
        if (conflicts.contains(kSettingsFile))
            theirs.settings.reset();
        std::erase_if(theirs.maps, [&](const auto& map) { return conflicts.contains(mapPath(map.first)); });
        std::erase_if(theirs.files, [&](const auto& file) { return conflicts.contains(file.first); });
    }

    // It comes in as an undo step, so that the steps before it still apply.
    m_onDisk = fresh;
    if (!theirs.isEmpty())
        push(std::make_unique<Exchange>(*this, std::move(theirs), 0), tr("Reload"));
    if (m_project == m_onDisk)
        m_undoStack.setClean();
    else
        m_undoStack.resetClean();
}

int Document::gestureOf(const QString& source)
{
    if (m_sourceGesture.first != source || m_sourceGesture.second != m_lastGesture)
        m_sourceGesture = {source, newGesture()};
    return m_sourceGesture.second;
}

void Document::setCells(const QString& mapName, core::Cell corner, const core::Heightmap& patch,
                        const QString& undoText, int gesture)
{
    if (m_project.maps.at(mapName).heights.copy({corner.column, corner.row, patch.width(), patch.depth()}) != patch)
        push(std::make_unique<SetCells>(*this, mapName, corner, patch, gesture), undoText);
}

void Document::setThings(const QString& mapName, Json things, const QString& undoText, int gesture)
{
    if (m_project.maps.at(mapName).things() != things)
        push(std::make_unique<SetThings>(*this, mapName, std::move(things), gesture), undoText);
}

void Document::putMap(const QString& name, Map map, const QString& undoText)
{
    if (const Map* present = this->map(name); present && *present == map)
        return;
    Parts parts;
    parts.maps[name] = std::move(map);
    push(std::make_unique<Exchange>(*this, std::move(parts), 0), undoText);
}

void Document::changeFiles(const FileChanges& changes, const QString& undoText, int gesture)
{
    Parts parts{.files = changes};
    std::erase_if(parts.files, [this](const auto& file) {
        return m_project.files.contains(file.first) && file.second == m_project.files[file.first];
    });
    if (!parts.isEmpty())
        push(std::make_unique<Exchange>(*this, std::move(parts), gesture), undoText);
}

void Document::editSettings(const std::function<void(Json&)>& edit, const QString& undoText, int gesture)
{
    Parts parts;
    edit(parts.settings.emplace(m_project.settings));
    if (*parts.settings != m_project.settings)
        push(std::make_unique<Exchange>(*this, std::move(parts), gesture), undoText);
}

void Document::editProject(const std::function<void(Project&)>& edit, const QString& undoText)
{
    Project changed = m_project;
    edit(changed);
    if (Parts parts = Parts::between(m_project, changed); !parts.isEmpty())
        push(std::make_unique<Exchange>(*this, std::move(parts), 0), undoText);
}

void Document::push(std::unique_ptr<QUndoCommand> command, const QString& undoText)
{
    command->setText(undoText);
    m_undoStack.push(command.release());
}

} // namespace tsumiki
