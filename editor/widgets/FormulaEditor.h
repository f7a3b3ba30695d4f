#pragma once

#include "editor/widgets/TermEditor.h"

namespace tsumiki {

/// Edits a value: one term, or two with a sign between them, or else the whole as typed text.
class FormulaEditor : public QWidget {
    Q_OBJECT

public:
    /// `style` is for a number that stands alone. In a calculation, numbers are shown as they are kept.
    FormulaEditor(const QString& name, const ExpressionSetting& setting, NumberStyle style = {});

    const Formula& formula() const { return m_formula; }
    void showFormula(const Formula& formula);

Q_SIGNALS:
    void edited();

private:
    void change(const Formula& formula);
    void addMenuItems();

    NumberStyle m_style;
    Formula m_formula;
    TermEditor* m_first;
    QComboBox* m_sign;
    TermEditor* m_second;
};

} // namespace tsumiki
