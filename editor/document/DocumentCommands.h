#pragma once

#include "editor/document/Document.h"
#include "editor/document/KeptBytes.h"
#include "editor/document/KeptHeights.h"

namespace tsumiki {

/// `Document`'s undo commands. Nothing else includes this.

class GestureCommand : public QUndoCommand {
public:
    GestureCommand(Document& document, int gesture) : m_document(document), m_gesture(gesture) {}

    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }
    void undo() final;
    void redo() final;
    /// Has what it keeps take less memory.
    virtual void pack() const {}

protected:
    /// Swaps what it keeps for what the document has, and announces that.
    virtual void exchange() = 0;

    Document& m_document;

private:
    int m_gesture;
    bool m_isNew = true;
};

/// However a stroke wanders, it keeps each cell's first old value.
class Document::SetCells : public GestureCommand {
public:
    SetCells(Document& document, MapLayer grid, core::Cell corner, const core::Grid& patch, int gesture);

    bool mergeWith(const QUndoCommand* other) override;
    void pack() const override { m_other.pack(); }

private:
    void exchange() override;
    Map& map() const { return m_document.m_project.maps.at(m_grid.map); }

    MapLayer m_grid;
    core::CellRect m_area;
    /// What the area holds on the other side of this command.
    mutable KeptHeights m_other;
};

/// Takes out those that would change nothing.
void dropIdleChanges(ThingChanges& changes, const Things& things);

class Document::ChangeThings : public GestureCommand {
public:
    ChangeThings(Document& document, QString mapName, ThingChanges changes, int gesture);

    bool mergeWith(const QUndoCommand* other) override;
    const QString& mapName() const { return m_mapName; }
    /// It has just been done.
    Map mapBefore() const;

private:
    void exchange() override;
    Map& map() const { return m_document.m_project.maps.at(m_mapName); }

    QString m_mapName;
    ThingChanges m_other;
    /// None until it has been done.
    std::optional<IdNumbers> m_otherNumbers;
};

/// Some of a project. A map or file with no value is one that does not exist.
struct Document::Parts {
    std::optional<Settings> settings = {};
    std::map<QString, std::optional<Map>> maps = {};
    FileChanges files = {};

    /// Those of `to` that differ in `from`.
    static Parts between(const Project& from, const Project& to);
    bool isEmpty() const { return !settings && maps.empty() && files.empty(); }
    /// Each goes into `project`, and what was there comes out.
    void exchangeWith(Project& project);
};

class Document::Exchange : public GestureCommand {
public:
    Exchange(Document& document, Parts parts, int gesture);

    bool mergeWith(const QUndoCommand* other) override;
    void pack() const override;

private:
    void exchange() override;
    /// `replaced` has the files that are no longer in the document as they were when it was packed.
    void unpackFiles(const FileChanges& replaced);

    mutable Parts m_other;
    /// While it is packed, the heights of the maps in `m_other` are here instead.
    mutable std::map<QString, KeptHeights> m_heights;
    /// Likewise its assets that are much like the document's, such as a sheet before a stroke.
    mutable std::map<QString, KeptBytes> m_assets;
};

} // namespace tsumiki
