#pragma once

#include "core/base/Units.h"
#include "editor/edits/ExpressionParts.h"
#include "editor/widgets/ExpressionEdit.h"
#include "editor/widgets/Fields.h"

class QLineEdit;
class QMenu;

namespace tsumiki {

/// How a whole number of a file is shown.
struct NumberStyle {
    qint64 min = -core::kMaxCoordinate;
    qint64 max = core::kMaxCoordinate;
    /// How many of the file's units make one.
    double scale = 1;
    QString suffix = {};
    /// What stands for `min`, if anything.
    QString atMin = {};
};

/// What the editors of one expression share.
struct ExpressionSetting {
    VocabularySource vocabulary;
    /// For screen readers.
    QString label = {};
    bool mayBeText = false;
    /// It is written to, so it is a variable of the game's or of a thing's.
    bool isTarget = false;
};

/// The widgets for one `Term`, and a button that chooses its sort. The first of them has the `name`.
class TermEditor : public QWidget {
    Q_OBJECT

public:
    TermEditor(const QString& name, ExpressionSetting setting);

    const Term& term() const { return m_term; }
    void showTerm(const Term& term, const NumberStyle& style);
    /// That of the button, for more items.
    QMenu& menu() const { return *m_menu; }

Q_SIGNALS:
    void edited();

private:
    void addSorts();
    void changeSort(Term::Sort sort);
    void change(const std::function<void(Term&)>& edit);
    void showNumbers();
    void showNames();
    void pickName();

    ExpressionSetting m_setting;
    Term m_term;
    NumberStyle m_style;
    QDoubleSpinBox* m_number;
    /// Holds `m_most` and its label.
    QWidget* m_upperEnd;
    QDoubleSpinBox* m_most;
    QComboBox* m_thing;
    QComboBox* m_name;
    QLineEdit* m_text;
    ExpressionEdit* m_typed;
    QMenu* m_menu;
};

} // namespace tsumiki
