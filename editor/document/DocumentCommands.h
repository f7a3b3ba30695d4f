#pragma once

#include "Document.h"

namespace tsumiki {

/// `Document`'s undo commands. Nothing else includes this.

class GestureCommand : public QUndoCommand {
public:
    GestureCommand(Document& document, int gesture) : m_document(document), m_gesture(gesture) {}

    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

protected:
    Document& m_document;

private:
    int m_gesture;
};

/// However a stroke wanders, it keeps each cell's first old height.
class Document::SetCells : public GestureCommand {
public:
    SetCells(Document& document, const QString& mapName, core::Cell corner, const core::Heightmap& patch, int gesture);

    void undo() override;
    void redo() override { undo(); }
    bool mergeWith(const QUndoCommand* other) override;

private:
    core::Heightmap& heights() const { return m_document.m_project.maps.at(m_mapName).heights; }

    QString m_mapName;
    core::CellRect m_area;
    /// What the area holds on the other side of this command.
    core::Heightmap m_other;
};

class Document::SetThings : public GestureCommand {
public:
    SetThings(Document& document, QString mapName, Json things, int gesture);

    void undo() override;
    void redo() override { undo(); }
    bool mergeWith(const QUndoCommand* other) override;

private:
    Json& mapDocument() const { return m_document.m_project.maps.at(m_mapName).document; }

    QString m_mapName;
    Json m_other;
};

/// Some of a project. A map or file with no value is one that does not exist.
struct Document::Parts {
    std::optional<Json> settings = {};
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

    void undo() override;
    void redo() override { undo(); }
    bool mergeWith(const QUndoCommand* other) override;

private:
    Parts m_other;
};

} // namespace tsumiki
