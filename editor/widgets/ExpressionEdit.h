#pragma once

#include "editor/edits/Vocabulary.h"

#include <QPlainTextEdit>

class QCompleter;
class QLabel;
class QStandardItemModel;

namespace tsumiki {

using VocabularySource = std::function<const Vocabulary&()>;

/// A box for an expression, or for a text with expressions in its `{…}`. It completes names, and underlines an error.
class ExpressionEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    ExpressionEdit(const QString& name, ExpressionUse use, VocabularySource vocabulary);

    /// Makes a pane of it, with a label underneath that says what is wrong. Call it once.
    QWidget* withErrorLabel();
    /// Without announcing it.
    void showText(const QString& text);

Q_SIGNALS:
    void edited(const QString& text);

protected:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Vocabulary& vocabulary();
    void fitHeight();
    void markError();
    /// The expression up to the cursor. Nothing where the cursor is in none.
    std::optional<QString> typedSoFar() const;
    /// Unless it `isAskedFor`, only where a name has been begun or must come.
    void suggest(bool isAskedFor);
    void takeSuggestion(const QModelIndex& chosen);

    ExpressionUse m_use;
    VocabularySource m_source;
    /// As it was before this was typed into: each half-typed name is at once a variable of the project.
    std::optional<Vocabulary> m_vocabulary;
    QLabel* m_error = nullptr;
    QStandardItemModel* m_suggestions;
    QCompleter* m_completer;
    qsizetype m_replaced = 0;
    /// As it was last shown or announced.
    QString m_text;
};

} // namespace tsumiki
