#pragma once

#include "editor/document/Document.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace tsumiki {

class VariableList;

/// Asks for a name that no starting point has. Empty if the user cancels.
QString askNameOfStartingPoint(QWidget* parent, const Document& document, const QString& title,
                               const QString& present = {});

/// Adds, renames and deletes starting points, and sets their variables. Each change is an undo step at once.
class StartingPointsDialog : public QDialog {
    Q_OBJECT

public:
    StartingPointsDialog(Document& document, QString current, QWidget* parent);

    /// Empty where the project has none.
    const QString& currentName() const { return m_current; }

private:
    void add();
    void rename();
    void edit(const QString& undoText, const std::function<void(Dictionary<StartingPoint>&)>& change);
    void listPoints();
    void showPoint();

    Document& m_document;
    QString m_current;
    QListWidget* m_names;
    VariableList* m_variables;
    QLabel* m_note;
    QAction* m_rename;
    QAction* m_delete;
};

} // namespace tsumiki
