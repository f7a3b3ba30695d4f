#pragma once

#include "Document.h"

#include <QTreeWidget>

namespace tsumiki {

/// The project's maps and files. A map or an asset opens in the studio, and any other file in the system's own program
/// for it.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectTree(Document& document, QWidget* parent = nullptr);

    void markMap(const QString& name);
    /// `file` is a path inside the project.
    void openOutside(const QString& file);

Q_SIGNALS:
    void mapChosen(const QString& name);
    void assetChosen(const QString& name);

private:
    void rebuild();

    Document& m_document;
    QString m_markedMap;
};

} // namespace tsumiki
