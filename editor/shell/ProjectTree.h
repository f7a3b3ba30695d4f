#pragma once

#include "desktop/session/Fault.h"
#include "editor/document/Document.h"
#include "editor/widgets/NameTree.h"
#include "project/model/References.h"

namespace tsumiki {

struct ChosenNames;
class ProjectPictures;

/// The project's maps, kinds, sprites and files, in their folders. `project.json` opens in the system's program for it,
/// and the rest in the studio. A kind, a sprite or a model can be dragged onto the map, and any of them into a folder.
class ProjectTree : public NameTree {
    Q_OBJECT

public:
    explicit ProjectTree(Document& document, QWidget* parent = nullptr);

    void markMap(const QString& name);
    /// `file` is a path inside the project.
    void openOutside(const QString& file);
    void setPlaying(bool isPlaying);

Q_SIGNALS:
    void chosen(tsumiki::Named what, const QString& name);
    void duplicateWanted(const QString& map);
    void scriptChosen(const tsumiki::Place& place);

private:
    void followDocument();
    void addMenu();
    void chooseCurrent();
    void openCurrent();
    void renameCurrent();
    void removeCurrent();
    void addFolderAtCurrent();
    /// Those that are selected in the current row's group.
    ChosenNames chosenNames() const;
    /// Only the groups that have changed are made anew.
    void list();

    Document& m_document;
    ProjectPictures* m_pictures;
    /// Each is null until it is listed, after a change.
    std::map<Named, NameRows> m_groups;
    NameRows m_gameFiles;
    /// What the rows were made from.
    QStringList m_listedKinds;
    Dictionary<QString> m_listedFolders;
    QStringList m_listedKeptFolders;
    QString m_markedMap;
};

} // namespace tsumiki
