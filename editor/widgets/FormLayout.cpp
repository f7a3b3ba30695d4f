#include "editor/widgets/FormLayout.h"

#include <QLabel>

namespace tsumiki {

FormLayout::FormLayout(QWidget* parent) : QGridLayout(parent)
{
    setAlignment(Qt::AlignTop);
    setColumnStretch(1, 1);
    setVerticalSpacing(4);
}

void FormLayout::addRow(const QString& label, QWidget* field)
{
    addLabel(label, field);
    addWidget(field, m_rows++, 1);
}

void FormLayout::addRow(const QString& label, QLayout* fields)
{
    addLabel(label, nullptr);
    addLayout(fields, m_rows++, 1);
}

void FormLayout::setRowVisible(QWidget* field, bool isVisible)
{
    int row = 0;
    int unused = 0;
    getItemPosition(indexOf(field), &row, &unused, &unused, &unused);
    itemAtPosition(row, 0)->widget()->setVisible(isVisible);
    field->setVisible(isVisible);
}

void FormLayout::addLabel(const QString& text, QWidget* buddy)
{
    auto* label = new QLabel(text);
    label->setBuddy(buddy);
    // An underlined letter is not kerned, so the text is drawn wider than it was measured.
    label->setContentsMargins(0, 0, label->fontMetrics().averageCharWidth() / 2, 0);
    addWidget(label, m_rows, 0);
}

} // namespace tsumiki
