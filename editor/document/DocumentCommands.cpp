#include "editor/document/DocumentCommands.h"

namespace tsumiki {

namespace {

template<typename Value> std::optional<Value> valueAt(const std::map<QString, Value>& values, const QString& key)
{
    const auto found = values.find(key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

template<typename Value>
void exchangeValues(std::map<QString, std::optional<Value>>& parts, std::map<QString, Value>& whole)
{
    for (auto& [key, value] : parts) {
        auto old = whole.extract(key);
        if (value)
            whole[key] = std::move(*value);
        value = old ? std::optional(std::move(old.mapped())) : std::nullopt;
    }
}

template<typename Value> QStringList namesIn(const std::map<QString, Value>& values)
{
    QStringList names;
    for (const auto& entry : values)
        names << entry.first;
    return names;
}

} // namespace

void GestureCommand::undo()
{
    exchange();
    pack();
}

void GestureCommand::redo()
{
    exchange();
    if (!std::exchange(m_isNew, false))
        pack();
}

Document::SetCells::SetCells(Document& document, MapLayer grid, core::Cell corner, const core::Grid& patch, int gesture)
    : GestureCommand(document, gesture),
      m_grid(std::move(grid)),
      m_area{corner.column, corner.row, patch.width(), patch.depth()},
      m_other(patch)
{
}

void Document::SetCells::exchange()
{
    core::Grid& grid = map().editLayers().edit(m_grid.layer);
    grid.paste(m_area.corner(), std::exchange(m_other.heights(), grid.copy(m_area)));
    Q_EMIT m_document.cellsChanged(m_grid.map, m_area, m_grid.layer);
    Q_EMIT m_document.edited();
}

bool Document::SetCells::mergeWith(const QUndoCommand* other)
{
    const auto* next = dynamic_cast<const SetCells*>(other);
    if (!next || next->m_grid != m_grid)
        return false;
    const core::CellRect both = m_area.united(next->m_area);
    const core::Heightmap now = m_document.cells(m_grid, both);
    core::Heightmap before = now;
    for (const SetCells* command : {next, static_cast<const SetCells*>(this)})
        before.paste({command->m_area.column - both.column, command->m_area.row - both.row},
                     command->m_other.heights());
    setObsolete(before == now);
    m_area = both;
    m_other.heights() = std::move(before);
    return true;
}

void dropIdleChanges(ThingChanges& changes, const Things& things)
{
    std::erase_if(changes, [&](const auto& change) {
        const Thing* present = things.find(change.first);
        return present ? change.second == *present : !change.second;
    });
}

Document::ChangeThings::ChangeThings(Document& document, QString mapName, ThingChanges changes, int gesture)
    : GestureCommand(document, gesture), m_mapName(std::move(mapName)), m_other(std::move(changes))
{
}

void Document::ChangeThings::exchange()
{
    Things& things = map().editThings();
    std::optional<IdNumbers> numbers = std::exchange(m_otherNumbers, things.formerNumbers());
    m_other = things.apply(m_other);
    if (numbers)
        things.setFormerNumbers(std::move(*numbers));
    ThingSet changed;
    for (const auto& change : m_other)
        changed.insert(change.first);
    Q_EMIT m_document.thingsChanged(m_mapName, changed);
    Q_EMIT m_document.edited();
}

bool Document::ChangeThings::mergeWith(const QUndoCommand* other)
{
    const auto* next = dynamic_cast<const ChangeThings*>(other);
    if (!next || next->m_mapName != m_mapName)
        return false;
    m_other.insert(next->m_other.begin(), next->m_other.end());
    dropIdleChanges(m_other, map().things());
    setObsolete(m_other.empty());
    if (isObsolete() && m_otherNumbers)
        map().editThings().setFormerNumbers(*m_otherNumbers);
    return true;
}

Map Document::ChangeThings::mapBefore() const
{
    Map before = map();
    before.editThings().apply(m_other);
    before.editThings().setFormerNumbers(m_otherNumbers.value_or(IdNumbers()));
    return before;
}

Document::Parts Document::Parts::between(const Project& from, const Project& to)
{
    Parts parts;
    for (const QString& path : pathsChangedBetween(from, to)) {
        if (path == kSettingsFile)
            parts.settings = to.settings;
        else if (path.startsWith(kMapFolder))
            parts.maps[nameAt(path)] = valueAt(to.maps, nameAt(path));
        else
            parts.files[path] = valueAt(to.files, path);
    }
    return parts;
}

void Document::Parts::exchangeWith(Project& project)
{
    if (settings)
        std::swap(*settings, project.settings);
    exchangeValues(maps, project.maps);
    exchangeValues(files, project.files);
}

Document::Exchange::Exchange(Document& document, Parts parts, int gesture)
    : GestureCommand(document, gesture), m_other(std::move(parts))
{
}

void Document::Exchange::pack() const
{
    for (auto& [name, map] : m_other.maps) {
        // Heights that the document has too, as after a change of colours, take no room of their own.
        const Map* present = m_document.map(name);
        if (map && !m_heights.contains(name) && !(present && &present->heights() == &map->heights()))
            m_heights.emplace(name, std::exchange(map->editHeights(), {})).first->second.pack();
    }
    const FileSet& present = m_document.m_project.files;
    for (auto& [path, bytes] : m_other.files) {
        if (!bytes || !path.startsWith(kAssetFolder) || !present.contains(path))
            continue;
        if (KeptBytes kept(*bytes, present.at(path)); kept.size() < bytes->size()) {
            m_assets.emplace(path, std::move(kept));
            bytes.reset();
        }
    }
}

void Document::Exchange::unpackFiles(const FileChanges& replaced)
{
    for (const auto& [path, kept] : std::exchange(m_assets, {})) {
        const std::optional<QByteArray> other
            = replaced.contains(path) ? replaced.at(path) : valueAt(m_document.m_project.files, path);
        m_other.files[path] = kept.restored(other.value());
    }
}

void Document::Exchange::exchange()
{
    for (auto& [name, kept] : m_heights)
        m_other.maps.at(name)->editHeights() = std::move(kept.heights());
    m_heights.clear();
    unpackFiles({});
    m_other.exchangeWith(m_document.m_project);
    if (Json& id = m_document.m_project.settings.id; m_document.m_formerIds.contains(id))
        id = m_document.m_newId;
    if (m_other.settings)
        m_document.m_settingsJson.reset();
    if (!m_other.maps.empty())
        Q_EMIT m_document.mapsChanged(namesIn(m_other.maps));
    if (!m_other.files.empty())
        Q_EMIT m_document.otherFilesChanged(namesIn(m_other.files));
    if (m_other.settings || !m_other.files.empty())
        Q_EMIT m_document.filesChanged();
    Q_EMIT m_document.edited();
}

bool Document::Exchange::mergeWith(const QUndoCommand* other)
{
    // A stroke may add a kind, and then go on to place things of it.
    if (const auto* things = dynamic_cast<const ChangeThings*>(other)) {
        if (!m_other.maps.contains(things->mapName()))
            m_other.maps[things->mapName()] = things->mapBefore();
        return true;
    }
    const auto* next = dynamic_cast<const Exchange*>(other);
    if (!next)
        return false;
    unpackFiles(next->m_other.files);
    const Project& project = m_document.m_project;
    if (!m_other.settings)
        m_other.settings = next->m_other.settings;
    m_other.maps.insert(next->m_other.maps.begin(), next->m_other.maps.end());
    m_other.files.insert(next->m_other.files.begin(), next->m_other.files.end());
    std::erase_if(m_other.files, [&](const auto& file) { return valueAt(project.files, file.first) == file.second; });
    if (m_other.settings && *m_other.settings == project.settings)
        m_other.settings.reset();
    setObsolete(m_other.isEmpty());
    return true;
}

} // namespace tsumiki
