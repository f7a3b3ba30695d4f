#pragma once

#include "Document.h"

#include <QTreeWidget>

namespace tsumiki {

/// The project's maps and files. A map opens in the studio, and any other file in the system's own program for it.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectTree(Document& document, QWidget* parent = nullptr);

    void markMap(const QString& name);

Q_SIGNALS:
    void mapChosen(const QString& name);

private:
    void rebuild();
    void openFile(const QTreeWidgetItem& item);

    Document& m_document;
    QString m_markedMap;
};

} // namespace tsumiki
