#include "editor/map/ResizeDialog.h"

#include "editor/widgets/FormLayout.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QSpinBox>
#include <QToolButton>

namespace tsumiki {
namespace {

QSpinBox* sideBox(const QString& name, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, core::kMaxMapSide);
    box->setValue(value);
    return box;
}

} // namespace

ResizeDialog::ResizeDialog(QSize cells, QWidget* parent)
    : QDialog(parent),
      m_columns(sideBox("columns", cells.width())),
      m_rows(sideBox("rows", cells.height())),
      m_anchors(new QButtonGroup(this))
{
    setWindowTitle(tr("Resize map"));
    const QStringList names{tr("Top left"), tr("Top"),         tr("Top right"), tr("Left"),        tr("Centre"),
                            tr("Right"),    tr("Bottom left"), tr("Bottom"),    tr("Bottom right")};
    const QString arrows = "↖↑↗←●→↙↓↘";
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int index = 0; index < names.size(); ++index) {
        auto* button = new QToolButton;
        button->setText(arrows.mid(index, 1));
        button->setToolTip(names[index]);
        button->setAccessibleName(names[index]);
        button->setCheckable(true);
        button->setChecked(index == 4);
        button->setFixedSize(32, 32);
        button->setStyleSheet(":checked { background: palette(highlight); color: white; border: none }");
        m_anchors->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new FormLayout(this);
    form->addRow(tr("&Columns"), m_columns);
    form->addRow(tr("&Rows"), m_rows);
    form->addRow(tr("Keep in place"), grid);
    form->addRow(buttons);
    m_columns->setFocus();
    m_columns->selectAll();
}

QSize ResizeDialog::cells() const
{
    return {m_columns->value(), m_rows->value()};
}

Anchor ResizeDialog::anchor() const
{
    return {m_anchors->checkedId() % 3, m_anchors->checkedId() / 3};
}

} // namespace tsumiki
