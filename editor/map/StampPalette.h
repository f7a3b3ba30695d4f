#pragma once

#include "editor/map/StampTool.h"

#include <QListWidget>

namespace tsumiki {

/// The stamps by their pictures, to pick one from, and to add, rename and delete the project's own.
class StampPalette : public QWidget {
    Q_OBJECT

public:
    StampPalette(StampTool& tool, Document& document);

private:
    QWidget* createButtons();
    void listStamps();
    void showChoice();
    /// The chosen one, where it is the project's and is still there.
    std::optional<QString> ownChoice() const;
    void rename();

    StampTool& m_tool;
    Document& m_document;
    QListWidget* m_list;
    QAction* m_rename;
    QAction* m_remove;
};

} // namespace tsumiki
