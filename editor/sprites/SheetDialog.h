#pragma once

#include "editor/document/Document.h"

#include <QDialog>

class QDialogButtonBox;
class QLineEdit;

namespace tsumiki {

class FormLayout;

/// One that makes a new sprite, and so asks for its name under whatever else it asks.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    /// Once it has been accepted: the sprite that it has made or changed.
    const QString& sprite() const { return m_sprite; }

protected:
    SheetDialog(Document& document, const QString& title, QWidget* parent);

    /// Adds the row for the name, which is `wanted` or a free one like it.
    void addNameRow(const QString& wanted);
    /// Has `make` add a sprite of that name, and closes if it does. It may return nothing, where the user cancels.
    void makeSprite(const std::function<std::optional<Result<>>(const QString& name)>& make);
    void finishWith(const QString& sprite, const Result<>& result);

    Document& m_document;
    FormLayout* m_form;
    QDialogButtonBox* m_buttons;

private:
    QLineEdit* m_name;
    QString m_sprite;
};

} // namespace tsumiki
