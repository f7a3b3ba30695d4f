#pragma once

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace tsumiki {

/// Asks for a name, a place and a template, and makes the project. It stays open while that fails.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    NewProjectDialog(const QString& templateName, QWidget* parent);

    QString folder() const;
    void accept() override;

private:
    QLineEdit* m_name;
    QLineEdit* m_location;
    QComboBox* m_template;
    QLabel* m_problem;
};

} // namespace tsumiki
