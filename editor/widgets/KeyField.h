#pragma once

#include "editor/widgets/FieldEditors.h"

#include <QDialog>

namespace tsumiki {

/// Waits for a key that a game can have. Esc cancels.
class KeyPrompt : public QDialog {
    Q_OBJECT

public:
    explicit KeyPrompt(QWidget* parent);

    /// Its code, or empty.
    QString ask() { return exec() == Accepted ? m_code : QString(); }

protected:
    bool event(QEvent* event) override;

private:
    QString m_code;
};

/// For a key's code: a list, and a button that takes the next key pressed.
FieldEditor keyEditor(SettingsForm& form, const QString& key);

} // namespace tsumiki
