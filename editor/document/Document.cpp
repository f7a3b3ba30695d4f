#include "editor/document/Document.h"

#include "editor/document/DocumentCommands.h"
#include "project/texts/GameLanguages.h"

namespace tsumiki {

void Document::open(ProjectFolder folder)
{
    m_sync.abandon();
    m_disk = std::move(folder);
    m_project = onDisk();
    m_settingsJson.reset();
    m_unlistedLanguages.clear();
    m_formerIds.clear();
    m_undoStack.clear();
    // Clearing leaves a stack that is empty already as it is.
    m_undoStack.setClean();
    Q_EMIT opened();
}

std::shared_ptr<const Json> Document::settingsJson() const
{
    if (!m_settingsJson)
        m_settingsJson = std::make_shared<const Json>(toJson(m_project.settings));
    return m_settingsJson;
}

QStringList Document::languages() const
{
    if (!m_project.settings.meta.languages.isEmpty())
        return languagesOf(m_project);
    if (m_unlistedLanguages.isEmpty())
        m_unlistedLanguages = languagesOf(m_project);
    return m_unlistedLanguages;
}

const Map* Document::map(const QString& name) const
{
    const auto found = m_project.maps.find(name);
    return found == m_project.maps.end() ? nullptr : &found->second;
}

void Document::replaceId(const Json& id)
{
    m_newId = id;
    m_formerIds << std::exchange(m_project.settings.id, id) << Json();
    m_settingsJson.reset();
    Q_EMIT filesChanged();
}

QStringList Document::adoptRead(ProjectFolder read)
{
    const ProjectFolder before = std::exchange(m_disk, std::move(read));
    const bool isSameState = before.lost() == m_disk.lost() && before.unreadable() == m_disk.unreadable();
    QStringList taken = pathsToTake(before.project());
    m_unlistedLanguages.clear();
    // It comes in as an undo step, so that the steps before it still apply.
    editProject([&](Project& project) { project.takeFiles(onDisk(), taken); }, tr("Reload"));
    updateModified();
    if (!isSameState)
        Q_EMIT diskChanged();
    return taken;
}

void Document::adoptWritten(ProjectFolder written)
{
    const bool hasMoved = m_disk.path() != written.path();
    m_disk = std::move(written);
    m_project.home = m_disk.path();
    updateModified();
    if (hasMoved)
        Q_EMIT moved();
    Q_EMIT diskChanged();
}

void Document::updateModified()
{
    if (m_project == onDisk() && m_disk.lost().empty())
        m_undoStack.setClean();
    else
        m_undoStack.resetClean();
}

QStringList Document::pathsToTake(const Project& before) const
{
    const QStringList mine = pathsChangedBetween(before, m_project);
    const QStringList differing = pathsChangedBetween(m_project, onDisk());
    QStringList taken;
    QStringList conflicts;
    for (const QString& path : pathsChangedBetween(before, onDisk())) {
        // A lost file is nobody's newer version.
        if (differing.contains(path) && !(mine.contains(path) && m_disk.lost().contains(path)))
            (mine.contains(path) ? conflicts : taken) << path;
    }
    if (!conflicts.isEmpty() && prefersDisk && prefersDisk(conflicts))
        taken << conflicts;
    return taken;
}

int Document::gestureOf(const QString& source)
{
    if (m_sourceGesture.first != source || m_sourceGesture.second != m_lastGesture)
        m_sourceGesture = {source, newGesture()};
    return m_sourceGesture.second;
}

void Document::setCells(const MapLayer& grid, core::Cell corner, const core::Grid& patch, const QString& undoText,
                        int gesture)
{
    if (cells(grid, {corner.column, corner.row, patch.width(), patch.depth()}) != patch)
        push(std::make_unique<SetCells>(*this, grid, corner, patch, gesture), undoText);
}

void Document::changeThings(const QString& mapName, ThingChanges changes, const QString& undoText, int gesture)
{
    dropIdleChanges(changes, m_project.maps.at(mapName).things());
    if (!changes.empty())
        push(std::make_unique<ChangeThings>(*this, mapName, std::move(changes), gesture), undoText);
}

void Document::putMap(const QString& name, Map map, const QString& undoText, int gesture)
{
    if (const Map* present = this->map(name); present && *present == map)
        return;
    Parts parts;
    parts.maps[name] = std::move(map);
    push(std::make_unique<Exchange>(*this, std::move(parts), gesture), undoText);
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

void Document::editSettings(const std::function<void(Settings&)>& edit, const QString& undoText, int gesture)
{
    Parts parts;
    edit(parts.settings.emplace(m_project.settings));
    if (*parts.settings != m_project.settings)
        push(std::make_unique<Exchange>(*this, std::move(parts), gesture), undoText);
}

void Document::editProject(const std::function<void(Project&)>& edit, const QString& undoText, int gesture)
{
    Project changed = m_project;
    edit(changed);
    if (Parts parts = Parts::between(m_project, changed); !parts.isEmpty())
        push(std::make_unique<Exchange>(*this, std::move(parts), gesture), undoText);
}

void Document::push(std::unique_ptr<GestureCommand> command, const QString& undoText)
{
    // The step before it is packed only now, because until now a gesture could still have added to it.
    if (const auto* last = static_cast<const GestureCommand*>(m_undoStack.command(m_undoStack.index() - 1));
        last && (last->id() < 0 || last->id() != command->id()))
        last->pack();
    command->setText(undoText);
    m_undoStack.push(command.release());
}

} // namespace tsumiki
