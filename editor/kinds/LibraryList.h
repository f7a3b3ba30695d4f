#pragma once

#include "editor/document/Document.h"
#include "project/schema/Field.h"

#include <QWidget>

class QListWidget;

namespace tsumiki {

/// The kinds, faces and sounds of the `adventure` template, to add to this project.
class LibraryList : public QWidget {
    Q_OBJECT

public:
    explicit LibraryList(Document& document);

Q_SIGNALS:
    void addedKind(const QString& name);

protected:
    /// It is filled when it is first seen.
    void showEvent(QShowEvent*) override;

private:
    void addCurrent();

    Document& m_document;
    QListWidget* m_list;
};

} // namespace tsumiki
