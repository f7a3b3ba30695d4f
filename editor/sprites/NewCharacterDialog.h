#pragma once

#include "editor/sprites/SheetDialog.h"

class QCheckBox;
class QComboBox;
class QListWidget;

namespace tsumiki {

/// Adds a sprite that walks in four directions or more: a copy of a figure of ours, or empty frames.
class NewCharacterDialog : public SheetDialog {
    Q_OBJECT

public:
    NewCharacterDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    /// Empty for the blank one.
    QString figure() const;

    QListWidget* m_figures;
    QComboBox* m_size;
    QCheckBox* m_playsAs;
};

} // namespace tsumiki
