#pragma once

#include "common/Result.h"

#include <QDialog>

#include <functional>

class QLabel;
class QLineEdit;

namespace tsumiki {

class FormLayout;

/// Asks for a name and a place for a project's folder, and has it made. It stays open while that fails.
class NewFolderDialog : public QDialog {
    Q_OBJECT

public:
    using Make = std::function<Result<>(const QString& folder)>;

    /// `name` is offered, with a number after it if it is taken. `verb` is on the button.
    NewFolderDialog(const QString& title, const QString& name, const QString& verb, Make make, QWidget* parent);

    void addRow(const QString& label, QWidget* field);
    QString folder() const;
    void accept() override;

private:
    Make m_make;
    FormLayout* m_form;
    QLineEdit* m_name;
    QLineEdit* m_location;
    QLabel* m_problem;
};

} // namespace tsumiki
