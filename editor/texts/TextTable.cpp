#include "editor/texts/TextTable.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace tsumiki {
namespace {

constexpr int kRowsOfEditor = 2;

bool isEnter(const QKeyEvent& press)
{
    return press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
}

/// Japanese may come from another font, with taller lines.
int tallestLineOf(const QFont& font)
{
    QTextLayout sample("Aあ", font);
    sample.beginLayout();
    QTextLine line = sample.createLine();
    line.setNumColumns(2);
    sample.endLayout();
    return qCeil(line.height());
}

/// What is typed is written at once, so that a save or a running game has it.
class TextCellEditor : public QPlainTextEdit {
public:
    TextCellEditor(TextModel& texts, const QModelIndex& cell, QWidget* parent)
        : QPlainTextEdit(cell.data(Qt::EditRole).toString(), parent),
          m_texts(texts),
          m_cell(cell),
          m_original(cell.data(Qt::EditRole).toString()),
          m_gesture(texts.document().newGesture())
    {
        setTabChangesFocus(true);
        setStyleSheet("QPlainTextEdit { border: 2px solid palette(highlight) }");
        document()->setDocumentMargin(1);
        moveCursor(QTextCursor::End);
        // An emptied text waits for the end, since one of the settings has no row any more.
        connect(this, &QPlainTextEdit::textChanged, this, [this] {
            if (!document()->isEmpty() || !document()->isModified())
                write();
        });
    }

    void finish()
    {
        if (document()->isEmpty() && document()->isModified())
            write();
    }

    void revert()
    {
        // A save in the middle of typing begins another step.
        QUndoStack& steps = m_texts.document().undoStack();
        while (steps.canUndo() && steps.command(steps.index() - 1)->id() == m_gesture)
            steps.undo();
    }

private:
    void write() { m_texts.write(m_cell, typed(), m_gesture); }

    /// `toPlainText` would change the spaces that do not break, which French has.
    QString typed() const
    {
        if (!document()->isModified())
            return m_original;
        return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    }

    TextModel& m_texts;
    QPersistentModelIndex m_cell;
    QString m_original;
    int m_gesture;
};

class TextCellDelegate : public QStyledItemDelegate {
public:
    TextCellDelegate(TextModel& texts, QObject* parent) : QStyledItemDelegate(parent), m_texts(texts) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& cell) const override
    {
        const bool isText = cell.column() == TextModel::Source || cell.column() == TextModel::Translation;
        QWidget* editor
            = isText ? static_cast<QWidget*>(new TextCellEditor(m_texts, cell, parent)) : new QLineEdit(parent);
        editor->setObjectName("textCell");
        editor->setAccessibleName(m_texts.headerData(cell.column(), Qt::Horizontal, Qt::DisplayRole).toString());
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& cell) const override
    {
        if (auto* name = qobject_cast<QLineEdit*>(editor))
            name->setText(cell.data(Qt::EditRole).toString());
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& cell) const override
    {
        if (const auto* name = qobject_cast<QLineEdit*>(editor))
            m_texts.write(cell, name->text().trimmed());
        else
            static_cast<TextCellEditor*>(editor)->finish();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        QRect area = option.rect;
        if (!qobject_cast<QLineEdit*>(editor))
            area.setHeight(kRowsOfEditor * area.height());
        area.moveBottom(std::min(area.bottom(), editor->parentWidget()->height() - 1));
        editor->setGeometry(area);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* editor = dynamic_cast<TextCellEditor*>(watched);
        const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (editor && press && press->key() == Qt::Key_Escape)
            editor->revert();
        if (!editor || !press || !isEnter(*press) || press->modifiers().testFlag(Qt::ShiftModifier))
            return QStyledItemDelegate::eventFilter(watched, event);
        Q_EMIT commitData(editor);
        Q_EMIT closeEditor(editor, SubmitModelCache);
        return true;
    }

private:
    TextModel& m_texts;
};

} // namespace

TextTable::TextTable(TextModel& texts) : m_texts(texts)
{
    setObjectName("texts");
    setAccessibleName(tr("Texts"));
    setModel(&texts);
    setItemDelegate(new TextCellDelegate(texts, this));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setIconSize({TextModel::kFaceSide, TextModel::kFaceSide});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    // Rows of one height need not be measured, however many they are.
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(2 * tallestLineOf(font()) + 6);
    connect(&texts, &TextModel::modelAboutToBeReset, this, &TextTable::rememberPlace);
    connect(&texts, &TextModel::modelReset, this, &TextTable::returnToPlace);
}

const GameText* TextTable::currentText() const
{
    return m_texts.isUpToDate() && currentIndex().isValid() ? &m_texts.textAt(currentIndex().row()) : nullptr;
}

void TextTable::goTo(int row, int column)
{
    if (column < 0)
        column = currentIndex().isValid() ? currentIndex().column() : TextModel::Source;
    // Not by the view, which would look at the keys that are held.
    selectionModel()->setCurrentIndex(m_texts.index(row, column), QItemSelectionModel::ClearAndSelect);
}

void TextTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    Q_EMIT currentTextChanged();
}

void TextTable::keyPressEvent(QKeyEvent* event)
{
    if (state() != EditingState && isEnter(*event) && currentIndex().flags().testFlag(Qt::ItemIsEditable))
        edit(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void TextTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

void TextTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    // A reset has closed it already, where the edit has changed the rows.
    if (indexWidget(currentIndex()) == editor || state() == EditingState)
        QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    const QHash<int, CursorAction> moves{{QAbstractItemDelegate::SubmitModelCache, MoveDown},
                                         {QAbstractItemDelegate::EditNextItem, MoveNext},
                                         {QAbstractItemDelegate::EditPreviousItem, MovePrevious}};
    if (const QModelIndex next = moves.contains(hint) ? moveCursor(moves[hint], {}) : QModelIndex(); next.isValid()) {
        setFocus();
        goTo(next.row(), next.column());
    }
}

void TextTable::fitColumns()
{
    const QList<int> percents = m_texts.columnCount() == TextModel::ColumnCount ? QList{15, 13, 31, 10} : QList{20, 17};
    for (int column = 0; column < percents.size(); ++column)
        setColumnWidth(column, viewport()->width() * percents[column] / 100);
}

void TextTable::rememberPlace()
{
    m_place.columnCount = m_texts.columnCount();
    if (!currentIndex().isValid())
        return;
    const GameText& text = m_texts.textAt(currentIndex().row());
    m_place.holder = text.holder;
    m_place.path = text.path;
    m_place.row = currentIndex().row();
    m_place.column = currentIndex().column();
    m_place.scroll = verticalScrollBar()->value();
}

void TextTable::returnToPlace()
{
    if (m_texts.columnCount() != m_place.columnCount)
        fitColumns();
    if (m_texts.unfilteredCount() == 0)
        m_place = {};
    const int row = m_texts.rowOf(m_place.holder, m_place.path);
    updateGeometries();
    verticalScrollBar()->setValue(m_place.scroll);
    goTo(row >= 0 ? row : std::min(m_place.row, m_texts.rowCount() - 1),
         m_place.column < m_texts.columnCount() ? m_place.column : TextModel::Source);
    Q_EMIT currentTextChanged();
}

} // namespace tsumiki
