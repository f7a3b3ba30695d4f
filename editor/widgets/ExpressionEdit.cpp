#include "editor/widgets/ExpressionEdit.h"

#include "editor/widgets/Layouts.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QScrollBar>
#include <QStandardItemModel>

namespace tsumiki {

ExpressionEdit::ExpressionEdit(const QString& name, ExpressionUse use, VocabularySource vocabulary)
    : m_use(use),
      m_source(std::move(vocabulary)),
      m_suggestions(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_suggestions, this))
{
    setObjectName(name);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(64);
    fitHeight();
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, &ExpressionEdit::takeSuggestion);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ExpressionEdit::fitHeight);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (std::exchange(m_text, toPlainText()) == toPlainText())
            return;
        markError();
        suggest(false);
        Q_EMIT edited(toPlainText());
    });
}

QWidget* ExpressionEdit::withErrorLabel()
{
    m_error = problemLabel();
    m_error->setObjectName(objectName() + "/error");
    return column({this, m_error}, nullptr);
}

void ExpressionEdit::showText(const QString& text)
{
    if (std::exchange(m_text, text) == text)
        return;
    {
        const QSignalBlocker blocker(this);
        setPlainText(text);
        moveCursor(QTextCursor::End);
    }
    m_completer->popup()->hide();
    markError();
}

bool ExpressionEdit::event(QEvent* event)
{
    // Its edits are the document's, which undoes them.
    if (const auto* press = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        press && (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo)))
        return false;
    // The list of suggestions offers each key to this first, and gets those that are left.
    const QList<int> listKeys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape};
    if (event->type() != QEvent::KeyPress || !m_completer->popup()->isVisible()
        || !listKeys.contains(static_cast<QKeyEvent*>(event)->key()))
        return QPlainTextEdit::event(event);
    event->ignore();
    return false;
}

void ExpressionEdit::focusInEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason)
        m_vocabulary.reset();
    QPlainTextEdit::focusInEvent(event);
}

void ExpressionEdit::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // The suggestions are for where the cursor was.
    if (event->text().isEmpty() && event->key() != Qt::Key_Shift)
        m_completer->popup()->hide();
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space))
        suggest(true);
    else if (!isEnter || m_use == ExpressionUse::InText)
        QPlainTextEdit::keyPressEvent(event);
}

const Vocabulary& ExpressionEdit::vocabulary()
{
    if (!m_vocabulary)
        m_vocabulary = m_source();
    return *m_vocabulary;
}

void ExpressionEdit::fitHeight()
{
    constexpr int mostLines = 6;
    // A plain text's height is counted in lines.
    const int lines = std::clamp(qCeil(document()->size().height()), m_use == ExpressionUse::InText ? 3 : 1, mostLines);
    setVerticalScrollBarPolicy(lines < mostLines ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setFixedHeight((fontMetrics().lineSpacing() + 1) * lines + 12);
}

void ExpressionEdit::markError()
{
    std::optional<SyntaxError> error;
    if (m_use == ExpressionUse::InText && m_text.contains('{'))
        error = errorInText(m_text, vocabulary());
    if (m_use == ExpressionUse::Value && !m_text.trimmed().isEmpty()) {
        if (const auto tree = parseExpression(m_text); !tree)
            error = tree.error();
    }
    QList<QTextEdit::ExtraSelection> marks;
    if (error) {
        // What is missing at the end is marked at the last letter.
        const qsizetype from = std::min(error->at, m_text.size() - 1);
        QTextEdit::ExtraSelection mark{QTextCursor(document()), QTextCharFormat()};
        mark.cursor.setPosition(static_cast<int>(from));
        mark.cursor.setPosition(static_cast<int>(std::clamp(error->at + error->length, from + 1, m_text.size())),
                                QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(QColor(0xff4d40));
        mark.format.setBackground(QColor(0xff, 0x4d, 0x40, 80));
        marks << mark;
    }
    setExtraSelections(marks);
    if (m_error) {
        m_error->setText(error ? error->message : QString());
        m_error->setVisible(error.has_value());
    }
}

std::optional<QString> ExpressionEdit::typedSoFar() const
{
    QString before = m_text.left(textCursor().position());
    if (m_use == ExpressionUse::Value)
        return before;
    // A doubled brace is only a brace.
    const qsizetype opening = before.replace("{{", "  ").lastIndexOf('{');
    return opening > before.lastIndexOf('}') ? std::optional(before.mid(opening + 1)) : std::nullopt;
}

void ExpressionEdit::suggest(bool isAskedFor)
{
    const std::optional<QString> typed = hasFocus() ? typedSoFar() : std::nullopt;
    const Suggestions found = typed ? suggestionsAfter(*typed, vocabulary(), m_use) : Suggestions();
    const bool needsAName = typed
        && (typed->endsWith('.') || typed->endsWith("(\"") || (typed->isEmpty() && m_use == ExpressionUse::InText));
    QAbstractItemView* list = m_completer->popup();
    if (found.list.empty() || (found.replaced == 0 && !needsAName && !isAskedFor))
        return list->hide();
    m_replaced = found.replaced;
    m_suggestions->clear();
    for (const Suggestion& each : found.list) {
        auto* item = new QStandardItem(each.label);
        item->setData(each.text, Qt::UserRole);
        m_suggestions->appendRow(item);
    }
    QRect place = cursorRect();
    place.setWidth(list->sizeHintForColumn(0) + list->verticalScrollBar()->sizeHint().width() + 8);
    m_completer->complete(place);
    list->setCurrentIndex(list->model()->index(0, 0));
}

void ExpressionEdit::takeSuggestion(const QModelIndex& chosen)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::max(cursor.position() - static_cast<int>(m_replaced), 0), QTextCursor::KeepAnchor);
    const QString text = chosen.data(Qt::UserRole).toString();
    cursor.insertText(text);
    m_completer->popup()->hide();
    // A name has to follow. Queued, because the completer is about to hide its list.
    if (text.endsWith('.') || text.endsWith('"'))
        QMetaObject::invokeMethod(
            this, [this] { suggest(false); }, Qt::QueuedConnection);
}

} // namespace tsumiki
