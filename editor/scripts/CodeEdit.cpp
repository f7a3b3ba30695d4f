#include "editor/scripts/CodeEdit.h"

#include <QApplication>
#include <QCompleter>
#include <QFontDatabase>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QTreeView>

namespace tsumiki {

namespace {

constexpr int kFaultStyle = 200;
constexpr int kCompletionTextRole = Qt::UserRole;

class CurrentJavaScript : public QsciLexerJavaScript {
public:
    using QsciLexerJavaScript::QsciLexerJavaScript;

    const char* keywords(int set) const override
    {
        return set != 1
            ? nullptr
            : "async await break case catch class const continue default delete do else export extends false finally "
              "for "
              "function if import in instanceof let new null of return static super switch this throw true try typeof "
              "undefined var void while yield";
    }

    void refreshProperties() override
    {
        QsciLexerJavaScript::refreshProperties();
        Q_EMIT propertyChanged("lexer.cpp.backquoted.strings", "1");
        Q_EMIT propertyChanged("fold.compact", "0");
    }
};

} // namespace

CodeEdit::CodeEdit(std::function<Completions(const QString& line)> complete)
    : m_complete(std::move(complete)),
      m_completer(new QCompleter(&m_offered, this)),
      m_faultIndicator(indicatorDefine(SquiggleIndicator))
{
    setFrameShape(NoFrame);
    setUtf8(true);
    setLexer(new CurrentJavaScript(this));
    setFolding(PlainFoldStyle);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 0);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(2);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setCaretLineVisible(true);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setAnnotationDisplay(AnnotationBoxed);
    for (const auto name : {QsciCommand::Undo, QsciCommand::Redo}) {
        standardCommands()->find(name)->setKey(0);
        standardCommands()->find(name)->setAlternateKey(0);
    }
    applyTheme();

    auto* popup = new QTreeView;
    popup->setObjectName("completions");
    m_completer->setPopup(popup);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    popup->setHeaderHidden(true);
    popup->setRootIsDecorated(false);
    popup->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, &CodeEdit::insertCompletion);
}

void CodeEdit::changeTextTo(const QString& wanted)
{
    const QByteArray old = text().toUtf8();
    const QByteArray fresh = wanted.toUtf8();
    if (old == fresh)
        return;
    const qsizetype start = std::mismatch(old.begin(), old.end(), fresh.begin(), fresh.end()).first - old.begin();
    const qsizetype tail
        = std::mismatch(old.rbegin(), old.rend() - start, fresh.rbegin(), fresh.rend() - start).first - old.rbegin();
    const QByteArray middle = fresh.sliced(start, fresh.size() - start - tail);
    SendScintilla(SCI_SETTARGETRANGE, static_cast<unsigned long>(start), static_cast<long>(old.size() - tail));
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(middle.size()), middle.constData());
    SendScintilla(SCI_GOTOPOS, static_cast<unsigned long>(old.isEmpty() ? 0 : fresh.size() - tail));
    setEolMode(wanted.contains("\r\n") ? EolWindows : EolUnix);
}

void CodeEdit::goToLine(int line)
{
    const int index = std::clamp(line, 1, lines()) - 1;
    ensureLineVisible(index);
    setCursorPosition(index, 0);
    SendScintilla(SCI_VCHOME);
    SendScintilla(SCI_VERTICALCENTRECARET);
    setFocus();
}

void CodeEdit::markFault(const Fault& fault)
{
    clearAnnotations();
    clearIndicatorRange(0, 0, lines(), 0, m_faultIndicator);
    if (fault.message.isEmpty())
        return;
    const int line = std::clamp(fault.line, 1, lines()) - 1;
    fillIndicatorRange(line, 0, line, static_cast<int>(text(line).size()), m_faultIndicator);
    annotate(line, fault.message, kFaultStyle);
}

void CodeEdit::keyPressEvent(QKeyEvent* event)
{
    const bool isOffering = m_completer->popup()->isVisible();
    // Left unanswered, these are the completer's.
    if (isOffering && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape}.contains(event->key()))
        return event->ignore();
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space))
        return offerCompletions();
    // Indentation goes by the highlighting, which otherwise waits for the next paint.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_BraceRight)
        recolor();
    QsciScintilla::keyPressEvent(event);
    if (isOffering || (!event->text().isEmpty() && event->text()[0].isPrint()))
        offerCompletions();
}

