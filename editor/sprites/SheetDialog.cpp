#include "editor/sprites/SheetDialog.h"

#include "editor/edits/SpriteEdits.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/FormLayout.h"
#include "editor/widgets/NameCommands.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace tsumiki {

SheetDialog::SheetDialog(Document& document, const QString& title, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_form(new FormLayout),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      m_name(new QLineEdit)
{
    setWindowTitle(title);
    setMinimumWidth(580);
    m_name->setObjectName("spriteName");
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addStretch();
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void SheetDialog::addNameRow(const QString& wanted)
{
    m_name->setText(freeSpriteName(m_document, wanted + ".png"));
    m_form->addRow(tr("Name"), m_name);
}

void SheetDialog::makeSprite(const std::function<std::optional<Result<>>(const QString&)>& make)
{
    const QString name = m_name->text().trimmed();
    if (!succeeded(checkFreeName(m_document, Named::Sprite, name), this, Text::tr("That name cannot be used.")))
        return;
    if (const std::optional<Result<>> made = make(name))
        finishWith(name, *made);
}

void SheetDialog::finishWith(const QString& sprite, const Result<>& result)
{
    if (!succeeded(result, this, tr("Nothing was changed.")))
        return;
    m_sprite = sprite;
    QDialog::accept();
}

} // namespace tsumiki
