#include "Document.h"

#include "ProjectFolder.h"
#include "References.h"

namespace tsumiki {
namespace {

/// Returns the changes that would take these back.
FileChanges applyTo(FileSet& files, const FileChanges& changes)
{
    FileChanges inverse;
    for (const auto& [path, bytes] : changes) {
        const auto old = files.extract(path);
        inverse[path] = old ? std::optional(old.mapped()) : std::nullopt;
        if (bytes)
            files[path] = *bytes;
    }
    return inverse;
}

} // namespace

class Document::SetCells : public QUndoCommand {
public:
    SetCells(Document& document, const QString& mapName, core::Cell corner, const core::Heightmap& patch, int gesture)
        : m_document(document),
          m_mapName(mapName),
          m_area{corner.column, corner.row, patch.width(), patch.depth()},
          m_before(document.m_project.maps.at(mapName).heights.copy(m_area)),
          m_after(patch),
          m_gesture(gesture)
    {
    }

    bool changesNothing() const { return m_before == m_after; }
    void undo() override { write(m_before); }
    void redo() override { write(m_after); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const SetCells&>(*other);
        if (next.m_mapName != m_mapName || next.m_area != m_area)
            return false;
        m_after = next.m_after;
        setObsolete(changesNothing());
        return true;
    }

private:
    void write(const core::Heightmap& patch)
    {
        m_document.m_project.maps.at(m_mapName).heights.paste({m_area.column, m_area.row}, patch);
        Q_EMIT m_document.cellsChanged(m_mapName, m_area);
    }

    Document& m_document;
    QString m_mapName;
    core::CellRect m_area;
    core::Heightmap m_before;
    core::Heightmap m_after;
    int m_gesture;
};

class Document::PutMap : public QUndoCommand {
public:
    PutMap(Document& document, QString name, Map map)
        : m_document(document), m_name(std::move(name)), m_other(std::move(map))
    {
    }

    void undo() override { swap(); }
    void redo() override { swap(); }

private:
    void swap()
    {
        Project& project = m_document.m_project;
        std::optional<Map> present;
        if (const auto found = project.maps.find(m_name); found != project.maps.end())
            present = std::move(found->second);
        if (m_other)
            project.maps[m_name] = std::move(*m_other);
        else
            project.maps.erase(m_name);
        m_other = std::move(present);
        Q_EMIT m_document.mapChanged(m_name);
    }

    Document& m_document;
    QString m_name;
    std::optional<Map> m_other;
};

class Document::ChangeFiles : public QUndoCommand {
public:
    ChangeFiles(Document& document, FileChanges changes) : m_document(document), m_changes(std::move(changes)) {}

    void undo() override { redo(); }

    void redo() override
    {
        m_changes = applyTo(m_document.m_project.files, m_changes);
        Q_EMIT m_document.filesChanged();
    }

private:
    Document& m_document;
    FileChanges m_changes;
};

class Document::RenameAsset : public QUndoCommand {
public:
    RenameAsset(Document& document, QString from, QString to)
        : m_document(document), m_from(std::move(from)), m_to(std::move(to))
    {
    }

    void redo() override
    {
        m_before = withoutMaps();
        tsumiki::renameAsset(m_document.m_project, m_from, m_to);
        m_after = withoutMaps();
        Q_EMIT m_document.filesChanged();
    }

    void undo() override
    {
        // Putting the old files back is exact, but would throw away what another editor has saved since.
        Project& project = m_document.m_project;
        if (withoutMaps() == m_after)
            std::tie(project.settings, project.files) = std::tie(m_before.settings, m_before.files);
        else
            tsumiki::renameAsset(project, m_to, m_from);
        Q_EMIT m_document.filesChanged();
    }

private:
    Project withoutMaps() const { return {m_document.m_project.settings, {}, m_document.m_project.files}; }

    Document& m_document;
    QString m_from;
    QString m_to;
    Project m_before;
    Project m_after;
};

void Document::open(const QString& folder, Project project)
{
    m_folder = folder;
    m_project = std::move(project);
    m_onDisk = m_project;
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
    return saveProject(m_folder, m_project, m_onDisk).map([this] {
        m_onDisk = m_project;
        m_undoStack.setClean();
    });
}

Result<> Document::refresh()
{
    return loadAllButMaps(m_folder).map([this](const Project& fresh) {
        const FileChanges changes = changesBetween({fresh.settings, {}, m_onDisk.files}, fresh);
        if (changes.empty() && fresh.settings == m_onDisk.settings)
            return;
        if (fresh.settings != m_onDisk.settings)
            m_project.settings = m_onDisk.settings = fresh.settings;
        m_onDisk.files = fresh.files;
        applyTo(m_project.files, changes);
        Q_EMIT filesChanged();
    });
}

void Document::setCells(const QString& mapName, core::Cell corner, const core::Heightmap& patch,
                        const QString& undoText, int gesture)
{
    auto command = std::make_unique<SetCells>(*this, mapName, corner, patch, gesture);
    command->setText(undoText);
    if (!command->changesNothing())
        m_undoStack.push(command.release());
}

void Document::putMap(const QString& name, Map map, const QString& undoText)
{
    if (const Map* present = this->map(name); present && *present == map)
        return;
    auto command = std::make_unique<PutMap>(*this, name, std::move(map));
    command->setText(undoText);
    m_undoStack.push(command.release());
}

void Document::changeFiles(const FileChanges& changes, const QString& undoText)
{
    auto command = std::make_unique<ChangeFiles>(*this, changes);
    command->setText(undoText);
    m_undoStack.push(command.release());
}

void Document::renameAsset(const QString& from, const QString& to, const QString& undoText)
{
    auto command = std::make_unique<RenameAsset>(*this, from, to);
    command->setText(undoText);
    m_undoStack.push(command.release());
}

} // namespace tsumiki
