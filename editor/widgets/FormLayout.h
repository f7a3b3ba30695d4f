#pragma once

#include <QGridLayout>

namespace tsumiki {

/// Labels beside their fields, in rows that can be hidden. Qt 6.4's `QFormLayout` gives a row no height once another
/// has been hidden and shown again.
class FormLayout : public QGridLayout {
    Q_OBJECT

public:
    explicit FormLayout(QWidget* parent = nullptr);

    void addRow(const QString& label, QWidget* field);
    void addRow(const QString& label, QLayout* fields);
    /// Across the whole width.
    void addRow(QWidget* widget) { addWidget(widget, m_rows++, 0, 1, 2); }
    void addRow(QLayout* layout) { addLayout(layout, m_rows++, 0, 1, 2); }
    void setRowVisible(QWidget* field, bool isVisible);

private:
    void addLabel(const QString& text, QWidget* buddy);

    int m_rows = 0;
};

} // namespace tsumiki
