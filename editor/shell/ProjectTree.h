#pragma once

#include "desktop/session/Fault.h"
#include "editor/document/Document.h"
#include "editor/widgets/NameTree.h"
#include "project/model/References.h"

namespace tsumiki {

/// The project's maps, kinds, sprites and files. `project.json` opens in the system's program for it, and the rest in
/// the studio. A kind, a sprite or a model can be dragged onto the map.
class ProjectTree : public NameTree {
    Q_OBJECT

public:
    explicit ProjectTree(Document& document, QWidget* parent = nullptr);

    void markMap(const QString& name);
    /// `file` is a path inside the project.
    void openOutside(const QString& file);

Q_SIGNALS:
    void chosen(tsumiki::Named what, const QString& name);
    void scriptChosen(const tsumiki::Place& place);

private:
    void addMenu();
    void chooseCurrent();
    void openCurrent();
    /// Only the groups that have changed are made anew.
    void list();

    Document& m_document;
    /// Each is null until it is listed, after a change.
    NameRows m_maps;
    NameRows m_kinds;
    NameRows m_sprites;
    NameRows m_gameFiles;
    NameRows m_assets;
    QString m_markedMap;
};

} // namespace tsumiki
