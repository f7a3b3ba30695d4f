#pragma once

#include "editor/widgets/TermEditor.h"

class QPushButton;
class QVBoxLayout;

namespace tsumiki {

class ConditionRowEditor;

/// Edits a condition as rows that "and" and "or" join, or as typed text.
class ConditionEditor : public QWidget {
    Q_OBJECT

public:
    /// Its heading is the setting's label.
    ConditionEditor(const QString& name, ExpressionSetting setting);

    /// What it has itself announced stays in the rows or the text that the user has made of it.
    void showCondition(const QString& expression);

Q_SIGNALS:
    /// Blank for no condition.
    void edited(const QString& expression);

private:
    std::vector<ConditionRow> rows() const;
    void showRows(const std::vector<ConditionRow>& rows);
    void showInMode(bool isTyped);
    void announce(const QString& expression);
    void appendRowEditor();
    void addRow();

    QString m_name;
    ExpressionSetting m_setting;
    std::optional<QString> m_expression;
    QAction* m_typing;
    ExpressionEdit* m_typed;
    QVBoxLayout* m_list;
    QPushButton* m_add;
    /// The first `m_count` are in use. A row may be removed in the middle of its own click, so the rest are only
    /// hidden.
    std::vector<ConditionRowEditor*> m_rows;
    std::size_t m_count = 0;
};

} // namespace tsumiki
