#pragma once

#include "desktop/session/Fault.h"
#include "editor/document/Document.h"
#include "project/model/References.h"

#include <QTreeWidget>

namespace tsumiki {

/// The project's maps, kinds, sprites and files. `project.json` opens in the system's program for it, and the rest in
/// the studio. A kind, a sprite or a model can be dragged onto the map.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectTree(Document& document, QWidget* parent = nullptr);

    void markMap(const QString& name);
    /// `file` is a path inside the project.
    void openOutside(const QString& file);

Q_SIGNALS:
    void chosen(tsumiki::Named what, const QString& name);
    void scriptChosen(const tsumiki::Place& place);

protected:
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;

private:
    void addMenu();
    void rebuild();

    Document& m_document;
    QString m_markedMap;
};

} // namespace tsumiki