void CodeEdit::changeEvent(QEvent* event)
{
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && lexer())
        applyTheme();
}

void CodeEdit::contextMenuEvent(QContextMenuEvent* event)
{
    const std::unique_ptr<QMenu> menu(createStandardContextMenu());
    // Its own undo and redo come first.
    while (!menu->actions().first()->isSeparator())
        menu->removeAction(menu->actions().first());
    menu->exec(event->globalPos());
}

void CodeEdit::applyTheme()
{
    using Lexer = QsciLexerJavaScript;
    const QPalette theme = QApplication::palette();
    const QColor base = theme.color(QPalette::Base);
    const QColor ink = theme.color(QPalette::Text);
    const QColor faint = theme.color(QPalette::PlaceholderText);
    const auto hue = [&](int degrees) { return QColor::fromHsl(degrees, 190, base.lightness() < 128 ? 175 : 85); };
    const QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    lexer()->setDefaultPaper(base);
    lexer()->setPaper(base);
    lexer()->setColor(ink);
    lexer()->setFont(font);
    lexer()->setColor(hue(270), Lexer::Keyword);
    lexer()->setColor(hue(30), Lexer::Number);
    for (const int style :
         {Lexer::DoubleQuotedString, Lexer::SingleQuotedString, Lexer::RawString, Lexer::Regex, Lexer::UnclosedString})
        lexer()->setColor(hue(130), style);
    for (const int style :
         {Lexer::Comment, Lexer::CommentLine, Lexer::CommentDoc, Lexer::CommentLineDoc, Lexer::CommentDocKeywordError})
        lexer()->setColor(faint, style);
    SendScintilla(SCI_STYLESETFORE, kFaultStyle, hue(0));
    SendScintilla(SCI_STYLESETBACK, kFaultStyle, base);
    setIndicatorForegroundColor(hue(0), m_faultIndicator);
    setMarginsFont(font);
    setMarginWidth(0, "00000");
    setMarginsBackgroundColor(base);
    setMarginsForegroundColor(faint);
    setFoldMarginColors(base, base);
    for (const int marker : {SC_MARKNUM_FOLDER, SC_MARKNUM_FOLDEROPEN}) {
        SendScintilla(SCI_MARKERSETFORE, marker, base);
        SendScintilla(SCI_MARKERSETBACK, marker, faint);
    }
    setCaretForegroundColor(ink);
    setCaretLineBackgroundColor(theme.color(QPalette::AlternateBase));
    setSelectionBackgroundColor(theme.color(QPalette::Highlight));
    setSelectionForegroundColor(theme.color(QPalette::HighlightedText));
    setMatchedBraceBackgroundColor(theme.color(QPalette::Button));
    setMatchedBraceForegroundColor(hue(200));
    setUnmatchedBraceBackgroundColor(base);
    setUnmatchedBraceForegroundColor(hue(0));
}

void CodeEdit::offerCompletions()
{
    const auto position = static_cast<int>(SendScintilla(SCI_GETCURRENTPOS));
    const auto line = static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, position));
    const Completions found = m_complete(text(positionFromLineIndex(line, 0), position));
    m_typed = found.typed;
    m_offered.clear();
    for (const Completion& each : found.offered) {
        const QList row{new QStandardItem(each.text + each.parameters), new QStandardItem(each.help)};
        row[0]->setData(each.text, kCompletionTextRole);
        row[1]->setForeground(QApplication::palette().placeholderText());
        m_offered.appendRow(row);
    }
    // A word that is whole must not keep Enter from making a new line.
    if (found.offered.empty() || (found.offered.size() == 1 && found.offered[0].text == m_typed))
        return m_completer->popup()->hide();
    const QPoint caret(SendScintilla(SCI_POINTXFROMPOSITION, 0, position),
                       SendScintilla(SCI_POINTYFROMPOSITION, 0, position));
    const QAbstractItemView* popup = m_completer->popup();
    m_completer->complete(
        {caret, QSize(popup->sizeHintForColumn(0) + popup->sizeHintForColumn(1) + 40, textHeight(line))});
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void CodeEdit::insertCompletion(const QModelIndex& index)
{
    const long position = SendScintilla(SCI_GETCURRENTPOS);
    SendScintilla(SCI_SETSEL, static_cast<unsigned long>(position - m_typed.toUtf8().size()), position);
    replaceSelectedText(index.siblingAtColumn(0).data(kCompletionTextRole).toString());
}

} // namespace tsumiki
